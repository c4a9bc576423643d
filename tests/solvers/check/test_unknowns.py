"""A verdict on missing facts is the one that every way of filling them in gives."""

import copy
import random
from itertools import product

import pytest
from helpers import seeded
from helpers.naive import referee
from helpers.seeded import SMALL

from staffwork import api

FOOT = {"contingent": "US", "type": "infantry", "combat": 3, "cost": 2}
JETS = {"contingent": "US", "type": "air", "combat": 4, "cost": 3}
UNITS = {"Foot": FOOT | {"count": 4}, "Paras": FOOT | {"airmobile": True}, "Jets": JETS}


def printed(units, orders=(), components=None, np=30, islamists=None, **sections):
    return {
        "format": 1,
        "game": "enduring-freedom",
        "components": {"units": UNITS, **(components or {})},
        "position": {"turn": 2, "np": np, "units": units, "islamists": islamists or {}},
        "orders": list(orders),
        **sections,
    }


def check(*arguments, **keywords):
    return api.check(api.load(printed(*arguments, **keywords)))


def lines(answer):
    return [need.line for need in answer.needs]


def march(*path):
    return {"march": "Foot 1", "path": list(path)}


@pytest.mark.parametrize(
    ("components", "verdict"),
    [
        ({}, "undetermined"),
        ({"borders": [["Kabul", "Ghazni"]]}, "legal"),
        ({"roads": [["Ghazni", "Kabul"]]}, "legal"),
        ({"no_borders": [["Kabul", "Ghazni"]]}, "illegal"),
        ({"zones": {"Ghazni": {"neighbours": ["Gardez"]}}}, "illegal"),
    ],
)
def test_a_border(components, verdict):
    answer = check({"Kabul": ["Foot 1"]}, [march("Ghazni")], components)
    assert answer.verdict == verdict
    assert lines(answer) == ["borders|no_borders: [[Ghazni, Kabul]]"] * (verdict == "undetermined")


def test_a_price_a_capacity_and_the_np_are_asked_for_only_when_they_matter():
    unpriced = {"units": {"Guns": {"contingent": "US", "type": "artillery"}}}
    assert lines(check({}, [{"mobilize": "Guns", "to": "Persian Gulf"}], unpriced)) == ["units: {Guns: {cost: NUMBER}}"]
    assert lines(check({}, [{"mobilize": "Jets", "to": "Pakistan"}])) == ["staging: {Pakistan: {capacity: NUMBER}}"]
    assert lines(check({}, [{"mobilize": "Jets", "to": "Persian Gulf"}], np=None)) == ["np: NUMBER"]
    assert check({"Kabul": ["Foot 1"]}, [march("Bagram")], np=None).verdict == "legal"


def test_nothing_is_asked_when_the_orders_are_illegal_anyway():
    answer = check({"Ghazni": ["Foot 1"]}, [march("Khyber", "Gardez")])
    assert (answer.verdict, [one.rule for one in answer.violations], answer.needs) == ("illegal", ["16.4"], [])


def test_a_field_that_is_either_no_base_or_too_small_is_illegal_with_both_reasons():
    flights = [{"transfer": f"Foot {number}", "to": "Kabul"} for number in (1, 2, 3)]
    answer = check({"Persian Gulf": ["Foot 1", "Foot 2", "Foot 3"], "Kabul": ["Foot 4"]}, flights)
    assert answer.verdict == "illegal"
    assert [(one.rule, one.certain) for one in answer.violations] == [("19.1", False), ("19.3", False)]


def test_the_book_says_that_a_city_is_no_mountain():
    assault = [{"assault": "Paras", "to": "Ghazni"}]
    assert lines(check({"Persian Gulf": ["Paras"]}, assault)) == ["zones: {Ghazni: {terrain: clear|mountain|desert}}"]
    assert check({"Persian Gulf": ["Paras"]}, assault, {"zones": {"Ghazni": {"kind": "city"}}}).verdict == "legal"


def test_a_plan_uses_known_facts_alone_and_names_the_look_ups_that_could_improve_it():
    goals = [{"ground": "Kabul", "strength": 6, "worth": 1}, {"ground": "Bagram", "strength": 6, "worth": 1}]
    data = printed({"Persian Gulf": ["Foot 1", "Foot 2"], "Kabul": ["Foot 3"], "Bagram": ["Foot 4"]}, goals=goals, np=1)
    answer = api.plan(api.load(data))
    assert (answer.status, answer.score) == ("optimal", 1)
    assert "known facts" in answer.objective
    assert api.check(api.load(data | {"orders": answer.orders})).verdict == "legal"
    assert api.plan(api.load(data | {"goals": goals[1:]})).needs == []


@pytest.mark.usefixtures("no_reasons")
def test_a_required_goal_that_hangs_on_a_fact_is_unknown_not_impossible():
    data = printed({"Kabul": ["Foot 1"]}, goals=[{"ground": "Ghazni", "strength": 3}], np=1)
    answer = api.plan(api.load(data))
    assert (answer.status, lines(answer)[0]) == ("unknown", "borders|no_borders: [[Ghazni, Kabul]]")
    assert api.plan(api.load(data | {"goals": [{"ground": "Ghazni", "strength": 4}]})).status == "impossible"


def test_a_way_over_two_unknown_borders_keeps_a_goal_from_being_called_impossible():
    components = {"no_borders": [["Gardez", "Ghazni"]], "zones": {"Gardez": {"airbase": False}}}
    data = printed({"Gardez": ["Foot 1"]}, [], components, np=1, goals=[{"ground": "Ghazni", "strength": 3}])
    data["components"]["zones"]["Ghazni"] = {"airbase": False}
    assert api.plan(api.load(data)).status == "unknown"


def test_a_strike_on_unknown_terrain_counts_for_what_it_surely_has():
    goals = [{"strike": "Gardez", "strength": strength, "worth": 1} for strength in (3, 4)]
    data = printed({"Persian Gulf": ["Jets"]}, islamists={"Gardez": {"revealed": [{"combat": 1}]}}, goals=goals, np=1)
    answer = api.plan(api.load(data))
    assert answer.score == 1
    assert "zones: {Gardez: {terrain: clear|mountain|desert}}" in lines(answer)


def _with_facts_hidden(data, rng):
    """The scenario on `base: printed` with three facts left out, and each way to put them back."""
    components = data["components"]
    named = [zone for zone in components["zones"] if f"'{zone}'" in str(data["orders"])] or list(components["zones"])
    choices = {(zone, "airbase"): [False, True] for zone in named}
    regions = (zone for zone in named if components["zones"][zone]["kind"] == "region")
    choices |= {(zone, "terrain"): ["clear", "mountain", "desert"] for zone in regions}
    hidden = rng.sample(sorted(choices), min(3, len(choices)))

    def filled(values):
        made = copy.deepcopy(data)
        for (zone, key), value in zip(hidden, values, strict=True):
            made["components"]["zones"][zone][key] = value
        return made

    partial = filled([None] * len(hidden))
    own = partial["components"]
    for zone, spec in own["zones"].items():
        own["zones"][zone] = {"terrain": "clear", "airbase": False} | spec
    places = [*own["staging"], *own["zones"]]
    roads = [*own["roads"], *([area, zone] for area, spec in own["staging"].items() for zone in spec.get("roads", []))]
    pairs = [[one, other] for one in places for other in places if one < other]
    for key, joined in (("no_roads", roads), ("no_borders", [*roads, *own["borders"]])):
        own[key] = [pair for pair in pairs if pair not in joined and pair[::-1] not in joined]
    own |= {"base": "printed", "recruits": {"count": 0}}
    partial["position"]["face_down"] = data["position"]["face_down"] = {}
    return partial, hidden, {values: filled(values) for values in product(*(choices[fact] for fact in hidden))}


@pytest.mark.parametrize("seed", range(80))
def test_the_verdict_and_the_questions_match_trying_every_value(seed):
    data = seeded.scenario(seed, SMALL, orders=True)
    partial, hidden, worlds = _with_facts_hidden(data, random.Random(seed))
    legal = {values: referee.judge(world).legal for values, world in worlds.items()}
    answer = api.check(api.load(partial), other_rulings=False)
    outcomes = set(legal.values())
    assert answer.verdict == ("undetermined" if len(outcomes) == 2 else "legal" if True in outcomes else "illegal")

    def decides(at):
        others = {(values[:at] + values[at + 1 :], verdict) for values, verdict in legal.items()}
        return any((rest, not verdict) in others for rest, verdict in others)

    wanted = {f"zones: {{{zone}: {{{key}" for at, (zone, key) in enumerate(hidden) if decides(at)}
    assert {line.rpartition(":")[0] for line in lines(answer)} == wanted
