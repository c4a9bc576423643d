"""Time each other sort of question, a whole process at a time. Run it with `make bench`. Time-outs stay in the table.

With words as arguments, it runs only the rows that have one of them in their name. Tune on seeds below 1000.
"""

import argparse
import json
import random
import statistics
import tempfile
from functools import partial
from pathlib import Path

import afghan_questions as afghan
import own_games
from helpers.naive import insurgency, positions
from timing import STAFFWORK, TIME_LIMIT, run

PLAN = ["plan", "--time-limit", str(TIME_LIMIT)]
SEVEN_TURNS = [*PLAN, "--turns", "7"]


def example(game, name, **sections):
    return lambda rng: afghan.example(game, name) | sections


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
WORK = [
    # The name, the command, what makes its file or its other arguments, and the number of runs.
    ("`fix`, 28 zones, 58 counters", ["fix"], afghan.with_orders, 8),
    ("`plan --engine z3`, 10 zones, 20 counters, 6 goals", [*PLAN, "--engine", "z3"], SMALL, 8),
    ("`odds`, eight against six", ["odds", "4e 4/2 3/2 3/2 3/2 3 2 2/1e", "3e 2 2 2 1 1"], None, 3),
    ("`odds`, nine hidden counters, typed", ["odds"], afghan.typed_battle, 20),
    ("`odds`, nine hidden counters, in a file", ["odds"], afghan.battle_in_a_file, 20),
    ("The best turn, in `mid-game.yaml`", PLAN, example("enduring_freedom", "mid-game.yaml", goals=[]), 3),
    ("`plan --turns 7`, one goal", SEVEN_TURNS, afghan.one_goal, 20),
    ("`plan --turns 7`, two to five goals, some earlier", SEVEN_TURNS, afghan.several_goals, 20),
    ("`plan --turns 7`, the same on an invented map", SEVEN_TURNS, afghan.invented_map, 20),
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
    made = make(random.Random(seed)) if make else []
    if isinstance(made, dict):
        file = Path(folder, "scenario.json")
        file.write_text(json.dumps(made))
        made = [file]
    return run(*STAFFWORK, *command, *made, "--json")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--first-seed", type=int, default=1000)
    asked = parser.parse_args()
    print("| Work | Least | Median | Slowest | Timed out | Fewest orders proved |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name, command, make, count in WORK:
            if not asked.words or any(word in name for word in asked.words):
                runs = [timed(command, make, asked.first_seed + at, folder) for at in range(count)]
                times = (f"{pick([one.seconds for one in runs]):.1f} s" for pick in (min, statistics.median, max))
                late = f"{sum(not one.settled for one in runs)} of {count}"
                fewest = f"{sum(one.answer.get('fewest_orders', False) for one in runs)} of {count}"
                for_goals = command[0] == "plan" and not runs[0].answer.get("best_turn")
                print("|", " | ".join([name, *times, late, fewest if for_goals else ""]), "|", flush=True)


if __name__ == "__main__":
    main()
