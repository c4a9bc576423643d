"""The long seeded campaign, outside CI: `make campaign`.

A third of its Enduring Freedom positions have house rules. It prints a table, and before it the seed of each
disagreement. `--first N --share 0` tries seed N alone.
"""

import argparse
import gc
import multiprocessing
import sys
import traceback
from collections import Counter
from functools import partial

from helpers import agreement, covered_attacks, covering, own_agreement, seeded
from helpers.covered_games import GAMES, WITH_HOUSE_RULES

MIDDLING = {"zones": 12, "ground": 18, "air": 5, "allies": 5}


def order_sets(seed):
    size = {} if seed % 100 == 0 else MIDDLING if seed % 10 == 0 else seeded.SMALL
    return agreement.one_verdict(seeded.scenario(seed, size, orders=True, goals=0))


def tiny_positions(seed):
    return agreement.one_optimum(seeded.scenario(seed, seeded.TINY, required=seed % 2), by_brute_force=True)


def small_positions(seed):
    return agreement.one_optimum(seeded.scenario(seed, seeded.SMALL, required=seed % 2))


def covered(game, seed, house_rules=False):
    status, fault, _ = covering.trial((WITH_HOUSE_RULES if house_rules else GAMES)[game], seed)
    return status if fault else f"{status} (no fault planted)"


TRIALS = [
    ("Order sets: the checker and the referee", order_sets, 100_000),
    ("Positions of 3 zones: CP-SAT, Z3 and brute force", tiny_positions, 1500),
    ("Positions of 6 zones: CP-SAT, Z3 and the plain model", small_positions, 500),
    *((f"Random legal orders, {game}: `plan` and `fix`", partial(covered, game), 2000) for game in GAMES),
    *(
        (f"Tiny games in the rule language, {name}", partial(own_agreement.trial, name), cases)
        for name, cases in own_agreement.QUESTIONS.items()
    ),
    *((f"The same under house rules, {game}", partial(covered, game, house_rules=True), 300) for game in GAMES),
    *(
        (f"Random attacks, {game}: `plan` for their chance", partial(covered_attacks.trial, game), 300)
        for game in covered_attacks.FRONTS
    ),
]


def attempt(job):
    trial, seed = job
    try:
        return trial(seed)
    except Exception:
        print(f"{trial}, seed {seed}:\n{traceback.format_exc()}", file=sys.stderr, flush=True)
        return None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=10_000, help="the first seed")
    parser.add_argument("--share", type=float, default=1, help="run this share of the seeds")
    parser.add_argument("--only", default="", help="run just the trials with this in their names")
    parser.add_argument("--jobs", type=int, default=2)
    options, failed = parser.parse_args(), 0
    gc.set_threshold(100_000, 10, 10)
    print("| Agreement of | Cases | Outcomes | Disagreements |\n|---|--:|---|--:|")
    with multiprocessing.Pool(options.jobs, maxtasksperchild=100) as pool:
        for name, trial, cases in (one for one in TRIALS if options.only in one[0]):
            seeds = range(options.first, options.first + max(round(cases * options.share), 1))
            found = Counter(pool.imap_unordered(attempt, ((trial, seed) for seed in seeds), cases // 1000 + 1))
            failed += (wrong := found.pop(None, 0))
            outcomes = ", ".join(f"{count:,} {outcome}" for outcome, count in sorted(found.items()))
            print(f"| {name} | {len(seeds):,} | {outcomes} | {wrong} |", flush=True)
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
