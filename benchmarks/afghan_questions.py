"""Seeded questions for *Enduring Freedom*: orders to check, plans to the end of the game, and large battles."""

from importlib.resources import files

from helpers.naive import positions
from ruamel.yaml import YAML

LAST_TURN = 7


def example(game, name):
    text = files(f"staffwork.scenarios.{game}").joinpath("examples", name).read_text(encoding="utf-8")
    return YAML(typ="safe").load(text)


def with_orders(rng):
    """A full-size position with orders, which are legal about half the time."""
    scenario = positions.position(rng)
    return scenario | {"orders": positions.orders(rng, scenario)}


def one_goal(rng):
    """The opening or the middle game, and so many factors in one of the zones that the Islamists hold at first."""
    scenario, zones = _practice(rng)
    return scenario | {"goals": [{"ground": rng.choice(zones), "strength": rng.randint(6, 16)}]}


def several_goals(rng):
    scenario, zones = _practice(rng)
    return scenario | {"goals": _goals(rng, scenario, zones)}


def invented_map(rng):
    """As `several_goals`, from turn 1, on a map and with counters that are drawn at random."""
    scenario = rng.choice([positions.position, positions.contested])(rng)
    scenario["position"]["turn"] = 1
    return scenario | {"goals": _goals(rng, scenario, list(scenario["components"]["zones"]))}


def _practice(rng):
    opening = example("enduring_freedom", "opening.yaml")
    scenario = rng.choice([opening, example("enduring_freedom", "mid-game.yaml")])
    return {key: part for key, part in scenario.items() if key != "budget"}, list(opening["position"]["islamists"])


def _goals(rng, scenario, zones):
    """Two to five, each worth about what it takes. One is for the last turn, and half the others come earlier."""
    standing, goals = scenario["position"], []
    first = 1 if standing["turn"] == "setup" else standing["turn"]
    for _ in range(rng.randint(2, 5)):
        strength = rng.randint(3, 13)
        goal = (
            {"strike": rng.choice(list(standing["islamists"]))} if rng.random() < 0.2 else {"ground": rng.choice(zones)}
        )
        goal |= {"strength": strength, "worth": strength + rng.randint(-1, 6)}
        goals.append(goal | ({"by": rng.randint(first, LAST_TURN - 1)} if goals and rng.random() < 0.5 else {}))
    return goals


def typed_battle(rng):
    """The arguments of `odds`: three to ten ground units and up to four aircraft, against nine hidden counters."""
    ground = ["2", "2/1", "3/2", "3/2", "3/2f", "4/2", "4/2f", "5/3h", "3/2es"]
    force = [
        *rng.choices(ground, k=rng.randint(3, 10)),
        *rng.choices(["3/1a", "4/2a", "5/3a", "2d"], k=rng.randint(0, 4)),
    ]
    terrain = rng.choice(["clear", "mountain", "city", "stronghold"])
    return [" ".join(force), "9x?", "--terrain", terrain, "--using", "practice"]


def battle_in_a_file(rng):
    """Such a battle among the practice set's counters. The aircraft have orders to strike."""
    kinds = ["US SOF", "Airborne", "Air Assault", "Marines", "Light Infantry", "Armor", "Mechanized", "NATO Infantry"]
    ground = rng.sample([f"{kind} {number}" for kind in kinds for number in (1, 2)], rng.randint(3, 10))
    aircraft = rng.sample(["Bombers 1", "Bombers 2", "Carrier Air 1", "Carrier Air 2"], rng.randint(0, 4))
    zone = rng.choice(["Kabul", "Kandahar", "Gardez", "Balkh"])
    position = {"turn": 3, "np": 30, "jihad": rng.randint(3, 10), "islamists": {zone: {"hidden": 9}}}
    return {
        "format": 1,
        "game": "enduring-freedom",
        "components": {"base": "practice"},
        "position": position | {"units": {zone: ground, "Persian Gulf": aircraft}},
        "orders": [{"strike": unit, "at": zone} for unit in aircraft],
    }
