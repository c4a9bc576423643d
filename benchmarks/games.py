"""Play seeded practice games, and compare the planner with a greedy player and with doing nothing.

All play the same seeds, and take the suggested answer to every question. Each finished game is appended to the results
file, so a run that is stopped goes on where it was. Delete that file after any change to the code.
"""

import argparse
import json
import statistics
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, as_completed
from importlib.resources import files
from itertools import combinations
from pathlib import Path

import greedy

from staffwork import api

OPENING = files("staffwork.scenarios.enduring_freedom") / "examples" / "opening.yaml"
PLAYERS = {
    "nothing": lambda game, time_limit: None,
    "greedy": lambda game, time_limit: greedy.play_turn(game),
    "planner": lambda game, time_limit: game.plan(time_limit=time_limit),
}
SCORES = {"np": "Final NP", "uncapped": "Uncapped"}
Z_95 = statistics.NormalDist().inv_cdf(0.975)


def play_game(give_orders, seed, time_limit):
    game = api.play(api.load(OPENING), seed=seed)
    state = game.finish_turn(ask=False)  # The setup.
    while not state.result:
        give_orders(game, time_limit)
        state = game.finish_turn(ask=False)
    return state


def result(player, seed, time_limit):
    start = time.perf_counter()
    state = play_game(PLAYERS[player], seed, time_limit)
    np, seconds = max(state.np, 0), round(time.perf_counter() - start, 2)
    uncapped = np and np + state.np_forfeited
    return {"player": player, "seed": seed, "np": np, "uncapped": uncapped, "result": state.result, "seconds": seconds}


def read_results(path):
    """A last line that a kill cut short is dropped."""
    lines = path.read_text().splitlines(keepends=True) if path.exists() else []
    whole = [line for line in lines if line.endswith("\n")]
    if whole != lines:
        path.write_text("".join(whole))
    return {(one["player"], one["seed"]): one for one in map(json.loads, whole)}


def interval(values):
    margin = f"{Z_95 * statistics.stdev(values) / len(values) ** 0.5:.1f}" if len(values) > 1 else "?"
    return f"{statistics.fmean(values):.1f} ± {margin}"


def table(header, rows):
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in [header, ["---"] * len(header), *rows])


def standing(player, games):
    scores = (interval([one[score] for one in games]) for score in SCORES)
    ends = (sum(end in one["result"] for one in games) for end in ("catastrophe", "victory", "strategic victory"))
    return [player, len(games), *scores, *ends, f"{statistics.fmean(one['seconds'] for one in games):.1f}"]


def difference(name, games, others):
    leads = {score: [one[score] - other[score] for one, other in zip(games, others, strict=True)] for score in SCORES}
    signs = Counter((lead > 0) - (lead < 0) for lead in leads["np"])
    return [name, *map(interval, leads.values()), signs[1], signs[0], signs[-1]]


def report(games):
    standings = [standing(player, own) for player, own in games.items()]
    pairs = [difference(f"{one} − {other}", games[one], games[other]) for other, one in combinations(games, 2)]
    return "\n\n".join(
        [
            table(
                ["Player", "Games", *SCORES.values(), "Catastrophes", "Victories", "Strategic", "Seconds"], standings
            ),
            table(["On the same seeds", *SCORES.values(), "Ahead", "Level", "Behind"], pairs),
            "Means with 95% confidence intervals. A catastrophe counts as 0 NP. Uncapped adds the NP won beyond 99.",
        ]
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each player (default: 200)")
    parser.add_argument("--jobs", type=int, default=1, help="games to play at once")
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=list(PLAYERS))
    parser.add_argument("--time-limit", type=float, default=20, help="seconds for each of the planner's turns")
    parser.add_argument("--results", type=Path, default=Path("games.jsonl"), help="default: games.jsonl")
    options = parser.parse_args()
    if min(options.games, options.jobs, options.time_limit) <= 0:
        parser.error("--games, --jobs and --time-limit need numbers above 0")
    players, seeds = [one for one in PLAYERS if one in options.players], range(options.games)
    results = read_results(options.results)
    unplayed = [(player, seed) for seed in seeds for player in players if (player, seed) not in results]
    pool = ProcessPoolExecutor(options.jobs)
    try:
        with options.results.open("a") as file:
            games = [pool.submit(result, *game, options.time_limit) for game in unplayed]
            for done, game in enumerate(as_completed(games), 1):
                one = game.result()
                results[one["player"], one["seed"]] = one
                print(json.dumps(one), file=file, flush=True)
                if sys.stderr.isatty():
                    print(f"{done} of {len(games)} games played", end="\r", file=sys.stderr, flush=True)
    finally:
        pool.shutdown(cancel_futures=True)
    print(report({player: [results[player, seed] for seed in seeds] for player in players}))


if __name__ == "__main__":
    main()
