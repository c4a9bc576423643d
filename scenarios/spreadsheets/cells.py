"""The text of one cell, read as a name, a value, a list or some pairs."""

from __future__ import annotations

import re
from contextlib import suppress
from itertools import pairwise

from ..schema.fields import read_number, read_tick
from ..schema.names import key
from ..text.source import Items, Node, Spot, Text, at
from .layout import Layout

_DASHES = ("-", "–", "—")
_TRUTH = {
    **dict.fromkeys(("wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar", "sant", "prawda", "истина"), "true"),
    **dict.fromkeys(("falsch", "faux", "falso", "onwaar", "falskt", "fałsz", "ложь"), "false"),
}
_BETWEEN_ENDS = (r"[;|\n]", ",", r"<?-+>|[↔→]", r" [-–—/] ", "[–—]", "/", "-")
"""What may part the places in a cell. The first that occurs is the one, so that a name may hold any later one."""


def name_in(text: str, layout: Layout) -> str:
    """A hex, or each corner of a block, gets back what it lost as a number: 212, 212.0 and 1,212 are all hexes."""
    name = " ".join(text.split())
    if not layout.hexes:
        return name
    corners = [re.fullmatch(r"'?(\d\d?|\d[,. ]\d)(\d\d)([.,]00?)?", one) for one in re.split(" ?[-–] ?", name)]
    digits = [re.sub(r"\D", "", one[1]).zfill(2) + one[2] for one in corners if one]
    return "-".join(digits) if len(digits) == len(corners) else name


def names_in(text: str, layout: Layout) -> list[str]:
    """With semicolons between them, the names may have commas."""
    parts = re.split(r"[;|\n]" if re.search("[;|]", text) else r"[,\n]", "" if text in _DASHES else text)
    return [name_in(part, layout) for part in parts if part.strip()]


def pairs_in(text: str, layout: Layout) -> list[tuple[str, str]]:
    """Reads `A, B`, `A - B` and `A, B; B, C`, and a run of hexes. Anything else gives no pairs."""
    parts = [part for part in re.split(_BETWEEN_ENDS[0], text) if part.strip()]
    if len(parts) > 1:
        for between in _BETWEEN_ENDS[1:-1]:
            if all(re.search(between, part) for part in parts):
                found = [pairs_in(part, layout) for part in parts]
                return [pair for pairs in found for pair in pairs] if all(found) else []
    text = re.sub(r"^[(\[](.*)[)\]]$", r"\1", text.strip())
    ways = (*_BETWEEN_ENDS, " ") if layout.hexes else _BETWEEN_ENDS
    between = next((one for one in ways if re.search(one, text)), ",")
    ends = [name_in(end, layout) for end in re.split(between, text)]
    return list(pairwise(ends)) if all(ends) and (layout.hexes or len(ends) == 2) else []


def is_ticked(text: str) -> bool | None:
    """None if the text is neither yes nor no."""
    with suppress(ValueError):
        return read_tick(_TRUTH.get(text.casefold(), "false" if text in ("", *_DASHES) else text))
    return None


def is_unused(text: str) -> bool:
    """An unused row of checkboxes is saved as FALSE."""
    return _TRUTH.get(text.casefold(), text.casefold()) == "false"


def value_in(text: str, layout: Layout, field: str, spot: Spot) -> Node:
    if text in _DASHES:
        text = ""
    if field in layout.ticks or (text and field in layout.answers):
        text = _TRUTH.get(text.casefold(), text or "false")
    if field in layout.lists:
        return at(Items(at(Text(name), spot) for name in names_in(text, layout)), spot) or None
    return at(Text(text), spot) or None


def gist(value: Node, layout: Layout, field: str) -> object:
    """What two cells have in common if they say the same: x and yes, 3 and 3.0, Tank and tank."""
    if isinstance(value, Items):
        return sorted(key(str(one)) for one in value)
    if field in layout.ticks or (value and field in layout.answers):
        return is_ticked(str(value or ""))
    with suppress(ValueError):
        return read_number(value)
    return value and key(str(value))
