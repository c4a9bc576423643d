"""What a turn puts at risk under an owner's procedures."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from helpers.procedures import SUSTAINMENT, at_risk, event, react, scenario
from helpers.table import COMPONENTS, HIDDEN

from staffwork import api
from staffwork.cli.reports import parts

CUT_OFF, FAR = {"eliminated": "1/6", "reduced": "1/3"}, {"reduced": "1/6"}


def test_supply_is_traced_past_no_islamist():
    assert at_risk(SUSTAINMENT, Gate="Foot") == {}
    assert at_risk(SUSTAINMENT, Field="Foot") == {"Foot": FAR}
    assert at_risk(SUSTAINMENT, Field="Foot", islamists={"Gate": HIDDEN}) == {"Foot": CUT_OFF}
    assert at_risk(SUSTAINMENT, Field="Foot", Strip="FOB 1", islamists={"Gate": HIDDEN}) == {}


def test_a_route_can_be_held_to_roads():
    assert at_risk(SUSTAINMENT, Plain="Foot") == {"Foot": FAR}
    assert at_risk(SUSTAINMENT | {"trace_along": "roads"}, Plain="Foot") == {"Foot": CUT_OFF}


@pytest.mark.parametrize("seed", range(4))
def test_distances_agree_with_relaxing_every_border(seed):
    zones = list(COMPONENTS["zones"])
    blocked = set(Random(seed).sample(zones, 2))
    steps = dict.fromkeys(zones, 99) | {"Gate": 1}
    for _, pair in product(zones, [*COMPONENTS["roads"], *COMPONENTS["borders"]]):
        for one, other in (pair, reversed(pair)):
            steps[one] = min(steps[one], 99 if other in blocked else steps[other] + 1)
    trace = {key: SUSTAINMENT[key] for key in ("trace_to", "trace_through")}
    file = scenario(event({"np": "distance"}, each="zone", **trace), islamists=dict.fromkeys(blocked, HIDDEN))
    assert {one.place: one.np for one in api.check(api.load(file)).at_risk} == steps


def test_the_board_is_read_as_the_orders_leave_it():
    assert at_risk(SUSTAINMENT, Gate="Foot", orders=[{"march": "Foot", "path": ["Town"]}]) == {"Foot": FAR}
    assert at_risk(SUSTAINMENT, Town="Foot", orders=[{"march": "Foot", "path": ["Gate"]}]) == {}
    paid = at_risk(event({"jihad": 1}, when="np == 38"), orders=[{"mobilize": "Foot", "to": "Gulf"}])
    assert paid == {None: {"Jihad +1": "1"}}


def test_a_hit_on_a_last_step_is_told_as_an_elimination():
    cut_off = {"islamists": {"Gate": HIDDEN}}
    assert at_risk(SUSTAINMENT, Field="Foot, Tanks", reduced=["Foot"], **cut_off) == {
        "Foot": {"eliminated": "1/2"},
        "Tanks": {"eliminated": "1/2"},
    }


def test_the_chances_are_those_of_playing_every_roll():
    table = {"4 or less": "eliminate", "5-7": {"reduce": "unit", "np": -2}, "8": {"np": 3}, ">8": None}
    procedure = SUSTAINMENT | {"dice": 2, "modifier": "-1", "table": table}
    [risk] = api.check(api.load(scenario(procedure, Field="Foot"))).at_risk
    game, fates, points = react(procedure, Field="Foot"), Counter(), 0
    for dice in product(range(1, 7), repeat=2):
        state = game.answer(dice)
        fates[next((fate for fate in ("eliminated", "reduced") if fate in state.position), state.np)] += Fraction(1, 36)
        points += Fraction(state.np - 40, 36)
        game.undo()
    assert [Fraction(one.exactly) for one in risk.possibilities] == [fates["eliminated"], fates["reduced"], fates[43]]
    assert risk.np == pytest.approx(points)


def test_an_event_that_has_happened_is_no_risk():
    events = event(None, table={"1-2": {"name": "Escape", "once": True, "np": -3}, "3-6": {"jihad": 1}})
    assert at_risk(events) == {None: {"Escape (NP -3)": "1/3", "Jihad +1": "2/3"}}
    assert at_risk(events, happened={"escape": 1}) == {None: {"Jihad +1": "2/3"}}


def test_the_average_follows_a_then():
    second = {"id": "29.1", "each": "zone", "when": "place.airbase", "result": {"np": "-1d"}}
    [risk] = api.check(api.load(scenario(event(None, table={"1-3": {"then": "29.1"}, "4-6": None}), second))).at_risk
    assert risk.np == -3.5


def test_a_missing_border_is_asked_for_only_where_the_roll_hangs_on_it():
    def risks(**more):
        units = {"Foot": COMPONENTS["units"]["Foot"]}
        box = {"units": units, "procedures": [SUSTAINMENT], **more}
        position = {"turn": 2, "np": 30, "units": {"Kabul": ["Foot"]}}
        return api.check(
            api.load({"format": 1, "game": "enduring-freedom", "components": box, "position": position})
        ).at_risk

    [risk] = risks()
    assert risk.np is None and not risk.possibilities and "road" in risk.needs[0].question
    assert risks(roads=[["Kabul", "Pakistan"]]) == []


def test_a_plan_reports_it_for_each_turn():
    file = scenario(SUSTAINMENT, Gate="Foot") | {"goals": [{"ground": "Strip", "strength": 3, "by": 3}], "budget": 0}
    answer = api.plan(api.load(file))
    assert (3, "Strip") in [(one.turn, one.place) for one in answer.at_risk]
    shown = [cell for line in parts.at_risk(answer) for row in getattr(line, "rows", ()) for cell in row]
    assert "Turn 3: Sustainment (27.1)" in shown
    assert "On 1d+2: reduced 1/6 (16.7%). On average -0.17 NP, by a stand-in NP table." in shown


def test_a_loss_costs_what_the_owners_table_says():
    [risk] = api.check(api.load(scenario(SUSTAINMENT, Field="Foot", charts={"np": {"reduction": "1d"}}))).at_risk
    assert risk.text.endswith("On average -0.58 NP.")
