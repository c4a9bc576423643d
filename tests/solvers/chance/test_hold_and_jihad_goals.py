"""Goals to hold a zone and to lower the Jihad level, against enumeration."""

import random
from fractions import Fraction
from itertools import product

import pytest
from helpers.small_games import game, load, unit, with_legal_orders

from staffwork import api

TRACK = {1: {"number": 0}, 9: {"number": 0}}
SHIFTS = (-1, -1, -1, 0, 0, 1)


@pytest.mark.parametrize("seed", range(2))
def test_a_chance_to_hold_that_legal_orders_reach_is_planned_for_no_more(seed):
    """These have hidden counters, ambushes, ISR and IW."""
    data, drawn = with_legal_orders(seed)
    zone = next(iter(data["position"]["islamists"]))
    checked = [api.check(load(data, orders=one, goals=[{"hold": zone}]), other_rulings=False) for one in drawn[:8]]
    best = max(checked, key=lambda one: one.goals[0].achieved)
    answer = api.plan(load(data, goals=[{"hold": zone, "chance": best.goals[0].achieved}]))
    assert answer.status == "optimal" and answer.np_spent <= best.np_spent


def test_one_more_counter_never_lowers_the_chance_to_hold():
    """The cuts rest on this."""
    rng = random.Random(1)
    ours, theirs = ["1", "2e", "4/2", "3e/1", "3/2f", "5f", "4/2a", "3d"], ["1", "3e", "2a", "4a", "2t", "1l", "2b"]
    for _ in range(10):
        force, enemy = rng.choices(ours, k=rng.randint(2, 5)), " ".join(rng.choices(theirs, k=3))
        before, after = (api.odds(" ".join(one), enemy).battles[0].counterattack.held for one in (force[1:], force))
        assert after >= before - 1e-12


def test_an_empty_zone_is_held_only_with_a_unit_in_it():
    data = game({"Camp": 0, "Town": 0}, {"Foot": unit()}, {"turn": 3, "units": {"Camp": ["Foot"]}}, ("Camp", "Town"))
    data["goals"] = [{"hold": "Town"}]
    assert not api.check(load(data)).goals[0].met
    answer = api.plan(load(data))
    assert (answer.status, answer.orders) == ("optimal", [{"march": "Foot", "path": ["Town"]}])
    assert any("arrive" in note for note in answer.notes)


def by_the_dice(start, attacks, most):
    """14.2, on a track from 1 to 9."""
    good = 0
    for rolls in product(range(1, 7), repeat=attacks):
        level = start
        for roll in rolls:
            level = min(max(level + SHIFTS[roll - 1], 1), 9)
        good += level <= most
    return Fraction(good, 6**attacks)


def with_iw(start, goals, **more):
    assets = {"assets": {"iw": {"cost": 2, "count": 4}}}
    position = {"turn": 3, "jihad": start, "assets": {"iw": 1}}
    return api.load(game({"Town": 0}, {}, position, charts={"jihad": TRACK}, components=assets, goals=goals, **more))


@pytest.mark.parametrize(("start", "most"), [(9, 8), (2, 1)])
def test_a_jihad_level_costs_what_the_dice_say(start, most):
    chances = [by_the_dice(start, attacks, most) for attacks in range(5)]
    checked = api.check(with_iw(start, [{"jihad": most}], orders=[{"buy": "iw", "count": 2}, {"iw": 3}]))
    assert checked.goals[0].achieved == pytest.approx(float(chances[3]))
    for wanted, engine in ((0.3, "cpsat"), (0.55, "z3"), (0.9, "cpsat")):
        costs = [2 * max(attacks - 1, 0) for attacks, chance in enumerate(chances) if chance >= wanted]
        answer = api.plan(with_iw(start, [{"jihad": most, "chance": wanted}]), engine=engine)
        assert (answer.status, answer.np_spent) == (("optimal", min(costs)) if costs else ("impossible", None))
        assert costs or answer.conflict.rules


def test_iw_adds_up_over_several_turns():
    answer = api.plan(with_iw(9, [{"jihad": 4, "chance": 0.001, "by": 4}]))
    assert answer.status == "optimal" and sum(order.get("iw", 0) for order in answer.orders) == 5
    assert answer.goals[0].achieved == pytest.approx(float(by_the_dice(9, 5, 4)))


def test_an_unknown_jihad_level_is_asked_for_and_proves_nothing():
    answer = api.plan(with_iw(None, [{"jihad": 2}]))
    assert answer.status == "unknown" and any("Jihad" in need.question for need in answer.needs)
