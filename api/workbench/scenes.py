"""A position with its orders, loads and violations in their places: all that a picture shows."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field, replace

from ...model.dataclass import dataclass
from ...model.engine import game
from ...model.engine.display import Chit, Colour, Display, Link, Space
from ...model.engine.judge import CheckTrace, judge
from ...model.engine.turn import Turn
from ...model.rulebook.clauses import bare
from ...model.rulebook.symbols import PLACE, TARGET
from ...scenarios.advancing.position import setup_orders
from ...scenarios.load import Document, with_entries
from ...scenarios.text.source import from_data
from ...solvers.check.legality import Violation
from ...solvers.check.replay import replay
from .. import answers, convert
from ..files import Scenario

__all__ = ["Arrow", "Chit", "Colour", "Display", "Link", "Load", "Scene", "Space", "scene_of"]


@dataclass(frozen=True)
class Arrow:
    """An order. They are numbered from 1 in the sequence of play."""

    order: int
    number: int
    text: str
    verb: str
    sort: int
    """Counts the game's kinds of order that name a unit and a place, so that each can have its own look."""
    unit: str | None
    origin: str | None
    path: tuple[str, ...]
    moves: bool
    blamed: bool


@dataclass(frozen=True)
class Load:
    """The most that is used of a limit, in any phase or as the turn ends."""

    place: str | None
    what: str
    used: float
    capacity: float | None
    rule: str
    stand_in: bool
    """The capacity is a stand-in."""


@dataclass(frozen=True)
class Scene:
    """All that one picture shows."""

    game: str
    display: Display
    check: answers.CheckAnswer
    arrows: Sequence[Arrow]
    loads: Sequence[Load]
    violation_places: Sequence[str | None]
    goal_places: Sequence[str]
    funds: float | None
    """What is in hand before the orders."""
    after: bool
    """The counters stand where the orders leave them."""
    turns: Sequence[int] = ()
    """The game turns that the orders and goals span, if there are several."""
    aims: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By place, what a best turn means to do there."""


@convert.within_reach
def scene_of(
    scenario: Scenario,
    orders: Sequence[Mapping[str, object]] | None = None,
    after: bool = True,
    turn: int | None = None,
) -> Scene:
    """What a picture of the scenario shows, with its own orders or with these in their place.

    With a `turn` of a schedule, it shows only that turn's orders, and the counters at its start or its end.
    """
    document = scenario._document
    if orders is not None:
        document = replace(document, scenario=with_entries(document, {"orders": from_data(orders, "", [])}))
    own = document.scenario
    played = replay(own, own.orders)
    trace, violations = played.verdict.trace, played.verdict.violations
    rules = trace.turn.rules
    turns = range(own.board.turn, own.board.turn + own.turns)
    only = turn - own.board.turn if turn is not None and turn in turns else None
    played_out = (own.turns if after else 0) if only is None else only + after
    moment = trace.turn.as_of(played_out - 1) if played_out else _as_set_up(document)
    display = document.definition.editor().display(document, moment)
    scene = Scene(
        game=own.game.title,
        display=display,
        check=answers.CheckAnswer(**convert.checked(own, played, compare_rulings=False)),
        arrows=list(_arrows(own, trace, {index for one in violations for index in one.orders})),
        loads=_loads(trace, display),
        violation_places=[_place_of(one, own, trace) for one in violations],
        goal_places=[goal.place for goal in own.goals],
        funds=None if own.game.funds is None else convert.known(trace.turn.read(rules.funds)),
        after=after,
        turns=turns if own.turns > 1 else (),
    )
    if only is None:
        return scene
    # The loads and the goals' standing are of the whole schedule.
    arrows = [one for one in scene.arrows if own.orders[one.order].turn == only]
    return replace(scene, arrows=arrows, loads=(), goal_places=())


def _as_set_up(document: Document) -> Turn:
    """The position before the orders of any turn. Those of a setup are part of it."""
    own = document.scenario
    orders = [own.orders[index] for index in setup_orders(document)]
    return judge(game.rules_of(own), own.board, orders, turns=0, position=False).turn


def _arrows(scenario: game.Scenario, trace: CheckTrace, blamed: set[int]) -> Iterator[Arrow]:
    sorts = sorted((kind for kind in scenario.game.kinds if kind.aimed), key=lambda kind: not kind.names_unit)
    for number, index in enumerate(trace.spent, 1):
        order, origin = scenario.orders[index], trace.origins.get(index)
        kind = order.kind
        sort = sorts.index(kind) if kind.aimed else 0
        text = scenario.describe(order, origin)
        moves = kind.moves or (kind.sets_out and any(weight.role is TARGET for weight in kind.adds))
        yield Arrow(index, number, text, kind.name, sort, order.unit, origin, order.path, moves, index in blamed)


def _loads(trace: CheckTrace, display: Display) -> list[Load]:
    turn, stand_ins = trace.turn, {space.name: space.stand_ins for space in display.spaces}
    uses = [(use.limit, use.place, use.load, use.bound) for use in trace.uses]
    at_the_end = [
        (limit, binding.get(PLACE), turn.read(limit.load, binding), turn.read(limit.bound, binding))
        for limit, binding, _ in turn.limits
        if limit.unit
    ]
    loads: dict[tuple[object, ...], Load] = {}
    for limit, place, load, bound in (*uses, *at_the_end):
        if limit.unit and limit.unit != turn.rules.game.currency:
            where = None if place is None else str(place)
            invented = limit.unit in stand_ins.get(where or "", ())
            one = Load(where, limit.unit, convert.figure(load.low), convert.known(bound), bare(limit.rule), invented)
            if one.used > (loads[where, one.what].used if (where, one.what) in loads else 0):
                loads[where, one.what] = one
    return sorted(loads.values(), key=lambda one: (one.place or "", one.what))


def _place_of(violation: Violation, scenario: game.Scenario, trace: CheckTrace) -> str | None:
    """The place whose limit or fault it is; or that at which the order is aimed, or where its unit is."""
    like = (one for one in trace.breaches if (one.rule, one.orders) == (violation.rule, violation.orders))
    subject = next((one.subject for one in like if violation.message.endswith(one.message())), None)
    if isinstance(subject, int):
        return next(iter(scenario.orders[subject].path[-1:]), trace.origins.get(subject))
    return next((one for one in subject if isinstance(one, str)), None) if isinstance(subject, tuple) else None
