"""Staffwork beside the obvious model and beside other solvers, on seeded positions. Run it with `make bench`.

Given JSON scenarios as arguments, it compares on those instead. All who prove an optimum must agree on it.
"""

import json
import random
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean, median

from helpers.naive import positions
from timing import STAFFWORK, TIME_LIMIT, run

HERE = Path(__file__).parent
IMPORT = ["-c", "from ortools.sat.python import cp_model"]
SIZES = {"12 goals": (12, 1, 5), "30 goals": (30, 1, 8), "Ten times the size": (120, 10, 3)}
"""The goals, the scale and the number of positions."""


def baseline(parameters, *flags):
    return lambda file: [HERE / "baseline.py", file, f"{parameters} max_time_in_seconds: {TIME_LIMIT}", *flags]


def own_model(engine):
    return lambda file: [HERE / "own_model.py", file, engine, TIME_LIMIT]


PLAN, ONE_WORKER = "`staffwork plan`", "num_workers: 1 linearization_level: 2"
ENTRANTS = {
    PLAN: lambda file: [*STAFFWORK, "plan", file, "--time-limit", TIME_LIMIT, "--json"],
    "Our model, score alone: CP-SAT": own_model("cpsat"),
    "Our model: HiGHS": own_model("highs"),
    "Our model: SCIP": own_model("scip"),
    "Our model: Z3": own_model("z3"),
    "Baseline, eight workers": baseline("num_workers: 8"),
    "Baseline, `linearization_level=2`": baseline(ONE_WORKER),
    "The same, with flights through hubs": baseline(ONE_WORKER, "--hubs"),
}


def compared(files):
    """Each entrant's runs."""
    runs = {name: [] for name in ENTRANTS}
    for file in files:
        for name, command in ENTRANTS.items():
            runs[name].append(last := run(*command(file)))
            print(f"{Path(file).name}: {name}: {last.seconds:.2f} s", "" if last.settled else "T/O", file=sys.stderr)
        proved = {name: each[-1].answer["score"] for name, each in runs.items() if each[-1].settled}
        assert len(set(proved.values())) <= 1, f"{file}: {proved}"
    return runs


def mean(runs):
    return geometric_mean(one.seconds for one in runs)


def cell(runs):
    late = sum(not one.settled for one in runs)
    return f"{mean(runs):.2f} s" + (f", {late} of {len(runs)} timed out" if late else "")


def checks(folder):
    """`check` and the import of CP-SAT, turn and turn about."""
    pairs = []
    for seed in range(8):
        rng, file = random.Random(seed), Path(folder, "orders.json")
        scenario = positions.position(rng)
        file.write_text(json.dumps(scenario | {"orders": positions.orders(rng, scenario)}))
        pairs += [(run(*STAFFWORK, "check", file, "--json").seconds, run(*IMPORT).seconds) for _ in range(3)]
    return map(median, zip(*pairs, strict=True))


def written(folder, goals, scale, count):
    for seed in range(count):
        file = Path(folder, f"{goals}-goals-{seed}.json")
        file.write_text(json.dumps(positions.contested(random.Random(seed), goals, scale)))
        yield file


def table(columns):
    print(f"| | {' | '.join(columns)} |\n|---|{'---|' * len(columns)}")
    for name in ENTRANTS:
        print(f"| {name} | {' | '.join(cell(runs[name]) for runs in columns.values())} |")
    print(f"| `plan`'s slowest | {' | '.join(f'{max(runs[PLAN]).seconds:.2f} s' for runs in columns.values())} |\n")


def lead(runs):
    """Over the baseline at whichever setting is better for these positions."""
    return min(mean(each) for name, each in runs.items() if name.startswith("Baseline")) / mean(runs[PLAN])


def main(files):
    if files:
        table({"These files": (runs := compared(files))})
        print(f"`plan` is {lead(runs):.1f} times as fast as the baseline.")
        return
    with tempfile.TemporaryDirectory() as folder:
        check, loading = checks(folder)
        columns = {name: compared(written(folder, *size)) for name, size in SIZES.items()}
    table(columns)
    twelve, thirty, tenfold = columns.values()
    print(f"Importing CP-SAT takes {loading:.2f} s, and `check` {check:.2f} s: {check / loading:.2f} times that.")
    print(f"12 goals take {mean(twelve[PLAN]) / loading:.1f} times the import.")
    print(f"At 30 goals, `plan` is {lead(thirty):.1f} times as fast as the baseline.")
    ratio, memory = mean(tenfold[PLAN]) / mean(twelve[PLAN]), max(one.megabytes for one in tenfold[PLAN])
    print(f"Ten times the size takes {ratio:.1f} times as long as 12 goals, and at most {memory:.0f} MB.\n")


if __name__ == "__main__":
    main(sys.argv[1:])
