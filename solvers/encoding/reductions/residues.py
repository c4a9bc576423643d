"""What is left of a rule for one piece. Most pieces answer a rule's questions alike, so each answer is read once."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from ....model.engine.turn import Turn
from ....model.logic.evaluate import atoms
from ....model.logic.terms import FALSE, Atom, SameText, Term, conjuncts
from ....model.rulebook.symbols import NAME, UNIT, Mark, Piece, roles_in


class Residues:
    """Partially evaluates rules for a piece. What it reads is kept with the board, for the next model."""

    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self._one: dict[Term, Term] = turn.memo("one object for equal terms, which is far quicker to look up")
        self._tests: dict[Term, list[Term]] = turn.memo("tests")
        self._own_tests: dict[Term, list[Term]] = turn.memo("tests that must hold")
        self._for_a_piece: dict[tuple[Term, Piece], Term] = turn.memo("residues by piece")
        self._for_answers: dict[tuple[Term, ...], Term] = turn.memo("residues by what they hang on")

    def of(self, subject: Term, piece: Piece) -> Term:
        if (found := self._for_a_piece.get((subject, piece))) is None:
            here = self._turn.here(subject)
            questions = traits_in(here) if roles_in(here) == {UNIT} else self.tests(subject)
            if not piece.marks <= (read := marks_in(here)):
                found = self.of(subject, Piece(piece.name, piece.marks & read))
            elif len(questions) == 1 and questions[0] == here:
                found = self._read(here, piece)
            elif (found := self._for_answers.get(key := (subject, *[self.of(q, piece) for q in questions]))) is None:
                found = self._for_answers[key] = self._read(here, piece)
            self._for_a_piece[subject, piece] = found
        return found

    def may_hold(self, formula: Term, piece: Piece) -> bool:
        """Most pieces fail a test of their own, which is far quicker to read than the whole rule."""
        if formula not in self._own_tests:
            own = (part for part in conjuncts(self._turn.here(formula)) if roles_in(part) <= {UNIT})
            self._own_tests[formula] = [self._one.setdefault(part, part) for part in own]
        return all(self.of(one, piece) is not FALSE for one in (*self._own_tests[formula], formula))

    def tests(self, subject: Term) -> list[Term]:
        """The largest parts of a rule that speak of the unit alone, and the other atoms that speak of it at all."""
        if subject not in self._tests:
            found = dict.fromkeys(_tests_in(self._turn.here(subject)))
            self._tests[subject] = [self._one.setdefault(test, test) for test in found]
        return self._tests[subject]

    def _read(self, subject: Term, piece: Piece) -> Term:
        found = self._turn.read_of(subject, piece)
        return self._one.setdefault(found, found)


@lru_cache(maxsize=5000)
def traits_in(test: Term) -> list[Term]:
    """What it asks about the unit. Of a name it asks only whether it is some given one, and most are none of those."""
    if type(test) is SameText and NAME(UNIT) in test.parts and roles_in(test) == {UNIT}:
        return [test]
    if isinstance(test, Atom):
        return [test] if UNIT in test.things else []
    return list(dict.fromkeys(one for part in test.parts for one in traits_in(part)))


@lru_cache(maxsize=5000)
def marks_in(subject: Term) -> frozenset[str]:
    return frozenset(atom.symbol.name for atom in atoms(subject) if isinstance(atom.symbol, Mark))


def _tests_in(subject: Term) -> Iterator[Term]:
    roles = roles_in(subject)
    if roles == {UNIT} or (UNIT in roles and not subject.parts):
        yield subject
    elif UNIT in roles:
        for part in subject.parts:
            yield from _tests_in(part)
