"""The rules that every user's game has, which follow from its phases and the shapes of its orders.

Each is cited by the name of its phase or its verb, or else as `funds`, `turns` or `position`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import combinations
from typing import Any

from ...model.engine.game import Game
from ...model.logic.terms import FALSE, ONE, Term, any_of, if_, term
from ...model.rulebook.claims import Lapse
from ...model.rulebook.clauses import Clause, Statement, Strength
from ...model.rulebook.forms import Blank, Forms, OrderForm
from ...model.rulebook.messages import counted, listed
from ...model.rulebook.orders import Kind
from ...model.rulebook.path_rules import PathRule
from ...model.rulebook.symbols import NAME, NOW, ORIGIN, OTHER, PLACE, SAME, TARGET, UNIT, Mark, Step, Tally, path_roles
from ...model.rulebook.user_rules import StandingLimit
from ...model.rulebook.validation.validator import validate
from ..schema.names import key
from .attributes import OwnDeclarations
from .outline import Outline, Verb
from .schema import LONGEST_PATH

_FORMS: dict[str, tuple[dict[str, Blank], str]] = {
    "move": ({"to": Blank.TARGET}, "{unit}{route}"),
    "path": ({"path": Blank.PATH}, "{unit}{route}"),
    "aim": ({"at": Blank.TARGET}, "{unit} at {target}"),
    "act": ({}, "{unit}"),
}
"""For each shape, the keys that follow the verb in a file, and the words that follow it in a report."""

_PRICES = Tally("prices", lasting=True)(NOW)
"""Nothing but a `charge` costs anything, so this stays at 0. It tells the limit on spending from any other."""


def game_of(outline: Outline, declared: OwnDeclarations, name: str) -> Game:
    """The game without its own `rules`, which the reader adds for each scenario."""
    forms, steps = Forms(), {phase: Step(phase, phase) for phase in outline.phases}
    ordered = {verb.phase: Mark(f"ordered in {verb.phase}") for verb in outline.verbs}
    of_verbs: list[Statement] = []
    for verb in outline.verbs:
        keys, words = _FORMS[verb.shape]
        kind = forms.kind(
            verb.name,
            steps[verb.phase],
            f"{verb.name.replace('_', ' ')} {words}",
            {verb.name: Blank.UNIT, **keys},
            moves=verb.shape in ("move", "path"),
            gains=(ordered[verb.phase], *(declared.marks[one] for one in verb.gains)),
            loses=tuple(declared.marks[one] for one in verb.loses),
        )
        of_verbs += [
            *_of_its_shape(verb, kind, pattern_of(forms[kind]), declared),
            *_needs_allowing(verb, kind, outline),
        ]
    passing = [declared.marks[mark] for mark, duration in outline.marks.items() if duration == "one-turn"]
    links = declared.links.values()
    game = Game(
        name=name,
        title=outline.title,
        steps=tuple(steps.values()),
        forms=forms,
        statements=(
            *(_one_order_each(steps[phase], mark, forms) for phase, mark in ordered.items()),
            *of_verbs,
            _within_the_funds(outline, declared),
            Lapse(rule="turns", text=_sequence_of_play(outline, passing), marks=(*ordered.values(), *passing)),
            Statement(rule="position", text="Only the units that the position lists are in the game."),
        ),
        rulings=outline.rulings,
        axioms=tuple(one(PLACE, OTHER).implies(one(OTHER, PLACE) & ~SAME(PLACE, OTHER)) for one in links),
        joins=tuple(links),
        currency=outline.currency,
        funds=declared.funds(),
        spent=_PRICES,
        sequence="turns",
        scarcity="position",
        between_turns="",
    )
    validate(game)
    return game


def pattern_of(form: OrderForm) -> str:
    """How such an order is written, as in {sail: UNIT, to: PLACE}."""
    return "{" + ", ".join(f"{name}: {one.value}" for name, one in form.keys.items() if isinstance(one, Blank)) + "}"


def _premise(
    rule: str, kinds: tuple[Kind, ...], text: str, says: str, holds: Callable[[int], Term], **more: Any
) -> Clause:
    return Clause(rule=rule, text=text, strength=Strength.PREMISE, kinds=kinds, holds=cache(holds), says=says, **more)


def _one_order_each(step: Step, ordered: Mark, forms: Forms) -> Clause:
    kinds = tuple(kind for kind in forms if kind.step is step)
    verbs = listed((f"`{kind.name}`" for kind in kinds), "or")
    text = f"A unit takes at most one order in this phase: {verbs}. All the orders of the phase happen at once."
    says = "{unit} has an order in this phase already, and can take only one"
    return _premise(step.phase, kinds, text, says, lambda length: ordered(UNIT))


def _of_its_shape(verb: Verb, kind: Kind, written: str, declared: OwnDeclarations) -> Iterator[Statement]:
    changes = (f"{change} `{mark}`" for change in ("gains", "loses") for mark in getattr(verb, change))
    does = listed(["moves" if kind.moves else "stays", *changes])
    text = f"Written {written}, in {verb.phase}. It needs an `allow` or a `permit` that holds. The unit {does}."
    yield Statement(rule=verb.name, text=text)
    if kind.moves:
        says = "{unit} is in {target} already"
        yield _premise(verb.name, (kind,), "The unit goes to another place.", says, lambda _: SAME(ORIGIN, TARGET))
    if kind.walks:
        yield from _of_a_path(verb, kind, declared)


def _of_a_path(verb: Verb, kind: Kind, declared: OwnDeclarations) -> Iterator[Clause]:
    """Each has a `path_rule`, so that the planner can take the shortest paths unless the user's rules read them."""
    premise = partial(_premise, verb.name, (kind,))
    steps = PathRule(barred=~any_of(declared.links[one](OTHER, PLACE) for one in verb.along))

    def ends_of_the_gap(length: int) -> dict[str, Term]:
        start, end = term(""), term("")
        for step, (_, gap) in reversed(list(zip(steps.steps(length), steps.blocks(length), strict=True))):
            start, end = if_(gap, NAME(step[OTHER]), start), if_(gap, NAME(step[PLACE]), end)
        return {"start": start, "end": end}

    def comes_back(length: int) -> Term:
        pairs = combinations((ORIGIN, *path_roles(length)), 2)
        return any_of(SAME(*pair) for pair in pairs if pair != (ORIGIN, TARGET))

    # No shortest path is in a place twice, so this asks nothing of a step.
    says = "{unit} would be in one place twice. A path lists only the places entered, and not {origin}"
    yield premise("The path is in no place twice, counting its start.", says, comes_back, path_rule=PathRule())
    along = listed(verb.along, "or")
    says = f"No {along} joins {{start}} and {{end}}, so {{unit}} cannot go that way"
    yield premise(f"Each step is by {along}.", says, steps.holds, path_rule=steps, figures=ends_of_the_gap)
    longest = verb.longest or LONGEST_PATH
    length, most = PathRule(cost=ONE, allowance=term(longest)), f"at most {counted(longest, 'step')}"
    says = f"The path of {{unit}} is too long: a `{verb.name}` order takes {most}"
    yield premise(f"The path has {most}.", says, length.holds, path_rule=length)


def _needs_allowing(verb: Verb, kind: Kind, outline: Outline) -> Iterator[Clause]:
    """The engine refuses an order for want of a permission only if its verb has one. This is one that never holds."""
    always = (rule for rule, ruled in outline.rules if not ruled)
    if not any(key(verb.name) == key(allowed) for rule in always for allowed in rule.allow or ()):
        yield Clause(
            rule=verb.name,
            text="With no rule to allow it, the order is refused.",
            strength=Strength.PERMISSION,
            kinds=(kind,),
            holds=lambda length: FALSE,
            says=f"No `allow` or `permit` rule lets {{unit}} take this `{verb.name}` order",
        )


def _within_the_funds(outline: Outline, declared: OwnDeclarations) -> StandingLimit:
    """It is read even where no order is given, since an income can be negative."""
    return StandingLimit(
        rule="funds",
        text="The orders so far never cost more than the funds so far. With no `funds`, there is no such limit.",
        load=_PRICES,
        bound=declared.funds(),
        where=declared.funds.stated("the position has funds")(),
        says=f"The orders so far cost {{load}} {outline.currency}, and the funds come to {{bound}}",
        unit=outline.currency,
    )


def _sequence_of_play(outline: Outline, passing: list[Mark]) -> str:
    marks = listed(f"`{mark.name}`" for mark in passing)
    return " ".join(
        [
            f"A turn is {', then '.join(outline.phases)}.",
            *([f"As it ends, every unit loses {marks}."] if marks else []),
            *([f"The game ends after turn {outline.turns}."] if outline.turns else []),
        ]
    )
