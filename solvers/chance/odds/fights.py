"""A scenario's fights, with the odds that have been worked out for them so far."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from ....model.chance.dice import Odds
from ....model.engine.dice.combat import CLEARED, DEMORALIZED, HELD, CombatModel, Engagement, Force, Member
from ....model.engine.game import Goal, Scenario, in_force
from ....model.engine.turn import Turn
from ....model.logic.caching import cached_method
from ....model.logic.evaluate import extreme, number
from ....model.logic.terms import Term
from .averages import Averages
from .spreads import spreads

_ROUNDING = 1e-9
_WORK_A_MEMBER = 5e-5
_WORK_A_MEMBER_AND_STACK = 2e-8
_LATEST: dict[bool, tuple[object, Fights]] = {}


class Fights:
    """Answers questions about the odds at each place, and keeps the answers."""

    def __init__(self, combat_model: CombatModel) -> None:
        self.combat_model = combat_model

    def force_at(self, turn: Turn, place: str) -> Force:
        """The force that given orders bring to a place."""
        counts = in_order(self.combat_model, self.combat_model.members(turn, place)).items()
        return tuple((member, sure) for member, count in counts if (sure := int(number(extreme(count, upper=False)))))

    def chance_of(self, goal: Goal, turn: Turn) -> float:
        """That given orders bring about a goal's event."""
        if goal.event == DEMORALIZED:
            attacks = extreme(self.combat_model.attacks_on_morale(turn), upper=False)
            return self.chance_to_demoralize(goal.level, int(number(attacks)))
        return self.chance_with(goal, self.force_at(turn, goal.place))

    def chance_with(self, goal: Goal, force: Force) -> float:
        """That a force clears or holds a goal's place, whichever it asks."""
        return (self.chance_to_hold if goal.event == HELD else self.chance_to_clear)(goal.place, force)

    @cached_method
    def chance_to_demoralize(self, level: int, attacks: int) -> float:
        return float(sum(p for at, p in self.combat_model.morale_after(attacks).items() if at <= level))

    def chance_to_clear(self, place: str, force: Force) -> float:
        return float(self._clearing(self.combat_model.at_worst(place)).of(force)[0])

    def chance_to_hold(self, place: str, force: Force) -> float:
        """As the turn ends."""
        return float(self._holding(self.combat_model.at_worst(place)).of(force)[0])

    @cached_method
    def _holding(self, engagement: Engagement) -> Averages:
        return Averages(engagement, (*engagement.attack, *engagement.reaction), lambda event: [event == HELD])

    @cached_method
    def _clearing(self, engagement: Engagement) -> Averages:
        return Averages(engagement, engagement.attack, lambda event: [event == CLEARED])


def work_of(engagement: Engagement, force: Force) -> float:
    """What to charge a clock for a force's odds. It takes no account of caches, so that it is the same every time."""
    each = (len(engagement.enemies(one.enemy)) for one in engagement.openings(force))
    members = 1 + sum(count for _, count in force)
    return members * sum(_WORK_A_MEMBER + stacks * _WORK_A_MEMBER_AND_STACK for stacks in each)


@lru_cache(maxsize=512)
def losses(combat_model: CombatModel, engagement: Engagement, force: Force) -> Odds[int]:
    """The points that a fight takes off the track over the whole turn, with nothing counted for what it wins."""
    return spreads(engagement, force, combat_model.loss)[1]


def in_order(combat_model: CombatModel, members: Mapping[Member, Term]) -> dict[Member, Term]:
    """Hardest hitters first. With one order, like forces are equal and share their odds."""
    return dict(sorted(members.items(), key=lambda one: (-combat_model.punch(one[0]), repr(one[0]))))


def is_enough(chance: float, goal: Goal) -> bool:
    return chance >= (goal.chance or 0) - _ROUNDING


def fights_of(scenario: Scenario, scored: bool = False, anew: bool = False) -> Fights:
    """A plan, its replay and its explanations all ask about the same fights, so the latest are kept.

    Their caveats cover all that has been asked of them, so a question that reports those may start `anew`.
    """
    key = (scenario.board, in_force(scenario))
    known, fights = _LATEST.get(scored, (None, None))
    if anew or fights is None or known != key:
        assert scenario.game.combat_model, "only a game with fights can ask about them"
        fights = Fights(scenario.game.combat_model(replace(scenario, orders=()), scored))
        _LATEST[scored] = (key, fights)
    return fights
