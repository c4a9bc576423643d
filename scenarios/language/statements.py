"""Compiles each rule that a user writes to the statements that the shipped games are written in."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from ...model.engine.game import Scenario
from ...model.logic.evaluate import evaluate
from ...model.logic.terms import FALSE, ONE, TRUE, ZERO, Const, Sort, Term, if_, larger
from ...model.rulebook.chapter import CommonFields
from ...model.rulebook.clauses import Charge, Clause, Effect, Limit, Statement, Strength, falls_under, overrides
from ...model.rulebook.messages import listed
from ...model.rulebook.orders import Kind, Weight
from ...model.rulebook.symbols import ORIGIN, PLACE, SAME, TARGET, UNIT, Count, Tally, path_roles, roles_in
from ...model.rulebook.user_rules import (
    CHARGED,
    EARNED,
    FORFEITED,
    REFUNDED,
    TURNS_ELAPSED,
    Carry,
    Drop,
    Intent,
    PathWeight,
    StandingLimit,
    WholePathClause,
)
from ..schema.names import Names
from ..schema.validate import Unread
from ..text.errors import Mistake, quoted, suggestion
from .compiled import CompiledRules
from .expressions import Compiler
from .meanings import TURN, Listed, Meaning, PlaceRef, Scope, UnitRef
from .sets import Sets, reads_a_count, signed
from .settings import Settings
from .source_rule import RuleMistaken, SourceRule, one_line
from .vocabulary import Vocabulary
from .written import STATEMENTS, Rule

_STRENGTHS = {"allow": Strength.PERMISSION, "forbid": Strength.BAN, "permit": Strength.GUARANTEE}
_WHEN = {"when": Sort.TRUTH}
_SECTIONS = (("house_rules",), ("components", "house_rules"), ("game", "rules"), ("rules",))
"""Where rules can stand in a file."""
_PATHS = ("path", "via")
_OF_AN_ORDER = ("unit", "origin", "target")


class _Shape(NamedTuple):
    """What the rules about some kinds of order can speak of."""

    unit: bool
    origin: bool
    aimed: bool
    moves: bool
    walks: bool

    @staticmethod
    def of(kind: Kind) -> _Shape:
        origin = kind.names_unit or kind.sets_out
        return _Shape(kind.names_unit, origin, kind.aimed, kind.moves or kind.walks or kind.sets_out, kind.walks)

    def has(self, name: str) -> bool:
        return {"unit": self.unit, "origin": self.origin, "target": self.aimed or self.origin}.get(name, True)

    def scope(self, length: int) -> Scope:
        """An order that names no place has its own as its target."""
        path: list[Meaning] = [PlaceRef(role) for role in path_roles(length if self.moves else 0)]
        ends = {"origin": PlaceRef(ORIGIN), "target": PlaceRef(TARGET if self.aimed else ORIGIN)}
        return {"unit": UnitRef(UNIT), **ends, "path": Listed(path), "via": Listed(path[:-1])}


class RulesReader:
    """Reads the rules of one scenario: those of a game of the user's own, and its house rules."""

    def __init__(self, scenario: Scenario, vocabulary: Vocabulary, mistakes: list[Mistake], unread: Unread) -> None:
        self._scenario, self._mistakes, self._unread = scenario, mistakes, unread
        self._settings = Settings(scenario, vocabulary, lambda: self.compiler)
        self._sets = Sets(scenario, vocabulary, self._settings.expand)
        self.compiler = Compiler(vocabulary, self._sets, self._settings.word)
        self._verbs: dict[str, list[Kind]] = {}
        for kind, form in scenario.game.forms.items():
            self._verbs.setdefault(form.verb, []).append(kind)
        self._printed = list(dict.fromkeys(one.rule for one in scenario.game.statements))
        self._read: list[tuple[SourceRule, Statement]] = []

    def read(
        self, own: Sequence[tuple[Rule, CommonFields]], house: Sequence[Rule], last_turns: Mapping[str, Term]
    ) -> None:
        """Compile them, and note every mistake. A rule with an entry in `last_turns` does not hold after that turn."""
        written = [*((rule, ruled, False) for rule, ruled in own), *((rule, CommonFields(), True) for rule in house)]
        for noun, some in (("rule", [rule for rule, _ in own]), ("house rule", house)):
            Names(noun, self._mistakes).distinct(rule.id for rule in some)
        rules = [SourceRule(rule, ruled, is_house, self._mistakes) for rule, ruled, is_house in written]
        for rule in (one for one in rules if one.rule in last_turns):
            rule.is_on, self.compiler.reads_the_turn = last_turns[rule.rule] >= TURN, True
        self._printed += [one.rule for one in rules if not one.house]
        self._numbers = [*self._printed, *(one.rule for one in rules if one.house)]
        sound = [rule for rule in rules if self._is_well_formed(rule)]
        cases = self._settings.read([rule for rule in sound if rule.sort == "set"])
        for rule in sound:
            self._sets.whereabouts.pop(UNIT, None)
            try:
                found = cases.get(rule, []) if rule.sort == "set" else self._statements(rule)
                self._read += [(rule, statement) for statement in found]
            except RuleMistaken:
                continue
        self._refuse_limits_lifted_by_paths()

    def _refuse_limits_lifted_by_paths(self) -> None:
        """What an order weighs against a limit is the same by any path."""
        every = (*self._scenario.game.statements, *(one for _, one in self._read))
        limits = [one for one in every if isinstance(one, Limit) and not one.firm]
        by_path = {rule: one for rule, one in self._read if isinstance(one, WholePathClause)}
        for rule, clause in by_path.items():
            if lifted := next((limit for limit in limits if overrides(clause, limit)), None):
                advice = "Let it read `origin` and `target` instead, or lift only bans with it."
                rule.complain(
                    f" reads the path, and so cannot lift the limit {lifted.rule}. {advice}", rule.written.when
                )

    def compiled(self, more: Sequence[Statement]) -> CompiledRules:
        """The rules that were read and any `more`, with what their counts need, and those of any goals."""
        scenario = self._scenario
        own, house = ([one for rule, one in self._read if rule.house is side] for side in (False, True))
        house += more
        (own if own else house).extend(self._bookkeeping(scenario.game.sequence))
        game = scenario.game.with_statements(own) if own else scenario.game
        named = list(self.compiler.vocabulary.mentioned)
        return CompiledRules(scenario, game, tuple(house), named, self._sets.reads_the_map)

    def _bookkeeping(self, number: str) -> Iterator[Statement]:
        """What keeps the counts that the expressions read. It says nothing of its own, and no report lists it."""
        for kind, weight in self._sets.weights:
            yield Charge(rule=number, text="", kinds=(kind,), weights=(weight,), restates=True)
        if self.compiler.reads_the_turn:
            yield Carry(rule=number, text="", weights=(Weight(TURNS_ELAPSED, None, ONE),), restates=True)

    def _is_well_formed(self, rule: SourceRule) -> bool:
        written, before = rule.written, len(self._mistakes)
        if rule.house and self._looks_printed(written.id):
            rule.complain(" could be taken for a printed rule. Give it an id of its own, such as H1, with no bracket.")
        if len(rule.sorts) > 1:
            rule.complain(f" has both `{rule.sorts[0]}:` and `{rule.sorts[1]}:`. Make it two rules.")
        elif not rule.sorts:
            if not any(self._unread.covers(*trail, sort) for sort in STATEMENTS for trail in _SECTIONS):
                rule.complain(f" needs one of {listed((f'`{sort}:`' for sort in STATEMENTS), 'or')}.")
            return False
        keys = STATEMENTS[rule.sort]
        for key in ("when", "amount", "to", "at", "overrides") if len(rule.sorts) == 1 else ():
            if key in written.model_fields_set and key not in keys:
                takers = listed((f"`{sort}`" for sort, others in STATEMENTS.items() if key in others), "or")
                rule.complain(f" has `{key}`, which goes only with {takers}.")
            elif key in ("amount", "to") and key in keys and getattr(written, key) is None:
                rule.complain(f" has `{rule.sort}:`, and so needs `{key}:`.")
        for key in ("overrides", "drop"):
            for number in getattr(written, key) or ():
                if not any(falls_under(known, number) for known in self._numbers):
                    hint = suggestion(number, self._numbers, "`staffwork rules` lists a game's rules.")
                    verb = key if key == "overrides" else "drops"
                    rule.complain(f" {verb} {quoted(number)}, which is not an encoded rule. {hint}", number)
        return len(self._mistakes) == before

    def _looks_printed(self, number: str) -> bool:
        """A rule of the book's that we lack can go by its own number, as long as none that we have is under it."""
        return "(" in number or any(falls_under(one, number) or falls_under(number, one) for one in self._printed)

    def _statements(self, rule: SourceRule) -> list[Statement]:
        match rule.sort:
            case "allow" | "forbid" | "permit" | "charge":
                return list(self._about_orders(rule))
            case "limit":
                return [self._limit(rule)]
            case "drop":
                return list(self._drop(rule))
            case "income":
                amount, when = rule.compile(self.compiler, {}, {"income": Sort.NUMBER, **_WHEN})
                return [Carry(weights=_weights(EARNED, FORFEITED, if_(when, amount, 0)), **rule.common)]
            case "warn":
                return [self._warning(rule)]
        holds = rule.anywhere(self.compiler, rule.sort)
        return [Intent(holds=holds, possible=rule.sort == "possible", says=one_line(rule.written.says), **rule.common)]

    def _drop(self, rule: SourceRule) -> Iterator[Statement]:
        """A condition on the order lifts what that order breaks; one on the place lifts the limits there."""
        numbers = tuple(map(str, rule.written.drop or ()))
        scope = {**_Shape(*[True] * 5).scope(2), "place": PlaceRef(PLACE)}
        [when] = rule.compile(self.compiler, scope, _WHEN)
        reads = rule.reads
        if reads <= {"place"}:
            yield Drop(numbers=numbers, when=when, **rule.common)
        elif "place" in reads:
            rule.complain(" speaks of both `place` and an order. Make it two rules.", rule.written.when)
        if when is not TRUE and "place" not in reads:
            for kind in self._scenario.game.kinds:
                if all(map((shape := _Shape.of(kind)).has, reads)):
                    yield self._exception(rule, kind, shape.walks and not reads.isdisjoint(_PATHS), numbers)

    def _exception(self, rule: SourceRule, kind: Kind, on_the_way: bool, numbers: tuple[str, ...]) -> Clause:
        terms = self._by_length(rule, _Shape.of(kind), _WHEN, on_the_way)
        return (WholePathClause if on_the_way else Clause)(
            strength=Strength.EXCEPTION,
            kinds=(kind,),
            holds=lambda length: terms(length)[0],
            overrides=numbers,
            **rule.common,
        )

    def _about_orders(self, rule: SourceRule) -> Iterator[Statement]:
        """A statement for each shape of order that has all that the rule speaks of."""
        written: list[str] = getattr(rule.written, rule.sort)
        verbs = Names("order", self._mistakes, names=self._verbs)
        found = list(dict.fromkeys(filter(None, map(verbs.find, written))))
        if not written:
            rule.complain(f" names no order. {suggestion('', self._verbs)}")
        if self.compiler.vocabulary.one_order_a_phase:
            self._sets.whereabouts[UNIT] = ORIGIN
        keys = _WHEN | ({"amount": Sort.NUMBER} if rule.sort == "charge" else {})
        rule.compile(self.compiler, _Shape(*[True] * 5).scope(2), keys)
        reads = rule.reads
        for verb in found:
            shapes: dict[_Shape, list[Kind]] = {}
            for kind in self._verbs[verb]:
                shapes.setdefault(_Shape.of(kind), []).append(kind)
            if not (fit := [shape for shape in shapes if all(map(shape.has, reads))]):
                lacking = min(name for name in reads for shape in shapes if not shape.has(name))
                rule.complain(f" speaks of `{lacking}`, and a `{verb}` order has none.", rule.written.when)
            for shape in fit:
                on_the_way = shape.walks and not reads.isdisjoint(_PATHS)
                terms = self._by_length(rule, shape, keys, on_the_way)
                if rule.sort == "charge":
                    yield _charge(rule, shapes[shape], terms, on_the_way)
                elif kinds := [kind for kind in shapes[shape] if rule.sort != "allow" or self._needs_leave(kind, rule)]:
                    yield self._clause(rule, verb, kinds, terms, on_the_way)

    def _by_length(
        self, rule: SourceRule, shape: _Shape, keys: dict[str, Sort], on_the_way: bool
    ) -> Callable[[int], list[Term]]:
        """The rule's terms for a path of each length. Those for longer paths are compiled when they are first read."""
        whereabouts = dict(self._sets.whereabouts)

        @cache
        def terms(length: int) -> list[Term]:
            self._sets.whereabouts |= whereabouts
            with self._sets.unlimited(length > 2):
                return rule.compile(self.compiler, shape.scope(length), keys)

        terms(1)
        return lambda length: terms(max(length, 1) if on_the_way else 1)

    def _needs_leave(self, kind: Kind, rule: SourceRule) -> bool:
        """An order that the game allows outright gains nothing from one more way to be legal."""
        clauses = (one for one in self._scenario.game.statements if isinstance(one, Clause) and kind in one.kinds)
        return not rule.house or any(one.strength is Strength.PERMISSION for one in clauses)

    def _clause(
        self, rule: SourceRule, verb: str, kinds: list[Kind], terms: Callable[[int], list[Term]], on_the_way: bool
    ) -> Clause:
        shape = _Shape.of(kinds[0])
        where = f" {'to' if shape.moves else 'at'} {{target}}" if shape.aimed else ""
        verb = verb.replace("{", "{{").replace("}", "}}")
        what = f"{{unit}} cannot {verb}{where}" if shape.unit else f"No `{verb}` order can be given{where}"
        who = "a house rule" if rule.house else "the rules"
        why = f"{who} forbid{'s' if rule.house else ''} it" if rule.sort == "forbid" else f"{who} allow it"
        joint = "when" if rule.sort == "forbid" else "only when"
        condition = f" {joint} {rule.quote('when')}" if rule.written.when else ""
        blanks = {
            name: name if shape.aimed or name != "target" else "origin" for name in _OF_AN_ORDER if shape.has(name)
        }
        return (WholePathClause if on_the_way else Clause)(
            strength=_STRENGTHS[rule.sort],
            kinds=tuple(kinds),
            holds=lambda length: terms(length)[0],
            says=rule.says(blanks, f"{what}: {why}{condition}"),
            overrides=tuple(map(str, rule.written.overrides)),
            **rule.common,
        )

    def _limit(self, rule: SourceRule) -> StandingLimit:
        scope = {"place": PlaceRef(PLACE)}
        load, bound, when = rule.compile(self.compiler, scope, {"limit": Sort.NUMBER, "to": Sort.NUMBER, **_WHEN})
        local, fixed_load = "place" in rule.reads, isinstance(load, Const)
        where: Term = TRUE
        if reads_a_count(self._settings.expand(when)):
            load, bound = if_(when, load, 0), if_(when, bound, 0)
        else:
            where = when
        if local:
            self._mind_empty_places(load > bound)
            where &= self._sets.in_play(PLACE)
            # It is the load that says whether a limit is read at each place.
            if PLACE not in roles_in(self._settings.expand(load)):
                load += if_(SAME(PLACE, PLACE), 0, 1)
        blanks = {name: name for name in ("load", "bound", *(["place"] if local else []))}
        return StandingLimit(
            load=load,
            bound=bound,
            where=where,
            says=rule.says(blanks, _excess(rule, local, fixed_load)),
            at_turn_end=rule.written.at == "turn-end",
            **rule.common,
        )

    def _warning(self, rule: SourceRule) -> Effect:
        self._sets.whereabouts[UNIT] = PLACE
        scope: Scope = {"unit": UnitRef(UNIT), "place": PlaceRef(PLACE)}
        holds, when = rule.compile(self.compiler, scope, {"warn": Sort.TRUTH, **_WHEN})
        named = set(re.findall(r"\{(unit|place)\}", rule.written.says or "")) | rule.reads
        holds &= when
        if named:
            self._mind_empty_places(FALSE if "unit" in named else holds)
            holds &= self._sets.in_play(PLACE) & SAME(PLACE, PLACE) & (SAME(UNIT, UNIT) if "unit" in named else TRUE)
        start = "Of {unit} in {place}" if "unit" in named else "In {place}" if named else "This holds"
        return Effect(
            holds=holds, says=rule.says({one: one for one in scope}, f"{start}: {rule.quote('warn')}"), **rule.common
        )

    def _mind_empty_places(self, trouble: Term) -> None:
        """A board leaves out the places that nothing uses, which will not do if a rule can find fault with them."""
        expanded = self._settings.expand(trouble)
        if (
            evaluate(expanded, lambda leaf: ZERO if isinstance(leaf.symbol, Count) and PLACE in leaf.things else leaf)
            is not FALSE
        ):
            self._sets.reads_the_map = True


def _excess(rule: SourceRule, local: bool, fixed_load: bool) -> str:
    """The message of a limit that has none of its own. With a fixed number on the left, it is really a minimum."""
    where = "In {place}, " if local else ""
    if fixed_load:
        return f"{where}`{rule.quote('to')}` comes to {{bound}} {{when}}, and must be at least {{load}}"
    return f"{where}`{rule.quote('limit')}` comes to {{load}} {{when}}, and the limit is {{bound}}"


def _weights(more: Tally, less: Tally, amount: Term) -> tuple[Weight, ...]:
    return tuple(Weight(more if sign > 0 else less, None, part) for part, sign in signed(amount))


def _charge(rule: SourceRule, kinds: list[Kind], terms: Callable[[int], list[Term]], on_the_way: bool) -> Charge:
    def amount(sign: int, length: int) -> Term:
        when, price = terms(length)
        return if_(when, price, 0) * sign

    def along(tally: Tally, sign: int) -> Weight:
        return PathWeight(tally, None, larger(amount(sign, 1), 0), lambda length: larger(amount(sign, length), 0))

    weights = (along(CHARGED, 1), along(REFUNDED, -1)) if on_the_way else _weights(CHARGED, REFUNDED, amount(1, 1))
    return Charge(kinds=tuple(kinds), weights=weights, **rule.common)
