"""2.7, 4.0 and the scenarios' special rules: what a turn scores, who has the next Initiative, and the next weather."""

from ....logic.terms import Term, if_, term
from ....rulebook.chapter import Chapter
from ....rulebook.rolls import ROLLED, Quantity
from ....rulebook.symbols import PLACE
from ... import facts
from ...book.scenario import BookScenario
from ...book.scenarios import SCENARIOS
from ...more_facts.events import PRE_GAME
from ...more_facts.scoring import (
    ALLIED_INCOME,
    IRANS_WORKING,
    OBJECTIVE,
    OBJECTIVES,
    OBJECTIVES_LEFT,
    THIS_TURN,
    THIS_TURN_STATED,
)
from ...vocabulary import MOVEMENT, TURNS_PASSED, Order, place, playing, turn

chapter = Chapter(Order)

FOR_A_FACILITY = 2
PETROLEUM_VP = {"allied": ALLIED_INCOME(), "non_allied": IRANS_WORKING() * FOR_A_FACILITY}
"""In each Victory Determination Phase."""

_in_play = ~facts.SETUP() & ~PRE_GAME()
_this_turn = _in_play & (TURNS_PASSED(MOVEMENT) <= 0)
_scored = _in_play & (facts.VP_STATED() | facts.PETROLEUM_STATED() | THIS_TURN_STATED())

chapter.effect(
    "2.7", "Petroleum adds {vp:point} to the non-Allied total in each turn", {"vp": PETROLEUM_VP["non_allied"]}
).when(
    _scored, "Each turn, the non-Allied total gains 2 VP for each facility that it controls and that is not destroyed."
)
chapter.effect(
    "2.7",
    "Petroleum adds {vp:point} to the Allies' VPs This Turn",
    {"vp": ALLIED_INCOME()},
    reading="A destroyed facility scores for neither side.",
).when(
    _scored & (ALLIED_INCOME() >= 1), "The Allies gain the map's VP for each that they control, among the turn's VP."
)

_allied_score, _irans_score = THIS_TURN("allied") + ALLIED_INCOME(), THIS_TURN("non_allied")
_leader = if_(
    _allied_score > _irans_score, "the Allies", if_(_allied_score < _irans_score, "Iran's side", "neither side")
)


def _initiative_in(scenario: BookScenario) -> None:
    asked, fixed = playing([scenario]) & _this_turn & THIS_TURN_STATED() & (turn < scenario.turns), scenario.initiative
    if later := fixed[1:]:
        holder = if_(turn <= 1, later[0], later[-1])
        chapter.effect(
            scenario.rule, "The next turn's Initiative is {holder:name}, whatever the score", {"holder": holder}
        ).when(asked & (turn < len(fixed)), f"From turn 1 on, the Initiative is {', '.join(fixed)}.")
    figures = {"leader": _leader, "allied": _allied_score, "non_allied": _irans_score}
    says = "The Allies have {allied} VPs This Turn and Iran's side {non_allied}, so "
    if scenario.initiative_vp is None:
        says, text = (
            says + "the next Initiative goes to {leader:name}",
            "The side that scores more in turn 3 has the Initiative in turn 4.",
        )
    else:
        figures["needed"] = term(scenario.initiative_vp)
        says, text = (
            says + "the lead goes to {leader:name}. The figure for the Initiative is {needed}",
            f"The Initiative VP are {scenario.initiative_vp}.",
        )
    chapter.effect(scenario.rule, says, figures).when(asked & (turn >= len(fixed)), text)


def _objectives_of(scenario: BookScenario, what: str, wrong: Term, most: int) -> None:
    rule, this = scenario.rule, playing([scenario])
    chapter.fault(rule, f"{{place}} is not {what}, so it is no objective").when(
        this & OBJECTIVE(PLACE) & wrong, f"An objective is {what}."
    )
    if most:
        chapter.fault(rule, "The Allies choose one port, not {count}", {"count": OBJECTIVES()}).when(
            this & (OBJECTIVES() > most), "The Allies choose one port."
        )
    chapter.effect(
        rule,
        "As the position stands the Allies lack {left:objective}. They win if they end the game lacking none",
        {"left": OBJECTIVES_LEFT()},
    ).when(
        this & _in_play & ((OBJECTIVES() >= 1) | (facts.TURN() >= scenario.turns)),
        "The Allies win if they control every objective at the end, and otherwise lose.",
    )


for _scenario in SCENARIOS.values():
    _initiative_in(_scenario)
_objectives_of(SCENARIOS["qeshm-if-you-can"], "on Qeshm", ~place.qeshm, 0)
_objectives_of(SCENARIOS["any-old-port"], "a port", ~place.port, 1)

_calm = playing(one for one in SCENARIOS.values() if not one.weather.storms)
_season = if_(_calm, "wet", facts.SEASON())
_storms = (ROLLED >= 8) & ~_calm & ~facts.WEATHER().is_("storm")
_WEATHER = Quantity("weather")

chapter.roll(
    "4.0",
    "The next turn's weather",
    {"clear": ROLLED <= 5, "overcast": (ROLLED >= 6) & ~_storms, "storm": _storms},
    _WEATHER,
).when(
    _this_turn & ~_season.is_("") & ~facts.WEATHER_STATED().is_("") & (turn < if_(_calm, 4, 16)),
    "The weather is clear on up to 5, overcast on 6 or 7, and else a storm. A storm is overcast after a storm (4.2), "
    "and in the short scenarios.",
)
chapter.modifier("4.0", _WEATHER, if_(_season.is_("wet"), 1, -1), "the season").always(
    "The roll is at -1 in the dry season, and at +1 in the wet."
)
