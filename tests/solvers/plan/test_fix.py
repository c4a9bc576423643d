from itertools import combinations, permutations, product

import pytest
from helpers import seeded
from helpers.naive import referee
from helpers.seeded import SMALL, TINY
from helpers.table import COMPONENTS, HIDDEN, assault, buy, march, mobilize, transfer

from staffwork import api

NEAR_PEAK = ("Field", "Cave", "Vale")


def every_order(data):
    components = data["components"]
    places = [*components["staging"], *components["zones"]]
    for unit in components["units"]:
        yield from ({verb: unit} for verb in ("demobilize", "refit", "cas"))
        yield from ({verb: unit, "to": to} for verb in ("mobilize", "stage", "transfer", "assault") for to in places)
        yield from ({"strike": unit, "at": at} for at in places)
        yield from ({"march": unit, "path": list(path)} for n in (1, 2, 3) for path in permutations(places, n))
    for count in range(1, 7):
        yield from ({"buy": asset, "count": count} for asset in components["assets"])
        yield {"iw": count}
        for zone in components["zones"]:
            yield from ({"recruit": count, "to": zone}, {"isr": zone, "count": count}, {"edge": zone})
            yield {"strike": "drone", "at": zone, "count": count}


def slot(order):
    verb, what = next(iter(order.items()))
    step = {"assault": "transfer"}.get(verb, verb)
    return step if verb in ("recruit", "isr", "iw", "edge") else (step, what)


def one_change_from(orders, menu):
    for index, old in enumerate(orders):
        for new in ([], *([order] for order in menu if slot(order) == slot(old))):
            yield orders[:index] + new + orders[index + 1 :]
    yield from ([*orders, order] for order in menu)


def legal(data, orders):
    return referee.judge(data | {"orders": orders}).legal


@pytest.mark.parametrize("seed", range(20))
def test_no_repair_is_shorter(seed):
    """An arbitrary order is added, so that some take two changes or more."""
    data = seeded.scenario(seed, TINY, orders=True)
    menu = list(every_order(data))
    data["orders"] = [*data["orders"][:3], menu[seed * 37 % len(menu)]]
    answer = api.fix(api.load(data), time_limit=300)
    assert (answer.status, answer.verdict) == ("optimal", "legal")
    assert legal(data, answer.orders)
    assert (answer.changes == 0) == legal(data, data["orders"])
    if answer.changes > 1:
        assert not any(legal(data, orders) for orders in one_change_from(data["orders"], menu))
    if answer.changes > 2:
        dropped = (list(rest) for rest in combinations(data["orders"], len(data["orders"]) - 1))
        assert not any(legal(data, orders) for rest in dropped for orders in one_change_from(rest, menu))


@pytest.mark.parametrize(("seed", "engine"), [*product(range(12), ["cpsat"]), (1, "z3"), (2, "z3")])
def test_a_list_one_order_away_from_a_legal_one_takes_one_change(seed, engine):
    data = seeded.scenario(seed, SMALL, orders=True)
    answer = api.fix(api.load(data), engine=engine, time_limit=300)
    assert legal(data, answer.orders)
    assert answer.changes == (not legal(data, data["orders"]))


def fix(units, *orders, components=COMPONENTS, islamists=None):
    position = {"turn": 2, "np": 20, "units": units, "islamists": islamists}
    data = {"format": 1, "game": "enduring-freedom", "components": components, "position": position, "orders": orders}
    return api.fix(api.load(data), time_limit=300)


def test_a_unit_is_rerouted_rather_than_dropped_and_as_near_as_can_be():
    assert fix({"Gate": ["Foot"]}, march("Foot", "Town", "Field", "Strip")).orders == [march("Foot", "Town", "Field")]


def test_another_way_to_the_same_place_is_nearest_of_all():
    assert fix({"Gulf": ["Paras 1"]}, transfer("Paras 1", "Field")).orders == [assault("Paras 1", "Field")]


def test_no_unit_is_sent_to_an_enemy_where_another_repair_is_as_short():
    answer = fix({"Gulf": ["Paras 1"]}, assault("Paras 1", "Peak"), islamists=dict.fromkeys(NEAR_PEAK, HIDDEN))
    assert answer.changes == 1 and not any(order["to"] in NEAR_PEAK for order in answer.orders)
    assert not any(note.startswith("Warning") for note in answer.notes)


def test_a_repair_that_leaves_a_unit_with_an_enemy_says_so():
    answer = fix({"Gate": ["Foot"]}, march("Foot", "Town", "Field"), islamists={"Town": HIDDEN})
    assert answer.orders == [march("Foot", "Town")]
    assert answer.notes[0] == "Warning: the repair leaves Foot in Town, where there is an enemy."


def test_a_count_is_cut_no_more_than_it_must_be():
    mix = COMPONENTS["assets"]["drone"]["count"]
    assert fix({}, buy("drone", mix + 2)).orders == [buy("drone", mix)]


def test_one_added_order_beats_two_dropped():
    orders = [{"stage": "Foot", "to": "Port"}, march("Foot", "Gate")]
    assert fix({}, *orders).orders in ([*orders, mobilize("Foot", area)] for area in ("Gulf", "North"))


def test_an_order_that_only_hangs_on_a_missing_fact_is_left_alone():
    units = {"Foot": {"contingent": "US", "type": "infantry", "count": 2}}
    doubtful, wrong = march("Foot 1", "Ghazni"), march("Foot 2", "Khyber", "Tora Bora")
    answer = fix({"Kabul": ["Foot 1", "Foot 2"]}, doubtful, wrong, components={"units": units})
    assert (answer.changes, answer.verdict) == (1, "undetermined")
    assert answer.orders == [doubtful, march("Foot 2", "Khyber")]


def test_no_orders_mend_an_illegal_position():
    answer = fix({"Town": ["Jets 1"]})
    assert (answer.status, answer.changes, answer.violations[0].rule) == ("impossible", None, "8.7")
