"""The scenarios' special rules for the time before turn 1: Iran's moves and missile attacks, and a carrier's roll."""

from ....logic.terms import if_
from ....rulebook.chapter import Chapter
from ....rulebook.parameters import kinds_in
from ....rulebook.rolls import ROLLED
from ....rulebook.symbols import NOW, UNIT
from ... import facts
from ...book.scenario import BookScenario
from ...book.scenarios import SCENARIOS
from ...more_facts.events import PRE_GAME
from ...orders import AIRLIFT, AIRMOBILE, BALLISTIC, CRUISE, FIRE_SSM, FORMS, MARCH, OVERLAND, PLACE, REBASE, SEALIFT
from ...vocabulary import CHOOSING, MOVEMENT, SETTING_UP, TURNS_PASSED, Order, playing, unit

chapter = Chapter(Order)

MOVES = (MARCH, OVERLAND, AIRLIFT, SEALIFT, AIRMOBILE)
MISSILES = kinds_in(
    (CRUISE.where(phase=1), BALLISTIC.where(side="non_allied", phase=1), FIRE_SSM.where(use="strike", phase=1))
)
_ALLOWED = (*MOVES, REBASE, *MISSILES)
_ADVANCE = "`advance` this file, and then give the orders of turn 1"
_order, _before_play = Order(1), PRE_GAME()
_FIRED = chapter.tally("17.2", "missile attacks", MISSILES, None)

chapter.fault("17.2", "`pre_game` comes before turn 1, and this is turn {turn}", {"turn": facts.TURN()}).when(
    _before_play & (facts.TURN() > 1), "The moves before play come between the setup and turn 1."
)
chapter.fault("17.1", "The short scenarios have no moves before play").when(
    _before_play & playing(one for one in SCENARIOS.values() if not one.pre_game), "The short scenarios have none."
)
chapter.ban(
    "17.2",
    [kind for kind in FORMS if kind not in _ALLOWED and kind.step not in (CHOOSING, SETTING_UP)],
    f"Before play, Iran's side only moves, rebases helicopters and fires missiles. For anything else, {_ADVANCE}",
).when(_before_play, "Before play there is no paradrop, and no other order but those that the scenario names.")
chapter.ban("17.2", _ALLOWED, f"A `pre_game` file has no later turn: {_ADVANCE}").when(
    _before_play & (TURNS_PASSED(MOVEMENT) >= 1), "Turn 1 begins from the position that those orders leave."
)
chapter.ban(
    "17.2", (*MOVES, REBASE, CRUISE.where(phase=1)), "{unit} is Allied, and only Iran's side acts before play"
).when(_before_play & unit.allied, "Only the non-Allied side acts before play.")
chapter.ban("17.2", MOVES, "Before play only ground units move, and {unit} is none").when(
    _before_play & ~unit.ground, "Its ground units move, within the limits of one segment, which turn 1 has afresh."
)
chapter.ban("17.2", REBASE, "Before play only helicopters rebase, and {unit} is none").when(
    _before_play & ~unit.helicopter, "Its attack helicopters rebase."
)
chapter.ban(
    "6.2.2.1", OVERLAND, "A unit shifts between Off Map Zones among the reinforcements, and not before play"
).when(_before_play & _order.target.off_map_zone, "No unit shifts to another Off Map Zone before play.")


def _special_rules_of(scenario: BookScenario) -> None:
    rule, this = scenario.rule, _before_play & playing([scenario])
    if scenario.advanced:
        most = scenario.opening_missile_attacks
        chapter.limit(rule, f"Iran's side makes up to {most} missile attacks before play, not {{load}}").at_most(
            if_(this, _FIRED(NOW), 0),
            most,
            f"It makes up to {most} attacks by cruise missile, ballistic missile or SSM.",
        )
        return
    chapter.ban(
        rule, (SEALIFT, AIRMOBILE, *MISSILES), f"Before {scenario.title}, units only march or go by Air Transport"
    ).when(this, "Before this scenario there is no Sea Transport, Airmobile Movement or missile attack.")
    chapter.ban(rule, (MARCH, OVERLAND, AIRLIFT), "{unit} had a free setup, so it does not move before play").when(
        this & unit.ground & ~facts.WHERE(UNIT).is_(facts.NAMED_PLACES),
        "Only the units whose hexes the setup names can move before it.",
    )


for _scenario in SCENARIOS.values():
    if _scenario.pre_game:
        _special_rules_of(_scenario)

chapter.roll(
    "17.6",
    "Where {unit} starts",
    {"in the Persian Gulf": ROLLED <= 2, "in the Gulf of Oman": ROLLED > 2},
    kinds=PLACE,
).when(
    playing([SCENARIOS["strategic-surprise"]]) & unit.naval & unit.nation.is_("US"),
    "The carrier starts in the Persian Gulf on 0 to 2, and otherwise in the Gulf of Oman.",
)
