"""Files of format 1 open whole and keep their meaning. Those in `format-1` are frozen: add to them, and edit none."""

import shutil
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from staffwork import api

FROZEN = Path(__file__).with_name("format-1")


def plain(path):
    """As another program reads it."""
    return YAML(typ="safe").load(path)


MEANINGS = plain(Path(__file__).with_name("meanings.yaml"))


def meaning(answer):
    return {
        "verdict": answer.verdict,
        "spent": answer.np_spent,
        "broken": sorted({f"{one.rule} {one.orders}" for one in answer.violations}),
        "needs": [one.line for one in answer.needs],
        "goals": [[one.needed, one.worth, one.met] for one in answer.goals],
    }


@pytest.mark.parametrize("name", MEANINGS)
def test_a_scenario_keeps_its_orders_and_its_verdict(name):
    answer = api.check(api.load(FROZEN / name), other_rulings=False)
    wanted = {"broken": [], "needs": [], "goals": []} | MEANINGS[name]
    assert meaning(answer) == {key: value for key, value in wanted.items() if key not in ("score", "spelled")}
    for at, (read, written) in enumerate(zip(answer.orders, plain(FROZEN / name).get("orders", []), strict=True)):
        assert read.items() >= (written | wanted.get("spelled", {}).get(at, {})).items()


@pytest.mark.parametrize("name", [name for name, one in MEANINGS.items() if "score" in one])
def test_goals_keep_their_best_score(name):
    answer = api.plan(api.load(FROZEN / name))
    assert (answer.status, answer.score) == ("optimal", pytest.approx(MEANINGS[name]["score"], abs=1e-3))


def test_every_frozen_scenario_has_a_meaning():
    scenarios = {path.name for path in FROZEN.iterdir() if "format" in path.read_text(encoding="utf-8")}
    assert scenarios == {*MEANINGS, "ef.game.yaml"}


def test_spreadsheets_keep_their_values():
    tables = YAML(typ="safe").load(api.import_components(FROZEN / "ef-units.csv", FROZEN / "ef-zones.csv"))
    scouts = {"contingent": "US", "type": "sof", "combat": 2, "reduced": 1, "cost": 2}
    assert tables["units"]["Scouts"] == scouts | {"heavy": False, "airmobile": True, "elite": True}
    oasis = {"kind": "region", "terrain": "desert", "airbase": True, "stacking": 3, "np": 1}
    assert tables["zones"] == {"Oasis": oasis | {"neighbours": ["Helmand", "Farah"]}}


def test_a_record_replays_to_the_same_position_and_loses_no_line(tmp_path):
    record = shutil.copy(FROZEN / "ef.game.yaml", tmp_path)
    state = api.play(record).state()
    assert state.position == {
        "turn": 3,
        "np": 44,
        "jihad": 8,
        "units": {
            "Bagram": ["Rangers 4"],
            "Kabul": ["Rangers 2", "Rangers 3"],
            "Khyber": ["Militia 3", "Tanks"],
            "Pakistan": ["Rangers 1"],
            "Persian Gulf": ["Hornets 1"],
        },
        "reduced": ["Rangers 1", "Rangers 2"],
        "assets": {"isr": 1},
        "islamists": {"Kabul": {"revealed": [{"combat": 2}]}, "Tora Bora": {"hidden": 2}},
        "islamists_eliminated": [{"combat": 2}, {"combat": 2}],
    }
    assert plain(Path(record)) == plain(FROZEN / "ef.game.yaml")
