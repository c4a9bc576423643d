"""Time each other sort of question, a whole process at a time. Run it with `make bench`. Time-outs stay in the table.

With words as arguments, it runs only the rows that have one of them in their name.
"""

import json
import random
import statistics
import sys
import tempfile
from functools import partial
from importlib.resources import files
from pathlib import Path

import own_games
from helpers.naive import insurgency, positions
from ruamel.yaml import YAML
from timing import STAFFWORK, TIME_LIMIT, run

PLAN = ["plan", "--time-limit", str(TIME_LIMIT)]


def with_orders(rng):
    scenario = positions.position(rng)
    return scenario | {"orders": positions.orders(rng, scenario)}


def example(game, name, **sections):
    text = files(f"staffwork.scenarios.{game}").joinpath("examples", name).read_text(encoding="utf-8")
    return lambda rng: YAML(typ="safe").load(text) | sections


def iran_campaign(rng):
    """From turn 1, with three ports taken, and ten goals for them that are spread over all sixteen turns."""
    ports, ashore = ["3918", "6018", "6218"], ["173 Abn", *(f"82 Abn {number}" for number in range(1, 5))]
    goals = (
        {"ground": rng.sample(ports, rng.randint(1, 3)), "points": rng.randint(2, 8 + 2 * turn), "by": turn}
        for turn in [*rng.sample(range(1, 16), 9), 16]
    )
    return {
        "format": 1,
        "game": "next-war-iran",
        "scenario": "persian-incursion",
        "components": {"base": "practice", "hexes": {port: {"stacking": 30} for port in ports}},
        "position": {"turn": 1, "units": {"Diego Garcia": ashore}, "allied": ports},
        "goals": [goal | {"worth": rng.randint(2, 12)} for goal in goals],
    }


def insurgent_turn(rng):
    scenario = insurgency.position(rng, columns=20, rows=20, insurgents=45, centers=40, troops=15, reach=4)
    scenario["position"] |= {"ip": 14, "pool": 8, "pacs": 3}
    return scenario


def coin_turn(rng):
    scenario = insurgency.position(rng, columns=20, rows=20, insurgents=35, centers=40, troops=0, reach=4)
    for standing in rng.sample([one for one in scenario["position"]["hexes"].values() if not one["active"]], 25):
        standing["battalions"] = 1
    scenario["position"]["sof"] = 3
    return scenario | {"goals": [{"terror": "least"}, {"garrison": "centers"}]}


SMALL = partial(positions.position, zones=10, ground=16, air=4, allies=4, goals=6)
KABUL = example("enduring_freedom", "mid-game.yaml", goals=[{"ground": "Kabul", "strength": 12}])
WORK = [
    # The name, the command, what makes its file, and the number of runs.
    ("`fix`, 28 zones, 58 counters", ["fix"], with_orders, 8),
    ("`plan --engine z3`, 10 zones, 20 counters, 6 goals", [*PLAN, "--engine", "z3"], SMALL, 8),
    ("`odds`, eight against six", ["odds", "4e 4/2 3/2 3/2 3/2 3 2 2/1e", "3e 2 2 2 1 1"], None, 3),
    ("The best turn, in `mid-game.yaml`", PLAN, example("enduring_freedom", "mid-game.yaml", goals=[]), 3),
    ("`plan --turns 7`, for twelve factors in Kabul", [*PLAN, "--turns", "7"], KABUL, 3),
    ("Iran: sixteen turns, 10 goals", PLAN, iran_campaign, 5),
    ("Iran: a setup, with the SSM sites spread", PLAN, example("iran", "iran-setup.yaml"), 1),
    ("Insurgency: the most VP, 400 hexes, 60 units", PLAN, insurgent_turn, 5),
    ("Insurgency: a COIN turn of that size", PLAN, coin_turn, 5),
    ("Own game: 30 places, 60 units, 25 rules", PLAN, own_games.campaign, 10),
    ("Own game: 80 places, 120 units, 25 rules", PLAN, partial(own_games.campaign, columns=10, rows=8, units=120), 5),
    ("Own game: missionaries, 11 turns", [*PLAN, "--turns", "11"], lambda rng: own_games.missionaries(), 1),
    ("Own game: Hanoi with four discs, 15 turns", [*PLAN, "--turns", "15"], lambda rng: own_games.hanoi(4), 1),
    (
        "Own game: eight sliding tiles, 12 turns",
        [*PLAN, "--turns", "12"],
        partial(own_games.sliding_tiles, slides=12),
        3,
    ),
    *(
        (f"`audit {game}`", ["audit", game], None, 1)
        for game in ("enduring-freedom", "next-war-iran", "next-war-insurgency")
    ),
]


def timed(command, make, seed, folder):
    """The seconds that the process takes, and whether it settled its question."""
    if make:
        file = Path(folder, "scenario.json")
        file.write_text(json.dumps(make(random.Random(seed))))
        command = [*command, file]
    done = run(*STAFFWORK, *command, "--json")
    return done.seconds, done.settled


def main(words):
    print("| Work | Median | Slowest | Timed out |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name, command, make, runs in WORK:
            if not words or any(word in name for word in words):
                times, settled = zip(*(timed(command, make, seed, folder) for seed in range(runs)), strict=True)
                late = f"{settled.count(False)} of {runs}"
                print(f"| {name} | {statistics.median(times):.1f} s | {max(times):.1f} s | {late} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
