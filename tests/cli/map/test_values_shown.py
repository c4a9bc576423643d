"""A picture shows the values that are in force, which need not be the printed ones."""

from helpers import gulf, harbour, valley

from staffwork import api
from staffwork.api.workbench.scenes import scene_of

GAME = {"format": 1, "game": "enduring-freedom"}


def shown(data, *rules):
    display = scene_of(
        api.load(data | {"house_rules": [{"id": f"H{at}"} | one for at, one in enumerate(rules)]})
    ).display
    return {one.name: one for one in (*display.chits, *display.spaces)}


def test_a_picture_shows_the_values_that_rules_set():
    stronger = {"set": "unit.power", "to": "unit.power + 5", "when": "unit.hurt"}
    own = shown(harbour.data(), stronger, {"set": "place.port", "to": "true"})
    assert (own["Chief"].figures, own["Guard 1"].figures, own["Mill"].values) == ("8.5", "2", ("height 2", "port"))

    data = GAME | {"components": {"base": "practice"}, "position": {"turn": 2, "units": {"Pakistan": ["Rangers 1"]}}}
    shipped = shown(data, {"set": "unit.combat", "to": 9}, {"set": "place.terrain", "to": "'desert'"})
    assert (shipped["Rangers 1"].factor, shipped["Kabul"].terrain) == ("9", "desert")

    data = valley.file("0505: [Rifle Brigade]")
    coin = shown(data, {"set": "unit.attack", "to": 9}, {"set": "place.port", "to": "true"})
    assert (coin["Rifle Brigade"].factor[0], "port" in coin["0505"].marks) == ("9", True)

    iran = shown(gulf.file("turn: 1, Diego Garcia: [1/7]"), {"set": "unit.stacking", "to": 7})
    assert iran["1/7"].factor == "7"


def test_a_reduced_coin_counter_shows_its_reduced_side():
    data = valley.file("0505: [Rifle Brigade], reduced: [Rifle Brigade]")
    data["components"]["units"] = {"Rifle Brigade": {"reduced_attack": 1, "reduced_defense": 2}}
    assert shown(data)["Rifle Brigade"].factor == "1-2"
