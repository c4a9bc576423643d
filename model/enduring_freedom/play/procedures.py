"""7.2(4) to 7.2(7): playing the owner's procedures, for the parts of a turn whose rules we lack."""

from __future__ import annotations

from ...chance.rolling import Asking
from ...logic.evaluate import atoms
from ...rulebook.messages import listed
from .. import facts
from ..procedures.chances import ProcedureRoll, procedure_named, procedures_in
from ..procedures.tables import NO_EFFECT, OwnerProcedure, Point, Result
from .questions import NO, YES, Missing, Selection
from .results import ResultApplier, chances_now, filled_in, roll_dice
from .state import ADMIN, REACTION, GameState

_LACKING = {
    REACTION: {
        Point.SUSTAINMENT: "sustainment (27.0)",
        Point.CIVIL_MILITARY: "the Loya Jirga (33.0)",
        Point.JIHAD_EVENTS: "Jihad events (29.0)",
    },
    ADMIN: {Point.JIHAD_ADJUSTMENT: "Jihad adjustment (28.2)"},
}
"""What our text lacks, by the phase before which a player can make up for it."""


def lacking(state: GameState) -> str:
    """What the player must play by hand before this phase, since no procedure covers it."""
    parts = [what for point, what in _LACKING.get(state.phase, {}).items() if not procedures_in(state.rules, point)]
    return f"Staffwork lacks the rules for {listed(parts)}." if parts else ""


def insist_on_the_jihad_level(state: GameState) -> None:
    """Ask as the game begins, since no correction is taken in the middle of a procedure."""
    for one in state.rules.each(OwnerProcedure) if state.position.jihad is None else ():
        if any(result.jihad for result in one.results) or facts.JIHAD() in atoms(one.when, one.times, one.modifier):
            raise Missing([facts.JIHAD()])


def play(state: GameState, *points: Point) -> Asking[None]:
    for point in points:
        for procedure in procedures_in(state.rules, point):
            yield from _carry_out(state, procedure)


def let_rules_lapse(state: GameState) -> None:
    """As a turn ends, turn off the house rules that were on until then."""
    in_effect, turn = state.position.in_effect, state.position.turn
    if lapsed := [rule for rule, last in in_effect.items() if last <= turn]:
        state.change(in_effect={rule: last for rule, last in in_effect.items() if rule not in lapsed})
        state.tell(f"No longer in effect: {listed(lapsed)}.")


def _carry_out(state: GameState, procedure: OwnerProcedure, after: ProcedureRoll | None = None) -> Asking[None]:
    """Each pass reads its condition and its modifier for every unit or zone before any of them rolls."""
    with chances_now(state) as chances:
        times = chances.times(procedure)
    for _ in range(times):
        with chances_now(state) as chances:
            rolls = chances.following(procedure, after) if after else chances.rolls(procedure)
        if not rolls and procedure.each:
            state.tell(f"{procedure.name}: no {procedure.each} is subject to it {procedure.cited}.")
        for roll in rolls:
            if roll.unit is None or state.position.places.get(roll.unit.name) == roll.zone:
                yield from _roll(state, roll)


def _roll(state: GameState, roll: ProcedureRoll) -> Asking[None]:
    procedure, cited = roll.procedure, roll.procedure.cited
    subject = " in ".join(str(one) for one in (roll.unit, roll.zone) if one)
    title = f"{procedure.name}, {subject}" if subject else procedure.name
    if procedure.asks:
        with chances_now(state) as chances:
            suggested = YES if chances.expected_np(roll) > 0 else NO
        text = f"{title} {cited}. {filled_in(procedure.asks, roll)}"
        if NO in (yield Selection(text, (YES, NO), most=1, suggested=(suggested,), least=1)):
            return
    if procedure.once:
        state.change(happened={**state.position.happened, procedure.rule: state.position.turn})
    if procedure.result is not NO_EFFECT:
        yield from _take_effect(state, roll, procedure.result, title)
    if procedure.rows:
        plus = f"{roll.modifier:+}" if roll.modifier else ""
        dice = yield from roll_dice(procedure.dice, f"{title}: roll", f"{f' ({plus})' if plus else ''} {cited}", title)
        total = sum(dice) + roll.modifier
        parts = f"{'+'.join(map(str, dice))}{plus}"
        shown = f"the roll is {parts}{f' = {total}' if parts != str(total) else ''}" if dice else f"it comes to {total}"
        yield from _take_effect(state, roll, procedure.result_for(total), f"{title}: {shown}")


def _take_effect(state: GameState, roll: ProcedureRoll, result: Result, lead: str) -> Asking[None]:
    cited = roll.procedure.cited
    with chances_now(state) as chances:
        takes_effect = chances.takes_effect(result, roll)
    if not takes_effect:
        spent, name = result.once and result.name in state.position.happened, result.name or "that result"
        why = f"{name} has happened already" if spent else f"the condition of {name} fails"
        state.tell(f"{lead}: no effect, since {why} {cited}.")
        return
    state.tell(f"{lead}: {result.text} {cited}.")
    fell_on = yield from ResultApplier(state, roll).carry_out(result)
    for rule in result.then if fell_on else ():
        yield from _carry_out(state, procedure_named(state.rules, rule), fell_on)
