"""Strike out each statement of a game in turn, and find those whose loss no player would notice. It names no game.

A *trial* is a scenario, as a file's data, and a question to put to it. Each statement is tried only against the trials
that have it in force, the likeliest first, until one answer changes. A crash is no answer, and fails the test.
"""

from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property

from staffwork import api
from staffwork.model.engine.game import in_force
from staffwork.model.logic.terms import ONE, ZERO
from staffwork.model.rulebook.clauses import Case, bare
from staffwork.model.rulebook.notes import is_a_note


def checked(scenario):
    return api.check(scenario, other_rulings=False)


@dataclass(eq=False)
class Trial:
    data: dict
    ask: Callable = checked
    """Takes the loaded scenario, and gives what a player sees."""
    about: str = ""
    """The numbers of rules that it turns on but does not cite. They only make the search quicker."""

    @cached_property
    def loaded(self):
        return api.load(self.data)

    @property
    def scenario(self):
        return self.loaded._document.scenario

    @cached_property
    def in_force(self):
        return frozenset(in_force(self.scenario))

    @cached_property
    def usual(self):
        return self.answer()

    def answer(self):
        try:
            return repr(self.ask(self.loaded))
        except api.InputError as refusal:
            return f"refused: {refusal}"

    def likelihood(self, statement):
        """How likely it is to read the statement, as a key to sort by."""
        number, ruled = bare(statement.rule), statement.added_by or statement.dropped_by
        return (
            number in self.about.split(),
            any(order.kind in getattr(statement, "kinds", ()) for order in self.scenario.orders),
            f"({number}" in self.usual,
            bool(ruled and ruled.ruling.name in (self.scenario.rulings or ())),
            self.ask is checked,
        )


@contextmanager
def struck_out(game, statement):
    """A value with no case is 0, so to strike out a case of 0 could change nothing. It is made 1 instead."""
    whole = game.statements
    instead = [replace(statement, amount=ONE)] if isinstance(statement, Case) and statement.amount is ZERO else []
    at = whole.index(statement)
    object.__setattr__(game, "statements", (*whole[:at], *instead, *whole[at + 1 :]))
    try:
        yield
    finally:
        object.__setattr__(game, "statements", whole)


def unnoticed(trials):
    """The statements of the trials' game, notes for the audit aside, that can be struck out with no answer changed."""
    game = trials[0].scenario.game
    refused = [trial.usual for trial in trials if trial.usual.startswith("refused")]
    assert not refused, refused
    assert all(trial.answer() == trial.usual for trial in trials), "an answer changes with nothing struck out"

    def is_noticed(statement):
        reading = [trial for trial in trials if statement in trial.in_force]
        reading.sort(key=lambda trial: trial.likelihood(statement), reverse=True)
        with struck_out(game, statement):
            return any(trial.answer() != trial.usual for trial in reading)

    return [f"{one.rule}: {one.text}" for one in game.statements if not is_a_note(game, one) and not is_noticed(one)]


def idle_choices(trials):
    """The choices that no trial tells from its ruling's default, unless all that they touch are notes for the audit."""
    game = trials[0].scenario.game

    def is_for_the_audit(ruling):
        choices = ((one, choice) for one in game.statements for choice in (one.added_by, one.dropped_by) if choice)
        return all(is_a_note(game, one) for one, choice in choices if choice.ruling is ruling)

    def is_noticed(ruling, choice):
        chosen = (one for one in trials if (one.scenario.rulings or {}).get(ruling.name) == choice)
        return any(
            replace(one, data=one.data | {"rulings": one.data["rulings"] | {ruling.name: ruling.default}}).usual
            != one.usual
            for one in chosen
        )

    rulings = (ruling for ruling in game.rulings if not is_for_the_audit(ruling))
    each = ((ruling, choice) for ruling in rulings for choice in ruling.choices if choice != ruling.default)
    return [f"{ruling.name}: {choice}" for ruling, choice in each if not is_noticed(ruling, choice)]
