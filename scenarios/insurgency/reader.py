"""From a Next War: Insurgency file to a scenario: every name is looked up, and every mistake is noted."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ...model.engine.game import Scenario
from ...model.hexes import is_hex
from ...model.insurgency import vocabulary
from ...model.insurgency.board import LONGEST_GAME, Board
from ...model.insurgency.components import SIDES, Components, Hex, Position, Standing
from ...model.insurgency.game import GAME
from ...model.insurgency.orders import FLIP, INSURGENT
from ...model.rulebook.orders import Order
from ..language.conditions import Word
from ..language.rulings import read_house_rules, read_rulings
from ..schema.hexes import HEX_ADVICE, by_hex
from ..schema.layers import stated
from ..schema.names import Names
from ..schema.turns import Calendar
from ..schema.validate import Unread, validate
from ..text.errors import Mistake, note, quoted
from ..text.source import Entries, Node, mistake
from . import schema
from .components import NEW_UNIT, STAND_INS, ComponentsReader
from .goals import GoalsReader

_OPTIONS = ("7.1", "7.2", "7.3")


def read(tree: Node, mistakes: list[Mistake], unread: Unread) -> Scenario:
    """The scenario, which means nothing if any mistake has been noted."""
    file = validate(schema.File, tree, mistakes, unread)
    assert isinstance(tree, Entries)
    box, now = ComponentsReader(file.components, mistakes), file.position.turn
    if now > (box.components.turns or now):
        message = f"There is no turn {now}: the game ends after turn {box.components.turns} (6.14)."
        mistakes.append(mistake(tree["position"], f"{message} `components: turns` gives its length."))
    calendar = Calendar(now, box.components.turns or max(LONGEST_GAME, now), "6.14", mistakes)
    orders = schema.ORDERS.read(file.orders, tree.get("orders"), box.unit, box.place, calendar, mistakes)
    aims = GoalsReader(file, tree, box, calendar, mistakes)
    position = _position(file.position, file.position.phase or _likely_phase(file, orders), box, mistakes)
    orders = _flipped_in_time(orders, position.phase)
    mistakes += (mistake(tree["orders"], advice) for advice in _beyond_reach(orders, position))
    if file.components.base == "practice" and file.components.even_columns_lower is False:
        mistakes.append(
            mistake(tree["components"], "The practice map has its even columns lower. Remove one of the two.")
        )
    named = [*(name for one in orders for name in (one.origin or "", *one.path)), *(goal.place for goal in aims.goals)]
    scenario = Scenario(
        game=GAME,
        board=Board(box.components, position, named),
        orders=tuple(orders),
        budget=file.budget,
        turns=calendar.span(orders, aims.goals),
        rulings=read_rulings(GAME, file.rulings, mistakes),
        house_rules=read_house_rules(GAME, file.house_rules, _words(), mistakes, unread),
        stand_ins=STAND_INS if file.components.base == "practice" else "",
        notes=tuple(_slips(position, box.components)),
    )
    return scenario if mistakes else aims.given_to(scenario)


def _flipped_in_time(orders: list[Order], phase: str) -> list[Order]:
    """A flip that names no other moment comes at the first that is left of this turn."""
    to_come = vocabulary.STEPS[vocabulary.STEPS.index(vocabulary.PHASES[phase]) :]
    first = next(kind for kind in FLIP.values() if kind.step in to_come)
    return [replace(one, kind=first) if one.kind is FLIP["combat"] and not one.turn else one for one in orders]


def _beyond_reach(orders: list[Order], position: Position) -> Iterator[str]:
    """Why some orders cannot be judged from this file."""
    unseen = {name for name, one in position.hexes.items() if one.hidden}
    if any(one.kind in INSURGENT and (one.origin or one.path[-1]) in unseen for one in orders):
        yield (
            "An insurgent order needs to know its hex's counters. Give `dacs` and `pacs` there in place of `hidden`. "
            "To give support in a defence or an ambush, it is enough to mark the hex `attacked: true`."
        )


def _slips(position: Position, components: Components) -> Iterator[str]:
    for name, one in position.hexes.items():
        described = components.hexes.get(name, Hex())
        no_center = described.center == "none" or (not described.center and described.terrain not in (None, "urban"))
        if one.control == "insurgent" and no_center:
            yield f"{name} is no Population Center, so its `control` counts for nothing (6.2.1)."


def _likely_phase(file: schema.File, orders: list[Order]) -> str:
    """A file that only buys and places counters is in the phase for that. Any other is at the start of its turn."""
    buying = all(isinstance(one, schema.DacsGoal | schema.PacsGoal) for one in file.goals)
    late = all(order.kind.step.phase == vocabulary.REINFORCEMENT.phase for order in orders)
    return "reinforcement" if buying and late and (orders or file.goals) else "start"


def _position(written: schema.Position, phase: str, box: ComponentsReader, mistakes: list[Mistake]) -> Position:
    for place in filter(box.packets.get, written.units):
        note(mistakes, mistake(place, f"{quoted(place)} is a packet, which lists its own units. {HEX_ADVICE}"))
    places = box.units.placed(((box.place(place), units) for place, units in written.units.items()), NEW_UNIT)
    standing: dict[str, dict[str, Any]] = {}
    for name, block, one in by_hex([written.hexes], mistakes):
        standing |= {at: standing.get(at, {}) | stated(one) for at in block}
        if any(standing[at].get("active", 0) > standing[at].get("dacs", 0) for at in block):
            advice = "`dacs` counts the Active ones too."
            note(mistakes, mistake(name, f"{name} has more Active DACs than DACs. {advice}"))
    sides, options = Names("side", mistakes, names=SIDES), Names("optional rule", mistakes, names=_OPTIONS)
    counts = {(key,): getattr(written, key) for key in ("ip", "pool", "pacs", "sof", "battalions")}
    tracks: dict[tuple[str, ...], int] = {key: count for key, count in counts.items() if count is not None}
    tracks |= {("replacements", nation): count for nation, count in box.nations.keyed(written.replacements).items()}
    tracks |= {("last_vp", side): vp for side, vp in sides.keyed(written.last_vp).items()}
    landed = {name for name, packet in box.components.packets.items() if places.keys() & packet.units}
    for name in (name for name in written.withdrawn if box.packets.get(name) in landed):
        note(mistakes, mistake(name, f"{quoted(name)} is withdrawn, and has a unit in play. Remove one of the two."))
    return Position(
        phase=phase,
        turn=written.turn,
        tracks=tracks,
        hexes={name: Standing(**one) for name, one in standing.items()},
        places=places,
        reduced=frozenset(map(box.unit, written.reduced)),
        packets=frozenset(box.packets.find(name) or name for name in written.packets) | landed,
        withdrawn=frozenset(box.packets.find(name) or name for name in written.withdrawn),
        initiative=written.initiative,
        options=frozenset(options.find(name) or name for name in written.options),
    )


def _words() -> dict[str, Word]:
    """What the `when` of a house rule can name."""
    order, unit = vocabulary.Order(1), vocabulary.unit
    words = {
        "unit.nation": Word(unit.nation, "a text", schema.NATION),
        "unit.type": Word(unit.type, "a text", schema.TYPE),
        "unit.size": Word(unit.size, "a text", schema.SIZE),
        "unit.attack": Word(unit.attack, "a number"),
        "unit.er": Word(unit.er, "a number"),
    }
    for role, end in (("origin", order.origin), ("target", order.target)):
        words[f"{role}.name"] = Word(end.name, "a text", _hex_in_a_condition)
        words[f"{role}.terrain"] = Word(end.terrain, "a text", schema.TERRAIN)
        words[f"{role}.center"] = Word(end.center, "a text", schema.CENTER)
        words[f"{role}.held"] = Word(end.held, "true or false")
        words[f"{role}.zoc"] = Word(end.zoc, "true or false")
    return words


def _hex_in_a_condition(name: str) -> str:
    if not is_hex(name):
        raise ValueError(f"names no hex. {HEX_ADVICE}")
    return name
