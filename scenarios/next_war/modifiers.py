"""The owner's `modifiers`, compiled from the rule language to statements like the book's own."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from ...model.engine.game import Game
from ...model.logic.terms import TRUE, Sort, Term, ceiling, if_, total
from ...model.next_war.battle import TableAttack
from ...model.rulebook.clauses import Charge, Statement
from ...model.rulebook.orders import Weight
from ...model.rulebook.rolls import Modifier, Quantity
from ...model.rulebook.symbols import NOW, ORIGIN, PLACE, TARGET, UNIT, Tally, rebind, roles_in
from ...model.rulebook.user_rules import MOMENT
from ..language.expressions import Compiler
from ..language.meanings import PlaceRef, Scope, UnitRef
from ..language.sets import grows_with_a_count, signed
from ..language.syntax import ExpressionError
from ..schema.names import Names
from ..text.errors import Mistake, note
from ..text.source import mistake
from .schema import OwnModifier

_KEYS = ("shift", "drm", "attack", "defense", "support")
_OF_A_PLACE: Scope = {"place": PlaceRef(PLACE)}
_OF_AN_ATTACK: Scope = {**_OF_A_PLACE, "unit": UnitRef(UNIT), "origin": PlaceRef(ORIGIN)}


def read_modifiers(
    written: Sequence[OwnModifier],
    game: Game,
    rolls: Mapping[str, Quantity],
    compiler: Compiler,
    mistakes: list[Mistake],
) -> list[Statement]:
    """Any that is mistaken is noted and left out."""
    attacks = [one for one in game.statements if isinstance(one, TableAttack)]
    names, found = Names("roll", mistakes, names=("attack", *rolls)), list[Statement]()
    for one in written:
        reader, roll = _Reader(one, compiler, mistakes), names.find(one.roll or "attack")
        found += reader.of_an_attack(attacks) if roll == "attack" else reader.of_a_roll(rolls[roll]) if roll else ()
    return found


class _Reader:
    def __init__(self, written: OwnModifier, compiler: Compiler, mistakes: list[Mistake]) -> None:
        self._written, self._compiler, self._mistakes = written, compiler, mistakes
        self._keys = [key for key in _KEYS if getattr(written, key) is not None]
        self._rule, self._name = str(written.id), str(written.name or "your modifier")
        self._text = f"Your modifier: {self._name}."
        if not self._keys:
            self._complain(" needs `shift:`, `drm:`, `attack:`, `defense:` or `support:`.")

    def of_a_roll(self, to: Quantity) -> Iterator[Statement]:
        if set(self._keys) - {"drm"}:
            self._complain(" is for a roll that is no attack, and so can have only a `drm:`.")
        elif terms := self._compiled(_OF_A_PLACE):
            yield self._modifier([to], terms["when"], ceiling(terms["drm"]))

    def of_an_attack(self, attacks: Sequence[TableAttack]) -> Iterator[Statement]:
        terms = self._compiled(_OF_AN_ATTACK)
        for key in self._keys if terms else ():
            when, amount = terms["when"], terms[key]
            if not _reads_an_attacker(when, amount):
                for attack in (one for one in attacks if one.instance_of is None):
                    yield self._in_battle(attack, key, when, amount)
            elif _reads_an_attacker(amount) and (key != "attack" or grows_with_a_count(amount)):
                self._complain(f" cannot read `unit` or `origin` so in `{key}`. Move that to `when`.")
            else:
                for attack in (one for one in attacks if one.kinds):
                    yield from self._by_attacker(attack, key, when, amount)

    def _by_attacker(self, attack: TableAttack, key: str, when: Term, amount: Term) -> Iterator[Statement]:
        """Strength is added for each attacker that meets the condition. Anything else counts once if any does."""
        kinds = tuple(kind for kind in attack.kinds if kind.names_unit or UNIT not in roles_in(if_(when, amount, 0)))
        each = if_(when & attack.own, amount if key == "attack" else 1, 0)
        tallies = {Tally(self._name): part for part in signed(rebind(each, {PLACE: TARGET}))}
        weights = tuple(Weight(tally, TARGET, part) for tally, (part, _) in tallies.items())
        if kinds:
            yield Charge(rule=self._rule, text=self._text, kinds=kinds, weights=weights)
            added = total(tally(PLACE, NOW) * sign for tally, (_, sign) in tallies.items())
            counted = (TRUE, added) if key == "attack" else (added >= 1, amount)
            yield self._in_battle(attack, key, *counted, by_order=True)

    def _in_battle(self, attack: TableAttack, key: str, when: Term, amount: Term, by_order: bool = False) -> Modifier:
        ours, theirs, figures = attack.quantities.attackers, attack.quantities.defenders, attack.quantities
        to = dict(zip(_KEYS, (figures.shift, figures.drm, ours.strength, theirs.strength, ours.support), strict=True))
        whole = amount if key in ("attack", "defense") else ceiling(amount)
        # An attack that no order makes reads the board as the turn ends.
        as_it_begins = {MOMENT: attack.kinds[0].step} if attack.kinds else {}
        when, whole = (rebind(self._compiler.sets.expand(one), as_it_begins) for one in (when, whole))
        return self._modifier([to[key]], when, whole, attack if by_order else None)

    def _modifier(self, to: Sequence[Quantity], when: Term, amount: Term, of: TableAttack | None = None) -> Modifier:
        named = partial(Modifier, rule=self._rule, text=self._text, says="", name=self._name)
        return named(to=tuple(to), holds=when, amount=amount, only=of.kinds if of else ())

    def _compiled(self, scope: Scope) -> dict[str, Term]:
        """Empty if any is mistaken."""
        texts = {key: getattr(self._written, key) for key in ("when", *self._keys)}
        found = {}
        for key, text in texts.items():
            try:
                sort = Sort.TRUTH if key == "when" else Sort.NUMBER
                found[key] = self._compiler.compile("true" if text is None else text, sort, scope).term
            except ExpressionError as error:
                for problem in error.problems:
                    self._complain(f", `{key}`, {problem}", text)
        return found if self._keys and len(found) == len(texts) else {}

    def _complain(self, message: str, where: object = None) -> None:
        note(self._mistakes, mistake(where or self._written.id, f"The modifier {self._rule}{message}"))


def _reads_an_attacker(*terms: Term) -> bool:
    return any(not roles_in(one).isdisjoint((UNIT, ORIGIN)) for one in terms)
