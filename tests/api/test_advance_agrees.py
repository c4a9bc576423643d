"""Checking several turns at once comes to the same as advancing, and then checking what is left."""

import random
from dataclasses import replace

import pytest
from helpers.covered_games import GAMES, WITH_HOUSE_RULES
from helpers.covering import Drawing
from ruamel.yaml import YAML

from staffwork import api
from staffwork.model.logic.terms import Const
from staffwork.model.rulebook.symbols import NOW, UNIT
from staffwork.solvers.check.legality import check

FERRY = YAML(typ="safe").load("""
format: 1
game:
  turns: 6
  unit: {price: number}
  place: {port: flag}
  links: [road]
  marks: {worn: lasting, tired: one-turn}
  phases:
    - {name: Yard, orders: {mend: {shape: act, loses: [worn]}}}
    - {name: Road, orders: {dash: {shape: move, gains: [worn, tired]}, walk: {shape: path, longest: 2}}}
  rules:
    - {id: "1", allow: mend, when: unit.worn and origin.port}
    - {id: "2", allow: [dash, walk], when: not unit.worn and not unit.tired}
    - {id: "3", charge: [dash, mend], amount: unit.price}
    - {id: "4", income: count(p for p in places if p.port and any(u.price > 0 for u in p.units)) + turn}
components:
  places: {A: {port: true}, B: {}, C: {port: true}, D: {}}
  links: {road: [[A, B], [B, C], [C, D]]}
  units: {Cart: {price: 1/3, count: 2}, Coach: {price: 1.5}, Mule: {price: 0}}
position: {funds: 2, units: {A: [Cart 1, Mule], C: [Cart 2, Coach]}, marks: {worn: [Coach]}}
""")
POSITIONS = {
    **{name: game.position for name, game in GAMES.items()},
    **{f"{name} with house rules": game.position for name, game in WITH_HOUSE_RULES.items()},
    "a user's game": lambda rng: FERRY,
}


def scenario_of(data):
    return api.load(data)._document.scenario


def ending(data, last):
    """The verdict, the cost, and all that the engine counts once game turn `last` is over."""
    own = scenario_of(data)
    verdict = check(replace(own, turns=last - own.board.turn + 1))
    turn, carryover = verdict.trace.turn, api.load(data)._document.definition.carryover()
    spent = verdict.spent
    turn.next_turn()
    lasting = {"reduced", "worn"}
    pieces = {
        piece.name: (place, piece.marks & lasting)
        for place, stack in turn.stock.items()
        for piece in stack
        if place in set(turn.board.places) - {"Airborne"}
        and turn.value(carryover.left_play, {UNIT: piece}).value is False
    }
    counts = {
        (one.attribute.key, *names): value.value
        for one in carryover.tracks
        for names, value in one.readings(turn, turn.board.places)
        if isinstance(value, Const) and value.value not in (0, "coin") and one.attribute.key not in ("zoc", "weather")
    }
    counts |= {census.name: turn.value(census(NOW)) for census in own.game.censuses if "packet" not in str(data)}
    return verdict.verdict, spent, pieces, counts


def trial(name, seed):
    rng = random.Random(f"{name} {seed}")
    while True:
        own = scenario_of(data := POSITIONS[name](rng))
        turns = min(rng.choice([2, 2, 3]), own.board.last_turn - own.board.turn + 1)
        if turns > 1 and check(own := replace(own, turns=turns)).verdict == "legal":
            break
    orders = Drawing(rng, own).draw(eagerness=rng.uniform(5, 10) / len(own.game.steps))
    # A file of several turns says that it leaves these unchecked, and the next position has what they hang on.
    unchecked = {"first", "detect"} if own.game.name == "next-war-iran" else {"first"}
    data = data | {"orders": [one for one in map(own.spell, orders) if unchecked.isdisjoint(one)]}
    last = own.board.turn + turns - 1
    verdict, spent, *end = ending(data, last)
    assert verdict == "legal"
    paid = 0
    while scenario_of(data).board.turn < last:
        currency = scenario_of(data).game.currency
        answer = api.advance(api.load(data))
        assert (answer.verdict, answer.next and answer.next.verdict) == ("legal", "legal"), (answer.needs, answer.next)
        data, paid = answer.scenario, paid + answer.np_spent
        verdict_left, spent_later, *end_later = ending(data, last)
        assert (verdict_left, end_later) == (verdict, end)
        if currency == scenario_of(data).game.currency == own.game.currency:
            assert paid + spent_later.value == pytest.approx(spent.value)
    return orders


@pytest.mark.parametrize("name", [*GAMES, "a user's game"])
def test_advancing_changes_no_verdict_cost_or_end_position(name):
    assert {order.turn for order in trial(name, 0)} >= {0, 1}
