"""Orders that can no longer be given, places that can no longer be entered, and units that are stranded or idle.

Each loss is proved of every board, and comes with an order that the unrevised game allows. What one ban forbids in so
many words is what its author meant, and gets only a note, unless it leaves a unit with nothing at all to do.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache

from ....model.dataclass import dataclass
from ....model.engine.board import Board
from ....model.engine.game import Scenario, rules_of
from ....model.engine.situation import Situation
from ....model.engine.turn import Turn
from ....model.logic.evaluate import atoms
from ....model.logic.terms import FALSE, TRUE, Term, Texts, all_of, same_text, term
from ....model.rulebook.clauses import Clause, Strength
from ....model.rulebook.messages import listed
from ....model.rulebook.orders import Kind
from ....model.rulebook.symbols import NAME, NOW, ORIGIN, TARGET, UNIT, Census, Role
from ...backends.z3_facts import Undecided
from ..findings import Finding, Results, Search
from ..symbolic import SymbolicOrder, constants_in, named_places, places_named
from .abilities import Abilities, Counter, counter_of
from .changes import FIX, Change, Revision

_NAMED = 6
"""How many units a finding names."""
_PROOF = "Proved for every board and any number of turns, with paths of up to 6 steps."


@dataclass(frozen=True)
class _Loss:
    """No order of these kinds meets the condition, although one did."""

    what: str
    """Words that can follow "can no longer" for a unit, or else a whole clause."""
    kinds: Sequence[Kind]
    condition: Term
    counter: Counter | None = None

    def under(self, abilities: Abilities) -> Term:
        return self.condition & (abilities.wherever_it_gets(self.counter) if self.counter else TRUE)

    def holds(self, abilities: Abilities) -> bool:
        return not any(abilities.allow(kind, self.under(abilities)) for kind in self.kinds)


def losses(revision: Revision, boards: Sequence[Board], areas: Mapping[str, str], units_only: bool = False) -> Results:
    """For the units on these boards. `areas` has the words for each sort of place that is in play."""
    search = _Losses(revision, areas)
    try:
        if search.changed and not units_only:
            search.of_orders()
            search.of_places()
        if search.changed:
            search.of_units(boards)
    except Undecided:
        search.results.undecided.append("What else these rules take from the unrevised game: Z3 reached its limit.")
    return search.results


class _Losses:
    def __init__(self, revision: Revision, areas: Mapping[str, str]) -> None:
        self.revision, self.areas, self.game = revision, areas, revision.scenario.game
        self.results = Results()
        known = named_places(revision.scenario)
        of_rules = cache(lambda rules: Abilities(rules, known))
        self.abilities: Callable[[Scenario], Abilities] = lambda scenario: of_rules(rules_of(scenario))
        self.before, self.after = self.abilities(revision.with_only([])), self.abilities(revision.scenario)
        self.changed = [
            kind for kind in self.game.kinds if self._formulas(self.before, kind) != self._formulas(self.after, kind)
        ]
        self._gone: set[Kind] = set()

    @staticmethod
    def _formulas(abilities: Abilities, kind: Kind) -> list[Term]:
        return [given for _, given in abilities.orders(kind)]

    def of_orders(self) -> None:
        lost: dict[tuple[Change, ...], list[Kind]] = {}
        for kind in self.changed:
            if blamed := self._blamed(_Loss("", [kind], TRUE)):
                lost.setdefault(blamed, []).append(kind)
                self._gone.add(kind)
        for blamed, kinds in lost.items():
            what = f"no {listed((f'`{kind.name}`' for kind in kinds), 'or')} order can ever be given"
            self._report(_Loss(what, kinds, TRUE), blamed, what)

    def of_places(self) -> None:
        moves = [kind for kind in self.game.kinds if kind.moves or kind.sets_out]
        if not set(moves).intersection(self.changed):
            return
        read = atoms(
            *(one for kind in moves for side in (self.before, self.after) for one in self._formulas(side, kind))
        )
        there = (one for one in read if isinstance(one.symbol, Census) and one.things[0] is TARGET)
        empty = all_of(one <= 0 for one in there if one.things[-1] is not NOW)
        features = [fact for fact in self.game.geography if fact.domain is bool]
        bare = all_of(~fact(TARGET) for fact in features)
        for words, is_such in self._sorts_of_place():
            entering = is_such(TARGET) & ~is_such(ORIGIN) & empty
            without = f"{words}, if it has no {listed((fact.name for fact in features), 'or')}"
            for place, condition in ((words, entering), (without, entering & bare))[: 1 + bool(features)]:
                loss = _Loss(f"no unit can be the first to move into {place}", moves, condition)
                if blamed := self._blamed(loss):
                    self._report(loss, blamed, loss.what)
                    break

    def _sorts_of_place(self) -> Iterator[tuple[str, Callable[[Role], Term]]]:
        def where(fact: Callable[[Role], Term], value: str) -> Callable[[Role], Term]:
            return lambda role: same_text(fact(role), term(value))

        for name in places_named(self.revision.scenario):
            yield name, where(NAME, name)
        for fact in self.game.geography[1:]:
            if isinstance(fact.domain, Texts):
                yield from ((f"a place whose {fact.name} is {one}", where(fact, one)) for one in fact.domain.choices)
            else:
                yield f"a place with any {fact.name}", fact

    def of_units(self, boards: Sequence[Board]) -> None:
        """Units that lose the same thing make one finding, which names those of the first board that has any."""
        lost: dict[tuple[str, bool], list[tuple[Board, list[str], _Loss, tuple[Change, ...]]]] = {}
        verdict = cache(self._of_a_unit)
        for board in boards:
            first_of: dict[Counter, Counter] = {}
            for (sort, counter), names in self._counters(board).items():
                if verdict(first_of.setdefault(sort, counter)) and (found := verdict(counter)):
                    loss, blamed, meant = found
                    lost.setdefault((loss.what, meant), []).append((board, names, loss, blamed))
        for (what, meant), each in lost.items():
            first = [one for one in each if one[0] is each[0][0]]
            names = [name for _, some, _, _ in first for name in some]
            more = [f"{len(names) - _NAMED} more"] if len(names) > _NAMED else []
            causes = {change for *_, blamed in each for change in blamed}
            blamed = tuple(one for one in self.revision.changes if one in causes)
            self._report(first[0][2], blamed, f"{listed([*names[:_NAMED], *more])} can no longer {what}", meant)

    def _counters(self, board: Board) -> dict[tuple[Counter, Counter], list[str]]:
        """Units that the rules cannot tell apart are asked about once. Each comes after its sort.

        Those of a sort differ only in numbers and names that no changed condition reads. If the first loses nothing,
        the others are taken to lose nothing.
        """
        kinds = [kind for kind in self.game.kinds if kind.names_unit]
        formulas = [one for side in (self.before, self.after) for kind in kinds for one in self._formulas(side, kind)]
        read, named = atoms(*formulas), constants_in(*formulas)
        nameless = [atom for atom in read if atom.symbol is not NAME]
        was, now = (
            {part for kind in self.changed for one in self._formulas(side, kind) for part in one.parts}
            for side in (self.before, self.after)
        )
        at_stake = set(atoms(*(now - was)))
        at_stake.update(
            atom for atom in read if atom.symbol.domain is bool or getattr(atom.symbol.domain, "choices", False)
        )
        opening = Turn(self.before.rules, board)
        alike: dict[tuple[Counter, Counter], list[str]] = {}
        for piece in board.pieces:
            own = read if piece.name in named else nameless
            sort = counter_of(piece, opening, (atom for atom in own if atom in at_stake))
            alike.setdefault((sort, counter_of(piece, opening, own)), []).append(piece.name)
        return alike

    def _of_a_unit(self, counter: Counter) -> tuple[_Loss, tuple[Change, ...], bool] | None:
        """The gravest thing that it loses, the changes to blame, and whether they say so outright."""
        self.results.asked[Search.REVISION] += 1
        narrowed = [kind for kind in self.changed if kind.names_unit and self._narrowed(kind, counter)]
        for loss, may_be_meant in self._at_risk(counter, narrowed) if narrowed else ():
            if blamed := self._blamed(loss, counted=False):
                return loss, blamed, may_be_meant and self._outright(loss, blamed)
        return None

    def _narrowed(self, kind: Kind, counter: Counter) -> bool:
        now = {order.length: given for order, given in self.after.orders(kind)}
        each = self.before.orders(kind)
        return any(
            self.before.world.possible(was & ~now.get(order.length, FALSE) & counter.facts, [order])
            for order, was in each
        )

    def _at_risk(self, counter: Counter, narrowed: Sequence[Kind]) -> Iterator[tuple[_Loss, bool]]:
        kinds = [kind for kind in self.game.kinds if kind.names_unit]
        moves = [kind for kind in kinds if kind.moves]
        waiting = counter.area is not None and counter.area not in self.areas
        in_play = self.after.within(ORIGIN, self.areas if counter.area else None)
        out_of_reach = self._cut_off_from(counter, [kind for kind in narrowed if kind.moves])
        if waiting and len(out_of_reach) == len(self.areas):
            yield _Loss("come into play", moves, ~in_play, counter), False
        yield _Loss("be given any order in play", kinds, in_play, counter), False
        for area in out_of_reach:
            if area in (self.before.areas(counter) or ()):
                entering = self.after.within(TARGET, [area]) & ~self.after.within(ORIGIN, [area])
                yield _Loss(f"get to {self.areas[area]}", moves, entering, counter), True
        for kind in (kind for kind in narrowed if kind not in self._gone):
            yield _Loss(f"be given any `{kind.name}` order", [kind], TRUE, counter), True

    def _cut_off_from(self, counter: Counter, narrowed: Sequence[Kind]) -> list[str]:
        """The sorts of place that it cannot get to, if one of these moves used to take it further than it now gets."""
        if not narrowed or (reached := self.after.areas(counter)) is None:
            return []
        further = self.after.within(ORIGIN, sorted(reached)) & ~self.after.within(TARGET, sorted(reached))
        used_to = any(self.before.can_move(counter, kind, further) for kind in narrowed)
        return [area for area in self.areas if used_to and area not in reached]

    def _blamed(self, loss: _Loss, counted: bool = True) -> tuple[Change, ...]:
        self.results.asked[Search.REVISION] += counted
        if not loss.holds(self.after) or not self._was_possible(loss):
            return ()
        return tuple(self.revision.to_blame(lambda scenario: loss.holds(self.abilities(scenario))))

    def _was_possible(self, loss: _Loss) -> list[Kind]:
        """The kinds by which it was."""
        return [kind for kind in loss.kinds if self.before.allow(kind, loss.under(self.before))]

    def _outright(self, loss: _Loss, blamed: Sequence[Change]) -> bool:
        """One change is to blame, and the words of its bans cover every such order, whatever the other rules say."""
        new = [one for one in self.after.rules.each(Clause) if one not in self.before.rules.statements]
        bans = [one for one in new if one.strength is Strength.BAN]
        said = loss.condition & (loss.counter.facts if loss.counter else TRUE)

        def covered(kind: Kind) -> bool:
            spared = (~self.after.rules.expand(one.holds(int(kind.aimed)), kind) for one in bans if kind in one.kinds)
            return not self.after.world.possible(said & all_of(spared), [SymbolicOrder.of(kind)], in_play=False)

        return len(blamed) == 1 and all(map(covered, self._was_possible(loss)))

    def _report(self, loss: _Loss, blamed: Sequence[Change], what: str, meant: bool | None = None) -> None:
        summary = f"With {listed(map(self.revision.in_words, blamed))}, {what}."
        if self._outright(loss, blamed) if meant is None else meant:
            self.results.notes.append(f"{summary} It says so outright, so this is no finding.")
            return
        situation, refused_by = self._witness(loss)
        refused_by = refused_by or next((one for one in blamed if isinstance(one, str)), None)
        [order] = situation.orders
        was = f"The unrevised game allows: {self.game.describe(order, situation.origins.get(order.unit or ''))}"
        statements = tuple(one for change in blamed for one in self.revision.statements(change))
        printed = {atom.symbol for atom in atoms(loss.counter.facts)} if loss.counter else set()
        unsaid = tuple(atom for atom in situation.needed if atom.symbol not in printed)
        witness = (was, *replace(situation, needed=unsaid).in_words(), _PROOF)
        found = Finding("gap", statements, summary, witness, situation, refused_by, fix=FIX, severity="changes play")
        self.results.findings.append(found)

    def _witness(self, loss: _Loss) -> tuple[Situation, str | None]:
        """An order that was legal, if possible from where its unit still gets to, and the rule that refuses it."""
        world = self.before.world
        for condition in (loss.under(self.after), loss.under(self.before)):
            for order, was in (one for kind in loss.kinds for one in self.before.orders(kind)):
                if world.possible(was & condition, [order]):
                    refusals = self.after.rules.refusals(order.kind, order.length)
                    cause = next((one for one in refusals if world.possible(was & condition & one.when, [order])), None)
                    is_it = same_text(NAME(UNIT), term(loss.counter.name)) if loss.counter else TRUE
                    found = world.find(was & condition & is_it & (cause.when if cause else TRUE), [order])
                    assert found
                    return found, cause.clause.rule if cause else None
        raise AssertionError("a loss has an order that was legal")
