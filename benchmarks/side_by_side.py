"""Staffwork beside the obvious model and beside other solvers, on seeded positions. Run it with `make bench`.

Given JSON scenarios as arguments, it compares on those instead. All who prove an optimum must agree on it.
Tune on seeds below 1000.
"""

import argparse
import json
import random
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import geometric_mean, median, quantiles

from afghan_questions import with_orders
from helpers.naive import positions
from timing import STAFFWORK, TIME_LIMIT, Run, run

HERE = Path(__file__).parent
IMPORT = ["-c", "from ortools.sat.python import cp_model"]
PLAN = "`staffwork plan`"
BASELINES = {
    "Baseline, eight workers": "num_workers: 8",
    "Baseline, one worker": "num_workers: 1 linearization_level: 2",
}
SOLVERS = {"CP-SAT": "cpsat", "HiGHS": "highs", "SCIP": "scip"}
GENERATORS = {
    "Contested": positions.contested,
    "Easy": lambda rng, goals, scale: positions.position(rng, 28 * scale, 44 * scale, 14 * scale, 11 * scale, goals),
}
SIZES = {"12 goals": (12, 1), "30 goals": (30, 1), "ten times the size": (120, 10)}
"""The goals and the scale. At ten times the size the baseline is not run."""


def command(entrant, file):
    if entrant in BASELINES:
        return [HERE / "baseline.py", file, f"{BASELINES[entrant]} max_time_in_seconds: {TIME_LIMIT}"]
    if entrant in SOLVERS:
        return [HERE / "own_model.py", file, SOLVERS[entrant], TIME_LIMIT]
    return [*STAFFWORK, "plan", file, "--json"]


class Results:
    """Every run so far. With a file, they are kept there, and one that is in it is not run again."""

    def __init__(self, file):
        self.file, self.runs = file, {}
        for line in file.read_text().splitlines() if file and file.exists() else ():
            position, entrant, *outcome = json.loads(line)
            self.runs[position, entrant] = Run(*outcome)

    def compare(self, entrants, files):
        """Each entrant's runs."""
        for file in files:
            proved = {entrant: one.answer["score"] for entrant in entrants if (one := self._of(entrant, file)).settled}
            assert len(set(proved.values())) <= 1, f"{file}: {proved}"
        return {entrant: [self.runs[file.name, entrant] for file in files] for entrant in entrants}

    def _of(self, entrant, file):
        if (key := (file.name, entrant)) not in self.runs:
            seconds, megabytes, answer = run(*command(entrant, file))
            self.runs[key] = Run(
                seconds, megabytes, {one: answer.get(one) for one in ("status", "score", "fewest_orders")}
            )
            print(f"{file.name}: {entrant}: {seconds:.2f} s, {answer['status']}", file=sys.stderr)
            if self.file:
                with self.file.open("a") as kept:
                    print(json.dumps([*key, *self.runs[key]]), file=kept)
        return self.runs[key]


def mean(runs):
    return geometric_mean(one.seconds for one in runs)


def spread(runs):
    late = sum(not one.settled for one in runs)
    return f"{mean(runs):.2f} ({min(runs).seconds:.2f} to {max(runs).seconds:.2f})" + (
        f"; {late} unproved" if late else ""
    )


def lead(runs):
    """Over the baseline at whichever setting is better for these positions; and over the better one on each."""
    each = [
        min(theirs).seconds / ours.seconds
        for ours, *theirs in zip(*(runs[one] for one in (PLAN, *BASELINES)), strict=True)
    ]
    return f"{min(mean(runs[one]) for one in BASELINES) / mean(runs[PLAN]):.1f} ({min(each):.1f} to {max(each):.1f})"


def table(rows):
    print(f"| Positions | {PLAN} | Fewest orders proved | {' | '.join(BASELINES)} | Lead |\n|---|---|---|---|---|---|")
    for name, runs in rows.items():
        fewest = f"{sum(bool(one.answer['fewest_orders']) for one in runs[PLAN])} of {len(runs[PLAN])}"
        others = [*(spread(runs[one]) for one in BASELINES), lead(runs)] if len(runs) > 1 else ["", "", ""]
        print(f"| {name} | {spread(runs[PLAN])} | {fewest} | {' | '.join(others)} |")
    print()


def written(folder, name, make, seeds):
    files = [Path(folder, f"{name} {seed}.json") for seed in seeds]
    for file, seed in zip(files, seeds, strict=True):
        file.write_text(json.dumps(make(random.Random(seed))))
    return files


def checks(folder, seeds):
    """Print the times of `check` and of the import of CP-SAT, taken turn and turn about. Gives the import's."""
    with tempfile.TemporaryDirectory() as examples:
        run(*STAFFWORK, "examples", "--copy", examples, "--json")
        files = {"*Enduring Freedom*, at full size with orders": written(folder, "orders", with_orders, seeds)}
        for name in ("illegal-orders", "iran-turn", "insurgency-terror", "drovers"):
            files[f"The example `{name}.yaml`"] = [Path(examples, f"{name}.yaml")] * len(seeds)
        times = {name: [] for name in ("Importing CP-SAT", *files)}
        for at in range(len(seeds)):
            times["Importing CP-SAT"].append(run(*IMPORT).seconds)
            for name, each in files.items():
                times[name].append(run(*STAFFWORK, "check", each[at], "--json").seconds)
    print("| `check` | Median | Quartiles | Slowest |\n|---|---|---|---|")
    for name, each in times.items():
        low, middle, high = quantiles(each)
        print(f"| {name} | {middle:.2f} | {low:.2f} to {high:.2f} | {max(each):.2f} |")
    print()
    return median(times["Importing CP-SAT"])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--first-seed", type=int, default=1000)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument(
        "--keep", type=Path, help="a file for the runs, to take up the benchmark again where it stopped"
    )
    given = parser.parse_args()
    results, seeds = Results(given.keep), range(given.first_seed, given.first_seed + given.seeds)
    if given.files:
        table({"These files": results.compare([PLAN, *BASELINES], given.files)})
        return
    with tempfile.TemporaryDirectory() as folder:
        loading, rows, files = checks(folder, seeds), {}, {}
        for generator, make in GENERATORS.items():
            for size, (goals, scale) in SIZES.items():
                name = f"{generator}, {size}"
                files[name] = written(folder, name, partial(make, goals=goals, scale=scale), seeds)
                rows[name] = results.compare([PLAN, *(BASELINES if scale == 1 else ())], files[name])
        table(rows)
        for generator in GENERATORS:
            twelve, _, tenfold = (rows[f"{generator}, {size}"][PLAN] for size in SIZES)
            memory = max(one.megabytes for one in tenfold)
            print(
                f"{generator}: 12 goals take {mean(twelve) / loading:.1f} times the import, and ten times the size "
                f"{mean(tenfold) / mean(twelve):.1f} times that, in at most {memory:.0f} MB."
            )
        print("\n| Our model of 30 contested goals, score alone | Seconds |\n|---|---|")
        for name, runs in results.compare(SOLVERS, files["Contested, 30 goals"]).items():
            print(f"| {name} | {spread(runs)} |")


if __name__ == "__main__":
    main()
