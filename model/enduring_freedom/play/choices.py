"""The choices that the rules give the player in the midst of a phase, and that play can make by a fixed policy.

Each is put to the player only if they have asked for that, and only where the options differ.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from copy import copy

from ...chance.dice import Volley
from ...chance.rolling import Asking
from ..battle.forces import Fighter
from ..components import Islamist
from . import ordering
from .fog import label
from .questions import RoutineChoice
from .state import GameState

_TARGETING = {"22.2": "22.3", "24.1": "24.2"}
"""For a rule that rolls the dice, the one that picks their targets."""


def choose(state: GameState, question: RoutineChoice) -> Asking[Sequence[str]]:
    chosen: Sequence[str] = (yield question) if state.asks else question.suggested
    return chosen


def one_of(state: GameState, text: str, options: Sequence[str], suggested: str) -> Asking[str]:
    if len(options) == 1:
        return options[0]
    (chosen,) = yield from choose(state, RoutineChoice(text, tuple(options), 1, (suggested,), least=1))
    return chosen


def unit_to_hit(
    state: GameState, zone: str, volley: Volley, units: Sequence[Fighter], hit: int, hits: int
) -> Asking[Fighter]:
    """21.1, 21.3: which of these takes this one of so many hits. The first is the suggestion."""
    steps_left = sum(len(unit.sides) for unit in units) - (hits - hit + 1)
    if not state.asks or steps_left <= 0:
        return units[0]
    # Where one step survives, it is some unit's last, whichever side that unit shows now.
    first, *others = (_likeness(state, unit, unit.sides[-1:] if steps_left == 1 else unit.sides) for unit in units)
    if all(one == first for one in others):
        return units[0]
    by_name = {unit.name: unit for unit in units}
    text = f"{zone}: which unit takes {_the_hit(hit, hits)} from {_fire(volley)}?"
    question = RoutineChoice(text, tuple(by_name), 1, (units[0].name,), 1, tuple(map(_if_hit, units)))
    (name,) = yield question
    return by_name[name]


def islamist_to_hit(
    state: GameState, zone: str, volley: Volley, units: Sequence[Islamist], hit: int, hits: int
) -> Asking[Islamist]:
    """22.3: which of these is eliminated by this one of so many hits. The first is the suggestion."""
    if len(units) <= hits - hit + 1:
        return units[0]
    by_label = {label(unit): unit for unit in units}
    text = f"{zone}: which Islamist is eliminated by {_the_hit(hit, hits)} from {_fire(volley)}?"
    return by_label[(yield from one_of(state, text, list(by_label), label(units[0])))]


def next_battles(state: GameState, zones: Sequence[str]) -> Asking[Sequence[str]]:
    """23.3: one or more of the battles that are still to be fought, in order."""
    if len(zones) == 1:
        return zones
    text = "Which battle is fought next (23.3)? Name one, or several in order."
    return (yield from choose(state, RoutineChoice(text, tuple(zones), len(zones), tuple(zones), 1, in_order=True)))


def return_aircraft(state: GameState, aircraft: Iterable[str]) -> Asking[None]:
    """17.5: each of these that survives goes to a Staging Area with room. The suggestion is the one that it left."""
    places = state.position.places
    homes = {name: places[name] for name in sorted(set(aircraft)) if places.get(name) in state.components.staging}
    if not homes or not (state.asks or (state.edition > 1 and ordering.faults(state))):
        return
    on_the_ground = {name: place for name, place in places.items() if name not in homes}
    free = [name for name in homes if set(_with_room(state, on_the_ground, name)) - {homes[name]}]
    leaving: Sequence[str] = free
    if len(free) > 1:
        text = "Do any aircraft return to another Staging Area than the one that they left (17.5)? Name them."
        question = RoutineChoice(text, tuple(free), len(free), details=tuple(f"from {homes[one]}" for one in free))
        leaving = yield from choose(state, question)
    # Those that go home land first. One whose slot has been taken looks for another, like those that leave.
    displaced = []
    for name in (one for one in homes if one not in leaving):
        if _with_room(state, on_the_ground, name, [homes[name]]):
            on_the_ground[name] = homes[name]
        else:
            displaced.append(name)
    for name in (*leaving, *displaced):
        home = homes[name]
        areas = _with_room(state, on_the_ground, name) or [home]
        if len(free) > 1:
            areas = [area for area in areas if area != home] or areas
        text = f"Where does {name} return (17.5)? It left from {home}."
        on_the_ground[name] = area = yield from one_of(state, text, areas, home if home in areas else areas[0])
        if area != home:
            state.change(places={**state.position.places, name: area})
            state.tell(f"{name} returns to {area} (17.5).")
        elif len(free) > 1:
            state.tell(f"No other Staging Area has room, so {name} returns to {home} (17.5).")


def _with_room(state: GameState, places: Mapping[str, str], aircraft: str, areas: Sequence[str] = ()) -> list[str]:
    """The Staging Areas, of all or of these, where the aircraft would break no rule with the other units so placed."""

    def faults(placed: Mapping[str, str]) -> set[str]:
        trial, position = copy(state), state.position
        trial.change(places=placed, reduced=position.reduced.intersection(placed))
        return set(ordering.faults(trial).values())

    known = faults(places)
    return [area for area in areas or state.components.staging if faults({**places, aircraft: area}) <= known]


def _likeness(state: GameState, unit: Fighter, sides: object) -> tuple[object, ...]:
    """Equal for two units that nothing in the game tells apart. An order or a house rule can name one."""
    position, name = state.position, unit.name
    named = bool(state.house_rules) or any(order.unit == name for order in state.orders)
    return sides, state.components.units[name], position.places[name], name in position.flown, named and name


def _the_hit(hit: int, hits: int) -> str:
    return "the hit" if hits == 1 else f"hit {hit} of {hits}"


def _fire(volley: Volley) -> str:
    return f"{volley.name} ({_TARGETING.get(volley.rule, volley.rule)})"


def _if_hit(unit: Fighter) -> str:
    front, *back = (f"{side.combat}{'e' if side.elite else ''}" for side in unit.sides)
    return f"{front}, reduced to {back[0]}" if back else f"{front}, eliminated"
