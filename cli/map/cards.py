"""The card of a zone or a box: its name and marks, its counters, and a line for each thing that happens there."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from xml.etree.ElementTree import Element

from ...api.workbench.scenes import Chit, Scene, Space
from .counters import SIDE, CounterStack, draw_stack, numbered, stacks_of
from .glyphs import fill_of, glyph
from .svg import Rect, add, figure, moved, width_of, write

_HEAD, _PITCH, _ROW, _NOTE, _PAD = 24, SIDE + 4, SIDE + 8, 15, 5
_NARROWEST, _WIDEST_NAME = 108, 168
_MOST_LINES = 3


class Note(NamedTuple):
    """A line of text on a card."""

    text: str
    sort: str
    """`values`, `load`, `over`, `order`, `aim`, `goal`, `missed` or `violation`."""
    full: float | None = None


@dataclass
class Card:
    """One place, drawn as a box with its counters and notes."""

    space: Space
    stacks: Sequence[CounterStack]
    notes: Sequence[Note]
    columns: int

    @property
    def title(self) -> str:
        space = self.space
        name = f"{space.name} {space.caption}".strip() if space.shape == "hex" else space.name
        return name + ("*" if space.stand_ins & {"shape", "terrain", *space.marks} else "")

    @property
    def width(self) -> float:
        lines = [width_of(self.title, 15) + 30 + 16 * len(self._marks)]
        lines += [width_of(one.text, 11) + 22 for one in self.notes]
        room = _WIDEST_NAME + (90 if is_box(self.space) or self.space.shape == "hex" else 0)
        return max(_NARROWEST, min(max(lines), room), 2 * _PAD + _PITCH * min(len(self.stacks), self.columns) - 2)

    @property
    def height(self) -> float:
        rows = math.ceil(len(self.stacks) / self.columns)
        return _HEAD + (rows * _ROW + 6 + _NOTE * len(self.notes) if self.notes else max(rows * _ROW + 4, 26))

    @property
    def faulty(self) -> bool:
        return any(note.sort == "violation" for note in self.notes)

    @property
    def _marks(self) -> Sequence[str]:
        """The terrain is among them, since counters can hide its hatching."""
        space = self.space
        return () if space.shape == "hex" else (*space.marks, *{space.terrain or ""} & {"mountain", "desert"})

    def draw(self, parent: Element, box: Rect) -> None:
        """The box may be larger than the card, which is then scaled to it."""
        space, width, height = self.space, self.width, self.height
        shape = "of-a-hex" if space.shape == "hex" else space.shape
        classes = f"place card {shape}" + (" faulty" if self.faulty else "")
        group = add(parent, "g", classes, transform=moved(box.left, box.top, box.width / width), data_place=space.name)
        add(group, "title", text=describe(space))
        terrain = space.terrain or ("clear" if space.shape == "plain" else None)
        rounding, fill = (2, "#e6e9ee") if is_box(space) else (9, fill_of(terrain))
        add(group, "rect", "ground", fill=fill, width=float(width), height=float(height), rx=rounding)
        add(group, "rect", "head", x=1, y=1, width=float(width - 2), height=_HEAD - 2, rx=rounding)
        add(group, "rect", "edge", width=float(width), height=float(height), rx=rounding)
        left = 22 if glyph(group, space.shape, (12, 12)) else 7
        if space.shape == "unknown":
            left = 20
            write(group, "?", (11, 17), 14, "middle faint")
        style = "bold" + (" invented" if self.title.endswith("*") else "")
        write(group, self.title, (left, 17), 15, style, width - left - 7 - 16 * len(self._marks))
        for at, mark in enumerate(self._marks):
            glyph(group, mark, (width - 12 - 16 * at, 12), 1.15)
        for at, stack in enumerate(self.stacks):
            row, column = divmod(at, self.columns)
            draw_stack(group, stack, (_PAD + _PITCH * column, _HEAD + 3 + _ROW * row))
        for at, note in enumerate(self.notes):
            _draw_note(group, note, height - 2 - _NOTE * (len(self.notes) - at), width)


def _draw_note(group: Element, note: Note, top: float, width: float) -> None:
    line = add(group, "g", f"note {note.sort}")
    add(line, "rect", "strip", x=3, y=float(top), width=float(width - 6), height=_NOTE - 1, rx=3)
    if note.full:
        add(line, "rect", "gauge", x=3, y=float(top), width=(width - 6.0) * min(note.full, 1), height=_NOTE - 1, rx=3)
    icon = {"violation": "cross", "over": "cross", "goal": "goal", "missed": "goal"}.get(note.sort, "")
    left = 18 if glyph(line, icon, (10, top + 7), 0.85) else 7
    write(line, note.text, (left, top + 11), 11, "", width - left - 5)


def is_box(space: Space) -> bool:
    """Whether it is a holding box or a reserve, and so no part of the land."""
    return space.shape in ("box", "reserve")


def describe(space: Space) -> str:
    def marked(word: str, part: str) -> str:
        return word + (" (stand-in)" if part in space.stand_ins else "")

    words = [space.caption, *space.values]
    if not is_box(space) and space.shape != "plain":
        if space.shape != "hex":
            words.append(marked("kind unknown" if space.shape == "unknown" else space.shape, "shape"))
        words.append(marked(space.terrain or "terrain unknown", "terrain"))
    words += [marked(mark, mark) for mark in space.marks]
    return ": ".join(filter(None, [space.name, ", ".join(filter(None, words))]))


def cards_of(scene: Scene) -> dict[str, Card]:
    chits: dict[str, list[Chit]] = defaultdict(list)
    for chit in scene.display.chits:
        chits[chit.place].append(chit)
    orders: dict[str, list[int]] = defaultdict(list)
    for arrow in scene.arrows:
        orders[arrow.unit or ""].append(arrow.number)
    spaces, notes = {space.name: space for space in scene.display.spaces}, defaultdict(list)
    for place, note in _notes(scene, spaces):
        notes[place].append(note)
    cards = {}
    for name, space in spaces.items():
        stacks = stacks_of(chits[name], orders) if name in chits else []
        columns = max(3, math.ceil(math.sqrt(len(stacks) * 1.6)) - (len(stacks) < 7))
        cards[name] = Card(space, stacks, notes.get(name, ()), columns)
    return cards


def _notes(scene: Scene, spaces: dict[str, Space]) -> Iterator[tuple[str | None, Note]]:
    for name, space in spaces.items():
        yield from ((name, Note(line, "values")) for line in _in_lines(space.values))
    for load in (one for one in scene.loads if one.place in spaces):
        star = "*" if load.stand_in else ""
        over = load.capacity is not None and load.used > load.capacity
        text = f"{figure(load.used)} of {figure(load.capacity)}{star} {load.what}s"
        yield load.place, Note(text, "over" if over else "load", load.used / load.capacity if load.capacity else None)
    unaimed: dict[tuple[str, str], list[int]] = defaultdict(list)
    for arrow in scene.arrows:
        if arrow.path and (arrow.origin not in spaces or spaces[arrow.origin or ""].shape == "reserve"):
            unaimed[arrow.path[-1], arrow.verb].append(arrow.number)
    for (place, verb), numbers in unaimed.items():
        yield place, Note(f"» {verb} ({numbered(numbers)})", "order")
    yield from ((place, Note(line, "aim")) for place, lines in scene.aims.items() for line in lines)
    for number, (place, goal) in enumerate(zip(scene.goal_places, scene.check.goals, strict=False), 1):
        has, needs = ((f"{one:.0%}" if goal.chance else figure(one)) for one in (goal.achieved, goal.needed))
        state, sort = ("met", "goal") if goal.met else ("missed" if goal.condition else f"{has} of {needs}", "missed")
        yield place, Note(f"goal {number}: {state if goal.needed else has}", sort)
    broken: dict[str | None, dict[str, None]] = defaultdict(dict)
    for at, violation in zip(scene.violation_places, scene.check.violations, strict=True):
        broken[at][violation.rule.partition("(")[0]] = None
    yield from ((at, Note(f"breaks {', '.join(rules)}", "violation")) for at, rules in broken.items())


def _in_lines(values: Iterable[str]) -> list[str]:
    """As many lines as a card has room for. Its tooltip has them all."""
    lines: list[str] = []
    for value in values:
        if lines and width_of(f"{lines[-1]}, {value}", 11) < _WIDEST_NAME - 22:
            lines[-1] += f", {value}"
        else:
            lines.append(value)
    return lines if len(lines) <= _MOST_LINES else [*lines[: _MOST_LINES - 1], f"{lines[_MOST_LINES - 1]} ..."]
