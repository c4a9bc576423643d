"""3.4 and 9: the counters themselves."""

from ...logic.terms import Range, Term, if_
from ...rulebook.chapter import Chapter
from ...rulebook.symbols import UNIT, Value
from .. import facts
from ..acts import ATTACK, islamist_type
from ..components import COMBAT_TYPES
from ..orders import MARCH
from ..vocabulary import ELITE, Order, unit

chapter = Chapter(Order)

REDUCED_ELITE = chapter.ruling(
    "reduced-elite",
    ("3.4", "9.2"),
    "A reduced unit is said to differ only in strength, yet some lose elite status. Do they?",
    {"as-marked": "Yes, where the back of the counter shows it.", "kept": "No."},
)
FACE_DOWN_MARCHES = chapter.ruling(
    "face-down-marches",
    ("9.3", "11.2", "16.0"),
    "Can a face-down Northern Alliance unit march? A file cannot name one, so this bears only on the audit.",
    {"never": "No.", "freely": "Yes, like any other."},
)
FACE_DOWN_BATTLES = chapter.ruling(
    "face-down-battles",
    ("9.3", "11.2", "23.3"),
    "Does a face-down Northern Alliance unit fight the Islamists in its zone?",
    {"fights": "Yes, and is revealed as it does.", "stands-aside": "No."},
)
AIR_DEFENCE_WEIGHT = chapter.ruling(
    "air-defence-weight",
    ("3.4", "21.4"),
    "All Islamist units are said to be light, and their air defence units to be heavy. Which are those?",
    {"heavy": "Heavy: the rule beats the note.", "light": "Light."},
)
chapter.ruling(
    "drones",
    ("8.6", "17.0"),
    "Drones are called both assets, which need no basing, and air units, which do. Which are they?",
    {"assets": "Assets."},
)

WEIGHT = Value("weight of an Islamist unit", (), islamist_type.is_(*COMBAT_TYPES), domain=Range(0, 1))
LIGHT, HEAVY = 0, 1
"""The terrain chart's modifier for heavy units applies to an Islamist unit whose weight is `HEAVY`."""
_front, _back = (if_(side(UNIT), 1, 0) for side in (facts.ELITE_FRONT, facts.ELITE_BACK))

chapter.case("3.4", ELITE, _front).when(~unit.reduced, "A unit at full strength is elite if its front is marked so.")
chapter.case("3.4", ELITE, _back, dropped_by=REDUCED_ELITE.chosen("kept")).when(
    unit.reduced, "A reduced unit is elite only if its back is marked so."
)
chapter.case("9.2", ELITE, _front, dropped_by=REDUCED_ELITE.chosen("as-marked")).when(
    unit.reduced, "A reduced unit differs from a whole one in nothing but its combat factor."
)


@chapter.regardless("9.3", MARCH, unit.face_down, dropped_by=FACE_DOWN_MARCHES.chosen("never"))
def used_like_any_other(march: Order) -> Term:
    """Apart from being unknown, a face-down Northern Alliance unit is used like any Coalition unit."""
    return march.unit.northern_alliance


@chapter.ban("11.2(4)", MARCH, "{unit} is face down, and cannot move", dropped_by=FACE_DOWN_MARCHES.chosen("freely"))
def face_down_units_stay(march: Order) -> Term:
    """A face-down Northern Alliance unit does not move."""
    return march.unit.face_down


@chapter.ban("11.2(4)", ATTACK, "{unit} is face down, and cannot attack", dropped_by=FACE_DOWN_BATTLES.chosen("fights"))
def face_down_units_stand_aside(attack: Order) -> Term:
    """A face-down Northern Alliance unit takes no part in operations."""
    return attack.unit.face_down


chapter.case("3.4", WEIGHT, LIGHT).when(~islamist_type.is_("air defence"), "Islamist units are light.")
chapter.case("3.4", WEIGHT, LIGHT, dropped_by=AIR_DEFENCE_WEIGHT.chosen("heavy")).when(
    islamist_type.is_("air defence"), "All Islamist units are light, air defence included."
)
chapter.case("21.4", WEIGHT, HEAVY, dropped_by=AIR_DEFENCE_WEIGHT.chosen("light")).when(
    islamist_type.is_("air defence"), "An air defence unit is also a heavy ground unit."
)
