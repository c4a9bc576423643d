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
from staffwork.model.rulebook.clauses import Case, Charge, bare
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
        return frozenset(map(written, in_force(self.scenario)))

    @cached_property
    def usual(self):
        return self.answer()

    def answer(self):
        try:
            return repr(self.ask(self.loaded))
        except api.InputError as refusal:
            return f"refused: {refusal}"

    def notices(self, statement):
        """Whether its answer changes when the statement is struck out."""
        usual = self.usual
        with struck_out(self.scenario.game, statement):
            return self.answer() != usual

    def under(self, ruling, choice):
        """The same trial, with a ruling settled in this way."""
        chosen = self.data.get("rulings", {})
        return replace(self, data=self.data | {"rulings": chosen | {ruling.name: choice}})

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


def written(statement):
    """The statement as its rule file has it, which may stand for one instance to each choice of a parameter."""
    return statement.instance_of or statement


def name_of(statement):
    return f"{statement.rule}: {statement.text}"


def guarded(game):
    """The written statements that must change an answer: all but the notes for the audit."""
    return list(dict.fromkeys(written(one) for one in game.statements if not is_a_note(game, one)))


def _in_its_place(statement):
    """Nothing, as a rule. But a value with no case is 0, and an order with no charge is free: so a 0 is made 1."""
    if isinstance(statement, Case) and statement.amount is ZERO:
        return [replace(statement, amount=ONE)]
    if isinstance(statement, Charge) and all(one.amount is ZERO for one in statement.weights):
        return [replace(statement, weights=tuple(replace(one, amount=ONE) for one in statement.weights))]
    return []


def _repeats(note, case):
    """Whether a note for the audit gives the very same case under another number, and so would hide its loss."""
    alike = note.restates and isinstance(note, Case) and isinstance(case, Case)
    return alike and all(getattr(note, part) is getattr(case, part) for part in ("value", "when", "amount"))


@contextmanager
def struck_out(game, statement):
    whole = game.statements
    others = (one for one in whole if not _repeats(one, statement))
    left = (new for one in others for new in (_in_its_place(one) if written(one) is statement else [one]))
    object.__setattr__(game, "statements", tuple(left))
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
        return any(trial.notices(statement) for trial in reading)

    return [name_of(one) for one in guarded(game) if not is_noticed(one)]


def guarded_choices(game):
    """Each ruling with each choice but its default, unless all that the ruling touches are notes for the audit."""

    def is_for_the_audit(ruling):
        choices = ((one, choice) for one in game.statements for choice in (one.added_by, one.dropped_by) if choice)
        return all(is_a_note(game, one) for one, choice in choices if choice.ruling is ruling)

    rulings = (ruling for ruling in game.rulings if not is_for_the_audit(ruling))
    return [(ruling, choice) for ruling in rulings for choice in ruling.choices if choice != ruling.default]


def idle_choices(trials):
    """The guarded choices that no trial tells from its ruling's default."""

    def is_noticed(ruling, choice):
        chosen = (one for one in trials if (one.scenario.rulings or {}).get(ruling.name) == choice)
        return any(one.under(ruling, ruling.default).usual != one.usual for one in chosen)

    each = guarded_choices(trials[0].scenario.game)
    return [f"{ruling.name}: {choice}" for ruling, choice in each if not is_noticed(ruling, choice)]
