"""`--map` and `--report`."""

import json
import random
import re
from collections import Counter
from itertools import combinations, product
from pathlib import Path
from xml.etree import ElementTree

import pytest
from helpers import harbour
from helpers.naive import positions
from typer.testing import CliRunner

from staffwork import api
from staffwork.api.workbench.scenes import scene_of
from staffwork.cli.commands.main import app
from staffwork.cli.map.draw import draw, styles

GAME = {"format": 1, "game": "enduring-freedom"}
DOCS = Path(__file__).parents[3] / "docs"
MARKUP = "<img src=x> & </svg>"


@pytest.fixture(autouse=True)
def among_the_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    api.copy_examples(".")


def run(*words):
    return CliRunner().invoke(app, words, catch_exceptions=False)


def picture(source, use="file"):
    return ElementTree.fromstring(draw(scene_of(api.load(source)), use))


def having(parent, name):
    return [one for one in parent.iter() if name in one.get("class", "").split()]


def lines(parent):
    return [one.text for one in parent.iterfind(".//{*}text")]


def cards(svg):
    return {one.get("data-place"): one for one in having(svg, "card")}


def frame(card):
    left, top = map(float, re.findall(r"-?[\d.]+", card.get("transform"))[:2])
    edge = having(card, "edge")[0]
    return left, top, left + float(edge.get("width")), top + float(edge.get("height"))


def meet(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def overlapping(svg):
    frames = {name: frame(card) for name, card in cards(svg).items()}
    return [(one, other) for (one, a), (other, b) in combinations(frames.items(), 2) if meet(a, b)]


@pytest.mark.parametrize(
    "name", ["illegal-setup.yaml", "missing-facts.yaml", "iran-turn.yaml", "insurgency-illegal-orders.yaml"]
)
def test_an_example_is_drawn_with_its_orders_and_violations(name):
    answer, said = api.check(api.load(name), other_rulings=False), lines(picture(name))
    assert any(line.startswith(answer.verdict.capitalize()) for line in said)
    assert len([line for line in said if re.fullmatch(r"\d+\.", line)]) == len(answer.orders)
    assert all(one.message[:30] in " ".join(said) for one in answer.violations)


def test_130_counters_are_all_shown_and_no_card_hides_another():
    board = api.load(GAME | {"components": {"base": "practice"}})._document.scenario.board
    luck, zones, stacks = random.Random(1), list(board.components.zones), {}
    for unit in board.components.units:
        stacks.setdefault(luck.choice(zones + ["Kabul", "Bagram"] * 8), []).append(unit)
    islamists = {zone: {"revealed": [1, 2]} for zone in zones[:21]}
    svg = picture(GAME | {"components": {"base": "practice"}, "position": {"units": stacks, "islamists": islamists}})

    drawn = {
        place: sorted(unit for one in having(card, "counter") for unit in json.loads(one.get("data-units", "[]")))
        for place, card in cards(svg).items()
    }
    assert {place: units for place, units in drawn.items() if units} == {k: sorted(v) for k, v in stacks.items()}
    assert sum(map(len, drawn.values())) + sum(len(having(card, "black")) for card in cards(svg).values()) == 130
    assert overlapping(svg) == []


@pytest.mark.parametrize(("turns", "shown"), [(2, "1–2"), (3, "1–3")])
def test_a_counter_shows_every_order_that_it_took(turns, shown):
    stops = zip(range(2, 2 + turns), ("Mill", "Fort", "Isle"), strict=False)
    orders = [{"jump": "Diver", "to": place, "turn": turn} for turn, place in stops]
    svg = picture(harbour.data(harbour.ANYTHING) | {"orders": orders})
    assert [lines(one) for one in having(svg, "badge") if one in having(svg, "ordered")] == [[shown]]


def test_on_a_crowded_map_no_ring_hides_a_card_or_another_ring():
    luck = random.Random(3)
    scenario = positions.position(luck, ground=80, air=22, allies=16)
    svg = picture(scenario | {"orders": positions.orders(luck, scenario)})
    rings = []
    for ring in having(svg, "tag"):
        x, y, scale, *_ = *map(float, re.findall(r"-?[\d.]+", ring.get("transform"))), 1
        # Less the rounding of the figures.
        across, down = (float(ring[0].get(side)) * scale / 2 - 0.2 for side in ("width", "height"))
        rings.append((x - across, y - down, x + across, y + down))
    assert len(rings) > 20
    assert not any(meet(*pair) for pair in (*combinations(rings, 2), *product(rings, map(frame, cards(svg).values()))))


def test_contingents_differ_without_their_colours_and_the_key_names_them():
    svg = picture("airlift.yaml")
    corners = {having(having(svg, colour)[0], "face")[0].get("rx") for colour in ("green", "blue", "tan")}
    assert len(corners) == 3
    assert {"US", "NATO", "Northern Alliance", "reduced"} <= set(lines(having(svg, "key")[0]))


@pytest.mark.parametrize(
    "at",
    [lambda n: None, lambda n: [5, 5], lambda n: [n * 400, n % 3 * 300] if n < 4 else None, lambda n: [n, 0]],
    ids=["none", "all the same", "some, in pixels", "in a line"],
)
@pytest.mark.parametrize("count", [1, 2, 30])
def test_a_map_of_ones_own_is_laid_out(count, at):
    zones = {f"Zone {n}": {"at": at(n)} for n in range(count)}
    borders = [[f"Zone {n}", f"Zone {n // 2}"] for n in range(1, count - 3)]
    svg = picture(GAME | {"components": {"base": "none", "zones": zones, "borders": borders}})
    assert cards(svg).keys() == zones.keys()
    assert overlapping(svg) == []
    assert "nan" not in svg.get("viewBox")


def test_coordinates_say_which_way_a_zone_lies():
    zones = {"Home": {"at": [10, 10]}, "North": {"at": [10, 20]}, "East": {"at": [20, 10]}}
    svg = picture(GAME | {"components": {"base": "none", "zones": zones}})
    home, north, east = (frame(cards(svg)[name]) for name in zones)
    assert north[3] < home[1] and east[0] > home[2]


def test_each_kind_of_order_has_its_own_arrow_without_its_colour():
    orders = [
        {"stage": "Light Infantry 1", "to": "Pakistan"},
        {"march": "US SOF 1", "path": ["Bagram"]},
        {"transfer": "Armor 1", "to": "Bagram"},
        {"assault": "Airborne 1", "to": "Kabul"},
        {"strike": "Bombers 1", "at": "Tora Bora"},
    ]
    svg = ElementTree.fromstring(draw(scene_of(api.load("airlift.yaml"), orders), "file"))
    arrows = [one for one in having(having(svg, "tips")[0], "arrow") if having(one, "tip")]
    assert len({having(one, "tip")[0].get("d") for one in arrows}) == len(orders)
    dashes = dict(re.findall(r"\.(\S+) \.shaft \{ stroke-dasharray: (.*?);", styles()))
    assert len({dashes.get(one.get("class").split()[1]) for one in arrows}) == len(orders)


def test_a_load_and_a_violation_stand_where_they_happen():
    drawn = cards(picture("illegal-orders.yaml"))
    assert {"3 of 2 lift points", "breaks 19.3"} <= set(lines(drawn["Bagram"]))
    assert "breaks 19.7" in lines(drawn["Gardez"])
    assert not any(line.startswith("breaks") for line in lines(drawn["Herat"]))


def test_only_stand_ins_have_a_star():
    own = {
        "base": "practice",
        "units": {"Armor 1": {"combat": 7}},
        "zones": {"Gardez": {"kind": "region", "terrain": "desert"}},
    }
    svg = picture(GAME | {"components": own, "position": {"units": {"Pakistan": ["Armor 1", "Armor 2"]}}})
    titles = {name: lines(card)[0] for name, card in cards(svg).items()}
    assert [titles[name] for name in ("Khyber", "Gardez", "Hazarajat")] == ["Khyber", "Gardez", "Hazarajat*"]
    assert [lines(one)[1:] for one in having(cards(svg)["Pakistan"], "counter")] == [["7", "h"], ["5", "h", "*"]]
    assert "2 of 4* ground slots" in lines(cards(svg)["Pakistan"])
    links = {one[0].text: "invented" in one.get("class") for one in having(having(svg, "links")[0], "link")}
    assert links["Border: Khyber and Tora Bora"] is False and links["Road (stand-in): Kabul and Khyber"] is True
    assert "*" not in "".join(lines(picture("missing-facts.yaml")))


@pytest.mark.parametrize("lower", [True, False])
def test_hexes_lie_as_their_grid_says(lower):
    file = {"format": 1, "game": "next-war-iran", "scenario": "tactical-surprise"}
    svg = picture(
        file | {"components": {"even_columns_lower": lower}, "position": {"units": {"2507": ["1/1 IH", "2/1 IH"]}}}
    )
    down = {
        one.get("data-place"): float(one.get("transform").split()[1][:-1])
        for one in having(having(svg, "hexes")[0], "hex")
    }
    assert (down["2607"] > down["2507"]) == lower
    assert len(having(cards(svg)["2507"], "counter")) == 2


def test_names_stay_text():
    unit = {"contingent": "US", "type": "sof", "combat": 1, "cost": 1}
    components = {"base": "none", "staging": {f"{MARKUP}!": {"capacity": 2}}, "units": {MARKUP: unit}}
    file = GAME | {
        "components": components,
        "position": {"np": 9},
        "orders": [{"mobilize": MARKUP, "to": f"{MARKUP}!"}],
    }
    Path("odd.json").write_text(json.dumps(file))
    assert run("check", "odd.json", "--map", "odd.svg", "--report", "odd.html").exit_code == 0
    assert f"Mobilize {MARKUP} in {MARKUP}!" in lines(ElementTree.parse("odd.svg").getroot())
    assert "<img" not in Path("odd.html").read_text(encoding="utf-8")


def test_a_plans_report_numbers_its_orders_as_its_map_does():
    answer = json.loads(run("plan", "airlift.yaml", "--map", "a.svg", "--report", "a.html", "--json").stdout)
    steps = [step["text"] for phase in answer["phases"] for step in phase["steps"]]
    report, said = Path("a.html").read_text(encoding="utf-8"), lines(ElementTree.parse("a.svg").getroot())
    for number, text in enumerate(steps, 1):
        assert f"({number}) {text}".replace(">", "&gt;") in report
        assert said[said.index(f"{number}.") + 1] == text
    assert "An optimal plan." in said and "Stand-ins:" in report
    assert Counter(re.findall(r"<(svg|script|link|img)\b", report)) == {"svg": 1}


def test_the_picture_in_the_docs_is_what_plan_draws():
    run("plan", "airlift.yaml", "--map", "plan.svg")
    same = Path("plan.svg").read_text(encoding="utf-8") == (DOCS / "plan.svg").read_text(encoding="utf-8")
    assert same, "Run: staffwork plan scenarios/enduring_freedom/examples/airlift.yaml --map docs/plan.svg --force"


def test_a_picture_replaces_no_file_unasked():
    Path("a.svg").write_text("mine")
    assert run("check", "airlift.yaml", "--map", "a.svg").exit_code == 2
    assert "ends in .svg" in run("check", "airlift.yaml", "--map", "airlift.yaml", "--force").output
    assert "no such folder" in run("plan", "airlift.yaml", "--report", "nowhere/a.html").output
    assert Path("a.svg").read_text() == "mine"
    assert run("check", "airlift.yaml", "--map", "a.svg", "--force").exit_code == 0
    assert Path("a.svg").read_text(encoding="utf-8").startswith("<svg")
