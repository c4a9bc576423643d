"""Carrying out a setup or a turn, so that its orders become the position."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from pathlib import Path
from typing import Any

from ..model.chance.decisions import RecordedDecision
from ..model.dataclass import dataclass
from ..model.engine.carryover import MissingFacts
from ..model.logic.evaluate import atoms, number
from ..model.logic.terms import Const, Number
from ..model.rulebook.orders import Order
from ..scenarios.advancing import backups
from ..scenarios.advancing.corrections import changes, correct
from ..scenarios.advancing.position import first_part, is_a_setup, read, setup_comes_next, write_position
from ..scenarios.advancing.writer import PositionWriter, as_written
from ..scenarios.editing.editor import Data, Editor
from ..scenarios.editing.new_orders import data_for
from ..scenarios.editing.renaming import use_present_names
from ..scenarios.load import Document, components_of, with_entries
from ..scenarios.schema.names import key
from ..scenarios.text.errors import InputError, Mistake, refusal
from ..scenarios.text.rewrite import text_to_save
from ..scenarios.text.save import flow, refuse_to_overwrite, write_text
from ..scenarios.text.source import Entries, Items, Node, from_data, read_text, to_data
from ..scenarios.text.syntax import parse
from ..solvers.chance.policy import follow
from ..solvers.check.legality import check
from ..solvers.check.replay import Progress, Replay, replay
from . import answers, convert
from .files import PathLike, Scenario

Correction = Mapping[str, object] | str | os.PathLike[str]
_CORRECTION = "the correction"


@dataclass
class KeyChange:
    """A key of the file, with its old value and its new. None is a key that is left out."""

    key: str
    old: Any
    new: Any


@dataclass
class ToCorrect:
    """Something that the turn leaves to the dice or the enemy, with the keys of the position that it can change."""

    rule: str
    text: str
    places: list[str]
    keys: list[str]


@dataclass
class NextVerdict:
    """What `check` says of the new position and the orders that are left."""

    verdict: str
    violations: list[answers.Violation]
    needs: list[answers.Need]


@dataclass(kw_only=True)
class AdvanceAnswer(answers.CheckAnswer):
    """The verdict on what was to be carried out, and if it is legal, the scenario that follows.

    `orders` are all of the file's, and `phases` has those that were to be carried out. `goals` are those that are over.
    """

    part: str
    """What was to be carried out: `the setup`, `turn 2` or `the rolls`."""
    turn: int
    """That of the new position, or of the old if there is none."""
    scenario: dict[str, Any] | None = None
    changes: list[KeyChange] = field(default_factory=list)
    to_correct: list[ToCorrect] = field(default_factory=list)
    rolled: list[str] = field(default_factory=list)
    """Each step of a policy that was followed, with its result."""
    next_step: str | None = None
    """What the policy says to do now."""
    next: NextVerdict | None = None
    file: str | None = None
    backup: str | None = None


@convert.within_reach
def advance(
    scenario: Scenario,
    path: PathLike | None = None,
    *,
    corrections: Correction | Sequence[Correction] = (),
    rolls: Sequence[int | str] = (),
    overwrite: bool = False,
) -> AdvanceAnswer:
    """Carry out the setup or the first turn's orders; or with `rolls`, follow the plan for the file's goal that far.

    The scenario that follows is written to any `path`. If that is the scenario's own file, a backup is kept.
    A correction is a mapping of the position's keys, or that as YAML, or the `Path` of a file that holds it.
    """
    document, target = scenario._document, Path(path or "scenario.yaml")
    if path and not overwrite:
        refuse_to_overwrite(target)
    listed = corrections if isinstance(corrections, Sequence) and not isinstance(corrections, str) else [corrections]
    nodes = list(map(_read_correction, listed))
    old = _with_present_names(document, data_for(document, target))
    writer = PositionWriter(old, document.definition)
    answer = _follow(document, writer, rolls) if rolls else _carry_out(document, writer)
    if answer.verdict != "legal":
        return answer
    for node, source in nodes:
        correct(writer, document, node, source)
    if answer.part.startswith("turn"):
        answer.notes += _not_rolled(document, writer, [node for node, _ in nodes])
    later = read(document, writer.data).scenario
    verdict = check(later if later.orders else replace(later, turns=0))
    violations = [answers.Violation(one.rule, one.message, list(one.orders), one.certain) for one in verdict.violations]
    answer.next = NextVerdict(verdict.verdict, violations, list(verdict.needs))
    answer.turn, answer.scenario = later.board.turn, writer.data
    answer.notes += writer.notes
    before, after = (
        {k: v for k, v in one.items() if k not in ("orders", "goals", "wishes")} for one in (old, writer.data)
    )
    answer.changes = [KeyChange(name.removeprefix("position: "), *values) for name, *values in changes(before, after)]
    if path:
        text, own = text_to_save(target, writer.data, document.text), document.tree.spot.file
        if own and target.exists() and target.resolve() == (document.folder / Path(own).name).resolve():
            answer.backup = str(backups.replace_with_backup(target, text))
        else:
            write_text(target, text, overwrite)
        answer.file = str(target)
    return answer


def undo_advance(path: PathLike) -> Path:
    """Put a file back as it was before it was last advanced in place. Gives the path at which the later one is kept."""
    return backups.restore(Path(path))


def change_in_words(change: KeyChange) -> str:
    """Of a list, only what has joined it and left it."""
    values = change.old, change.new
    if isinstance(change.old, list) or isinstance(change.new, list):
        old, new = (Counter(map(flow, one if isinstance(one, list) else filter(None, [one]))) for one in values)
        moved = (("gains", new - old), ("loses", old - new))
        return "; ".join(f"{verb} {', '.join(some.elements())}" for verb, some in moved if some)
    old_value, new_value = ("left out" if one is None else flow(one) for one in values)
    return new_value if change.old is None else f"{new_value}, was {old_value}"


def _with_present_names(document: Document, data: Data) -> Data:
    """The file may call a counter by a name that the owner's copy has since changed."""
    editor = Editor(data | {"components": to_data(components_of(document))})
    use_present_names(editor, [piece.name for piece in document.scenario.board.pieces])
    return {key: one if key == "components" else editor.data[key] for key, one in data.items()}


def _read_correction(given: Correction) -> tuple[Node, str]:
    mistakes: list[Mistake] = []
    source = os.fspath(given) if isinstance(given, os.PathLike) else _CORRECTION
    if isinstance(given, Mapping):
        node = from_data(given, source, mistakes)
    else:
        node = parse(given if isinstance(given, str) else read_text(Path(given)), source, mistakes)
    if mistakes:
        raise InputError(*mistakes)
    return node, source


def _carry_out(document: Document, writer: PositionWriter) -> AdvanceAnswer:
    carryover, board, setup = document.definition.carryover(), document.scenario.board, setup_comes_next(document)
    indices, part = first_part(document, setup)
    played = replay(part, part.orders)
    answer = _answer(document, indices, played, "the setup" if setup else f"turn {board.turn}")
    if not setup and board.turn >= board.last_turn and (rule := carryover.ended_by(board)):
        message = f"The game ends with turn {board.last_turn}, so no position follows it ({rule})."
        answer.verdict, answer.needs = "illegal", []
        answer.violations.append(answers.Violation(rule, message, [], True))
    if answer.verdict != "legal":
        return answer
    trace, spent = played.verdict.trace, played.verdict.spent
    try:
        if part.budget is not None and not isinstance(spent, Const):
            raise MissingFacts(atoms(spent))
        write_position(writer, document, part.orders, trace, setup)
    except MissingFacts as missing:
        return replace(answer, verdict="undetermined", needs=convert.needs_of(missing.facts))
    writer.put(["orders"], [one for at, one in enumerate(writer.items(["orders"])) if at not in indices] or None)
    for entry in carryover.assumed if writer.get(["orders"]) and not setup else ():
        if writer.get(writer.trail_of(entry.attribute, entry.names)) is None:
            writer.write(entry)
    if part.budget is not None:
        _spend(writer, part.budget, number(spent))
    answer.goals = _drop_goals_that_are_over(document, writer, setup)
    answer.notes += _drop_wishes_that_are_over(document, writer, part.orders, setup)
    for one in (one for one in carryover.reminders if one.kinds or one.of_the_setup == setup):
        if (places := one.places(trace.turn, part.orders, trace.origins)) is not None:
            answer.to_correct.append(ToCorrect(one.rule, one.text, places, list(one.keys)))
    return answer


def _not_rolled(document: Document, writer: PositionWriter, corrections: Sequence[Node]) -> list[str]:
    """A warning of each value in the new position that a die should have decided, and that the player has not given."""
    given = {key(name) for one in corrections if isinstance(one, Entries) for name in one}
    return [
        f"Warning: the {one.key} was written as {value}, which is assumed. Roll for it, and correct it if it differs."
        for one in document.definition.carryover().rolled_each_turn
        if key(one.key) not in given and (value := writer.get(writer.trail_of(one, ()))) is not None
    ]


def _answer(document: Document, indices: list[int], played: Replay, part: str) -> AdvanceAnswer:
    """The verdict on some of the file's orders, which are counted as the file counts them."""
    whole = document.scenario
    fields = convert.checked(replace(whole, turns=1, goals=()), played, compare_rulings=False)
    answer = AdvanceAnswer(part=part, turn=whole.board.turn, **fields)
    answer.orders, answer.score = [whole.spell(one) for one in whole.orders], None
    for violation in answer.violations:
        violation.orders = [indices[at] for at in violation.orders]
    for step in (step for phase in answer.phases for step in phase.steps):
        step.order = indices[step.order]
    if part == "the setup":  # What follows from a turn is still to come.
        answer.effects, answer.at_risk, answer.ip_income, answer.ip_left = [], [], None, None
    return answer


def _spend(writer: PositionWriter, budget: Number, spent: Number) -> None:
    if spent:
        writer.put(["budget"], as_written(max(budget - spent, 0)))


def _drop_goals_that_are_over(document: Document, writer: PositionWriter, setup: bool) -> list[answers.Goal]:
    """A goal is over when its turn is. One with no turn is over once the last orders of the file have met it."""
    whole, written = document.scenario, writer.items(["goals"])
    of_the_setup = document.definition.carryover().setup_goals if is_a_setup(document) else ()
    kept, over = list[object](), list[Progress]()
    for goal, progress in zip(written, _progress(document), strict=True):
        due = progress and all(one.goal.turn == 0 for one in progress)
        met = progress and whole.turns == 1 and all(one.met and not one.goal.each for one in progress)
        if any(sort in goal for sort in of_the_setup) or (not setup and (due or met)):
            over += progress
        else:
            kept.append(goal)
    writer.put(["goals"], kept or None)
    return [convert.goal_of(one) for one in over]


def _drop_wishes_that_are_over(
    document: Document, writer: PositionWriter, done: Sequence[Order], setup: bool
) -> list[str]:
    """A wish is over when its turn is, or its order is carried out. Gives a note on any that are."""
    whole = document.scenario
    over = [one for one in whole.wishes if one.order in done or not one.stands(whole.board.turn + (not setup))]
    if over:
        writer.put(["wishes"], [one.written for one in whole.wishes if one not in over] or None)
    return [f"This wish is over, and is dropped: {one.text}." for one in over]


def _progress(document: Document) -> list[tuple[Progress, ...]]:
    """For each goal that the file has, how far the first turn gets toward those that come of it."""
    whole, goals = document.scenario, document.tree.get("goals")
    written = goals if isinstance(goals, Items) else Items()
    first_turn = [one for one in whole.orders if not one.turn]
    if written and len(written) == len(whole.goals):
        return [(one,) for one in replay(replace(whole, turns=1), first_turn).goals]
    each = (with_entries(document, {"goals": Items([one])}) for one in written)
    return [replay(replace(one, turns=1), [o for o in one.orders if not o.turn]).goals for one in each]


def _follow(document: Document, writer: PositionWriter, rolls: Sequence[int | str]) -> AdvanceAnswer:
    """Record how the first steps of the policy for the file's goal have turned out. Its orders stay."""
    whole = document.scenario
    if not isinstance(decision := whole.decision, RecordedDecision):
        raise refusal("Rolls follow a plan that is a run of dice, and the file has no goal for one. Leave them out.")
    answer = _answer(document, [], replay(replace(whole, turns=0, goals=()), ()), "the rolls")
    answer.effects, answer.to_place, answer.starting_vp = [], None, None
    if answer.verdict == "illegal":
        return answer
    try:
        followed = follow(decision, list(map(str, rolls)))
    except ValueError as error:
        raise refusal(str(error)) from None
    outcome = decision.outcome(followed.state, followed.payoff)
    correct(writer, document, from_data(outcome.corrections, "", []), "")
    if whole.budget is not None:
        _spend(writer, whole.budget, outcome.spent)
    if not followed.rest.then:
        writer.put(["goals"], None)
    answer.rolled, answer.next_step = followed.steps, followed.rest.act.text
    return replace(answer, verdict="legal", needs=[], np_spent=convert.figure(outcome.spent))
