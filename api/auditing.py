"""The audit of a rulebook, of a file's house rules against it, or of a user's own game."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ..model.engine.board import Board, PartialBoard
from ..model.engine.game import rules_of
from ..model.engine.situation import SetsRead, Situation, WitnessFile
from ..model.rulebook.clauses import bare, rule_order
from ..model.rulebook.messages import listed
from ..model.rulebook.symbols import Survey
from ..model.rulebook.user_rules import Intent
from ..scenarios.definition import GameDefinition
from ..scenarios.language.rulings import AS_WRITTEN
from ..scenarios.load import FORMAT, Document, load_data
from ..scenarios.text.errors import InputError, refusal
from ..scenarios.text.save import block, write_files
from ..scenarios.witnesses import Source, in_words, samples_of
from ..solvers.audit.compare import differences, proved_alike
from ..solvers.audit.data import Example
from ..solvers.audit.findings import Finding as Found
from ..solvers.audit.findings import Unsettled
from ..solvers.audit.intents import try_intents
from ..solvers.audit.own_game import bound_of, limits_of, search_the_rules
from ..solvers.audit.review import Auditor, Entry
from ..solvers.audit.symbolic import MOST_BYSTANDERS, MOST_ORDERS
from ..solvers.audit.versions import MOST_TURNS, disagreement, sizes_to_compare
from ..solvers.backends.clock import Clock
from ..solvers.backends.z3_facts import Undecided
from ..solvers.check.legality import Verdict, check
from ..solvers.plan.solver import Solver
from .answers import Answer, counted
from .files import PathLike, Scenario, definition_of
from .questions import TIME_LIMIT, solver_for

TURNS = 3
"""How far each `never` and `possible` is followed, unless the user says."""
MOST_TURNS_FOLLOWED = 100
_SECONDS = 300
_UNDECIDED = "Z3 reached its limit on a question about these rules. Try fewer rules, or simpler conditions."
_VALUES = "A number is taken to be whole and not negative, unless the file shows that it can be otherwise."
_INVENTED = "The units, places and values in a witness are invented, except in that of an exploit."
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
    bound: str | None = None
    """What was searched, if the finding holds only within that."""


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
    undecided: list[str] = field(default_factory=list)
    """The questions that have neither a witness nor a proof. Nothing is claimed of them."""
    searched: dict[str, int] = field(default_factory=dict)
    """The bound in figures: of a sample board, and `turns_from_the_position` for `never` and `possible`."""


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
    bound: str | None = None
    """What was searched, if that is not every unit and place."""


class _Subject:
    """What is audited: a game as printed, or a file's rulings and house rules."""

    def __init__(self, subject: str | GameDefinition | Scenario) -> None:
        self.is_file = isinstance(subject, Scenario)
        self.sections: dict[str, Any] = {"rulings": AS_WRITTEN}
        self.definition: GameDefinition
        if isinstance(subject, Scenario):
            self.definition, self.source = subject._document.definition, Source(subject._document)
            self.sections = self.source.rule_sections
        else:
            self.definition = definition_of(subject) if isinstance(subject, str) else subject
            self.source = Source.of_a_game(self.definition) if self.is_own_game else Source(self.read(self.sections))
        self.scenario = self.source.document.scenario

    @property
    def is_own_game(self) -> bool:
        return self.definition.mapping is not None

    def file(self, sections: dict[str, Any]) -> dict[str, Any]:
        return {"format": FORMAT, "game": self.definition.game.name, **self.sections, **sections}

    def read(self, sections: dict[str, Any]) -> Document:
        """A file of this game with just these sections, and so without this subject's rules."""
        return load_data({"format": FORMAT, "game": self.definition.in_a_file, **sections}, self.definition)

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
    subject: str | GameDefinition | Scenario,
    *,
    turns: int = TURNS,
    time_limit: float = TIME_LIMIT,
    witnesses: PathLike | None = None,
    overwrite: bool = False,
) -> AuditAnswer:
    """Audit a shipped game as printed, a scenario's rulings and house rules, or a user's own game.

    Each `never` and `possible` is followed for up to so many `turns` from the scenario's position, as far as the game
    goes. Those searches have `time_limit` seconds, as have those of a user's rules. Witnesses go to that folder.
    """
    if not 1 <= turns <= MOST_TURNS_FOLLOWED:
        raise refusal(f"The number of turns must be from 1 to {MOST_TURNS_FOLLOWED}, and is {turns}.")
    own, clock = _Subject(subject), solver_for("cpsat", time_limit).clock
    answer = _audit_a_users_game(own, clock) if own.is_own_game else _audit_a_shipped_game(own)
    if rules_of(own.scenario).each(Intent):
        _add_intents(answer, own, turns, solver_for("cpsat", time_limit))
    answer.findings.sort(key=lambda one: (not one.own, _KINDS.index(one.kind), [*map(rule_order, one.rules)]))
    answer.counted = sum(one.own or not own.is_file for one in answer.findings)
    if witnesses is not None:
        _save(answer, Path(witnesses), overwrite)
    return answer


def _audit_a_users_game(own: _Subject, clock: Clock) -> AuditAnswer:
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
        findings=[_users_finding(one, own, invented=True) for one in results.findings],
        counted=0,
        left_by_defaults=[],
        intact=[],
        bound=f"The rules were searched over {bound_of(sample)}. {_VALUES}",
        coverage={},
        not_encoded={},
        undecided=results.undecided,
        searched=limits_of(sample),
        notes=[
            *results.notes,
            *([f"These rulings leave out {listed(left_out)}. Choose others to audit them."] if left_out else []),
            *([_INVENTED] if any(one.file for one in results.findings) else []),
        ],
    )


def _add_intents(answer: AuditAnswer, own: _Subject, turns: int, solver: Solver) -> None:
    if own.is_own_game and not own.scenario.board.pieces:
        answer.notes.append(
            "Each `never` and `possible` is tested from a position with units. Audit a scenario of this game."
        )
        return
    board = own.scenario.board
    turns = min(turns, board.last_turn - board.turn + 1)
    with solver.clock.stopped_by_ctrl_c():
        results = try_intents(own.scenario, turns, solver, own.source.with_orders)
    answer.findings += (_users_finding(one, own, invented=False) for one in results.findings)
    answer.intact += results.upheld
    answer.undecided += results.undecided
    answer.searched["turns_from_the_position"] = turns
    followed = f"each `never` and `possible` for up to {counted(turns, 'turn')} from the file's own position"
    answer.bound += f" A separate search followed {followed}."
    answer.notes += filter(None, [own.scenario.game.map_leaves_out, own.scenario.stand_ins])


def _users_finding(found: Found, own: _Subject, invented: bool) -> Finding:
    facts, file = list(found.witness), found.file
    if file and invented:
        facts = [*in_words(file.data, " ".join(one.text for one in found.statements)), *_orders_in(file), *facts]
    return Finding(
        kind=found.sort,
        rules=list(dict.fromkeys(statement.rule for statement in found.statements)),
        summary=found.summary,
        witness=Witness(facts, file.data if file else None),
        reading=_rulings_in_force(own),
        settled_by=None,
        by_default=False,
        missing=None,
        own=True,
        bound=found.bound or None,
    )


def _rulings_in_force(own: _Subject) -> str:
    """In a user's game, each choice. A shipped book has too many, so only those that are not the default."""
    chosen, rulings = own.scenario.rulings, own.scenario.game.rulings
    if readings := own.scenario.readings:
        return f"As written, but for {listed(f'`{name}: {choice}`' for name, choice in readings.items())}."
    if chosen is None:
        return "As written, with no ruling." if rulings else ""
    choices = [(one, chosen.get(one.name, one.default)) for one in rulings]
    said = [f"`{one.name}: {choice}`" for one, choice in choices if own.is_own_game or choice != one.default]
    return f"With {listed(said)}." if said else "With the default rulings." if rulings else ""


def _orders_in(file: WitnessFile) -> list[str]:
    origins = check(file.scenario).trace.origins
    return [file.scenario.describe(order, origins.get(at)) for at, order in enumerate(file.scenario.orders)]


def _audit_a_shipped_game(own: _Subject) -> AuditAnswer:
    sets = own.source.sets_read()
    book, data = own.definition.game, own.definition.audit_data()
    worked = [
        Example(rule=one["rule"], text=one["says"], scenario=own.read(one["scenario"]).scenario)
        for one in data["examples"]
    ]
    ground = own.read(data["proving_ground"]).scenario
    sources = {one.scenario.board: written["scenario"] for one, written in zip(worked, data["examples"], strict=True)}
    try:
        review = Auditor(own.scenario, ground, worked, Solver("cpsat", Clock(_SECONDS)), sets).review()
    except TimeoutError:
        raise refusal(f"These house rules cannot be audited in {_SECONDS} seconds.") from None
    except Undecided:
        raise refusal(f"The audit has no result. {_UNDECIDED}") from None
    kept, undecided = [], list(review.undecided)
    for entry in review.entries:
        finding = _finding(entry, own, sources | {ground.board: data["proving_ground"]})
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
        findings=kept,
        counted=0,
        left_by_defaults=[one.summary for one in review.left_by_defaults],
        intact=[f"{one.rule}: {one.text} (up to {counted(one.turns, 'turn')})" for one in review.intact],
        bound="Exploits are sought from one small position, against an enemy that stands still."
        if not sets.tied
        else tied,
        undecided=undecided,
        coverage={chapter: chapters[chapter] for chapter in sorted(chapters, key=rule_order)},
        not_encoded=dict(book.not_encoded),
        stand_ins="Stand-ins: the counters and places in the witnesses are invented, and are not the game's own.",
        notes=["A witness is a board that the rules allow. Only an exploit's is shown to be reachable in play."],
    )


def _needs_the_checker(found: Found, sets: SetsRead) -> bool:
    """The facts of its situation may not fit together on any board."""
    rules = {one.rule for one in found.statements}
    if found.situation is None or rules.isdisjoint(sets.counting):
        return False
    return bool(rules & sets.tied) or any(isinstance(atom.symbol, Survey) for atom in found.situation.needed)


def compare(first: str | Scenario, second: str | Scenario) -> CompareAnswer:
    """An order that is legal under one subject's rules and not under the other's, or a proof that there is none.

    The second may also be `default` or `as-written`, for the first's game with those rulings.
    """
    own = _Subject(first)
    if second in ("default", AS_WRITTEN):
        board = own.source.sections("components", "position") if own.is_own_game else {}
        second = Scenario(own.read({"rulings": {} if second == "default" else second, **board}))
    sides = own, _Subject(second)
    if all(side.is_own_game for side in sides):
        return _compare_versions(sides)
    if sides[1].definition.game.name != own.definition.game.name:
        games = f"one is for {own.definition.game.title}, and the other for {sides[1].definition.game.title}"
        raise refusal(f"Only rules for one game can be compared: {games}.")
    try:
        return _compare(sides)
    except Undecided:
        return CompareAnswer(same=None, notes=[_UNDECIDED])
    except Unsettled:
        bound = f"single orders, and up to {MOST_ORDERS} against a limit, among up to {MOST_BYSTANDERS} other units"
        doubt = f"The checker confirmed no difference in {bound}. The house rules read sets, so there may be one."
        return CompareAnswer(same=None, bound=bound, notes=[doubt])


def _compare_versions(sides: tuple[_Subject, _Subject]) -> CompareAnswer:
    sources = [side.source for side in sides]
    first, second = samples_of(sources, sizes_to_compare(*samples_of(sources)))
    bound = bound_of(first, MOST_TURNS)
    notes = [f"Only rules are compared, and not the files' components or positions. {_VALUES}"]
    try:
        found = disagreement(first, second)
    except Unsettled as reason:
        return CompareAnswer(same=None, bound=bound, notes=[f"The search was over {bound}, but {reason}.", *notes])
    except Undecided:
        return CompareAnswer(same=None, notes=[_UNDECIDED])
    if found is None:
        return CompareAnswer(same=True, bound=bound, notes=notes)
    texts = " ".join(one.text for sample in (first, second) for one in sample.scenario.game.statements)
    texts += " ".join(one.text for sample in (first, second) for one in sample.scenario.house_rules)
    return CompareAnswer(
        same=False,
        legal_under="first" if found.legal_under_first else "second",
        orders=_orders_in(found.file),
        refusal=found.refusal,
        witness=Witness(in_words(found.file.data, texts), found.file.data),
        notes=[_INVENTED],
    )


def _compare(sides: tuple[_Subject, _Subject]) -> CompareAnswer:
    describe = sides[0].definition.game.describe
    sets = [side.source.sets_read() for side in sides]
    if sides[0].sections == sides[1].sections:
        return CompareAnswer(same=True)
    counting = any(one.counting for one in sets)
    unconfirmed: CompareAnswer | None = None
    for difference in differences(sides[0].scenario, sides[1].scenario, counting):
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
    if unconfirmed and not counting:
        return unconfirmed
    if unconfirmed or any(one.tied or one.wide for one in sets):
        raise Unsettled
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
    as_printed = own.scenario.rulings is None and not own.scenario.readings
    ruling, choice = entry.settled_by or (None, "")
    return Finding(
        kind=found.sort,
        rules=list(dict.fromkeys(bare(statement.rule) for statement in found.statements)),
        summary=found.summary,
        witness=Witness(list(found.witness), own.file(sections) if sections else None),
        reading=" ".join(readings) or ("As printed." if as_printed else "The file's rulings."),
        settled_by=f"{ruling.name}: {choice}" if ruling else None,
        by_default=bool(ruling and choice == ruling.default),
        missing=next((statement.missing for statement in found.statements if statement.missing), None),
        own=entry.own,
        bound=found.bound or None,
    )


def _save(answer: AuditAnswer, folder: Path, overwrite: bool) -> None:
    files = {
        f"{number:02}-{finding.kind}.yaml": f"# {' '.join(finding.summary.split())}\n{block(scenario, 3)}"
        for number, finding in enumerate(answer.findings, 1)
        if (scenario := finding.witness.scenario)
    }
    write_files(folder, files, overwrite)
    answer.notes.append(
        f"Wrote {len(files)} witness{'' if len(files) == 1 else 'es'} to {folder}, numbered like the findings."
    )
