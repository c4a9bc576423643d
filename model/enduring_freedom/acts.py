"""What happens in a turn although no file orders it, and the facts that the rules on it read. Play asks about these."""

from ..logic.terms import Range, Texts
from ..rulebook.orders import Kind
from ..rulebook.symbols import A_PLACE, Fact, Step
from .components import COMBAT_TYPES, EVENT_TYPES, MOODS

_LATER = Step("After the orders", "after the orders")

ATTACK = Kind("attack", _LATER)
DEFEND = Kind("defence against a counterattack", _LATER)
CLOSE_SUPPORT = Kind("close air support", _LATER)
REVEAL = Kind("reveal of Islamists", _LATER, names_unit=False)
BATTLE_REVEAL = Kind("reveal by battle", _LATER, names_unit=False)
CONCEAL = Kind("concealment of Islamists", _LATER, names_unit=False)
AIR_DEFENCE = Kind("air defence fire", _LATER)
"""Its unit is the one that is fired at."""
ACTS = (ATTACK, DEFEND, CLOSE_SUPPORT, REVEAL, BATTLE_REVEAL, CONCEAL, AIR_DEFENCE)

islamist_type = Fact("Islamist counter", Texts((*COMBAT_TYPES, *EVENT_TYPES)))()
occasion = Fact("revealed in", Texts(("setup", "battle", "play")))()
die = Fact("die", Range(1, 6))()
factor = Fact("combat factor", Range(0, 9))()
flier = Fact("flier", Texts(("aircraft", "drone")))()
jihad_mood = Fact("Jihad level", Texts(MOODS))()
elite_units = Fact("elite units engaged", Range(0, 99))()
edge_bought = Fact("edge bought", bool)()
edge_lead = Fact("the Coalition's lead in the roll for the edge", Range(-9, 9))()
ties_won = Fact("the terrain chart gives ties to the Coalition", bool)()
spectacular = Fact("terror spectacular revealed", bool)()

AIR_DEFENCES = Fact("revealed air defence units", Range(0, 99), of=A_PLACE)
WESTERN_UNITS = Fact("US or NATO ground units", Range(0, 99), of=A_PLACE)
