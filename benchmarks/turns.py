"""Time whole commands on seeded positions, one at a time. Run it with `make bench`. Time-outs stay in the table."""

import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from naive import positions

SEEDS = range(8)
TIME_LIMIT = 30
WORK = [
    ("`check`, 28 zones, 58 counters", ["check"], {}),
    ("`fix`, the same", ["fix"], {}),
    ("`plan`, 12 goals", ["plan", "--time-limit", str(TIME_LIMIT)], {}),
    ("`plan`, 30 goals", ["plan", "--time-limit", str(TIME_LIMIT)], {"goals": 30}),
    (
        "`plan --engine z3`, 10 zones, 20 counters, 6 goals",
        ["plan", "--engine", "z3", "--time-limit", str(TIME_LIMIT)],
        {"zones": 10, "ground": 16, "air": 4, "allies": 4, "goals": 6},
    ),
    ("`audit enduring-freedom`", ["audit", "enduring-freedom"], None),
]


def timed(command, size, seed, folder):
    """The seconds that the process takes, and whether it settled its question."""
    rng = random.Random(seed)
    scenario = positions.position(rng, **size or {})
    if command[0] != "plan":
        scenario["orders"] = positions.orders(rng, scenario)
    file = Path(folder, "scenario.json")
    file.write_text(json.dumps(scenario))
    start = time.perf_counter()
    words = command if size is None else [*command, file]
    done = subprocess.run([sys.executable, "-m", "staffwork.cli", *words, "--json"], capture_output=True)
    seconds = time.perf_counter() - start
    answer = json.loads(done.stdout)
    return seconds, answer.get("status", "optimal") == "optimal" and answer.get("fewest_orders", True)


def main():
    print("| Work | Median | Slowest | Timed out |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name, command, size in WORK:
            times, settled = zip(*(timed(command, size, seed, folder) for seed in SEEDS), strict=True)
            late = f"{settled.count(False)} of {len(settled)}"
            print(f"| {name} | {statistics.median(times):.1f} s | {max(times):.1f} s | {late} |", flush=True)


if __name__ == "__main__":
    main()
