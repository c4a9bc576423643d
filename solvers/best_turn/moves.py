"""The moves of the search. Each takes a part out of a draft, and puts it back in a way that may be better."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ...model.engine.campaign import AssetUse
from .coarse.fights import HELD
from .coarse.question import SearchQuestion, Unit
from .coarse.timetable import Sortie
from .draft import BETTER, TimetableDraft
from .placing import move_together

_ALL_OUT = 3
_NEAR = 2.5
"""A move that falls short by less is worth polishing."""


def moves_for(question: SearchQuestion) -> dict[Callable[[TimetableDraft], None], float]:
    """Those that can do anything, with how often to try each."""
    attacks, buys = bool(question.targets), any(unit.for_sale for unit in question.units)
    fights = any(one.site.contested for one in question.fronts.values())
    found = {
        shuffle: 6,
        regroup: 4 * attacks,
        push: 2 * attacks,
        release: 1.5 * bool(question.fronts),
        trade: 2 * buys,
        reinforce: 0.7 * (attacks and buys),
        resupply: 1 * fights,
        TimetableDraft.influence: 0.2 * question.morale.matters,
    }
    return {move: weight for move, weight in found.items() if weight}


def shuffle(draft: TimetableDraft) -> None:
    """A few units choose again."""
    draft.replace_together(draft.some(draft.movable(), draft.dice.randint(1, 3)))


def regroup(draft: TimetableDraft) -> None:
    """Some units that are together in one turn take the best path that they can share."""
    turn, stack = _a_stack(draft, draft.movable(flies=False))
    if (units := draft.some(stack, draft.dice.randint(2, 8)))[1:]:
        _go_together(draft, units, min(turn + draft.dice.randint(0, 1), draft.question.turns - 1))


def reinforce(draft: TimetableDraft) -> None:
    """A few units are bought to go together, perhaps with some that are bought already."""
    sorts = [units for graph, units in draft.for_sale(3, 3).items() if not graph.flies]
    new = [one for some in sorts[:2] for one in some][: draft.dice.randint(2, 4)]
    bought = [one for one in draft.movable(flies=False) if one.for_sale]
    if units := new + draft.some(bought, draft.dice.choice([0, 0, 2, 4])):
        _go_together(draft, units, 0)


def push(draft: TimetableDraft) -> None:
    """More is sent against one place, under a bounty on its enemy. Then some of those sent think again."""
    dice, question = draft.dice, draft.question
    weights = [one.prize * (1.1 - draft.timetable.course(one.place).tallies[-1, HELD]) for one in question.targets]
    place = dice.choices(question.targets, weights)[0].place
    able = [one for one in draft.movable(flies=False) if place in one.places(question.turns)]
    units = draft.some(_a_stack(draft, able)[1] if dice.random() < 0.4 else able, dice.randint(1, 5))
    draft.bounties = {place: dice.uniform(0.5, 2)}
    draft.replace_together(units)
    units += draft.buy(draft.for_sale(dice.randint(0, 2), 2))
    draft.bounties = {}
    _redirect(draft, place)
    for turn in [at for at, force in enumerate(draft.timetable.schedules[place]) if force][: dice.randint(0, 1)]:
        draft.use_assets(turn)
    draft.replace(units[: dice.randint(0, len(units))])


def go_all_out(draft: TimetableDraft, place: str, buying: bool) -> None:
    """Everything is sent against one place, with all the support that helps. Then each thinks again."""
    draft.bounties = {place: _ALL_OUT}
    draft.replace_together(draft.movable())
    draft.buy(draft.for_sale() if buying else {})
    draft.bounties = {}
    for _ in range(2):
        for turn in range(draft.question.turns):
            draft.supply(turn)
        draft.replace(draft.some(draft.movable()))


def bombard(draft: TimetableDraft, place: str, buying: bool) -> None:
    """Support that pays only together is used against one place, under a bounty. Then the needless is saved."""
    draft.bounties = {place: _ALL_OUT}
    draft.replace_together(draft.movable())
    if not any(draft.timetable.schedules[place]):
        _send_a_spotter(draft, place, buying)
    draft.buy(draft.for_sale() if buying else {})
    for turn in reversed(range(draft.question.turns)):
        draft.supply(turn)
    draft.bounties = {}
    for sortie in [one for one in reversed(draft.timetable.sorties) if isinstance(one.by, AssetUse)]:
        before, worth = draft.timetable.copy(), draft.worth()
        draft.timetable.cancel([sortie])
        draft.timetable = before if draft.worth() < worth else draft.timetable
    draft.replace(draft.movable())


def _send_a_spotter(draft: TimetableDraft, place: str, buying: bool) -> None:
    """Troops who can do no harm may still find the targets."""
    question = draft.question
    for_sale = [units[0] for graph, units in draft.for_sale().items() if buying and not graph.flies]
    for unit in (one for one in (*draft.movable(flies=False), *for_sale) if place in one.places(question.turns)):
        draft.replace_together([unit], [one for one in unit.graph.places if one != place])
        if any(draft.timetable.schedules[place]):
            return


def release(draft: TimetableDraft) -> None:
    """Those that go to one place choose again, and may be kept from going there."""
    trips, schedules = draft.timetable.trips, draft.timetable.schedules
    place = draft.dice.choice([at for at, schedule in schedules.items() if any(schedule)] or list(schedules))
    units = [one for one in draft.movable() if any(one.graph.places[node] == place for node in trips[one].nodes)]
    draft.replace_together(draft.some(units, 8), shut=[place] if draft.dice.random() < 0.6 else [])
    _redirect(draft, place)
    if draft.dice.random() < 0.3:
        draft.use_assets(draft.dice.choice([0, draft.dice.randrange(draft.question.turns)]))


def trade(draft: TimetableDraft) -> None:
    """A purchase or two may be given up, and others are considered."""
    for unit in draft.some([one for one in draft.movable() if one.for_sale], draft.dice.choice([0, 1, 1, 2])):
        draft.give_up(unit)
    draft.buy(draft.for_sale(2, 2))
    draft.replace(draft.some(draft.movable(), 1))


def resupply(draft: TimetableDraft) -> None:
    """One turn's sorties are chosen again. Scouts may go first, since only they give a target out of contact."""
    dice, question, scouting = draft.dice, draft.question, draft.question.scouting
    turn = dice.choice([0, question.turns - 1, dice.randrange(question.turns)])
    missions = question.openings(scouting, turn) if scouting and dice.random() < 0.4 else []
    hidden = [Sortie(scouting, turn, one) for one in missions if scouting and question.fronts[one.place].site.occupied]
    draft.supply(turn, [dice.choice(hidden)] * dice.randint(1, 3) if hidden else [])


def _go_together(draft: TimetableDraft, units: Sequence[Unit], start: int) -> None:
    before = draft.worth()
    draft.put(move_together(draft.timetable, units, start, draft.bounties))
    if draft.is_whole and abs(short := before - draft.worth()) > BETTER and short < _NEAR:
        draft.replace([*draft.some(units, 3), *draft.movable(flies=True)])


def _redirect(draft: TimetableDraft, place: str) -> None:
    """The sorties to a place are chosen again, and idle fliers look for work."""
    draft.timetable.cancel(one for one in draft.timetable.sorties if one.mission.place == place)
    for flier in draft.movable(flies=True):
        draft.task(flier, range(draft.question.turns))


def _a_stack(draft: TimetableDraft, units: Sequence[Unit]) -> tuple[int, list[Unit]]:
    """Some turn, and those that are with some one of them then."""
    turn = draft.dice.randrange(draft.question.turns)
    places = [one.graph.places[draft.timetable.trips[one].nodes[turn]] for one in units]
    chosen = draft.dice.choice(places or [""])
    return turn, [one for one, place in zip(units, places, strict=True) if place == chosen]
