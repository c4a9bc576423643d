"""13.1, 14, 21.1, 22.2 and 24.1: what each roll of a die means."""

from ...rulebook.chapter import Chapter
from ...rulebook.symbols import Value
from ..acts import die, factor, flier
from ..vocabulary import Order

chapter = Chapter(Order)

DRONE_COLLATERAL = chapter.ruling(
    "drone-collateral",
    ("18.0", "22.2"),
    "Drones are said to bring no loss of NP, and any strike's 6 costs one. Does a drone's?",
    {"costs": "Yes: only the drone itself is lost for free.", "free": "No."},
)

ISR_IN_A_ZONE = Value("stacks that an ISR mission reveals in a zone")
ISR_UNDERGROUND = Value("units that an ISR mission reveals in the Underground")
JIHAD_SHIFT = Value("change in the Jihad level from an IW attack")
HITS = Value("hits from one roll")
COLLATERAL = Value("NP lost on a strike's roll")

chapter.table("13.1(1)", ISR_IN_A_ZONE, die, {(1, 3): 1, (4, 6): 0}, "In a zone, an ISR roll of {} reveals {} stack.")
chapter.table(
    "13.1(2)", ISR_UNDERGROUND, die, {(1, 5): 1, (6, 6): 0}, "Underground, an ISR roll of {} reveals {} unit."
)
chapter.table("14.2", JIHAD_SHIFT, die, {(1, 3): -1, (4, 5): 0, (6, 6): 1}, "An IW roll of {} moves the Jihad by {}.")
chapter.case("24.1(1)", HITS, 1).when(
    die <= factor,
    "In ground combat, as in air defence (21.1) and strikes (22.2), a roll of the factor or less is one hit.",
)
chapter.case("24.1(2)", HITS, 0).when(die > factor, "A higher roll misses.")
chapter.case("22.2", COLLATERAL, 0).when(die <= 5, "A strike's roll of 1 to 5 costs no NP.")
chapter.case("22.2(3)", COLLATERAL, 1).when((die >= 6) & flier.is_("aircraft"), "An aircraft's roll of 6 costs 1 NP.")
chapter.case("22.2(3)", COLLATERAL, 1, dropped_by=DRONE_COLLATERAL.chosen("free")).when(
    (die >= 6) & flier.is_("drone"), "A drone's roll of 6 costs 1 NP, as an aircraft's does."
)
chapter.case(
    "18.0(3)",
    COLLATERAL,
    0,
    reading="18.0(3) covers collateral damage too.",
    dropped_by=DRONE_COLLATERAL.chosen("costs"),
).when(flier.is_("drone"), "Drones bring no loss of NP.")
