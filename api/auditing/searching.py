"""Runs the searches that fit the subject, and gathers their findings."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import chain, islice
from pathlib import Path
from typing import Any, get_args

from ...model.engine.game import rules_of
from ...model.engine.situation import SetsRead, WitnessFile
from ...model.rulebook.clauses import rule_order
from ...model.rulebook.messages import listed
from ...model.rulebook.symbols import Survey
from ...model.rulebook.user_rules import Intent
from ...scenarios.auditing.sample_boards import samples_of
from ...scenarios.auditing.variations import variations
from ...scenarios.definition import GameDefinition
from ...scenarios.load import load_data
from ...scenarios.text.errors import refusal
from ...scenarios.text.save import block, write_files
from ...scenarios.text.version import FORMAT
from ...solvers.audit.data import Example
from ...solvers.audit.exploits.searches import Starts
from ...solvers.audit.findings import Finding as Found
from ...solvers.audit.findings import FoundBy, Search, Severity, found_by
from ...solvers.audit.intents import try_intents
from ...solvers.audit.own_game import bound_of, limits_of, search_the_rules
from ...solvers.audit.review import Auditor
from ...solvers.backends.clock import Clock
from ...solvers.backends.z3_facts import Undecided
from ...solvers.check.legality import check
from ...solvers.plan.solver import Solver
from ..answers import counted
from ..files import PathLike, Scenario
from ..linting import lint
from ..questions import TIME_LIMIT, solver_for
from .answers import AuditAnswer, Finding
from .findings import INVENTED, books_finding, noted_entries, noted_finding, users_finding
from .linted import lint_notes, with_lint
from .revising import add_losses
from .sheet import edited, in_order
from .subject import Subject

TURNS = 3
"""How far each `never` and `possible` is followed, unless the user says."""
MOST_TURNS_FOLLOWED = 100
_SMALL_POSITIONS = 3
"""The game's own, and two variations on it."""
_WORK = 300
"""For all the searches for exploits. A limit on time would make the findings depend on the machine's load."""
UNDECIDED = "Z3 reached its limit on a question about these rules. Try fewer rules, or simpler conditions."
VALUES = "A number is taken to be whole and not negative, unless the file shows that it can be otherwise."
_OF_A_USERS_GAME = (Search.GUARANTEES, Search.TWO_VALUES, Search.HOLES, Search.UNUSABLE, Search.REDUNDANCY)


def audit(
    subject: str | GameDefinition | Scenario,
    *,
    turns: int = TURNS,
    time_limit: float = TIME_LIMIT,
    rulebook: PathLike | None = None,
    witnesses: PathLike | None = None,
    overwrite: bool = False,
) -> AuditAnswer:
    """Audit a shipped game as printed, a scenario's rulings and house rules, or a user's own game.

    Each `never` and `possible` is followed for up to so many `turns` from the scenario's position, as far as the game
    goes. Those searches have `time_limit` seconds, as have those of a user's rules. Witnesses go to that folder.
    Given the file of the `rulebook`, what `lint` finds in it is taken in too.
    """
    if not 1 <= turns <= MOST_TURNS_FOLLOWED:
        raise refusal(f"The number of turns must be from 1 to {MOST_TURNS_FOLLOWED}, and is {turns}.")
    own, clock = Subject(subject), solver_for("cpsat", time_limit).clock
    linted = None if rulebook is None else lint(Path(rulebook))
    answer = _audit_a_users_game(own, clock) if own.is_own_game else _audit_a_shipped_game(own)
    if rules_of(own.scenario).each(Intent):
        _add_intents(answer, own, turns, solver_for("cpsat", time_limit))
    if own.is_file:
        add_losses(answer, own, solver_for("cpsat", time_limit))
    findings = edited(answer.findings, own)
    answer.findings = in_order(with_lint(findings, linted, own.is_own_game) if linted else findings)
    answer.notes += lint_notes(linted) if linted else []
    _count(answer, own, ways=[*get_args(FoundBy), *(["lint"] if linted else [])])
    if witnesses is not None:
        _save(answer, Path(witnesses), overwrite)
    return answer


def _count(answer: AuditAnswer, own: Subject, ways: Iterable[str]) -> None:
    those = [one for one in answer.findings if one.own or not own.is_file]
    answer.counted = len(those)
    answer.found_by = {way: sum(one.found_by == way for one in those) for way in ways}
    answer.severities = {level: sum(one.severity == level for one in those) for level in get_args(Severity)}


def _questions(asked: Mapping[Search, int], searches: Iterable[Search]) -> dict[str, int]:
    return {search.value: asked.get(search, 0) for search in searches}


def _audit_a_users_game(own: Subject, clock: Clock) -> AuditAnswer:
    [sample], game = samples_of([own.source]), own.scenario.game
    results = search_the_rules(sample, clock)
    if results.wanted and (larger := samples_of([own.source], results.wanted)[0]).size != sample.size:
        again = search_the_rules(larger, clock)
        if clock.seconds and len(again.undecided) <= len(results.undecided):
            sample, results = larger, again
    in_force = rules_of(own.scenario)
    left_out = dict.fromkeys(one.rule for one in game.statements if one.added_by and one not in in_force.statements)
    return AuditAnswer(
        game=game.title,
        subject="the game's rules and the house rules" if own.scenario.house_rules else "the game's rules",
        findings=[users_finding(one, own, "search", invented=True) for one in results.findings],
        counted=0,
        left_by_defaults=[],
        intact=[],
        bound=f"The rules were searched over {bound_of(sample)}. {VALUES}",
        coverage={},
        not_encoded={},
        undecided=results.undecided,
        searched=limits_of(sample),
        questions=_questions(results.asked, _OF_A_USERS_GAME),
        notes=[
            *results.notes,
            *([f"These rulings leave out {listed(left_out)}. Choose others to audit them."] if left_out else []),
            *([INVENTED] if any(one.file for one in results.findings) else []),
        ],
    )


def _add_intents(answer: AuditAnswer, own: Subject, turns: int, solver: Solver) -> None:
    if own.is_own_game and not own.scenario.board.pieces:
        answer.notes.append(
            "Each `never` and `possible` is tested from a position with units. Audit a scenario of this game."
        )
        return
    board = own.scenario.board
    turns = min(turns, board.last_turn - board.turn + 1)
    with solver.clock.stopped_by_ctrl_c():
        results = try_intents(own.scenario, turns, solver, own.source.with_orders)
    answer.findings += (
        users_finding(one, own, found_by(Search.INTENTS, one), invented=False) for one in results.findings
    )
    answer.questions |= _questions(results.asked, [Search.INTENTS])
    answer.intact += results.upheld
    answer.undecided += results.undecided
    answer.searched["turns_from_the_position"] = turns
    followed = f"each `never` and `possible` for up to {counted(turns, 'turn')} from the file's own position"
    answer.bound += f" A separate search followed {followed}."
    answer.notes += filter(None, [own.scenario.game.map_leaves_out, own.scenario.stand_ins])


def _audit_a_shipped_game(own: Subject) -> AuditAnswer:
    sets = own.source.sets_read()
    book, data = own.definition.game, own.definition.audit_data()
    worked = [
        Example(rule=one["rule"], text=one["says"], scenario=own.read(one["scenario"]).scenario)
        for one in data["examples"]
    ]
    starts, files = starts_of(own.definition)
    sources = {one.scenario.board: written["scenario"] for one, written in zip(worked, data["examples"], strict=True)}
    solver = Solver("cpsat", Clock(math.inf).at_most(_WORK))
    try:
        review = Auditor(own.scenario, starts, worked, solver, sets).review()
    except Undecided:
        raise refusal(f"The audit has no result. {UNDECIDED}") from None
    kept, undecided = [], list(review.undecided)
    for entry in review.entries:
        finding = books_finding(entry, own, sources | {one.scenario.board: one.data for one in files})
        if finding.witness.scenario or not _needs_the_checker(entry.finding, sets):
            kept.append(finding)
        else:
            reason = "a witness needs a whole map or the file's own units, and none could be set up"
            undecided.append(f"Whether {listed(finding.rules)} can make a {finding.kind}: {reason}.")
    chapters = Counter(statement.rule.partition(".")[0] for statement in (*book.statements, *worked))
    tied = (
        f"{listed(sorted(sets.tied))} can be read only on the file's own board, so the book's purposes were not tried."
    )
    return AuditAnswer(
        game=book.title,
        subject="the file's rulings and house rules" if own.is_file else "the rulebook as printed",
        findings=[*kept, *(noted_finding(one, own) for one in noted_entries(own, own.scenario.rulings))],
        counted=0,
        left_by_defaults=[one.summary for one in review.left_by_defaults]
        + [one["summary"] for one in noted_entries(own, {}) if one["kind"] == "contradiction"],
        contradictions_sought=review.asked_of_defaults,
        questions=_questions(review.asked, (one for one in Search if one not in (Search.INTENTS, Search.REVISION))),
        intact=[f"{one.rule}: {one.text} (up to {counted(one.turns, 'turn')})" for one in review.intact],
        bound=f"Exploits are sought from {len(files)} invented positions, against an enemy that stands still."
        if not sets.tied
        else tied,
        undecided=undecided,
        coverage={chapter: chapters[chapter] for chapter in sorted(chapters, key=rule_order)},
        not_encoded=dict(book.not_encoded),
        stand_ins="Stand-ins: the counters and places in the witnesses are invented, and are not the game's own.",
        notes=["An example is a position that the rules allow. Only an exploit's is shown to be reachable in play."],
    )


def starts_of(definition: GameDefinition) -> tuple[Starts, list[WitnessFile]]:
    """What the searches for exploits start from, and the file of each position."""
    data, head = definition.audit_data(), {"format": FORMAT, "game": definition.in_a_file}

    def read(sections: dict[str, Any]) -> WitnessFile:
        return WitnessFile(sections, load_data(head | sections, definition).scenario)

    varied = map(read, chain([data["proving_ground"]], variations(data)))
    small = list(islice((one for one in varied if check(one.scenario).verdict == "legal"), _SMALL_POSITIONS))
    busy = [read(one) for one in data["busy_positions"]]
    kept = definition.carryover()
    return Starts([one.scenario.board for one in small], [one.scenario.board for one in busy], kept), [*small, *busy]


def _needs_the_checker(found: Found, sets: SetsRead) -> bool:
    """The facts of its situation may not fit together on any board."""
    rules = {one.rule for one in found.statements}
    if found.situation is None or rules.isdisjoint(sets.counting):
        return False
    return bool(rules & sets.tied) or any(isinstance(atom.symbol, Survey) for atom in found.situation.needed)


def _comments(finding: Finding) -> str:
    return "".join(f"# {' '.join(line.split())}\n" for line in (finding.summary, finding.witness.look_at) if line)


def _save(answer: AuditAnswer, folder: Path, overwrite: bool) -> None:
    files = {
        f"{number:02}-{finding.kind}.yaml": _comments(finding) + block(scenario, 3)
        for number, finding in enumerate(answer.findings, 1)
        if (scenario := finding.witness.scenario)
    }
    write_files(folder, files, overwrite)
    answer.notes.append(
        f"Wrote {len(files)} witness{'' if len(files) == 1 else 'es'} to {folder}, numbered like the findings."
    )
