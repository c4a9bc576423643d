"""The `set` rules, which give a word of the game's a new value, or make a new word."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain
from keyword import iskeyword

from ...model.engine.game import Scenario, in_force
from ...model.engine.values import Cases, roles_of
from ...model.logic.evaluate import atoms, substitute
from ...model.logic.terms import HUGE, Const, Range, Sort, Term, Texts, choices_of, if_, larger
from ...model.rulebook.clauses import Case
from ...model.rulebook.symbols import PLACE, UNIT, Count, Fact, Role, Value, rebind
from ...model.rulebook.user_rules import MOMENT, TURNS_ELAPSED, Setting, as_stated
from ..schema.fields import OneOf
from ..text.errors import closest, quoted
from .expressions import SETS_OF_A_PLACE, Compiler
from .meanings import PlaceRef, Scope, UnitRef
from .source_rule import RuleMistaken, SourceRule
from .vocabulary import Vocabulary, Word

MAX_VALUES_WITHIN_VALUES = 12

_ROLES = {"unit": UNIT, "place": PLACE}
_SCOPES: dict[Role, Scope] = {UNIT: {"unit": UnitRef(UNIT)}, PLACE: {"place": PlaceRef(PLACE)}}
_DOMAINS: dict[Sort, Range | Texts] = {
    Sort.TRUTH: Range(0, 1),
    Sort.NUMBER: Range(-HUGE, HUGE, whole=False),
    Sort.TEXT: Texts(),
}

Key = tuple[Role, str]


class Settings:
    """Compiles the cases of each word when it is first needed, so that rules can stand in any order."""

    def __init__(self, scenario: Scenario, vocabulary: Vocabulary, compiler: Callable[[], Compiler]) -> None:
        self._scenario, self._vocabulary, self._compiler = scenario, vocabulary, compiler
        self._words = {(role, name): word for role, words in vocabulary.words.items() for name, word in words.items()}
        self._values: dict[Key, Value | Fact] = {}
        self._waiting: dict[Key, list[SourceRule]] = {}
        self._open: list[Key] = []
        """The words whose cases are being compiled."""
        self._cases: dict[SourceRule, list[Setting]] = {}
        self._in_force: Cases | None = None

    def read(self, rules: Sequence[SourceRule]) -> dict[SourceRule, list[Setting]]:
        for rule in rules:
            if key := self._key(rule):
                self._waiting.setdefault(key, []).append(rule)
                if key not in self._words and key[1] not in self._compiler().new_words[key[0]]:
                    self._compiler().new_words[key[0]].append(key[1])
        while self._waiting:
            self._settle(next(iter(self._waiting)))
        return self._cases

    def expand(self, subject: Term) -> Term:
        """Put the cases that have been compiled, and the game's own, in place of each value."""
        if self._in_force is None:
            ours = tuple(case for cases in self._cases.values() for case in cases)
            statements = in_force(replace(self._scenario, house_rules=ours))
            self._in_force = Cases([one for one in statements if isinstance(one, Case)])
        return self._in_force.expand(subject)

    def word(self, role: Role, name: str) -> Word | None:
        """None if the rules that set it are mistaken. In its own case, it means what it would be without that case."""
        key = role, name
        if key in self._open:
            if key != self._open[-1] or key not in self._words:
                raise ValueError(f"makes `{role}.{name}` depend on itself. Give it a first case that does not.")
            word, value = self._words[key], self._values.get(key)
            stated: dict[Term, Term] = {
                one(role): as_stated(one)(role) for one in (value, *word.also) if isinstance(one, Fact)
            }
            return replace(word, term=substitute(self.expand(word.term), stated))
        if key in self._waiting:
            if len(self._open) >= MAX_VALUES_WITHIN_VALUES:
                raise ValueError(
                    f"is the last of {MAX_VALUES_WITHIN_VALUES} values that each read the next. Join some."
                )
            self._settle(key)
        return self._words.get(key)

    def _key(self, rule: SourceRule) -> Key | None:
        written = rule.written.set or ""
        found = re.fullmatch(r"(unit|place)\.([^\W\d]\w*)", written.lower())
        if not found or iskeyword(found[2]):
            rule.complain(
                f" cannot set {quoted(written)}. Write place.NAME or unit.NAME, as in place.supplied.", written
            )
            return None
        role, name = _ROLES[found[1]], found[2]
        word = self._words.get((role, name))
        if word and (value := word.to_set):
            self._values[role, name] = value
        elif word or (role is PLACE and name in (*self._vocabulary.links, *SETS_OF_A_PLACE)):
            rule.complain(
                f" cannot set `{role}.{name}`, which no rule can change. Give your value a new name.",
                written,
            )
            return None
        elif near := closest(name, self._vocabulary.words[role], 0.8):
            self._vocabulary.notes.append(f"`{role}.{name}` is taken as a new word. Did you mean `{role}.{near[0]}`?")
        return role, name

    def _settle(self, key: Key) -> None:
        """The cases that others beat come first, so that those can read them."""
        sets, rules = self._compiler().sets, self._waiting.pop(key)
        self._open.append(key)
        with sets.apart():
            for rule in sorted(rules, key=lambda rule: (rule.house, bool(rule.written.overrides))):
                try:
                    self._cases[rule] = self._cases_of(rule, key)
                    self._in_force = None
                except RuleMistaken:
                    continue
        self._open.pop()
        word = self._words.get(key)
        if word and word.term.sort is Sort.TEXT and key[1] not in self._vocabulary.words[key[0]]:
            choices = [choices_of(case.amount) for rule in rules for case in self._cases.get(rule, ())]
            if all(choices):  # So a misspelt one can be caught.
                self._words[key] = replace(word, read=OneOf(list(dict.fromkeys(chain(*choices)))))

    def _cases_of(self, rule: SourceRule, key: Key) -> list[Setting]:
        role, name = key
        word = self._words.get(key)
        sort = word.term.sort if word else None
        amount, when = rule.compile(self._compiler(), _SCOPES[role], {"to": sort, "when": Sort.TRUTH}, word)
        if word is None:
            self._values[key] = new = Value(f"{role}.{name}", (role, MOMENT), domain=_DOMAINS[amount.sort])
            atom = new(role, MOMENT)
            self._words[key] = Word(atom >= 1 if amount.sort is Sort.TRUTH else atom)
        value = self._values[key]
        if amount.sort is Sort.TRUTH and value.domain is not bool:
            amount = if_(amount, 1, 0)
        elif word and isinstance(value.domain, Range) and amount.low < value.domain.low > -HUGE:
            if isinstance(amount, Const):
                rule.complain(f" sets `{role}.{name}` below {value.domain.low}, its least.", rule.written.to)
            amount = larger(amount, value.domain.low)
        if word and word.steady and self._follows_the_board(amount, when):
            rule.complain(
                f" makes `{role}.{name}` depend on where units are, or on orders, and it is read once in a turn. "
                f"Let it depend only on the {role} itself and on `turn`, or give your value a new name."
            )
        own = {role: roles_of(value)[0]}
        case = Setting(
            value=value,
            word=f"{role}.{name}",
            when=rebind(when & word.only if word else when, own),
            amount=rebind(amount, own),
            overrides=tuple(map(str, rule.written.overrides)),
            house_rule=rule.house,
            **rule.common,
        )
        others = word.also.items() if word else ()
        return [case, *(replace(case, value=fact, amount=made(case.amount), restates=True) for fact, made in others)]

    def _follows_the_board(self, *terms: Term) -> bool:
        read = (atom.symbol for atom in atoms(*map(self.expand, terms)))
        return any(isinstance(symbol, Count) and symbol is not TURNS_ELAPSED for symbol in read)
