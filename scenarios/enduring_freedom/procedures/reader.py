"""Compiles an owner's procedures, and notes every mistake in them."""

from __future__ import annotations

import math
import re
from collections.abc import Collection, Sequence

from ....model.enduring_freedom import facts
from ....model.enduring_freedom.charts import Charts
from ....model.enduring_freedom.procedures import tables
from ....model.enduring_freedom.procedures.tables import CHOICE, RANDOM, THE_UNIT, Amount, OwnerProcedure, Point
from ....model.logic.terms import ONE, TRUE, ZERO, Sort, Term
from ....model.rulebook.attributes import NameSet
from ....model.rulebook.messages import listed
from ....model.rulebook.symbols import PLACE, UNIT
from ...language.expressions import Compiler
from ...language.meanings import Flags, Scope
from ...language.source_rule import one_line, with_blanks
from ...language.syntax import ExpressionError
from ...schema.names import Names, key
from ...schema.values import ValuesReader
from ...text.errors import quoted, suggestion
from . import spans, words
from .chains import endless
from .wording import procedure_in_words, result_in_words
from .written import Procedure, Result

_TURNS = {"this-turn": 0, "next-turn": 1}
_DICE = re.compile(r"([+-]?) *([1-9]?) *d[r6]?")
_IN_A_ZONE = ("islamists", "allies", "reveal")
_NEEDS = {
    "which": ("reduce", "eliminate"),
    "scores": ("reduce", "eliminate"),
    "among": ("zone",),
    "zone": (*_IN_A_ZONE, "reduce", "eliminate", "says", "then"),
    "lasts": ("turn_on",),
    "once": ("name",),
    "modifier": ("table",),
    "dice": ("table",),
    "trace_through": ("trace_to",),
    "trace_along": ("trace_to",),
    "trace_to": ("each",),
}
"""Keys that mean nothing without one of some others."""


class ProceduresReader:
    """Reads the procedures of one scenario. Those whose ids are in `stand_ins` are ours, and not the owner's."""

    def __init__(self, file: ValuesReader, compiler: Compiler, charts: Charts, stand_ins: Collection[str]) -> None:
        self.file, self.compiler, self.charts, self.stand_ins = file, compiler, charts, stand_ins
        self.ids = Names("procedure", file.mistakes)
        self.everywhere: Scope = {**words.of_the_game(charts), "happened": Flags(self._happened)}

    def read(self, written: Sequence[Procedure]) -> list[OwnerProcedure]:
        self.ids.distinct(one.id for one in written)
        self.ids.unread = ("",) if self.file.unread.covers("components", "procedures") else ()
        for source in written:
            self.ids.declare(source.id)
        found = [_Reading(self, one).procedure() for one in written]
        following = {one.rule: {rule for result in one.results for rule in result.then} for one in found}
        where = {str(one.id): one.id for one in written}
        for rule, message in endless(found):
            self.file.complain(where[rule], message)
        for one, source in zip(found, written, strict=True):
            led_to = any(one.rule in others for others in following.values())
            if not (one.at or led_to or self.file.unread.covers("components", "procedures", "at") or self.ids.unread):
                points = suggestion("", [point.value for point in Point])
                self.file.complain(source.id, f"Procedure {one.rule} needs `at:`, since no `then` names it. {points}")
        return found

    def _happened(self, name: str) -> Term:
        events = self.file.names(facts.EVENTS)
        if (found := events.get(name)) is None:
            advice = "Give a row a `name`, or a procedure `once: true`."
            raise ValueError(f"names no event. {suggestion(name, events, advice)}")
        return words.has_happened(found)


class _Reading:
    """One procedure. After a mistake, something stands in for the part at fault, so that the rest is still read."""

    def __init__(self, reader: ProceduresReader, written: Procedure) -> None:
        self._reader, self._file, self._written = reader, reader.file, written
        self._row = ""

    def procedure(self) -> OwnerProcedure:
        written, stand_in = self._written, self._written.id in self._reader.stand_ins
        self._check_keys(written, written.id)
        if not (written.table or written.result or self._unread("table", "result")):
            self._complain(written.id, " needs a `table:` to roll on, or a `result:`.")
        dice = 1 if written.dice is None and written.table else written.dice or 0
        before = len(self._file.mistakes)
        modifier = self._term(written, "modifier", Sort.NUMBER, ZERO)
        return OwnerProcedure(
            rule=str(written.id),
            text=procedure_in_words(written, dice, stand_in),
            name=str(written.name or (written.at or "procedure").replace("-", " ").capitalize()),
            at=Point(written.at) if written.at else None,
            each=written.each or "",
            when=self._term(written, "when", Sort.TRUTH, TRUE),
            times=self._term(written, "times", Sort.NUMBER, ONE),
            once=written.once,
            asks=self._message(written.asks, "asks", self._scope("asks")),
            trace=self._trace(),
            dice=dice,
            modifier=modifier,
            result=self._result(written.result, written.id) if written.result else tables.NO_EFFECT,
            rows=self._rows(dice, modifier, sound=len(self._file.mistakes) == before),
            stand_in=stand_in,
        )

    def _trace(self) -> tables.Trace | None:
        written = self._written
        if not written.trace_to:
            return None
        to, through = (self._term(written, one, Sort.TRUTH, TRUE) for one in ("trace_to", "trace_through"))
        return tables.Trace(
            to, through, self._reader.compiler.vocabulary.links[written.trace_along or "neighbours"].linked
        )

    def _rows(self, dice: int, modifier: Term, sound: bool) -> tuple[tables.Row, ...]:
        """Gaps are looked for only in a table that has been read whole."""
        table, heads, rows = self._written.table, [], []
        for head, written in table.items():
            try:
                heads.append(span := spans.read_span(head))
            except ValueError as error:
                self._complain(head, f", `table`: {error}")
                continue
            self._row = f", row {one_line(head)}"
            rows.append(tables.Row(span.low, span.high, self._result(written, head)))
            self._row = ""
        cut = any(keys[:3] == ("components", "procedures", "table") and len(keys) < 5 for keys in self._file.unread)
        if heads and len(heads) == len(table) and not cut and not self._unread("dice", "modifier"):
            least, most = dice + math.floor(modifier.low), 6 * dice + math.floor(modifier.high)
            roll = {0: "", 1: "one die"}.get(dice, f"{dice} dice")
            roll = " and ".join(filter(None, [roll, "its modifier" if self._written.modifier else ""])) or "no dice"
            for head, message in spans.faults(heads, least, most, roll):
                self._complain(head, f", `table`: {message}")
            for span in (one for one in heads if sound and (one.ends[1] < least or one.ends[0] > most)):
                never = f"Procedure {self._written.id} never reads its row {quoted(span.written)} with {roll}."
                self._reader.compiler.vocabulary.notes.append(f"{never} Check its `dice`.")
        return tuple(rows)

    def _result(self, written: Result, where: str) -> tables.Result:
        if not written.model_fields_set:
            return tables.NO_EFFECT
        self._check_keys(written, where)
        file, zone = self._file, self._zone(written, where)
        assets = {file.find(facts.ASSET_NAMES, name): text for name, text in written.assets.items()}
        return tables.Result(
            text=result_in_words(written),
            name=file.find(facts.EVENTS, written.name) if written.name else "",
            once=written.once,
            when=self._term(written, "when", Sort.TRUTH, TRUE),
            np=self._amount(written.np, "np"),
            jihad=self._amount(written.jihad, "jihad"),
            zone=zone,
            among=None if written.among is None else self._term(written, "among", Sort.TRUTH, TRUE),
            reduce=self._loss(written.reduce, "reduce"),
            eliminate=self._loss(written.eliminate, "eliminate"),
            which=self._term(written, "which", Sort.TRUTH, TRUE),
            scores=written.scores,
            islamists=self._amount(written.islamists, "islamists"),
            allies=self._amount(written.allies, "allies"),
            assets={asset: self._amount(text, "assets") for asset, text in assets.items()},
            reveal=tuple(dict.fromkeys(written.reveal)),
            turn_on=self._names(written.turn_on, facts.SWITCHED_RULES),
            turn_off=self._names(written.turn_off, facts.SWITCHED_RULES),
            turns=_TURNS.get(written.lasts or ""),
            says=self._message(written.says, "says", {*self._scope("says"), *(["place"] if zone else [])}),
            then=tuple(filter(None, map(self._reader.ids.find, written.then))),
        )

    def _zone(self, written: Result, where: str) -> str:
        if written.zone is None:
            needing = [one for one in _IN_A_ZONE if getattr(written, one)]
            if needing and not self._written.each and not self._unread("each"):
                self._complain(where, f" has `{needing[0]}`, and so needs `zone:`, with a zone, random or choice.")
            return ""
        if key(written.zone) in (RANDOM, CHOICE):
            return key(written.zone)
        if written.among:
            self._complain(written.among, " has `among`, which goes only with `zone: random` or `zone: choice`.")
        return self._file.find(facts.ZONES, written.zone)

    def _names(self, names: Sequence[str], among: NameSet) -> tuple[str, ...]:
        return tuple(self._file.find(among, name) for name in names)

    def _loss(self, text: str | None, name: str) -> Amount | str:
        if text is None or key(text) not in (THE_UNIT, "true", "yes"):
            amount = self._amount(text, name)
            if text and (amount.dice < 0 or amount.number.high < 0):
                self._complain(text, f", `{name}`: give a number of units, with no minus.")
            return amount
        if self._written.each != "unit" and not self._unread("each"):
            self._complain(text, f" has no unit to {name}. Give it `each: unit`, or write a number, as in {name}: 1.")
        return THE_UNIT

    def _amount(self, text: str | None, name: str) -> Amount:
        if text is None:
            return Amount()
        if dice := _DICE.fullmatch(text.strip().casefold().replace("−", "-")):
            return Amount(dice=int(dice[1] + (dice[2] or "1")))
        return Amount(self._compiled(text, name, Sort.NUMBER, ZERO))

    def _term(self, owner: object, name: str, sort: Sort, otherwise: Term) -> Term:
        text = getattr(owner, name)
        return otherwise if text is None else self._compiled(text, name, sort, otherwise)

    def _compiled(self, text: str, name: str, sort: Sort, otherwise: Term) -> Term:
        compiler, scope = self._reader.compiler, self._scope(name)
        compiler.sets.whereabouts[UNIT] = PLACE
        try:
            found = compiler.compile(text, sort, scope)
        except ExpressionError as error:
            for problem in error.problems:
                self._complain(text, f", `{name}`, {self._with_advice(problem, name)}")
            return otherwise
        if (read := sorted(found.reads.intersection(words.FROM_THE_TRACK))) and not self._reader.charts.jihad:
            self._complain(text, f" reads `{read[0]}`, and so needs the Jihad track, under `charts: jihad`.")
        return found.term

    def _scope(self, name: str) -> Scope:
        return words.scope_of(name, self._reader.everywhere, self._written.each or "", bool(self._written.trace_to))

    def _with_advice(self, problem: str, under: str) -> str:
        """A name that another key of the procedure would give its meaning."""
        lacking = {"unit": "`each: unit`", "place": "`each: zone`", "traced": "`trace_to`", "distance": "`trace_to`"}
        for name, remedy in lacking.items():
            start, found, _ = problem.partition(f"'{name}' means nothing here.")
            if found and name in words.scope_of(under, {}, "unit", traces=True):
                return f"{start}{found} It needs {remedy}."
        return problem

    def _message(self, text: str | None, name: str, scope: Collection[str]) -> str:
        blanks = {one: one for one in ("unit", "place") if one in scope}
        return with_blanks(one_line(text), blanks, lambda message: self._complain(text, f", `{name}`: {message}"))

    def _check_keys(self, written: Procedure | Result, where: str) -> None:
        for name, others in _NEEDS.items():
            if name in written.model_fields_set and (name != "once" or isinstance(written, Result)):
                stated = any(getattr(written, other) for other in others)
                if not stated and not any(keys[-1] in others for keys in self._file.unread):
                    needed = listed((f"`{other}:`" for other in others), "or")
                    self._complain(where, f" has `{name}`, and so needs {needed}.")

    def _unread(self, *names: str) -> bool:
        return any(self._file.unread.covers("components", "procedures", name) for name in names)

    def _complain(self, where: object, message: str) -> None:
        self._file.complain(where or self._written.id, f"Procedure {self._written.id}{self._row}{message}")
