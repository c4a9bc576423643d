"""The facts that the rules read. Those that may be unknown carry the question to ask, and the line that answers it."""

from ..core.symbols import LARGEST, Fact
from ..logic.terms import Range, Texts
from .book.forces import NATIONS
from .book.scenario import Where
from .book.scenarios import SCENARIOS
from .components import GULF_STANDINGS, MOVEMENTS, RANGES, SEA_CONTROL, TERRAINS, WEATHERS

NEVER = 99
"""The turn of a unit that the scenario does not bring."""
NAMED_PLACES = "in a place that its row names"
_COUNT = Range(0, LARGEST)


def _mark_on_a_hex(name: str, question: str) -> Fact:
    return Fact(name, bool, f"On the map, {question}?", f"hexes: {{{{{{0}}: {{{{{name}: true|false}}}}}}}}")


def _on_a_counter(name: str, domain: Range | Texts | type[bool], question: str, answers: str) -> Fact:
    return Fact(name, domain, question, f"units: {{{{{{0}}: {{{{{name}: {answers}}}}}}}}}")


# Of a place.
AREA = Fact("area", Texts(("hex", "holding", "omz", "island", "sea", "basing", "off", "eliminated")))
OWNER = Fact("Gulf Ally", Texts())
"""Whose Holding Box or Basing Box it is, if a Gulf Ally's."""
GULF_STANDING_HERE = Fact("its Gulf Ally's standing", Texts(GULF_STANDINGS))
COLUMN = Fact("column", Range(0, 99))
TERRAIN = Fact(
    "terrain", Texts(TERRAINS), "On the map, what is the terrain of {0}?", "hexes: {{{0}: {{terrain: TERRAIN}}}}"
)
ROAD = _mark_on_a_hex("road", "does {0} have a road")
PORT = _mark_on_a_hex("port", "does {0} have a port")
AIRBASE = _mark_on_a_hex("airbase", "does {0} have an airbase")
AIRFIELD = _mark_on_a_hex("airfield", "does {0} have an airfield")
QESHM = _mark_on_a_hex("qeshm", "is {0} on the island of Qeshm")
FOREIGN = _mark_on_a_hex("foreign", "is {0} outside Iran")
SSM_PATH = _mark_on_a_hex("ssm_path", "is there a path of up to 5 hexes from {0} to the coast, past no other mountain")
SSM_PATH_ENDING_ANYWHERE = _mark_on_a_hex(
    "ssm_path", "is there a path of up to 5 hexes from {0} to the coast, through no other mountain"
)
SSMS = Fact("SSM markers", _COUNT)
ALLIED = Fact("Allied control", bool)
IN_ENEMY_ZOC = Fact("in an enemy zone of control", bool)
OUT_OF_USE = Fact("destroyed or struck twice", bool)
SEA = Fact("sea control", Texts(SEA_CONTROL))

# Of a counter.
NATION = Fact("nation", Texts(NATIONS))
SERVICE = Fact("service", Texts())
ARM = Fact("arm", Texts(("ground", "helicopter", "air", "naval")))
TYPE = Fact("type", Texts())
"""Of an aircraft or ship, without its nation or number."""
HQ = Fact("HQ", bool)
MARINE = Fact("Marine", bool)
INDEPENDENT = Fact("independent", bool)
STACKING = _on_a_counter("stacking", Range(0, 9, whole=False), "How many stacking points does {0} have?", "NUMBER")
MOVEMENT = _on_a_counter("movement", Texts(MOVEMENTS), "What is the movement class of {0}?", "|".join(MOVEMENTS))
AIRBORNE = _on_a_counter("airborne", bool, "Does the Unit Identification Chart list {0} as airborne?", "true|false")
FLIES = _on_a_counter("air_transportable", bool, "Do the series rules let {0} use Air Transport?", "true|false")
RANGE = _on_a_counter("range", Texts(RANGES), "What is the range of {0}?", "|".join(RANGES))

# Of a counter in the scenario.
DUE = _on_a_counter("arrives", Range(0, NEVER), "On which turn does the Reinforcement card bring {0}?", "NUMBER")
"""Its first turn as printed, with 0 for the setup."""
IN_THE_SETUP = Fact("in the setup", bool)
ROW_LEVEL = Fact("level of its row", Range(0, 4))
NEEDS_OPTION = Fact("option that it needs", Texts())
WHERE = Fact("where its row puts it", Texts((NAMED_PLACES, *(where.value for where in Where))))
WHERE_IN_WORDS = Fact("its row's location", Texts())
ROW_NAMES = Fact("its row names the place", bool)
ABOARD = Fact("aboard an AMPH in its row", bool)

# Of the game as a whole.
SCENARIO = Fact("scenario", Texts(tuple(SCENARIOS)))
VARIANT = Fact("the variant of 17.9", bool)
SETUP = Fact("setup", bool)
TURN = Fact("turn", _COUNT)
LEVEL = Fact("intervention level", Range(0, 4))
OPTION = Fact("times taken", _COUNT)
GULF_STANDING = Fact("standing", Texts(GULF_STANDINGS))
GULF_VP = Fact("VP awarded for Gulf rolls", _COUNT)
SEASON = Fact("season", Texts())
FIRST_WEATHER = Fact("initial weather", Texts())
WEATHER = Fact(
    "weather", Texts(WEATHERS), "What is this turn's weather?", "weather: clear|overcast|storm", section="position"
)
MINES = Fact("mine markers", _COUNT)
DENSEST_MINE = Fact("greatest mine density", _COUNT)
SSMS_LISTED = Fact("SSM markers listed", bool)
SSMS_IN = Fact("SSM markers in", _COUNT)
"""Said of `west` or `east`, and `real` or `dummy`."""
LIFT_GAINED = Fact("rise in a limit", _COUNT)
"""Said of the limit and a turn."""
CARD_MISSING = Fact("Reinforcement card missing", bool)
CARD_GAIN = Fact(
    "rises on the card",
    _COUNT,
    "On which turns does the Reinforcement card raise the {0} limit, and by how much?",
    "card: {{{0}: {{TURN: NUMBER}}}}",
)
