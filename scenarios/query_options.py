"""What a user adds to a file when asking: a goal or an order to ask "why not?" about, or another objective."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..model.engine.game import Goal, Objective, Scenario
from ..model.rulebook.messages import counted
from ..model.rulebook.orders import Order
from .load import Document, reread, with_entries
from .schema.fields import NO_KNOWN_KIND
from .text.errors import InputError, Mistake, refusal
from .text.source import Entries, Items, from_data
from .text.syntax import parse

_SOURCE = "why-not"


def with_objective(
    document: Document, weights: Mapping[str, object] | None, risk: object, victory: str | None
) -> Scenario:
    """The scenario, with these laid over its own `objective`."""
    scenario = document.scenario
    if not weights and risk is None and victory is None:
        return scenario
    mistakes: list[Mistake] = []
    node = from_data({"weights": weights, "risk": risk, "victory": victory}, "objective", mistakes)
    if mistakes:
        raise InputError(*mistakes)
    own, given = scenario.objective, with_entries(document, {"objective": node}).objective
    cap = own.risk if given.risk is None else given.risk
    return replace(scenario, objective=Objective({**own.weights, **given.weights}, cap, given.least or own.least))


def with_wishes(document: Document, wishes: Sequence[str | Mapping[str, object]]) -> Document:
    """The document, with these after its own `wishes`."""
    if not wishes:
        return document
    if document.scenario.game.campaign is None:
        raise refusal(f"{document.scenario.game.title} has no best turn to lay a wish over. Give the file `goals`.")
    mistakes: list[Mistake] = []
    every = from_data([*(one.written for one in document.scenario.wishes), *wishes], "wish", mistakes)
    return reread(document, Entries({**document.tree, "wishes": every}), mistakes)


def read_wish(document: Document, wish: int | str | Mapping[str, object]) -> tuple[Document, Goal | Order]:
    """The goal or order to ask about. A number counts the goals from 0, and typed text counts them from 1.

    The document's scenario is given what a goal in the rule language needs: its hexes, its counts and its new words.
    """
    goals = document.scenario.goals
    if isinstance(wish, str) and (digits := wish.lower().removeprefix("goal").strip()).isdecimal() and len(digits) < 9:
        wish = int(digits) - 1
    if isinstance(wish, int):
        if not 0 <= wish < len(goals):
            raise refusal(f"There is no such goal: the file has {counted(len(goals), 'goal')}.", _SOURCE)
        return document, goals[wish]
    mistakes: list[Mistake] = []
    if isinstance(wish, str):
        node = parse(wish if wish.lstrip().startswith("{") else f"{{{wish}}}", _SOURCE, mistakes)
    else:
        node = from_data(wish, _SOURCE, mistakes)
    if mistakes:
        raise InputError(*mistakes)
    if not isinstance(node, Entries) or not any(node.values()):
        example = document.definition.format.orders.example
        advice = f'Give the number of a goal, or a goal or an order as the file would: "{example}".'
        raise refusal(advice, _SOURCE)
    if not {"want", "each"}.isdisjoint(node):
        return _with_room_for(document, node)
    errors = []
    for section in ("orders", "goals"):
        try:
            read = with_entries(document, {section: Items([node])})
        except InputError as error:
            errors.append(error)
        else:
            if found := read.orders if section == "orders" else read.goals:
                return document, found[0]
            raise refusal("That goal is planned by itself. Put it in the file.", _SOURCE)
    raise min(errors, key=lambda error: (NO_KNOWN_KIND in error.mistakes[0].message, len(error.mistakes)))


def _with_room_for(document: Document, wish: Entries) -> tuple[Document, Goal]:
    """An expression has a meaning only in the scenario that it was compiled with."""
    if "each" in wish:
        raise refusal("An `each` goal cannot be required. Ask about a condition, such as {want: E >= 3}.", _SOURCE)
    own, written = document.scenario, document.tree.get("goals")
    both = with_entries(document, {"goals": Items([*(written if isinstance(written, Items) else ()), wish])})
    goal = both.goals[-1]
    scenario = replace(both, goals=both.goals[:-1], turns=own.turns)
    if own.goals and not scenario.goals:  # The game's usual aim had stood in for goals.
        scenario = replace(scenario, goals=own.goals)
    return replace(document, scenario=replace(scenario, aim=own.aim, thrifty=own.thrifty)), goal
