"""The part of a report that works out each attack on a table of results, and each single roll."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...api.answers import percent
from ...api.answers.dice import Addition, Attack, AttackOutlook, Roll
from . import parts
from .parts import figure
from .screen import Line, Rows, aside, heading

_MOST_LOOK_UPS = 6
_BAR = 30


def dice(attacks: Sequence[Attack], rolls: Sequence[Roll], in_full: bool = False) -> Iterator[Line]:
    for attack in attacks:
        yield heading(_dated(attack), "cyan")
        yield Rows([*attack.lines, *([] if in_full else _in_brief(attack))])
        yield from map(aside, attack.notes)
        yield from _results(attack) if in_full and attack.results else ()
    if rolls:
        yield heading("Rolls")
        yield Rows([["*", f"{_dated(one)} ({one.rule}). {one.text}"] for one in rolls])
    asking: list[Attack | Addition | Roll] = [*attacks, *rolls, *(more for one in attacks for more in one.one_more)]
    lacking = list(dict.fromkeys(need for one in asking for need in one.needs))
    yield from parts.needs(lacking[:_MOST_LOOK_UPS], "Look-ups that would settle the odds")
    if len(lacking) > _MOST_LOOK_UPS:
        yield aside(f"There are {len(lacking) - _MOST_LOOK_UPS} more, which --json lists.")


def _dated(one: Attack | Roll) -> str:
    return f"Turn {one.turn}: {one.title}" if one.turn else one.title


def _in_brief(attack: Attack) -> list[list[str]]:
    said = ", ".join(f"{one.result} {percent(one.chance)}" for one in attack.results)
    return [["Results", said]] if said else []


def _results(attack: Attack) -> Iterator[Line]:
    yield heading("Results, as the attackers' loss / the defenders', and R for a retreat")
    yield Rows(
        [[one.result, percent(one.chance), "#" * round(_BAR * one.chance)] for one in attack.results], right=(1,)
    )
    yield heading("With one more" if attack.one_more else "In all")
    rows = [[*_outlook(attack), "As ordered"], *([*_outlook(one), one.text] for one in attack.one_more)]
    yield Rows([["Column", "DRM", "Retreat", "Inflicts", "Loses", ""], *rows], right=(0, 1, 2, 3, 4))


def _outlook(one: AttackOutlook) -> list[str]:
    drm = "?" if one.drm is None else f"{one.drm:+g}" if one.drm else "0"
    retreat = "?" if one.retreat is None else percent(one.retreat)
    return [figure(one.column), drm, retreat, figure(one.defender_loses), figure(one.attacker_loses)]
