"""A session reads only the orders when nothing else has changed. Its answers must be those of a fresh one."""

import random

import pytest

from staffwork import api
from staffwork.api.workbench import offers
from staffwork.api.workbench.scenes import scene_of
from staffwork.api.workbench.workspace import Workspace


def opened(folder, example):
    workspace = Workspace.at(folder)
    workspace.open_example(example)
    return workspace.scenario_session


def shown(scenario):
    scene = scene_of(scenario)
    return scene.check.to_json(), scene.display, scene.arrows, scene.loads, scene.violation_places


def some_order(session, chance):
    """Legal or not, and often to a place that the board did not have."""
    display = scene_of(session.scenario).display
    places = [one.name for one in display.spaces if one.shape != "reserve"]
    counters = [one for one in display.chits if one.takes_orders and one.place in places]
    while True:
        counter = chance.choice(counters)
        if found := offers.to_place(session.scenario, counter.handle, chance.choice(places)):
            return chance.choice(found)


@pytest.mark.parametrize(
    "example", ["sustainment.yaml", "drovers.yaml", "iran-stacking.yaml", "insurgency-illegal-orders.yaml"]
)
def test_random_orders_edits_and_undos_show_what_a_fresh_reading_does(tmp_path, example):
    session, chance = opened(tmp_path, example), random.Random(example)
    for step in ["order", "stand", "order", "compare", "undo", "undo", "order", "withdraw", "compare"]:
        if step == "order":
            offer = some_order(session, chance)
            session.reorder(offer.replaces, [offer.order])
        elif step == "stand":
            board = session.scenario._document.scenario.board
            standing = [piece.name for piece, place in board.pieces.items() if place in board.places]
            joined = list(filter(board.neighbours, board.places))
            session.stand(chance.choice(standing), chance.choice(joined))
        elif step == "compare":
            assert shown(session.scenario) == shown(api.load(session.data))
        else:
            session.undo() if step == "undo" else session.reorder([0])


def test_a_refused_order_is_told_as_a_fresh_reading_tells_it_and_leaves_no_trace(tmp_path):
    session, slip = opened(tmp_path, "airlift.yaml"), {"transfer": "Airborne 1", "to": "Kabool"}
    with pytest.raises(api.InputError) as refused:
        session.reorder(add=[slip])
    with pytest.raises(api.InputError, match="Kabool") as afresh:
        api.load(session.data | {"orders": [slip]})
    assert refused.value.mistakes == afresh.value.mistakes
    session.reorder(add=[slip | {"to": "Pakistan"}])
    assert shown(session.scenario) == shown(api.load(session.data))


@pytest.mark.parametrize("changed", ["my.copy.yaml", "units.csv"])
def test_an_order_is_judged_on_the_copy_as_it_now_is(tmp_path, changed):
    files = {
        "my.copy.yaml": "units: units.csv\nzones: {Ghazni: {np: 1}}\n",
        "units.csv": "unit,contingent,type,combat,cost\nGuards,US,ground,3,1\n",
        "turn.yaml": "format: 1\ngame: enduring-freedom\ncomponents: my.copy.yaml\nposition: {turn: 1, np: 9}\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    session = Workspace.at(tmp_path / "turn.yaml").scenario_session
    (tmp_path / changed).write_text(files[changed].replace("1", "2"))
    session.reorder(add=[{"mobilize": "Guards", "to": "Pakistan"}])
    components = session.scenario._document.scenario.board.components
    assert (components.zones["Ghazni"].np, components.units["Guards"].cost) == ((1, 2) if "csv" in changed else (2, 1))
