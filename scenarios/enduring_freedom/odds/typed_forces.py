"""Forces as one types them for `odds`, such as "4e 3 3/2" and "2 2 ?"."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping

from ....model.enduring_freedom.battle.engagement import EDGE_BOUGHT, FACE_DOWN_ALLY, ISR_MISSION
from ....model.enduring_freedom.battle.forces import Fighter, Side
from ....model.enduring_freedom.components import Islamist, Islamists
from ....model.engine.dice.combat import Force, Member
from ....model.rulebook.messages import listed
from ...text.errors import InputError, quoted, refusal

MOST_UNITS = 30
_COALITION = {"e": "elite", "f": "flown in", "a": "aircraft", "d": "drone", "h": "heavy", "s": "SOF"}
_ISLAMIST = {"e": "elite", "a": "air defence", "t": "terrorists", "l": "high value target", "b": "base"}
_COUNTER = re.compile(r"(?:([1-9]\d?)[x*×])?(?:(\?+)|(\d)([a-z]*)(?:/(\d)([a-z]*))?)", re.ASCII)


def read_coalition(text: str) -> Force:
    """Read a typed force. 4e/2 is elite on its front alone. 4/2e and 4e/2e are elite on both sides."""
    members: list[Member] = []
    for word, front, front_marks, back, back_marks in _counters(text, "Coalition", _COALITION):
        if front is None:
            members.append(FACE_DOWN_ALLY)
            continue
        marks = set(front_marks + back_marks)
        if marks & {"a", "d"} and (len(marks) > 1 or (back is not None and "d" in marks)):
            fault = "is an aircraft or drone, which takes no other letter, and a drone has no back."
            raise _mistake("Coalition", f"{quoted(word)} {fault}")
        if back is not None and back > front:
            fault = "is stronger reduced than whole. Write the front first, as in 3/2."
            raise _mistake("Coalition", f"{quoted(word)} {fault}")
        sides = (Side(front, "e" in marks), *([] if back is None else [Side(back, "e" in back_marks)]))
        arm = "aircraft" if "a" in marks else "drone" if "d" in marks else "ground"
        members.append(Fighter(arm, sides, exposed=bool(marks & {"a", "f"}), heavy="h" in marks, sof="s" in marks))
    return tuple(Counter(members).items())


def read_islamists(text: str) -> Islamists:
    hidden, revealed = 0, []
    for word, front, marks, back, _ in _counters(text, "Islamist", _ISLAMIST):
        types = [_ISLAMIST[mark] for mark in sorted(set(marks) - {"e"})]
        if back is not None or len(types) > 1:
            fault = "cannot be: an Islamist has one step and one type. The Coalition comes first."
            raise _mistake("Islamist", f"{quoted(word)} {fault}")
        if front is None:
            hidden += 1
        else:
            revealed.append(Islamist(types[0] if types else "fighters", front, bool(set(marks) & {"e", "t", "l"})))
    return Islamists(hidden, tuple(revealed))


def write_coalition(force: Force) -> str:
    words = (
        _fighter(one) if isinstance(one, Fighter) else "?" for one, count in _in_order(force) for _ in range(count)
    )
    counts = dict(force)
    extras = [
        *([f"{counts[ISR_MISSION]} ISR"] if ISR_MISSION in counts else []),
        *(["the edge"] if EDGE_BOUGHT in counts else []),
    ]
    return ", with ".join(filter(None, [" ".join(words), listed(extras)]))


def write_islamists(islamists: Islamists) -> str:
    return " ".join([*map(_islamist, islamists.units), *"?" * islamists.hidden])


def _islamist(unit: Islamist) -> str:
    letter = next((letter for letter, name in _ISLAMIST.items() if name == unit.type), "")
    elite = "e" if unit.elite and letter not in ("t", "l") else ""
    return f"{'?' if unit.combat is None else unit.combat}{letter}{elite}"


def _in_order(force: Force) -> list[tuple[Member, int]]:
    arms = ("ground", "aircraft", "drone")
    fighters = [(one, count) for one, count in force if isinstance(one, Fighter)]
    fighters.sort(key=lambda one: (arms.index(one[0].arm), -one[0].combat))
    return [*fighters, *(one for one in force if one[0] == FACE_DOWN_ALLY)]


def _fighter(unit: Fighter) -> str:
    sides = "/".join(f"{side.combat}{'e' if side.elite else ''}" for side in unit.sides)
    ground = ("f" if unit.exposed else "") + ("h" if unit.heavy else "")
    return sides + {"aircraft": "a", "drone": "d"}.get(unit.arm, ground)


def _counters(
    text: str, side: str, letters: Mapping[str, str]
) -> Iterator[tuple[str, int | None, str, int | None, str]]:
    """For each counter: its word, its front's factor (None if it is face down) and letters, and its back's."""
    words = re.split(r"[\s,;+]+", unicodedata.normalize("NFKC", text).casefold().strip(" \t\r\n,;+'\""))
    key = ", ".join(f"{letter} {meaning}" for letter, meaning in letters.items())
    advice = f"Write each counter as its factor, as in 3, 3e or 2x3, or as ? if it is face down. The letters: {key}."
    total = 0
    for word in words:
        found = _COUNTER.fullmatch(word)
        if found is None or not set((found[4] or "") + (found[6] or "")) <= letters.keys():
            raise _mistake(side, f"{f'{quoted(word)} is no counter' if word else 'There is no counter'}. {advice}")
        count = int(found[1] or 1) * len(found[2] or "?")
        if (total := total + count) > MOST_UNITS:
            raise _mistake(side, f"A side can have up to {MOST_UNITS} counters.")
        front, back = (None if factor is None else int(factor) for factor in (found[3], found[5]))
        yield from [(word, front, found[4] or "", back, found[6] or "")] * count


def _mistake(side: str, message: str) -> InputError:
    return refusal(message, f"the {side} force")
