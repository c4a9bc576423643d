"""Break each rule of model/ in turn, and see whether a test fails. Prints a table, and exits 1 if a rule can go unseen.

Every statement is struck out, unless the tests do that already, or is falsified if it is a list or a figure. Changes
within statements, and changes to the plain Python, are sampled. Survivors that cannot change an answer are listed, with
reasons, in mutants/equivalent.yaml.
"""

import argparse
import json
import os
import re
import sys
from collections import Counter, defaultdict
from itertools import groupby
from pathlib import Path

from mutants import runner, screen, source, statements
from ruamel.yaml import YAML

from staffwork.scenarios.games import find_game

ROOT = Path(__file__).parents[1]
GAMES = {
    "enduring-freedom": ("tests/model/enduring_freedom",),
    "next-war-iran": ("tests/model/iran",),
    "next-war-insurgency": ("tests/model/insurgency",),
}
PACKAGES = ("logic", "rulebook", "engine", "engine.dice", "chance", "enduring_freedom.battle", "enduring_freedom.play")
PLAIN_TESTS = (
    "tests/model/logic",
    "tests/model/rulebook",
    "tests/model/engine",
    *GAMES["enduring-freedom"],
    *GAMES["next-war-insurgency"],
)
SLOW = "not every_statement_counts and not a_whole_setup and not seeded_play and not a_killed_game"
EXHAUSTIVE = ("struck out", "falsified")
GUARDED = ("enduring-freedom",)
"""The test suite itself strikes out each statement of these games, in test_every_statement_counts.py."""


def try_statements(game, mutants, tests, killers, most):
    """A file of tests at a time, so that a mutant once killed is screened no more."""
    alive = dict.fromkeys(mutants)
    watcher = screen.Screen(game, alive)
    claims_first = sorted(tests, key=lambda test: test.path.name not in screen.CLAIMS)
    for file, batch in groupby(claims_first, lambda test: test.path):
        with runner.loading_once():
            for mutant, likely in runner.screened(batch, watcher).items():
                tried = likely if file.name in screen.CLAIMS else runner.varied(likely)[:most]
                if killer := runner.killer(mutant, tried):
                    killers[mutant.name] = killer
                    del alive[mutant]


def try_source(mutants, tests, killers, most):
    for mutant, likely in runner.screened(tests, source.Screen(mutants)).items():
        if killer := runner.killer(mutant, runner.varied(likely)[:most]):
            killers[mutant.name] = killer


def outcomes(mutants, killers):
    listed = YAML(typ="safe").load(ROOT / "trials/mutants/equivalent.yaml")
    patterns = (re.escape(name).replace(r"\*", ".*") for entry in listed for name in entry["mutants"])
    equivalent = re.compile("|".join(patterns))
    return {
        one: "killed" if one.name in killers else "equivalent" if equivalent.fullmatch(one.name) else "surviving"
        for one in mutants
    }


def table(found):
    rows = defaultdict(Counter)
    for mutant, outcome in found.items():
        rows[mutant.game, mutant.sort][outcome] += 1
    rows = dict(sorted(rows.items(), key=lambda row: (*GAMES, *PACKAGES).index(row[0][0])))
    rows["all", ""] = Counter(found.values())
    lines = ["| Part | Sort | Mutants | Killed | Equivalent | Surviving |", "|---|---|--:|--:|--:|--:|"]
    for (part, sort), row in rows.items():
        figures = (row.total(), row["killed"], row["equivalent"], row["surviving"])
        lines.append(f"| {part} | {sort} | {' | '.join(map(str, figures))} |")
    return "\n".join(lines)


def options():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--seed", type=int, default=1)
    add("--inner", type=int, default=1, help="how many changes within each statement")
    add("--source", type=int, default=30, help="how many changes to the plain Python of each package")
    add("--most", type=int, default=30, help="how many tests of a file to try; four times that in all, on plain Python")
    add("--only", nargs="+", choices=[*GAMES, "source"], default=[*GAMES, "source"], help="the parts to try")
    add("--survivors", action="store_true", help="try only what the recorded runs have not killed")
    add("--report", action="store_true", help="try nothing, and report the recorded runs")
    add("--tests", nargs="+", help="files or folders to use in place of each part's own")
    add("-k", default=SLOW, help="as in pytest")
    add("--record", type=Path, default=ROOT / "build/mutation.json", help="where each mutant's killer is kept")
    return parser.parse_args()


def main():
    given = options()
    os.chdir(ROOT)
    resumed = (given.survivors or given.report) and given.record.exists()
    killers = json.loads(given.record.read_text(encoding="utf-8")) if resumed else {}
    games = {name: find_game(name).game for name in GAMES if name in given.only}
    parts = {name: list(statements.mutants(game, given.seed, given.inner)) for name, game in games.items()}
    for name in parts.keys() & GUARDED:
        parts[name] = [one for one in parts[name] if one.sort != "struck out"]
    if "source" in given.only:
        parts["source"] = [one for package in PACKAGES for one in source.mutants(package, given.seed, given.source)]
    folders = {part: given.tests or GAMES.get(part, PLAIN_TESTS) for part in parts}

    def work(tests):
        for part, mutants in parts.items():
            own = [test for folder in folders[part] for test in tests if test.nodeid.startswith(folder)]
            left = [one for one in mutants if one.name not in killers]
            print(f"{part}: {len(left)} mutants, {len(own)} tests", file=sys.stderr)
            if part in games:
                try_statements(games[part], left, own, killers, given.most)
            else:
                try_source(left, own, killers, given.most * 4)
            given.record.parent.mkdir(parents=True, exist_ok=True)
            given.record.write_text(json.dumps(killers, indent=1, sort_keys=True), encoding="utf-8")

    if not given.report:
        runner.with_tests([*dict.fromkeys(one for own in folders.values() for one in own), "-k", given.k], work)
    found = outcomes([one for mutants in parts.values() for one in mutants], killers)
    surviving = [one for one, outcome in found.items() if outcome == "surviving"]
    print(*(f"Survives: {one.name}" for one in surviving), table(found), sep="\n")
    print(f"\nSeed {given.seed}; {sum(os.times()[:4]):.0f} CPU-seconds.")
    return any(one.sort in EXHAUSTIVE for one in surviving)


if __name__ == "__main__":
    sys.exit(main())
