"""Play seeded whole games, and compare the best turn with a greedy player, an earlier release, and doing nothing.

All play the same seeds, and take the suggested answer to every question. Each finished game is appended to the results
file, so a run that is stopped goes on where it was. Delete a player's lines after any change to its code.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path

import greedy
from ruamel.yaml import YAML

from staffwork import api
from staffwork.api.files import example_text

GAMES = ("hard", "each-turn", "costly-supply", "practice")
PLAYERS = ("nothing", "greedy", "release", "planner")
FIRST_SEED = 1000
"""Tune on lower ones."""
ADVICE = """
import json, sys
from staffwork import api
for line in sys.stdin:
    print(json.dumps(api.plan(api.load(json.loads(line)), time_limit=20, stances=False).orders), flush=True)
"""
T_95 = {2: 12.71, 3: 4.3, 4: 3.18, 5: 2.78, 6: 2.57, 7: 2.45, 8: 2.36, 10: 2.26, 15: 2.14, 20: 2.09, 30: 2.05, 60: 2.0}
"""Student's t, for at least so many games."""


def scenario(name):
    """Every game has the printed setup."""
    read = YAML(typ="safe").load
    hard = read(example_text("hard.yaml"))
    if name == "practice":
        return hard | {"components": {"base": "practice"}}
    return hard if name == "hard" else hard | {"components": read(Path(__file__).parent / "games" / f"{name}.yaml")}


class Release:
    """Another version's best turn, in a process of its own. It is not told of procedures, which it may not read."""

    def __init__(self, folder, data):
        self.data = data | {"components": {key: one for key, one in data["components"].items() if key != "procedures"}}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        environment = os.environ | {"PYTHONPATH": str(folder)}
        self.process = subprocess.Popen([sys.executable, "-P", "-c", ADVICE], env=environment, **pipes)

    def play_turn(self, game):
        print(json.dumps(self.data | {"position": game.state().position}), file=self.process.stdin, flush=True)
        if orders := json.loads(self.process.stdout.readline()):
            game.order(orders)


def result(name, player, seed, options):
    data, start = scenario(name), time.process_time()
    game = api.play(api.load(data), seed=seed)
    release = Release(options.release, data) if player == "release" else None
    state, estimates, slowest = game.finish_turn(ask=False), [], 0  # The setup.
    while not state.result:
        before = time.process_time()
        if release:
            release.play_turn(game)
        elif player == "greedy":
            greedy.play_turn(game)
        elif player == "planner":
            estimates.append(game.plan(time_limit=options.time_limit).best_turn.plans[-1].outlook)
        slowest = max(slowest, time.process_time() - before)
        state = game.finish_turn(ask=False)
    if release:
        release.process.communicate()
    return {
        "game": name,
        "player": player,
        "seed": seed,
        "np": max(state.np, 0),
        "result": state.result,
        "estimates": [[one.final, one.low, one.high] for one in estimates],
        "seconds": round(time.process_time() - start, 1),
        "slowest": round(slowest, 1),
    }


def read_results(path):
    """A last line that a kill cut short is dropped."""
    lines = path.read_text().splitlines(keepends=True) if path.exists() else []
    whole = [line for line in lines if line.endswith("\n")]
    if whole != lines:
        path.write_text("".join(whole))
    return {(one["game"], one["player"], one["seed"]): one for one in map(json.loads, whole)}


def interval(values):
    if len(values) < 2:
        return f"{values[0]:.1f} ± ?"
    margin = T_95[max(one for one in T_95 if one <= len(values))] * statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.fmean(values):.1f} ± {margin:.1f}"


def table(header, rows):
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in [header, ["---"] * len(header), *rows])


def standing(name, player, games, planner):
    """With the planner's lead on the seeds that both have played."""
    ends = (sum(end in one["result"] for one in games.values()) for end in ("catastrophe", "strategic victory"))
    leads = [planner[seed]["np"] - one["np"] for seed, one in games.items() if seed in planner and player != "planner"]
    signs = Counter((lead > 0) - (lead < 0) for lead in leads)
    lead = [interval(leads), f"{signs[1]}, {signs[0]}, {signs[-1]}"] if leads else ["", ""]
    return [name, player, len(games), interval([one["np"] for one in games.values()]), *ends, *lead]


def foresight(name, games):
    """How the estimate of turn 1 and the range of every turn compare with how the games ended, and the CPU time."""
    errors = [one["np"] - one["estimates"][0][0] for one in games]
    within = [low <= one["np"] <= high for one in games for _, low, high in one["estimates"]]
    mean = sum(one["seconds"] for one in games) / len(within)
    slowest = max(one["slowest"] for one in games)
    return [name, interval(errors), f"{statistics.fmean(within):.0%}", f"{mean:.1f}", slowest]


def report(results):
    played = {}
    for (name, player, seed), one in sorted(
        results.items(), key=lambda one: (GAMES.index(one[0][0]), PLAYERS.index(one[0][1]))
    ):
        played.setdefault((name, player), {})[seed] = one
    standings = [standing(*key, games, played.get((key[0], "planner"), {})) for key, games in played.items()]
    planned = [foresight(name, games.values()) for (name, player), games in played.items() if player == "planner"]
    header = ["Game", "Player", "Games", "Final NP", "Catastrophes", "Strategic victories"]
    return "\n\n".join(
        [
            table([*header, "The planner's lead", "Ahead, level, behind"], standings),
            table(["Game", "Final NP less turn 1's estimate", "Within the range", "CPU s a turn", "At most"], planned),
            "Means with 95% confidence intervals. A catastrophe counts as 0 NP.",
        ]
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"of {', '.join(GAMES)} (default: all)")
    parser.add_argument("--seeds", type=int, default=100, help="for each game and player (default: 100)")
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED, help=f"default: {FIRST_SEED}")
    parser.add_argument("--jobs", type=int, default=1, help="games to play at once")
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=PLAYERS)
    parser.add_argument("--release", type=Path, help="a folder that holds another version as `staffwork`")
    parser.add_argument("--time-limit", type=float, default=60, help="for each of the planner's turns (default: 60)")
    parser.add_argument("--results", type=Path, default=Path("games.jsonl"), help="default: games.jsonl")
    options = parser.parse_args()
    if min(options.seeds + 1, options.jobs, options.time_limit) <= 0 or not set(options.games) <= set(GAMES):
        parser.error(f"The games are {', '.join(GAMES)}, and --seeds, --jobs and --time-limit need numbers above 0")
    players = [one for one in options.players if one != "release" or options.release]
    seeds, results = range(options.first_seed, options.first_seed + options.seeds), read_results(options.results)
    wanted = ((name, player, seed) for seed in seeds for name in options.games or GAMES for player in players)
    pool = ProcessPoolExecutor(options.jobs)
    try:
        with options.results.open("a") as file:
            games = [pool.submit(result, *one, options) for one in wanted if one not in results]
            for done, game in enumerate(as_completed(games), 1):
                one = game.result()
                results[one["game"], one["player"], one["seed"]] = one
                print(json.dumps(one), file=file, flush=True)
                if sys.stderr.isatty():
                    print(f"{done} of {len(games)} games played", end="\r", file=sys.stderr, flush=True)
    finally:
        pool.shutdown(cancel_futures=True)
    print(report(results))


if __name__ == "__main__":
    main()
