"""The guard of `striking_out`, for games that are too big to search in every run of the tests.

A *witness* is a position whose answer changes when some statement is struck out, or some ruling is settled otherwise.
`trials/witnesses.py` finds them among the positions of a game's tests, and writes them down, a line to each. The tests
trust no line: they strike the statement out, and ask again.
"""

import json
from collections import defaultdict
from pathlib import Path

from helpers.striking_out import Trial, guarded_choices, name_of
from staffwork import api


class PolicyTrial(Trial):
    """Asks for the best policy in a run of rolls. Its odds are fixed as the file is read, so each answer reads it."""

    def answer(self):
        return repr(api.plan(api.load(self.data)).policy)


QUESTIONS = {"check": Trial, "plan": PolicyTrial}


def name_of_choice(ruling, choice):
    return f"{ruling.name}: {choice}"


def tells_apart(trial, ruling, choice):
    """Whether the trial's answer under this choice differs from that under the default."""
    return trial.under(ruling, choice).usual != trial.under(ruling, ruling.default).usual


class Witnesses:
    """The recorded witnesses of one game, by the name of what each shows."""

    def __init__(self, folder):
        self.path = Path(folder) / "witnesses.jsonl"
        self._showing = defaultdict(list)
        for line in map(json.loads, self.path.read_text("utf-8").splitlines() if self.path.exists() else ()):
            trial = QUESTIONS[line["ask"]](line["file"])
            for name in line["shows"]:
                self._showing[name].append(trial)

    def __contains__(self, statement):
        return name_of(statement) in self._showing

    def of_statement(self, statement):
        """A trial that notices its loss, or None. If it has been reworded, those of its rule number are tried."""
        alike = (one for name, some in self._showing.items() if name.startswith(f"{statement.rule}:") for one in some)
        trials = dict.fromkeys([*self._showing.get(name_of(statement), ()), *alike])
        return next((trial for trial in trials if trial.notices(statement)), None)

    def of_choice(self, ruling, choice):
        """A trial that tells the choice from the default, or None."""
        trials = self._showing.get(name_of_choice(ruling, choice), ())
        return next((trial for trial in trials if tells_apart(trial, ruling, choice)), None)

    def unnoticed(self, statements):
        return [name_of(one) for one in statements if not self.of_statement(one)]

    def idle_choices(self, game):
        return [name_of_choice(*one) for one in guarded_choices(game) if not self.of_choice(*one)]

    def write(self, found):
        """Record these pairs of a name and its trial, in place of the old."""
        lines, questions = defaultdict(list), {sort: word for word, sort in QUESTIONS.items()}
        for name, trial in found:
            lines[questions[type(trial)], json.dumps(trial.data)].append(name)
        each = ({"shows": names, "ask": ask, "file": json.loads(data)} for (ask, data), names in lines.items())
        self.path.write_text("".join(json.dumps(one, ensure_ascii=False) + "\n" for one in each), "utf-8")
