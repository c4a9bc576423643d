"""What the Plan, Odds and Rules tabs are told, through the server's routes."""

import inspect
import json
from xml.etree import ElementTree

import pytest
from helpers.small_games import game, unit

from staffwork import api
from staffwork.api.workbench import plan_options

START = {"format": 1, "game": "enduring-freedom", "components": {"base": "practice"}}
POSITION = {"turn": 2, "np": 30, "jihad": 9, "units": {"Pakistan": ["Marines 1"]}}
GOALS = [{"ground": "Khyber", "strength": 1, "worth": 5}, {"ground": "Herat", "strength": 90, "worth": 5}]


def open_with(client, folder, **sections):
    (folder / "a.json").write_text(json.dumps(START | {"position": POSITION} | sections))
    return client.change("open", name="a.json")


def answer_to(client, task, **options):
    job = client.post("/api/jobs", json={"task": task, **options}).raise_for_status().json()
    while not job["done"]:
        job = client.ask(f"jobs/{job['id']}")
    assert "answer" in job, job
    return job["answer"]


def test_every_option_of_plan_has_a_control_that_reaches_it():
    options = set(inspect.signature(api.plan).parameters) - {"scenario", "progress"}
    filled_in = plan_options.PlanOptions(risk="5%", why_not="1", victory="draw", wishes="hold Kabul").model_dump()
    offered, passed = set(), set()
    for scenario in (api.load(START), api.load(START | {"goals": GOALS})):
        offered |= {one["key"] for one in plan_options.controls(scenario)}
        passed |= set(plan_options.keywords(scenario, filled_in))
    assert offered - {"keep"} == passed == options, "Declare the new option in PlanOptions."


def test_an_option_for_another_sort_of_plan_is_neither_offered_nor_passed(client, folder):
    open_with(client, folder, objective={"weights": {"losses": 2}, "risk": "5%"})
    controls = {one["key"]: one for one in client.ask("plan/controls")}
    assert "turns" not in controls and controls["risk"]["blank"] == "5%"
    assert {one["key"]: one["blank"] for one in controls["weights"]["rows"]}["losses"] == "2"
    left_from_before = plan_options.PlanOptions(stance="bold", risk="2%", turns=2).model_dump()
    passed = plan_options.keywords(api.load(START | {"goals": GOALS}), left_from_before)
    assert passed["turns"] == 2 and passed.keys().isdisjoint({"stance", "risk", "why_not"})


def test_a_missed_goal_has_its_reason_and_the_plan_its_bottlenecks(client, folder):
    components = {
        "units": {"Marines 1": {"contingent": "US", "type": "infantry", "combat": 3}},
        "roads": [["Pakistan", "Khyber"]],
    }
    open_with(client, folder, goals=GOALS, components=components)
    answer = answer_to(client, "explain", why_not="2", alternatives=0, bottlenecks=True)
    assert [one["met"] for one in answer["choices"][0]["goals"]] == [True, False]
    assert "Herat" in answer["why_not"]["wish"] and answer["why_not"]["choice"] is None
    assert "This cannot be done" in str(answer["why_not"]["lines"]) and answer["bottlenecks"]["complete"]


def test_each_turn_of_a_schedule_has_its_own_map(client, folder):
    open_with(client, folder)
    orders = [
        {"march": "Marines 1", "path": ["Khyber"], "turn": 2},
        {"march": "Marines 1", "path": ["Jalalabad"], "turn": 3},
    ]

    def picture(**query):
        told = client.post("/api/preview", json=orders, params=query).raise_for_status().json()
        places = ElementTree.fromstring(told["svg"]).iterfind(".//*[@data-place]")
        [at] = [
            place.get("data-place")
            for place in places
            if any('"Marines 1"' in one.get("data-units", "") for one in place.iter())
        ]
        return told["turns"], [one["number"] for one in told["arrows"]], at

    assert picture() == ([2, 3], [1, 2], "Jalalabad")
    assert picture(turn=2) == ([2, 3], [1], "Khyber")
    assert picture(turn=3, after=False) == ([2, 3], [2], "Khyber")
    assert picture(turn=2, after=False) == ([2, 3], [1], "Pakistan")


@pytest.mark.parametrize("route", ["report.html", "map.svg"])
def test_a_plan_on_the_map_is_in_what_is_printed(client, folder, route):
    open_with(client, folder)
    query = {"plan": "Best", "orders": json.dumps([{"march": "Marines 1", "path": ["Khyber"]}])}
    with_it, without = (client.get(f"/api/{route}", params=one).raise_for_status().text for one in (query, {}))
    for words in ("not yet accepted: Best", "March Marines 1"):
        assert words in with_it and words not in without


def test_a_typed_battle_says_which_mood_it_takes_from_the_file(client, folder):
    open_with(client, folder, position=POSITION | {"jihad": 12})
    typed = {"ours": "3 3", "theirs": "2"}
    as_filed = answer_to(client, "battle", **typed)
    assert "mood is fanatic" in as_filed["notes"][0]
    dismal = answer_to(client, "battle", **typed, conditions={"jihad": "dismal", "buy_edge": "false"})
    assert dismal["edge"] > as_filed["edge"] and "mood is" not in str(dismal["notes"])


def test_the_digests_tell_what_an_answer_is_about(client, folder):
    first = open_with(client, folder)
    ruled = client.change("enter", trail=["rulings", "strike-targets"], text="revealed-first")
    back = client.change("enter", trail=["rulings", "strike-targets"], text="")
    ordered = client.change("orders", add=[{"buy": "drone"}])
    assert first["position_digest"] == back["position_digest"] == ordered["position_digest"] != ruled["position_digest"]
    assert first["digest"] == back["digest"] != ordered["digest"] == client.change("save")["digest"]


def test_a_ruling_that_is_switched_on_the_book_as_written_brings_no_other(client, folder):
    position = POSITION | {"units": {"Pakistan": ["Militia 1"]}}
    orders = [{"stage": "Militia 1", "to": "Central Asia"}]
    assert open_with(client, folder, position=position, orders=orders)["check"]["verdict"] == "illegal"
    client.change("enter", trail=["rulings"], text="as-written")
    assert client.change("enter", trail=["rulings", "fob-airlift"], text="grounded")["check"]["verdict"] == "legal"
    client.change("save")
    assert api.check(api.load(folder / "a.json")).verdict == "legal"
    effect = client.ask("ruling", name="allied-staging", choice="barred")
    assert [one["label"] for one in effect] == ["Adds", "Verdict", "New violation"]
    assert client.change("enter", trail=["rulings", "allied-staging"], text="barred")["check"]["verdict"] == "illegal"


def test_the_best_turn_has_its_plan_on_the_map_and_carries_on_from_the_last(client, folder):
    data = game({"Camp": 0, "Town": 5}, {"Foot": unit()}, {"turn": 6, "units": {"Camp": ["Foot"]}}, ("Camp", "Town"))
    (folder / "a.json").write_text(json.dumps(data))
    client.change("open", name="a.json")
    [best, *_] = answer_to(client, "plan", stances=False, wishes="hold Town")["choices"]
    assert best["expected"][0]["text"].startswith("Expected final NP: 25")
    query = {"aims": json.dumps(best["aims"]), "briefing": json.dumps(best["expected"])}
    printed = client.get("/api/report.html", params=query).text
    assert "hold T6: 100%, 5 NP" in printed and "Expected final NP: 25" in printed
    client.change("play")
    client.change("take plan", drop=[], add=best["orders"], intent=best["intent"])
    client.change("finish turn", ask=False)
    last_plan = api.play(folder / "a.game.yaml").last_plan
    assert last_plan.itineraries == {"Foot": ["Town", "Town"]}
    options = plan_options.PlanOptions().model_dump() | {"last_plan": last_plan}
    assert plan_options.keywords(api.load(data), options)["earlier"] is last_plan
