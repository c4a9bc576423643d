"""The form in which a procedure is typed: its own keys, a result that is certain, and a table with a result to a row.

A form's texts are flat. `row2` heads the second row of the table, `row2.np` is a key of that row's result, and
`result.np` is one of the certain result.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ....model.dataclass import dataclass
from ...text.errors import quoted, refusal
from ..editor import Data
from .form_fields import Field, texts_of, value_of

if TYPE_CHECKING:
    from ...language.meanings import Scope
    from ...load import Document

RESULT, TABLE = "result", "table"
_HEAD = Field("row", "plain", "1-2, or 6+", True)


@dataclass(frozen=True)
class ProcedureForm:
    """What a game's procedures can say. A result's key with a dot in it is one key within another."""

    about: str
    fields: Sequence[Field]
    result_fields: Sequence[Field]
    spelt_out: Callable[[object], object]
    """Turns a result of one word into its keys."""
    scope: Callable[[Document, Mapping[str, str], str], Scope]
    """The names that the expression or the message under a key can use, given the form's texts."""
    names: Callable[[Document, str], Sequence[str]]
    """Those that a key can take, or that square brackets can pick after a word."""
    stand_ins: Callable[[Document], Sequence[Data]]
    """The base's procedures that are in use."""

    def texts_of(self, entry: Mapping[str, Any]) -> dict[str, str]:
        texts = texts_of({key: one for key, one in entry.items() if key not in (RESULT, TABLE)})
        results = {RESULT: entry.get(RESULT)}
        for number, (head, result) in enumerate((entry.get(TABLE) or {}).items(), 1):
            texts[f"row{number}"], results[f"row{number}"] = str(head), result
        for owner, result in results.items():
            texts |= texts_of(dict(_flat(owner, self.spelt_out(result) or {})))
        return texts

    def fields_of(self, texts: Mapping[str, str]) -> list[Field]:
        """Its own, and those that these texts have of the result and the rows."""
        found = list(self.fields)
        for owner in (RESULT, *_rows(texts)):
            found += [replace(_HEAD, key=owner)] if owner != RESULT else []
            each = (replace(one, key=f"{owner}.{one.key}") for one in self.result_fields)
            found += (one for one in each if one.key in texts)
        return found

    def entry(self, texts: Mapping[str, str], before: Data) -> Data:
        """The procedure as a file writes it. What has not been changed stays as it was written `before`."""
        old, new = self.texts_of(before), {key: text.strip() for key, text in texts.items()}
        own = (one for one in self.fields if one.required or new.get(one.key))
        entry: Data = {
            one.key: before[one.key]
            if old.get(one.key) == new.get(one.key, "")
            else value_of(one, new.get(one.key, ""))
            for one in own
        }
        if result := self._result(new, RESULT, before.get(RESULT)):
            entry[RESULT] = result
        rows = {str(head): (head, result) for head, result in (before.get(TABLE) or {}).items()}
        for row in _rows(new):
            head, was = rows.get(new[row], (new[row], None))
            if head in entry.setdefault(TABLE, {}):
                raise refusal(f"Two rows are headed {quoted(head)}. Give each its own totals.")
            entry[TABLE][head] = self._result(new, row, was) or "nothing"
        return dict.fromkeys(key for key in before if key in entry) | entry

    def trail(self, texts: Mapping[str, str], key: str) -> list[str]:
        """The keys that lead to a field within the entry."""
        owner, *rest = key.split(".")
        return [TABLE, texts.get(owner, "").strip(), *rest] if owner in _rows(texts) else [owner, *rest]

    def _result(self, texts: Mapping[str, str], owner: str, before: object) -> object:
        filled = {one: text for one in self.result_fields if (text := texts.get(f"{owner}.{one.key}"))}
        if {f"{owner}.{one.key}": text for one, text in filled.items()} == texts_of(
            dict(_flat(owner, self.spelt_out(before) or {}))
        ):
            return before
        result: Data = {}
        for one, text in filled.items():
            outer, _, inner = one.key.rpartition(".")
            (result.setdefault(outer, {}) if outer else result)[inner] = value_of(one, text)
        return result


def _rows(texts: Mapping[str, str]) -> list[str]:
    return sorted((key for key in texts if re.fullmatch(r"row\d{1,4}", key)), key=lambda key: int(key[3:]))


def _flat(owner: str, value: object) -> Iterator[tuple[str, object]]:
    if isinstance(value, Mapping):
        for key, one in value.items():
            yield from _flat(f"{owner}.{key}", one)
    else:
        yield owner, value
