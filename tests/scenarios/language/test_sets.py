"""Numbers and sets, each read on a position that is small enough to count by eye."""

import pytest
from helpers import harbour

from staffwork import api

ORDERS = "{jump: Guard 1, to: Mill}, {walk: Diver, path: [Mill, Fort]}, {shoot: Chief, at: Mill}, {rest: Guard 2}"
"""They leave Guard 2 in Quay, Guard 1 in Mill, and Diver with Chief in Fort."""


@pytest.mark.parametrize(
    ("expression", "number"),
    [
        ("turn * 2 - 1", 3),
        ("7 // 2 + 1 / 4 + abs(-2) + min(1, 5, 0) + max(-1, -2)", 4.25),
        ("count(units) // 3", 1),
        ("count(units) % 3 + (turn - 3) % 2", 2),
        ("sum(u.power for u in units)", 6.5),
        ("sum(p.height for p in places if p.port)", -1),
        ("count(p for p in places['Quay'].neighbours)", 2),
        ("sum(p.height for p in places['Mill'].road)", 5),
        ("count(u for p in places['Mill'].neighbours for u in p.units)", 3),
        ("count(u for u in units if u.tired or u.hurt)", 2),
        ("units['Chief'].power if units['Guard 1'].tired else 0", 3.5),
        ("1 if units['Diver'] in places['Fort'].units else 0", 1),
        ("count(u for u in units if any(v.power > u.power for v in units))", 3),
        ("count(u for p in places for u in p.units if any(v != u for v in p.units))", 2),
        ("count(u for u in units if all(v == u or v.side != u.side for v in places['Mill'].units))", 3),
        ("count(p for p in places if all(n.height < p.height for n in p.neighbours))", 1),
        ("count(u for p in places for u in p.units if any(v.side != u.side for n in p.road for v in n.units))", 3),
        ("count(p for p in places if count(p.units) > sum(count(n.units) for n in p.neighbours))", 1),
        ("count(orders)", 4),
        ("sum(o.unit.power for o in orders if o.kind in ['jump', 'shoot'])", 5.5),
        ("count(o for o in orders if o.origin == o.target)", 1),
        ("sum(o.target.height - o.origin.height for o in places['Quay'].departures)", 7),
        ("count(places['Mill'].arrivals)", 1),
        ("count(o for o in orders if count(o.target.units) > 1)", 1),
        ("count(u for u in units if any(o.unit == u and o.kind == 'walk' for o in orders))", 1),
    ],
)
def test_what_a_number_comes_to(expression, number):
    assert harbour.value(expression, orders=ORDERS) == number


@pytest.mark.parametrize(
    ("when", "holds"),
    [
        ("count(u for u in origin.units if u != unit and u.side == unit.side) == 0", True),
        ("any(u.power > unit.power for u in target.units)", True),
        ("count(target.units) == 1 and count(orders) == 0", True),
        ("unit in origin.units and unit not in target.units", True),
        ("[p.height for p in path] == 7", None),
        ("sum(p.height for p in path) == 7 and sum(p.height for p in via) == 2", True),
        ("places['Mill'] in via and origin not in path and target not in origin.neighbours", True),
        ("any(count(p.units) > 0 for p in via)", False),
    ],
)
def test_a_rule_about_an_order_reads_the_board_as_its_phase_begins(when, holds):
    rule = f'{{id: B, forbid: walk, when: "{when}"}}'
    if holds is None:
        with pytest.raises(api.InputError, match="column 1"):
            harbour.load(rule)
    else:
        assert harbour.cited(rule, orders=ORDERS) == (["B"] if holds else [])


@pytest.mark.parametrize(
    ("when", "column", "message"),
    [
        ("place.port", 1, "has `origin` and `target`"),
        ("unit.", 6, "not finished"),
        ("unit.swims and", 15, "not finished"),
        ("unit.power >=", 14, "not finished"),
        ("(1 if unit.swims else 0) > 1 if unit.hurt", 42, "not finished"),
        ("unit.power = 1", 12, "Compare with =="),
        ("port", 1, "as in origin.port"),
        ("any(u.powr > 1 for u in units)", 5, "Did you mean 'u.power'"),
        ("any(u.swims for u in target.unit)", 22, "Did you mean 'target.units'"),
        ("any(u.swims for u in target)", 22, "a place, not a set"),
        ("target.units", 1, "a set, not a condition"),
        ("target.units > 2", 16, "Count it"),
        ("target == 'Fort'", 11, "Compare its `.name`"),
        ("count(u.power for u in units) > 1", 7, "use `sum`"),
        ("sum(u.swims for u in units) > 1", 5, r"\(1 if ... else 0\)"),
        ("len(target.units) > 1", 1, "Did you mean 'count'"),
        ("max(u.power for u in units) > 1", 1, "use `any` or `all`"),
        ("unit in places", 9, "cannot have a unit"),
        ("places['Frot'].port", 8, "Did you mean 'Fort'"),
        ("any(o.kind == 'wlak' for o in orders)", 15, "Did you mean 'walk'"),
        ("count(origin.units) * count(target.units) > 1", 1, r"multiplies two counts.*A \* \(2 if"),
        ("4 / unit.power > 1", 5, "only a fixed number"),
        ("unit.power ** 2 == 0", 1, "only names"),
        ("999999 * 999999 * 999999 > 1", 1, "twelve digits"),
        ("any(o.target in path for o in orders)", 17, "inside a set of orders"),
        ("any(1 > 0 " + "for p in places " * 6 + ")", 100, "nest 5 deep"),
    ],
)
def test_a_mistake_gives_its_column_and_a_way_to_mend_it(when, column, message):
    with pytest.raises(api.InputError, match=f"Rule B, `when`, column {column}: .*{message}") as raised:
        harbour.load(f'{{id: B, forbid: walk, when: "{when}"}}')
    assert len(raised.value.mistakes) == 1


def test_every_mistake_comes_at_once():
    with pytest.raises(api.InputError) as raised:
        harbour.load('{id: B, limit: "unit.power + place.hieght", to: "\'three\'"}', "{id: C, forbid: wlak}")
    messages = " ".join(one.message for one in raised.value.mistakes)
    assert len(raised.value.mistakes) == 4
    assert all(part in messages for part in ("column 1: 'unit'", "'place.height'", "a text, not a number", "'walk'"))


def test_sets_that_would_be_too_large_to_write_out_are_refused():
    places = {f"P{number}": {"height": number} for number in range(100)}
    uphill = (
        "any(a.height < b.height < c.height < d.height for a in places for b in places for c in places for d in places)"
    )
    game = {"place": {"height": "number"}, "phases": [{"name": "Go", "orders": {"go": "move"}}]}
    with pytest.raises(api.InputError, match=r"would be too large\. Nest fewer sets"):
        api.load({"format": 1, "game": game, "components": {"places": places}, "goals": [{"want": uphill}]})
