"""One rule as a user wrote it: its wording, its message and its mistakes."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import field
from typing import Any

from ...model.dataclass import dataclass
from ...model.logic.terms import TRUE, Sort, Term
from ...model.rulebook.chapter import CommonFields
from ...model.rulebook.messages import capitalized
from ..text.errors import Mistake, note, quoted, suggestion
from ..text.source import mistake
from .expressions import SOME_UNIT_AND_PLACE, Compiler
from .meanings import Scope
from .syntax import ExpressionError
from .vocabulary import Word
from .written import STATEMENTS, Rule


class RuleMistaken(Exception):
    """The rule cannot be compiled. Its mistakes have been noted."""


def one_line(text: str | None) -> str:
    return " ".join((text or "").split())


def _literal(text: str) -> str:
    """As part of a message, in which braces would stand for a blank."""
    return text.replace("{", "{{").replace("}", "}}")


def with_blanks(text: str, blanks: Mapping[str, str], complain: Callable[[str], None]) -> str:
    """A user's text as a message, with each blank under the engine's name for it."""

    def fill(found: re.Match[str]) -> str:
        if (name := (found[1] or "").strip().casefold()) in blanks:
            return f"{{{blanks[name]}}}"
        if name:
            complain(
                f"nothing fills the blank {quoted(found[0])}. {suggestion(name, blanks) or 'This rule has no blanks.'}"
            )
        return _literal(found[0])

    return re.sub(r"\{([^{}]*)\}|[{}]", fill, text)


@dataclass(eq=False)
class SourceRule:
    """One rule as a user wrote it, with the means to compile its parts and to report its mistakes."""

    written: Rule
    ruled: CommonFields
    """The ruling that adds or drops it, if any."""
    house: bool
    mistakes: list[Mistake]
    reads: set[str] = field(default_factory=set)
    """The names, such as `unit` and `place`, that the expressions last compiled take from outside."""
    is_on: Term = TRUE
    """Joined to its `when`, if something must first turn the rule on."""

    @property
    def rule(self) -> str:
        return str(self.written.id)

    @property
    def sorts(self) -> list[str]:
        """The statements that it makes. One is right."""
        return [sort for sort in STATEMENTS if getattr(self.written, sort) is not None]

    @property
    def sort(self) -> str:
        return self.sorts[0]

    @property
    def common(self) -> dict[str, Any]:
        """The fields that each of its statements has."""
        parts = []
        for key in (self.sort, *STATEMENTS[self.sort]):
            if value := getattr(self.written, key):
                said = one_line(value) if isinstance(value, str) else ", ".join(value)
                parts.append(f"{'by' if key == 'amount' else key} {said}")
        text = " ".join(parts)
        text = f"House rule: {text}." if self.house else f"{capitalized(text)}."
        return {"rule": self.rule, "text": text, **self.ruled}

    def complain(self, message: str, where: str | None = None) -> None:
        """The message follows the rule's id."""
        noun = "House rule" if self.house else "Rule"
        note(self.mistakes, mistake(where or self.written.id, f"{noun} {self.rule}{message}"))

    def compile(
        self, compiler: Compiler, scope: Scope, keys: Mapping[str, Sort | None], like: Word | None = None
    ) -> list[Term]:
        """The term for each key, which is of that sort. A `when` that is left out is true."""
        terms, self.reads = [], set()
        for key, sort in keys.items():
            try:
                text = getattr(self.written, key)
                found = compiler.compile("true" if text is None else text, sort, scope, like)
                terms.append(found.term & self.is_on if key == "when" else found.term)
                self.reads |= found.reads
            except ExpressionError as error:
                self._refuse(key, error)
        if len(terms) < len(keys):
            raise RuleMistaken
        return terms

    def anywhere(self, compiler: Compiler, key: str) -> Term:
        """The condition under this key and the `when` hold together, of some unit or place if they speak of one."""
        holds, when = self.compile(compiler, SOME_UNIT_AND_PLACE, {key: Sort.TRUTH, "when": Sort.TRUTH})
        try:
            return compiler.of_some(holds & when, self.reads)
        except ExpressionError as error:
            self._refuse(key, error)
            raise RuleMistaken from None

    def quote(self, key: str) -> str:
        """The expression under this key, as a part of a message."""
        return _literal(one_line(getattr(self.written, key)))

    def says(self, blanks: Mapping[str, str], otherwise: str) -> str:
        """Its own message, if it has one, with each blank under the engine's name for it."""
        if not (says := one_line(self.written.says)):
            return otherwise
        return with_blanks(
            says.removesuffix("."), blanks, lambda problem: self.complain(f", `says`: {problem}", self.written.says)
        )

    def _refuse(self, key: str, error: ExpressionError) -> None:
        for problem in error.problems:
            self.complain(f", `{key}`, {problem}", getattr(self.written, key))
