"""The two sides of a fight, and who takes each hit.

The rules leave that choice to the player, or to sections that we lack. The odds follow `POLICY`, and play suggests it.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from ...chance.dice import Result
from ..components import Islamist
from ..rules.special_counters import FIGHTING, Does
from .rolls import Rolls

POLICY = (
    "Each hit on the Coalition flips the full-strength unit that loses least by it, or else eliminates the weakest. "
    "Each hit on the Islamists eliminates their strongest unit, but terrorists last."
)
_SURE_TO_HIT = 99
"""A factor that hits on any roll, whatever the terrain takes off it."""
NEVER_MISSES = Islamist("air defence", _SURE_TO_HIT, elite=True)
"""What a counter is taken to be when nothing is known of it."""


class Side(NamedTuple):
    """One side of a Coalition counter."""

    combat: int
    elite: bool = False


class Fighter(NamedTuple):
    """A Coalition unit or drone, with no more said of it than the dice can tell."""

    arm: str
    """`ground`, `aircraft` or `drone`."""
    sides: tuple[Side, ...]
    """The one that shows, and the reduced one if that is still to come."""
    exposed: bool = False
    """Air defence can fire at it (21.0)."""
    heavy: bool = False
    sof: bool = False
    ally: bool = False
    step_worth: float = 0
    name: str = ""

    @property
    def combat(self) -> int:
        return self.sides[0].combat


class CoalitionForce(NamedTuple):
    """The Coalition's side of a fight."""

    units: tuple[Fighter, ...] = ()
    """Sorted, so that like forces are equal."""
    edge_bought: bool = False
    bystanders: bool = False
    """Face-down allies are there who hold the zone, and do not fight."""

    @staticmethod
    def of(units: Iterable[Fighter], edge_bought: bool = False, bystanders: bool = False) -> CoalitionForce:
        return CoalitionForce(tuple(sorted(units)), edge_bought, bystanders)

    @property
    def ground(self) -> tuple[Fighter, ...]:
        return tuple([unit for unit in self.units if unit.arm == "ground"])


class IslamistStack(NamedTuple):
    """The Islamists in a zone."""

    units: tuple[Islamist, ...] = ()
    """Those revealed, in the order in which they take hits."""
    unseen: int = 0
    mood: str = "ordinary"
    spectacular: bool = False
    rescue: int = 0

    @staticmethod
    def of(
        rolls: Rolls, counters: Iterable[Islamist], unseen: int, mood: str, occasion: str = "battle"
    ) -> IslamistStack:
        """What these face-up counters come to, by what each does on this occasion (10.2)."""
        units, effects = [], []
        for counter in counters:
            effects.append(effect := rolls.effect(counter.type, occasion))
            if effect in FIGHTING:
                units.append(counter)
        units.sort(key=first_to_fall)
        return IslamistStack(
            tuple(units), unseen, mood, Does.STAKES_THE_BATTLE in effects, effects.count(Does.AWAITS_RESCUE)
        )


class Reduced(NamedTuple):
    """The event of a Coalition unit being flipped. `step` is its entry in the NetWar Points Table."""

    unit: Fighter
    step: str = "reduction"


class Eliminated(NamedTuple):
    """The event of a Coalition unit being lost."""

    unit: Fighter
    step: str = "elimination"


class Killed(NamedTuple):
    """The event of an Islamist unit being eliminated."""

    unit: Islamist


_AMONG_EQUALS = ("high value target", "base", "air defence", "fighters", "terrorists")


def factor_of(unit: Islamist) -> int:
    return _SURE_TO_HIT if unit.combat is None else unit.combat


@cache
def first_to_fall(unit: Islamist) -> tuple[int, ...]:
    """Terrorists come last of the units, since they are gone after their battle in any case (10.2)."""
    return unit.type == "terrorists", -factor_of(unit), not unit.elite, _AMONG_EQUALS.index(unit.type)


def islamist_targets(stack: IslamistStack) -> tuple[Islamist, ...]:
    return stack.units


def ground_targets(force: CoalitionForce) -> list[Fighter]:
    return sorted(force.ground, key=_what_a_hit_costs)


def air_defence_targets(force: CoalitionForce) -> list[Fighter]:
    """21.1: only an aircraft, or a unit that flew in, can take it."""
    return sorted([unit for unit in force.units if unit.exposed], key=_what_a_hit_costs)


def islamists_hit(stack: IslamistStack) -> Result | None:
    return hit_on_an_islamist(stack, stack.units[0]) if stack.units else None


@lru_cache(maxsize=4096)
def ground_hit(force: CoalitionForce) -> Result | None:
    return hit_on_a_unit(force, targets[0]) if (targets := ground_targets(force)) else None


def air_defence_hit(force: CoalitionForce) -> Result | None:
    return hit_on_a_unit(force, targets[0]) if (targets := air_defence_targets(force)) else None


def hit_on_an_islamist(stack: IslamistStack, unit: Islamist) -> Result:
    """22.2: a hit eliminates one revealed unit."""
    at = stack.units.index(unit)
    return IslamistStack(stack.units[:at] + stack.units[at + 1 :], *stack[1:]), (Killed(unit),)


def hit_on_a_unit(force: CoalitionForce, unit: Fighter) -> Result:
    """21.3: a full-strength unit is flipped, and any other is eliminated."""
    rest = list(force.units)
    rest.remove(unit)
    if len(unit.sides) == 1:
        return CoalitionForce(tuple(rest), *force[1:]), (Eliminated(unit),)
    return CoalitionForce.of([*rest, unit._replace(sides=unit.sides[1:])], *force[1:]), (Reduced(unit),)


@lru_cache(maxsize=4096)
def _what_a_hit_costs(unit: Fighter) -> tuple[object, ...]:
    """One fixed order over all steps, so that a larger force is never left weaker than a smaller one."""
    front, back = unit.sides[0], unit.sides[-1]
    cost = (0, front.combat - back.combat, front.elite != back.elite) if len(unit.sides) > 1 else (1, 0, False)
    return cost, unit.sides, unit.arm, not unit.heavy, not unit.ally, unit.sof, unit.step_worth, unit
