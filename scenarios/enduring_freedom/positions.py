"""A position as a file writes it and as the prompt shows it, and corrections to one in the file's keys."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from ...model.enduring_freedom.board import Board
from ...model.enduring_freedom.components import ELIMINATED_BOX, MOBILIZATION_BOX, Islamist
from ...model.enduring_freedom.play.corrections import Correction
from ...model.rulebook.attributes import Values
from ...model.rulebook.messages import counted
from ..load import Document, with_entries
from ..schema.names import key
from ..text.errors import InputError, Mistake, quoted, suggestion
from ..text.source import Entries, Items, Node, at, mistake

KEYS = (
    *("np", "jihad", "units", "reduced", "full", "eliminated"),
    *("face_down", "assets", "islamists", "islamists_eliminated", "happened", "in_effect"),
)
ELIMINATE = "eliminate"
"""Under a zone of `islamists`, in a correction: the counters that go from there to the Eliminated Box."""
EXAMPLE = "{np: 41, reduced: [Rangers 1], islamists: {Kabul: {hidden: 3}}}"


def write_position(position: Values) -> dict[str, Any]:
    islamists = {
        zone: _stated(hidden=stack.hidden or None, revealed=_counters(stack.revealed))
        for zone, stack in position.islamists.items()
    }
    return _stated(
        turn=position.turn,
        phase=position.phase,
        np=position.np,
        jihad=position.jihad,
        **_whereabouts(position.places),
        reduced=sorted(position.reduced),
        flown=sorted(position.flown),
        cas=sorted(position.cas),
        given=[_stated(**vars(one) | {"count": None if one.count == 1 else one.count}) for one in position.given],
        face_down=dict(position.face_down),
        assets=dict(position.assets),
        islamists=islamists,
        islamists_eliminated=_counters(position.islamists_eliminated),
        underground=_counters(position.underground),
        happened=dict(position.happened),
        in_effect=dict(position.in_effect),
    )


def describe_position(shown: Mapping[str, Any]) -> list[list[str]]:
    """A written position, as a row for each place."""
    units, face_down, islamists = (shown.get(section, {}) for section in ("units", "face_down", "islamists"))
    rows = []
    for place in sorted({*units, *face_down, *islamists}):
        ours = [_described_unit(name, shown) for name in units.get(place, ())]
        ours += [f"{face_down[place]} face down"] if place in face_down else []
        theirs = _described_islamists(islamists.get(place, {}))
        rows.append([place, "  against  ".join(filter(None, [", ".join(ours), theirs]))])
    ready = ", ".join(f"{count} {asset}" for asset, count in shown.get("assets", {}).items())
    killed = len(shown.get("islamists_eliminated", ()))
    lost = [*shown.get("eliminated", ()), *([counted(killed, "Islamist unit")] if killed else [])]
    underground = _described_islamists({"revealed": shown.get("underground", ())})
    boxes = {"Ready": ready, "Underground": underground, "Eliminated": ", ".join(lost)}
    boxes["Happened"] = ", ".join(f"{event} (turn {turn})" for event, turn in shown.get("happened", {}).items())
    boxes["In effect"] = ", ".join(f"{rule} (through turn {turn})" for rule, turn in shown.get("in_effect", {}).items())
    return [*rows, *([title, text] for title, text in boxes.items() if text)]


def _described_unit(name: str, shown: Mapping[str, Any]) -> str:
    marks = [word for key, word in (("reduced", "reduced"), ("cas", "on call")) if name in shown.get(key, ())]
    return f"{name} ({', '.join(marks)})" if marks else name


def _described_islamists(stack: Mapping[str, Any]) -> str:
    counters = [
        f"{one.get('type', '')} {one.get('combat', '')}{'e' if one.get('elite', False) else ''}".strip() or "?"
        for one in stack.get("revealed", ())
    ]
    counters += [f"{stack['hidden']} hidden"] if "hidden" in stack else []
    return f"Islamists [{', '.join(counters)}]" if counters else ""


def write_correction(correction: Correction) -> dict[str, Any]:
    islamists: dict[str, dict[str, object]] = {zone: {"hidden": count} for zone, count in correction.hidden.items()}
    for zone, counters in correction.revealed.items():
        islamists.setdefault(zone, {})["revealed"] = _counters(counters)
    for zone, counters in correction.killed.items():
        islamists.setdefault(zone, {})[ELIMINATE] = _counters(counters)
    return _stated(
        np=correction.np,
        jihad=correction.jihad,
        **_whereabouts(correction.places),
        reduced=sorted(correction.reduced),
        full=sorted(correction.full),
        face_down=dict(correction.face_down),
        assets=dict(correction.assets),
        islamists=islamists,
        islamists_eliminated=_counters(correction.islamists_eliminated),
        happened=dict(correction.happened),
        in_effect=dict(correction.in_effect),
    )


def correction_between(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    """The correction that makes one written position of another. What none can change is left in, to be refused."""

    def places(position: Mapping[str, Any]) -> dict[str, str]:
        stacks = {**position.get("units", {}), ELIMINATED_BOX: position.get("eliminated", ())}
        return {unit: place for place, units in stacks.items() for unit in units}

    def changes(section: str, nothing: object) -> dict[str, Any]:
        before, after = old.get(section, {}), new.get(section, {})
        return {name: after.get(name, nothing) for name in before | after if before.get(name) != after.get(name)}

    was, now = places(old), places(new)
    moved = {unit: now.get(unit, MOBILIZATION_BOX) for unit in was | now if was.get(unit) != now.get(unit)}
    reduced = [set(one.get("reduced", ())) for one in (old, new)]
    plain = [name for name in ("np", "jihad", "turn", "phase") if old.get(name) != new.get(name)]
    return {name: new.get(name) for name in plain} | _stated(
        **_whereabouts(moved),
        reduced=sorted(reduced[1] - reduced[0]),
        full=sorted(reduced[0] - reduced[1]),
        face_down=changes("face_down", 0),
        assets=changes("assets", 0),
        happened=changes("happened", 0),
        in_effect=changes("in_effect", 0),
        islamists={zone: {"hidden": 0, "revealed": []} | one for zone, one in changes("islamists", {}).items()},
        islamists_eliminated=new.get("islamists_eliminated", [])[len(old.get("islamists_eliminated", ())) :],
    )


def read_correction(document: Document, node: Node) -> Correction:
    """Read a correction as a position, once the things that no position says are set apart."""
    if not isinstance(node, Entries) or not node:
        raise InputError(mistake(node, f"A correction needs the form {EXAMPLE}."))
    if unknown := [_cannot_set(name) for name in node if name not in KEYS]:
        raise InputError(*unknown)
    written = at(Entries(node), node.spot)
    full = _units(document, "full", written.pop("full", None))
    boxed: frozenset[str] = frozenset()
    if isinstance(stacks := written.get("units"), Entries):
        box = next((name for name in stacks if key(name) == key(MOBILIZATION_BOX)), "")
        boxed = _units(document, "units", stacks.get(box))
        written["units"] = at(Entries({name: one for name, one in stacks.items() if name != box}), stacks.spot)
    killed: dict[str, tuple[Islamist, ...]] = {}
    if isinstance(forces := written.get("islamists"), Entries):
        written["islamists"] = forces = at(Entries(forces), forces.spot)
        for zone, one in forces.items():
            if isinstance(one, Entries) and ELIMINATE in one:
                forces[zone] = at(Entries({name: part for name, part in one.items() if name != ELIMINATE}), one.spot)
                named = one[ELIMINATE] if isinstance(one[ELIMINATE], Items) else Items([one[ELIMINATE]])
                shown = Entries({"islamists": Entries({zone: Entries({"revealed": named})})})
                killed |= {place: stack.revealed for place, stack in _read(document, shown).islamists.items()}
    position = _read(document, written)
    stated = dict(zip(position.islamists, forces.values(), strict=True)) if isinstance(forces, Entries) else {}
    correction = Correction(
        np=position.np,
        jihad=position.jihad,
        places={**position.places, **dict.fromkeys(sorted(boxed), MOBILIZATION_BOX)},
        reduced=position.reduced,
        full=full,
        face_down=position.face_down,
        assets=position.assets,
        hidden={zone: position.islamists[zone].hidden for zone, one in stated.items() if "hidden" in (one or ())},
        revealed={zone: position.islamists[zone].revealed for zone, one in stated.items() if "revealed" in (one or ())},
        islamists_eliminated=position.islamists_eliminated,
        killed=killed,
        happened=position.happened,
        in_effect=position.in_effect,
    )
    if correction == Correction():
        raise InputError(mistake(node, f"This correction changes nothing. Give values, as in {EXAMPLE}."))
    return correction


def _cannot_set(name: str) -> Mistake:
    hint = "Put a space after the colon." if ":" in name else suggestion(name, KEYS)
    return mistake(name, f"A correction cannot set {quoted(name)}. {hint}")


def _units(document: Document, under: str, names: Node) -> frozenset[str]:
    if isinstance(names, Entries):
        raise InputError(mistake(names, f"{quoted(under)} needs a list of units, such as [a, b]."))
    return _read(document, Entries({"reduced": names})).reduced if names else frozenset()


def _read(document: Document, position: Entries) -> Values:
    board = with_entries(document, {"position": position, "orders": None, "goals": None}).board
    assert isinstance(board, Board)
    return board.position


def _whereabouts(places: Mapping[str, str]) -> dict[str, object]:
    stacks: dict[str, list[str]] = {}
    for name, place in sorted(places.items(), key=lambda one: (one[1], one[0])):
        stacks.setdefault(place, []).append(name)
    eliminated = stacks.pop(ELIMINATED_BOX, [])
    return {"units": stacks, "eliminated": eliminated}


def _counters(counters: Iterable[Islamist]) -> list[object]:
    return [
        _stated(type=None if one.type == "fighters" else one.type, combat=one.combat, elite=one.elite or None)
        for one in counters
    ]


def _stated(**fields: object) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value not in (None, [], {})}
