"""The player's word on what Staffwork does not know: events, sustainment, or a hit taken by another unit."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import field

from ...dataclass import dataclass
from ...rulebook.messages import counted, listed
from ..components import ELIMINATED_BOX, MOBILIZATION_BOX, Islamist
from . import ordering
from .fog import label
from .questions import Refusal
from .state import GameState


@dataclass(frozen=True)
class Correction:
    """Whatever it does not name stays as it is."""

    np: int | None = None
    jihad: int | None = None
    places: Mapping[str, str] = field(default_factory=dict)
    reduced: frozenset[str] = frozenset()
    full: frozenset[str] = frozenset()
    face_down: Mapping[str, int] = field(default_factory=dict)
    assets: Mapping[str, int] = field(default_factory=dict)
    hidden: Mapping[str, int] = field(default_factory=dict)
    revealed: Mapping[str, tuple[Islamist, ...]] = field(default_factory=dict)
    islamists_eliminated: tuple[Islamist, ...] = ()
    """These join those that already are."""
    killed: Mapping[str, tuple[Islamist, ...]] = field(default_factory=dict)
    """These go there from a zone."""
    happened: Mapping[str, int] = field(default_factory=dict)
    in_effect: Mapping[str, int] = field(default_factory=dict)
    """As a position has these two, but that 0 takes an event or a rule out."""


def correct(state: GameState, correction: Correction) -> None:
    """It scores nothing: any NP that an event brings are part of the correction."""
    known = ordering.faults(state)
    _lay_over(state, correction)
    state.tell(f"Corrected: {'; '.join(_in_words(correction))}.")
    state.end_if_spent()
    faults = [fault for subject, fault in ordering.faults(state).items() if subject not in known]
    if (jihad := correction.jihad) is not None and state.charts.on_the_track(jihad) != jihad:
        faults.append(f"The Jihad track runs from {min(state.charts.jihad)} to {max(state.charts.jihad)}.")
    if faults:
        raise Refusal(*faults)
    ordering.prune(state)


def _lay_over(state: GameState, correction: Correction) -> None:
    position = state.position
    off_the_map = {name for name, place in correction.places.items() if place in (ELIMINATED_BOX, MOBILIZATION_BOX)}
    state.change(
        np=position.np if correction.np is None else correction.np,
        jihad=position.jihad if correction.jihad is None else correction.jihad,
        places={name: at for name, at in {**position.places, **correction.places}.items() if at != MOBILIZATION_BOX},
        reduced=(position.reduced | correction.reduced) - correction.full - off_the_map,
        flown=position.flown - off_the_map,
        cas=position.cas - off_the_map,
        face_down={zone: count for zone, count in {**position.face_down, **correction.face_down}.items() if count},
        assets={asset: count for asset, count in {**position.assets, **correction.assets}.items() if count},
        islamists_eliminated=(*position.islamists_eliminated, *correction.islamists_eliminated),
        happened={event: turn for event, turn in {**position.happened, **correction.happened}.items() if turn},
        in_effect={rule: turn for rule, turn in {**position.in_effect, **correction.in_effect}.items() if turn},
    )
    if correction.in_effect:
        state.read_the_counters_again()
    # Where hidden counters are taken away, nobody can say which are left.
    thinned = [zone for zone, count in correction.hidden.items() if count < state.islamists(zone).hidden]
    state.concealed = {zone: known for zone, known in state.concealed.items() if zone not in thinned}
    for zone in {**correction.hidden, **correction.revealed}:
        state.put(zone, correction.hidden.get(zone), correction.revealed.get(zone))
    for zone, counters in correction.killed.items():
        for counter in counters:
            _eliminate(state, zone, counter)


def _eliminate(state: GameState, zone: str, counter: Islamist) -> None:
    """One that is not face up is taken for a hidden one, which the Eliminated Box reveals (20.2)."""
    stack, known = state.islamists(zone), state.concealed.get(zone, ())
    if counter in stack.revealed:
        state.put(zone, revealed=_without(stack.revealed, counter))
    elif counter in known or stack.hidden > len(known):
        state.concealed = {**state.concealed, zone: _without(known, counter)}
        state.put(zone, hidden=stack.hidden - 1)
    else:
        raise Refusal(f"{zone} has no {label(counter)} to eliminate.")
    state.change(islamists_eliminated=(*state.position.islamists_eliminated, counter))


def _without(counters: tuple[Islamist, ...], one: Islamist) -> tuple[Islamist, ...]:
    at = counters.index(one) if one in counters else len(counters)
    return counters[:at] + counters[at + 1 :]


def _in_words(correction: Correction) -> Iterator[str]:
    if correction.np is not None:
        yield f"{correction.np} NP"
    if correction.jihad is not None:
        yield f"Jihad level {correction.jihad}"
    yield from (f"{name} to {place}" for name, place in correction.places.items())
    yield from (f"{name} reduced" for name in sorted(correction.reduced))
    yield from (f"{name} at full strength" for name in sorted(correction.full))
    yield from (f"{count} face down in {zone}" for zone, count in correction.face_down.items())
    yield from (f"{counted(count, asset)} ready" for asset, count in correction.assets.items())
    for event, turn in correction.happened.items():
        yield f"{event} happened in turn {turn}" if turn else f"{event} has not happened"
    for rule, turn in correction.in_effect.items():
        yield f"{rule} in effect through turn {turn}" if turn else f"{rule} not in effect"
    yield from (f"{count} hidden in {zone}" for zone, count in correction.hidden.items())
    for zone, counters in correction.revealed.items():
        yield f"{listed(map(label, counters)) or 'none'} revealed in {zone}"
    yield from (f"{label(counter)} eliminated" for counter in correction.islamists_eliminated)
    yield from (f"{listed(map(label, those))} eliminated in {zone}" for zone, those in correction.killed.items())
