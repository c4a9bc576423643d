"""15 and the scenarios' tables: the roll for automatic victory, the last points, and what a lead wins."""

from ....logic.evaluate import substitute
from ....logic.terms import TRUE, Range, Term, Texts, if_, larger, term, total
from ....rulebook.chapter import Chapter
from ....rulebook.notes import NotedValue
from ....rulebook.symbols import NOW, PLACE, Fact, Survey, Value
from ... import facts
from ...book.options import CHEMICAL_VP
from ...book.scenario import BookScenario
from ...book.scenarios import SCENARIOS
from ...more_facts.scoring import THIS_TURN
from ...orders import AUTOMATIC_VICTORY
from ...vocabulary import CHOOSING, MOVEMENT, TURNS_PASSED, Order, place, playing
from ..naval.ssm_sites import real_markers_in
from ..naval.ssm_use import found, markers_at_first
from ..weapons.special_weapons import GASSED, GULF_ALLY_VP
from .joining import NUCLEAR_MARKERS
from .score import PETROLEUM_VP

chapter = Chapter(Order)

DUMMIES_SCORE = chapter.ruling(
    "dummy-ssms",
    ("15.3",),
    "Each whole Naval SSM is worth 10 VP at the end. Are dummies that were never found?",
    {"no": "No: they are markers, but not SSMs.", "yes": "Yes."},
)

AT_THE_END = 10
WHOLE_SSMS = Value("the SSM markers that score at the end", domain=Range(0, 99))
LEAD = Fact("the winner's lead in VP", Range(0, 9999))()
_ALLIED_ROLL = AUTOMATIC_VICTORY.where(side="allied")
_allied_lead = facts.ALLIED_VP() - facts.NON_ALLIED_VP()
_markers = total(facts.SSMS_LEFT(sort, state) for sort in ("real", "dummy") for state in ("whole", "damaged"))
_PLACED = Survey("SSM markers that the orders place", markers_at_first(place) - facts.SSMS(PLACE))
_REMOVED = Survey("dummies that troops have found", if_(found, markers_at_first(place) - real_markers_in(place), 0))
_markers += _PLACED(NOW) - _REMOVED(NOW)
_bonus = (facts.PETROLEUM() + WHOLE_SSMS()) * AT_THE_END
_final = _allied_lead - _bonus


def _lead_as_the_turn_begins() -> Term:
    """The position's, with what the file's earlier turns have scored without a die, as `advance` would add it."""
    turns = TURNS_PASSED(MOVEMENT)
    petroleum = (PETROLEUM_VP["allied"] - PETROLEUM_VP["non_allied"]) * turns
    nuclear = total(markers(CHOOSING) for markers in NUCLEAR_MARKERS.values())
    conceded = GASSED(CHOOSING) * CHEMICAL_VP + nuclear * GULF_ALLY_VP
    return _allied_lead + if_(turns >= 1, THIS_TURN("allied") - THIS_TURN("non_allied") + petroleum + conceded, 0)


_lead = _lead_as_the_turn_begins()

chapter.ban(
    "15.2", AUTOMATIC_VICTORY.where(side="non_allied"), "Only the Allies can roll for automatic victory"
).always("Only the Allies roll for automatic victory.")


@chapter.ban(
    "15.2", _ALLIED_ROLL, "The Allies cannot roll with {count:SSM marker} on the map", lambda order: {"count": _markers}
)
def not_while_ssms_stand(order: Order) -> Term:
    """They do not while any SSM marker is on the map."""
    return _markers >= 1


_ROLLS = chapter.tally("15.2", "rolls for victory", _ALLIED_ROLL, None, text="Each roll is counted.")

chapter.limit("15.2", "The Allies roll for automatic victory once in a turn, not {load} times").at_most(
    _ROLLS(NOW), 1, "They roll once in a turn."
)
chapter.case("15.3", WHOLE_SSMS, facts.SSMS_LEFT("real", "whole"), dropped_by=DUMMIES_SCORE.chosen("yes")).always(
    "An SSM scores at the end if it has no Strike marker."
)
chapter.case(
    "15.3",
    WHOLE_SSMS,
    facts.SSMS_LEFT("real", "whole") + facts.SSMS_LEFT("dummy", "whole"),
    added_by=DUMMIES_SCORE.chosen("yes"),
).always("So does a dummy.")


def _tables_of(scenario: BookScenario) -> None:
    this, needed = playing([scenario]), scenario.automatic_victory
    says = f"{scenario.title} has no automatic victory"
    if needed:
        says = f"The Allies need a lead of {needed} VP to roll, and have {{lead}}"

    @chapter.ban(scenario.rule, _ALLIED_ROLL, says, lambda order: {"lead": _lead})
    def by_the_lead(order: Order) -> Term:
        """The roll needs the lead that the scenario sets, if it sets one."""
        return this & (_lead < needed) if needed else this

    if not scenario.victory_levels:
        return
    level, margin = NotedValue(f"level of victory in {scenario.title}", domain=Texts()), larger(_final, _final * -1)
    for one in scenario.victory_levels:
        within = (one.low <= LEAD) & (TRUE if one.high is None else one.high >= LEAD)
        text = f"A lead of {one.low} {f'to {one.high}' if one.high else 'or more'} VP is {one.name.lower()}."
        result = "a draw" if one.name == "Draw" else f"{'an' if one.name[0] == 'O' else 'a'} {one.name.lower()} victory"
        chapter.case(scenario.rule, level, one.name).when(within, text)
        chapter.effect(
            scenario.rule,
            f"Ended now, the game is {result}: the {{side:name}} side leads by {{lead}} VP",
            {"side": if_(_final >= 0, "Allied", "non-Allied"), "lead": margin, "level": term(one.name)},
            only_if_sure=True,
        ).when(this & facts.VP_STATED() & substitute(within, {LEAD: margin}), text)


@chapter.effect("15.3", "At the end, petroleum and SSMs add {vp:point} to the non-Allied total", {"vp": _bonus})
def the_last_points() -> Term:
    """At the end the non-Allied side adds 10 VP for each petroleum facility that it controls, and each such SSM."""
    return facts.VP_STATED() & playing(one for one in SCENARIOS.values() if one.victory_levels)


for _scenario in SCENARIOS.values():
    _tables_of(_scenario)
