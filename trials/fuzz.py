"""Feed damaged and odd input to every reader, in child processes under a cap on CPU time and memory.

A case is made from the seed, its target and its number alone, so `--case TARGET:NUMBER` runs it again by itself.
"""

import argparse
import faulthandler
import gc
import json
import os
import random
import resource
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import chdir, suppress
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Its threads' buffers would count against the cap.

from fuzzing.cases import warm_up
from fuzzing.targets import TARGETS

BATCH = 250
WAITING = 10
"""A case that waits for so many times its cap on CPU time is stuck."""


def run_case(target, number, seed):
    return TARGETS[target].run(random.Random(f"{seed} {target} {number}"))


def child(target, numbers, options, report):
    """Writes a line for each case. One that passes a cap on time kills the process, which shows where it was."""
    resource.setrlimit(resource.RLIMIT_DATA, (options.megabytes << 20,) * 2)
    for alarm in (signal.SIGPROF, signal.SIGALRM):
        faulthandler.register(alarm, all_threads=False, chain=True)
    for number in numbers:
        signal.setitimer(signal.ITIMER_PROF, options.seconds)
        signal.alarm(options.seconds * WAITING)
        start, fault = time.process_time(), None
        try:
            outcome = run_case(target, number, options.seed)
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            outcome, fault = "fault", f"{Path(frame.filename).name}:{frame.lineno} {error!r:.300}"
        print(json.dumps([outcome, time.process_time() - start, fault]), file=report, flush=True)


def batch(target, numbers, options):
    """The outcome, CPU seconds and any fault of some of these cases from the first on; and the child's peak MB."""
    reading, writing = os.pipe()
    with tempfile.TemporaryDirectory() as folder:
        if (pid := os.fork()) == 0:
            try:
                os.chdir(folder)
                child(target, numbers, options, os.fdopen(writing, "w"))
            finally:
                os._exit(0)
        os.close(writing)
        with os.fdopen(reading) as report:
            results = list(map(json.loads, report))
        _, status, usage = os.wait4(pid, 0)
    if len(results) < len(numbers):
        results.append(["fault", options.seconds, f"the process ended with status {os.waitstatus_to_exitcode(status)}"])
    return results, usage.ru_maxrss >> 10


def fuzz(target, options):
    """Prints the target's row, and gives its number of faults."""
    cases, results, peak = round(TARGETS[target].cases * options.scale), [], 0
    while (first := len(results)) < cases:
        more, megabytes = batch(target, range(first, min(first + BATCH, cases)), options)
        for number, (_, _, fault) in enumerate(more, first):
            if fault:
                print(f"--case {target}:{number}  {fault}", file=sys.stderr, flush=True)
        results, peak = results + more, max(peak, megabytes)
    count, seconds = Counter(outcome for outcome, _, _ in results), [one for _, one, _ in results]
    figures = (f"{one:,}" for one in (cases, count["answered"], count["refused"], count["fault"]))
    print(f"| {target} | {' | '.join(figures)} | {max(seconds):.1f} | {peak} | {sum(seconds):.0f} |", flush=True)
    return count["fault"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", default=list(TARGETS), help=", ".join(TARGETS))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of cases")
    parser.add_argument("--seconds", type=int, default=10, help="the cap on a case's CPU time")
    parser.add_argument("--megabytes", type=int, default=1000, help="the cap on a child's memory")
    parser.add_argument("--case", metavar="TARGET:NUMBER", help="run one case with no cap, and keep its files")
    options = parser.parse_args()
    if options.case:
        target, _, number = options.case.partition(":")
        with chdir(tempfile.mkdtemp(prefix="staffwork-fuzz-")), suppress(KeyboardInterrupt):
            print(f"Its files are in {Path.cwd()}", flush=True)
            print(run_case(target, int(number), options.seed))
        return 0
    if unknown := set(options.targets) - set(TARGETS):
        parser.error(f"there is no target {unknown.pop()}")
    gc.set_threshold(100_000, 50, 100)  # As the commands have it.
    warm_up()
    gc.freeze()
    print(f"Seed {options.seed}. Caps: {options.seconds} CPU seconds a case, and {options.megabytes:,} MB.\n")
    print("| Target | Cases | Answered | Refused | Faults | Slowest, s | Peak MB | CPU s |")
    print("|---|" + "--:|" * 7, flush=True)
    return int(sum(fuzz(target, options) for target in options.targets) > 0)


if __name__ == "__main__":
    sys.exit(main())
