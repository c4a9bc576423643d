"""23: when ground combat is fought, and the tactical edge."""

from ...logic.terms import ONE, TRUE, Term, Texts, if_
from ...rulebook.chapter import Chapter
from ...rulebook.claims import Figure
from ...rulebook.orders import Weight
from ...rulebook.symbols import PLACE, Value
from ..acts import ATTACK, DEFEND, die, edge_bought, edge_lead, elite_units, jihad_mood, spectacular, ties_won
from ..orders import EDGE
from ..vocabulary import EDGES, GROUND_COMBAT, SPENT, Order, place
from .control import held
from .counters import FACE_DOWN_BATTLES
from .special_counters import SPECTACULAR_EDGE

chapter = Chapter(Order)

COMBAT = chapter.ruling(
    "combat",
    ("7.2", "23.2", "23.3"),
    "The Coalition's attacks are said to be both optional and mandatory. Which?",
    {"mandatory": "Mandatory, as in the sequence of play.", "optional": "Optional."},
)

COALITION_EDGE = Value("the Coalition's modifier for the edge")
ISLAMIST_EDGE = Value("the Islamists' modifier for the edge")
FIRES_FIRST = Value("who has the edge, and so fires first", (PLACE,), domain=Texts())
COALITION = "the Coalition"
_elite = if_(elite_units > 0, 1, 0)


@chapter.premise("23.2", (ATTACK, DEFEND), "{unit} has nobody to fight in {target}")
def in_one_zone(battle: Order) -> Term:
    """Ground combat is between ground units in one zone."""
    return battle.unit.aircraft | ~battle.target.zone | ~battle.target.islamists


chapter.option("23.2(1)", ATTACK, dropped_by=COMBAT.chosen("mandatory")).always(
    "In the Ground Combat Phase the player chooses whether to attack."
)


@chapter.duty("23.3", ATTACK, dropped_by=COMBAT.chosen("optional"))
def attacks_are_mandatory(attack: Order) -> Term:
    """A battle must be fought in every zone that holds both sides."""
    return TRUE


@chapter.exception(
    "11.2(4)", ATTACK, to=attacks_are_mandatory, added_by=FACE_DOWN_BATTLES.chosen("stands-aside"), restates=True
)
def not_for_face_down_units(attack: Order) -> Term:
    """A face-down unit is not made to attack."""
    return attack.unit.face_down


chapter.duty("7.2", DEFEND).always("In their reaction, the Islamists attack in every zone that holds both sides.")
chapter.case("23.4", COALITION_EDGE, _elite + if_(edge_bought, 1, 0)).always(
    "The Coalition adds one for having any elite units, and one if it pays."
)
chapter.case(
    "23.4",
    ISLAMIST_EDGE,
    _elite
    + if_(spectacular, SPECTACULAR_EDGE, 0)
    + if_(jihad_mood.is_("fanatic"), 1, if_(jihad_mood.is_("dismal"), -1, 0)),
).always("The Islamists add one each for elite units, a spectacular (10.2) and being fanatic, and lose one if dismal.")
chapter.case("23.4", FIRES_FIRST, if_(edge_lead > 0, COALITION, "the Islamists")).when(
    ~edge_lead.equals(0), "The higher total has the edge, and fires first in the battle's one round."
)
chapter.case("23.4", FIRES_FIRST, if_(ties_won & ~place.mountain, COALITION, "the Islamists")).when(
    edge_lead.equals(0), "The terrain chart settles a tie: in mountains, for the Islamists."
)
chapter.states(
    Figure(
        rule="23.4",
        text="With two elite units, the Coalition's roll of 2 becomes 3.",
        subject=die + COALITION_EDGE(),
        given={die: 2, elite_units: 2, edge_bought: False},
        result=3,
    )
)


@chapter.permission("23.4", EDGE, "No battle will be fought in {target}, which needs both sides there")
def buying_the_edge(order: Order) -> Term:
    """Where both sides have ground units after air movement, the Coalition can buy +1 on its roll for the edge."""
    return order.target.zone & order.target.islamists & held(order.target, GROUND_COMBAT)


chapter.charge("23.4", EDGE).adds([Weight(SPENT, None, ONE)], "That costs 1 NP.")
chapter.limit("23.4", "The edge in {place} can be bought once, not {load} times", where=place.islamists).at_most(
    place.count(EDGES), 1, "It is bought once a battle."
)
