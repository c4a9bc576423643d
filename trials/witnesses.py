"""Strike out every statement of the two hex games, and try every ruling, outside CI: `make witnesses`.

Whatever the recorded witnesses do not show is looked for among the positions of the game's own tests, and the record
is written again. What is then still printed changes no answer: give it a test, declare it a note for the audit, or
delete it.
"""

import argparse
import gc
import re
import sys
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module
from itertools import islice
from pathlib import Path

import pytest
from helpers.striking_out import Trial, guarded, guarded_choices, name_of
from helpers.witnesses import QUESTIONS, Witnesses, name_of_choice, tells_apart
from mutants.statements import terms_of

from staffwork import api
from staffwork.model.logic.evaluate import atoms
from staffwork.model.rulebook.claims import Lapse
from staffwork.model.rulebook.clauses import Case, Charge, Clause, Effect, Omission, bare

GAMES = ("insurgency", "iran")
TESTS = Path(__file__).parent.parent / "tests" / "model"


@dataclass(eq=False)
class Candidate:
    """A position that a test asked about, with the test's name and the answer that it got."""

    test: str
    trial: Trial
    answer: str


class Recorder:
    """A pytest plugin that keeps each position which a test checks, or finds a policy for."""

    def __init__(self):
        self.candidates = []

    @pytest.fixture(autouse=True)
    def recording(self, request, monkeypatch):
        load, files = api.load, {}

        def loading(data):
            scenario = load(data)
            files[id(scenario)] = deepcopy(data)
            return scenario

        def asking(word, ask):
            def asked(scenario, **options):
                answer, data = ask(scenario, **options), files.get(id(scenario))
                if isinstance(data, dict) and (word == "check" or scenario._document.scenario.decision):
                    self.candidates.append(Candidate(request.node.name, QUESTIONS[word](data), repr(answer)))
                return answer

            return asked

        monkeypatch.setattr(api, "load", loading)
        for word in QUESTIONS:
            monkeypatch.setattr(api, word, asking(word, getattr(api, word)))


def candidates_in(folder):
    recorder = Recorder()
    if pytest.main(["-q", str(folder), "-k", "not test_every_statement_counts"], plugins=[recorder]):
        sys.exit("The game's own tests must pass first.")
    return recorder.candidates


@cache
def _symbols(statement):
    figures = statement.figures(1) if isinstance(statement, Clause) else getattr(statement, "figures", {})
    return {atom.symbol for atom in atoms(*terms_of(statement).values(), *figures.values())}


def _wording(statement):
    """The longest run of words that an answer has whenever it cites the statement."""
    says = statement.text[:-1] if isinstance(statement, Omission) else getattr(statement, "says", "")
    return max(re.split(r"\{.*?\}|['\"]", says), key=len)


class Search:
    """Looks for witnesses among the candidates, the likeliest first, and gives up on each after so many `tries`."""

    def __init__(self, game, candidates, tries):
        self.game, self.tries = game, tries
        self.candidates = sorted(candidates, key=lambda one: len(repr(one.trial.data)))

    def of_statement(self, statement):
        trials = (self._with_in_force(one, statement) for one in self._likeliest(statement))
        return next((one for one in islice(filter(None, trials), self.tries) if one.notices(statement)), None)

    def of_choice(self, ruling, choice):
        def is_touched(statement):
            return any(one and one.ruling is ruling for one in (statement.added_by, statement.dropped_by))

        chosen = [one.trial for one in self.candidates if ruling.name in one.trial.data.get("rulings", ())]
        shown = (self.of_statement(one) for one in guarded(self.game) if is_touched(one))
        trials = (one for some in (chosen, shown) for one in some if one and one.data.get("rulings") != "as-written")
        return next((one for one in trials if tells_apart(one, ruling, choice)), None)

    def _likeliest(self, statement):
        kinds, number = set(getattr(statement, "kinds", ())), bare(statement.rule)
        readers = self._readers(statement)
        own, others = _wording(statement), set(filter(None, map(_wording, readers)))
        reading = {kind for one in readers for kind in getattr(one, "kinds", ())}

        def likelihood(one):
            if isinstance(statement, Lapse):
                return one.trial.scenario.turns
            return (
                bool(own) and own in one.answer,
                any(words in one.answer for words in others),
                (number.replace(".", "_") in one.test or number in one.test) + (f"({number})" in one.answer),
                any(order.kind in reading for order in one.trial.scenario.orders),
                isinstance(statement, Effect) or "verdict='legal'" not in one.answer,
            )

        able = (one for one in self.candidates if not kinds or any(o.kind in kinds for o in one.trial.scenario.orders))
        return sorted(able, key=likelihood, reverse=True)

    def _readers(self, statement):
        """The statements that read the value which it fixes, or the tallies to which it adds."""
        if isinstance(statement, Case):
            fixed = {statement.value}
        else:
            fixed = {weight.tally for weight in statement.weights} if isinstance(statement, Charge) else set()
        direct = [one for one in self.game.statements if fixed and fixed & _symbols(one)]
        return [*direct, *(far for one in direct if isinstance(one, Case) for far in self._readers(one))]

    def _with_in_force(self, candidate, statement):
        """The candidate's trial, under other rulings if the statement needs them; or None."""
        trial = candidate.trial
        if statement in trial.in_force:
            return trial
        ruling = (statement.added_by or statement.dropped_by).ruling
        plain = replace(trial, data=trial.data | {"rulings": {}})
        others = [plain.under(ruling, choice) for choice in ruling.choices]
        others.append(replace(trial, data=trial.data | {"rulings": "as-written"}))
        return next((one for one in others if statement in one.in_force), None)


def unwitnessed(name, tries):
    """Renew a game's record, and give the names of the statements and choices that nothing shows."""
    game, record = import_module(f"staffwork.model.{name}.game").GAME, Witnesses(TESTS / name)
    search = cache(lambda: Search(game, candidates_in(TESTS / name), tries))
    found = [(name_of(one), record.of_statement(one) or search().of_statement(one)) for one in guarded(game)]
    found += [
        (name_of_choice(*one), record.of_choice(*one) or search().of_choice(*one)) for one in guarded_choices(game)
    ]
    record.write((shown, trial) for shown, trial in found if trial)
    missing = [shown for shown, trial in found if not trial]
    print(f"{game.title}: {len(found) - len(missing)} of {len(found)} statements and choices change an answer.")
    return missing


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, help="only this one")
    parser.add_argument("--tries", type=int, default=200, help="the most positions to try for one statement")
    options = parser.parse_args()
    gc.set_threshold(200_000, 20, 20)
    missing = [one for name in ([options.game] if options.game else GAMES) for one in unwitnessed(name, options.tries)]
    print(*missing, sep="\n")
    return bool(missing)


if __name__ == "__main__":
    sys.exit(main())
