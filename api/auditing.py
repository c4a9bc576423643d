"""The audit of a rulebook, or of a file's house rules against it."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..model.engine.board import Board, PartialBoard
from ..model.engine.situation import Situation
from ..model.rulebook.clauses import bare, rule_order
from ..scenarios.definition import GameDefinition
from ..scenarios.games import find_game
from ..scenarios.language.rulings import AS_WRITTEN
from ..scenarios.load import FORMAT, Document, load_data
from ..scenarios.text.errors import InputError, refusal
from ..scenarios.text.save import block, write_files
from ..scenarios.text.source import to_data
from ..solvers.audit.compare import differences, proved_alike
from ..solvers.audit.data import Example
from ..solvers.audit.review import Auditor, Entry
from ..solvers.audit.symbolic import MOST_ORDERS
from ..solvers.backends.clock import Clock
from ..solvers.backends.z3_facts import Undecided
from ..solvers.check.legality import Verdict, check
from ..solvers.plan.solver import Solver
from .answers import Answer, counted
from .files import PathLike, Scenario

_SECONDS = 300
_UNDECIDED = "Z3 reached its limit on a question about these rules. Try fewer house rules, or simpler conditions."
_KINDS = ("contradiction", "gap", "example", "data", "redundant", "exploit")


@dataclass
class Witness:
    facts: list[str]
    scenario: dict[str, Any] | None
    """A file that shows it, where one can."""


@dataclass
class Finding:
    kind: str
    rules: list[str]
    summary: str
    witness: Witness
    reading: str
    settled_by: str | None
    """A ruling and its choice, as a file writes them."""
    by_default: bool
    missing: str | None
    """A part of the game that we lack, and that might settle it."""
    own: bool


@dataclass(kw_only=True)
class AuditAnswer(Answer):
    """Where a set of rules contradicts itself, falls silent or leaks."""

    game: str
    subject: str
    findings: list[Finding]
    counted: int
    """How many findings decide the exit status: all of a game's, and only a file's own."""
    left_by_defaults: list[str]
    intact: list[str]
    bound: str
    coverage: dict[str, int]
    not_encoded: dict[str, str]


@dataclass(kw_only=True)
class CompareAnswer(Answer):
    """Whether two sets of rules allow the same orders."""

    same: bool | None
    """None if no difference was found, but none is ruled out."""
    legal_under: str | None = None
    """`first` or `second`."""
    orders: list[str] | None = None
    refusal: str | None = None
    witness: Witness | None = None


class _Subject:
    """What is audited: a game as printed, or a file's rulings and house rules."""

    def __init__(self, subject: str | GameDefinition | Scenario) -> None:
        self.is_file = isinstance(subject, Scenario)
        self.sections: dict[str, Any] = {"rulings": AS_WRITTEN}
        self.definition: GameDefinition
        if isinstance(subject, Scenario):
            document = subject._document
            self.definition, self.scenario = document.definition, document.scenario
            written = {"rulings": document.tree.get("rulings"), "house_rules": document.house_rules}
            self.sections = {key: to_data(one) for key, one in written.items() if key in document.tree}
        else:
            self.definition = find_game(subject) if isinstance(subject, str) else subject
            self.scenario = self.read(self.sections).scenario

    def file(self, sections: dict[str, Any]) -> dict[str, Any]:
        return {"format": FORMAT, "game": self.definition.game.name, **self.sections, **sections}

    def read(self, sections: dict[str, Any]) -> Document:
        """A file of this game with just these sections, and so without this subject's rules."""
        return load_data({"format": FORMAT, "game": self.definition.game.name, **sections}, self.definition)

    def verdict(self, sections: dict[str, Any]) -> Verdict | None:
        """What `check` says of that file, if it can be read."""
        try:
            return check(self.read(self.sections | sections).scenario)
        except InputError:
            return None

    def sections_for(self, situation: Situation) -> dict[str, Any] | None:
        orderable = situation.orders and all(order.kind in self.definition.game.kinds for order in situation.orders)
        return self.definition.set_up(situation) if orderable and self.definition.set_up else None


def audit(
    subject: str | GameDefinition | Scenario, *, witnesses: PathLike | None = None, overwrite: bool = False
) -> AuditAnswer:
    """Audit a game as printed, or a scenario's rulings and house rules. Scenario witnesses go to that folder."""
    own = _Subject(subject)
    book, data = own.definition.game, own.definition.audit_data()
    worked = [
        Example(rule=one["rule"], text=one["says"], scenario=own.read(one["scenario"]).scenario)
        for one in data["examples"]
    ]
    ground = own.read(data["proving_ground"]).scenario
    sources = {one.scenario.board: written["scenario"] for one, written in zip(worked, data["examples"], strict=True)}
    try:
        review = Auditor(own.scenario, ground, worked, Solver("cpsat", Clock(_SECONDS))).review()
    except TimeoutError:
        raise refusal(f"These house rules cannot be audited in {_SECONDS} seconds.") from None
    except Undecided:
        raise refusal(f"The audit has no result. {_UNDECIDED}") from None
    findings = [_finding(entry, own, sources | {ground.board: data["proving_ground"]}) for entry in review.entries]
    findings.sort(key=lambda one: (not one.own, _KINDS.index(one.kind), [*map(rule_order, one.rules)]))
    chapters = Counter(statement.rule.partition(".")[0] for statement in (*book.statements, *worked))
    answer = AuditAnswer(
        game=book.title,
        subject="the file's rulings and house rules" if own.is_file else "the rulebook as printed",
        findings=findings,
        counted=sum(one.own or not own.is_file for one in findings),
        left_by_defaults=[one.summary for one in review.left_by_defaults],
        intact=[f"{one.rule}: {one.text} (up to {counted(one.turns, 'turn')})" for one in review.intact],
        bound="Exploits are sought from one small position, against an enemy that stands still.",
        coverage={chapter: chapters[chapter] for chapter in sorted(chapters, key=rule_order)},
        not_encoded=dict(book.not_encoded),
        stand_ins="Stand-ins: the counters and places in the witnesses are invented, and are not the game's own.",
        notes=["A witness is a board that the rules allow. Only an exploit's is shown to be reachable in play."],
    )
    if witnesses is not None:
        _save(answer, Path(witnesses), overwrite)
    return answer


def compare(first: str | Scenario, second: str | Scenario) -> CompareAnswer:
    """An order that is legal under one subject's rules and not under the other's, or a proof that there is none.

    The second may also be `default` or `as-written`, for the first's game with those rulings.
    """
    own = _Subject(first)
    if second in ("default", AS_WRITTEN):
        second = Scenario(own.read({"rulings": {} if second == "default" else second}))
    sides = own, _Subject(second)
    if sides[1].definition.game.name != own.definition.game.name:
        games = f"one is for {own.definition.game.title}, and the other for {sides[1].definition.game.title}"
        raise refusal(f"Only rules for one game can be compared: {games}.")
    try:
        return _compare(sides)
    except Undecided:
        return CompareAnswer(same=None, notes=[_UNDECIDED])


def _compare(sides: tuple[_Subject, _Subject]) -> CompareAnswer:
    describe = sides[0].definition.game.describe
    unconfirmed: CompareAnswer | None = None
    for difference in differences(sides[0].scenario, sides[1].scenario):
        situation = difference.situation
        allowing, refusing = sides if difference.legal_under_first else sides[::-1]
        answer = CompareAnswer(
            same=False,
            legal_under="first" if difference.legal_under_first else "second",
            orders=[describe(one, situation.origins.get(one.unit or "")) for one in situation.orders],
            witness=Witness(situation.in_words(), None),
            stand_ins="Stand-ins: the counters and places in the witness are invented, and are not the game's own.",
        )
        unconfirmed = unconfirmed or answer
        if sections := allowing.sections_for(situation):
            allowed, refused = allowing.verdict(sections), refusing.verdict(sections)
            if allowed and refused and allowed.verdict == "legal" and refused.violations:
                witness = Witness(situation.in_words(), allowing.file(sections))
                return replace(answer, refusal=refused.violations[0].message, witness=witness)
    if unconfirmed:
        return unconfirmed
    if proved_alike(sides[0].scenario, sides[1].scenario):
        return CompareAnswer(same=True)
    bound = f"No single order tells them apart, nor do up to {MOST_ORDERS} of one kind against a limit at one place."
    return CompareAnswer(same=None, notes=[f"{bound} Their prices or limits differ, so other orders may."])


def _finding(entry: Entry, own: _Subject, sources: dict[Board, dict[str, Any]]) -> Finding:
    found, book = entry.finding, own.definition.game
    sections = None
    if found.scenario and not any(order.turn for order in found.scenario.orders):
        board = found.scenario.board
        source = sources[board.source if isinstance(board, PartialBoard) else board]
        sections = source | {"orders": [book.spell(order) for order in found.scenario.orders]}
        verdict = own.verdict(sections)
        sections = sections if verdict and (verdict.verdict == "legal") == (found.sort == "exploit") else None
    elif found.situation and found.refused_by and (sections := own.sections_for(found.situation)):
        verdict = own.verdict(sections)
        cited = verdict and any(one.rule == found.refused_by and one.orders for one in verdict.violations)
        sections = sections if cited else None
    rulings = {ruling.name: ruling for ruling in book.rulings}
    readings = [f"{rulings[name].question} {rulings[name].choices[choice]}" for name, choice in entry.reading.items()]
    readings += [statement.reading for statement in found.statements if statement.reading]
    ruling, choice = entry.settled_by or (None, "")
    return Finding(
        kind=found.sort,
        rules=list(dict.fromkeys(bare(statement.rule) for statement in found.statements)),
        summary=found.summary,
        witness=Witness(list(found.witness), own.file(sections) if sections else None),
        reading=" ".join(readings) or ("The file's rulings." if own.scenario.rulings is not None else "As printed."),
        settled_by=f"{ruling.name}: {choice}" if ruling else None,
        by_default=bool(ruling and choice == ruling.default),
        missing=next((statement.missing for statement in found.statements if statement.missing), None),
        own=entry.own,
    )


def _save(answer: AuditAnswer, folder: Path, overwrite: bool) -> None:
    files = {
        f"{number:02}-{finding.kind}.yaml": f"# {' '.join(finding.summary.split())}\n{block(scenario, 3)}"
        for number, finding in enumerate(answer.findings, 1)
        if (scenario := finding.witness.scenario)
    }
    write_files(folder, files, overwrite)
    answer.notes.append(f"Wrote {len(files)} witnesses to {folder}, numbered like the findings.")
