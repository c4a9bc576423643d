"""21 to 24: the dice of one zone, in the order of the sequence of play (7.2)."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from ...chance.dice import Contest, Die, Event, Reckoning, Result, Stage, SureChange, Volley
from ...engine.dice.combat import CLEARED, HELD
from .. import acts
from ..charts import Charts, TerrainRow
from ..rules.air_defence import IN_THE_CAS_PHASE
from ..rules.special_counters import Does
from ..vocabulary import ADMIN, REACTION
from . import forces
from .forces import CoalitionForce, IslamistStack, Killed, factor_of
from .rolls import Rolls

EDGE = "the tactical edge"
COUNTERATTACK_EDGE = "the tactical edge in the counterattack"
_AT_FLIERS = (forces.air_defence_hit, forces.air_defence_targets, forces.hit_on_a_unit)
_AT_TROOPS = (forces.ground_hit, forces.ground_targets, forces.hit_on_a_unit)
_AT_ISLAMISTS = (forces.islamists_hit, forces.islamist_targets, forces.hit_on_an_islamist)


class Ground(NamedTuple):
    """What a zone is like."""

    kind: str = "region"
    terrain: str = "clear"

    @property
    def row(self) -> str:
        """Of the Terrain Effects Chart."""
        return self.terrain if self.kind == "region" else self.kind


class Stake(NamedTuple):
    """The event of winning or losing one die's worth of NP (10.2)."""

    what: str
    won: bool


class BattleStages:
    """The stages of each part of a turn, on one sort of ground."""

    def __init__(self, rolls: Rolls, charts: Charts, ground: Ground, to_come: str | None = None) -> None:
        """`to_come` is the first phase that is left of the turn. The `attack` and `reaction` leave out what is past."""
        self._rolls = rolls
        self._row = charts.terrain.get(ground.row, TerrainRow())
        self._cover = rolls.cover(ground.kind, ground.terrain)
        self._has_the_edge = partial(rolls.coalition_has_the_edge, ground.terrain, bool(self._row.ties_won))
        self._someone_wins = charts.winner == "sole-survivor"

        self.air_defence: tuple[Stage, ...] = (
            Volley("air defence fire", "21.1", "theirs", self._air_defence_dice, *_AT_FLIERS),
            SureChange("ours", _out_of_the_air),
        )
        self.strike: tuple[Stage, ...] = (
            Volley("the strike", "22.2", "ours", self._strike_dice, *_AT_ISLAMISTS),
            SureChange("ours", _missions_complete),
        )
        # Close air support is fired at before the counterattack (21.0), or once the edge in it is settled (21.2).
        self.fire_at_support = self.air_defence if rolls.support_is_fired_at == IN_THE_CAS_PHASE else ()
        self.supported_counterattack = self._battle(COUNTERATTACK_EDGE, (*self.air_defence, *self.strike))
        self.battle = self._battle(EDGE) if rolls.in_contact(rolls.may(acts.ATTACK)) else ()
        self.counterattack = self._battle(COUNTERATTACK_EDGE) if rolls.in_contact(rolls.must(acts.DEFEND)) else ()
        self.admin: tuple[Stage, ...] = (Reckoning(_has_sof, _rescue_missions, _rescues),)

        attack = () if to_come in (REACTION, ADMIN) else (*self.air_defence, *self.strike, *self.battle)
        self.attack = (*attack, Reckoning(lambda force: None, _is_empty, _cleared))
        counterattack = () if to_come == ADMIN else self.counterattack
        self.reaction = (*counterattack, *self.admin, Reckoning(_holds, _is_empty, _held))

    def _battle(self, edge: str, support: tuple[Stage, ...] = ()) -> tuple[Stage, ...]:
        """23.4: the side with the edge fires, and then what is left of the other. There is one round."""
        coalition_fires = Volley("Coalition fire", "24.1", "ours", self._coalition_dice, *_AT_ISLAMISTS)
        islamists_fire = Volley("Islamist fire", "24.1", "theirs", self._islamist_dice, *_AT_TROOPS)
        end = (SureChange("theirs", self._terrorists_fall), Reckoning(_has_troops, _spectacle, self._spectacular_stake))
        return (
            Contest(
                edge,
                "23.4",
                self._coalition_modifier,
                self._islamist_modifier,
                self._has_the_edge,
                won=(*support, coalition_fires, islamists_fire, *end),
                lost=(*support, islamists_fire, coalition_fires, *end),
            ),
            SureChange("theirs", _spectacular_leaves),
            SureChange("ours", _bought_edge_is_spent),
        )

    def _air_defence_dice(self, stack: IslamistStack) -> tuple[Die, ...]:
        """21.1: each revealed air defence unit fires once."""
        return tuple(self._rolls.die(factor_of(unit)) for unit in stack.units if unit.type == "air defence")

    def _strike_dice(self, force: CoalitionForce) -> tuple[Die, ...]:
        """22.2, 22.5: a die for each aircraft and drone. Cover counts against aircraft alone."""
        return tuple(
            self._rolls.die(max(unit.combat - (self._cover if unit.arm == "aircraft" else 0), 0), unit.arm)
            for unit in force.units
            if unit.arm != "ground"
        )

    def _coalition_dice(self, force: CoalitionForce) -> tuple[Die, ...]:
        return tuple(self._ground_die(unit.combat, unit.heavy) for unit in force.ground)

    def _islamist_dice(self, stack: IslamistStack) -> tuple[Die, ...]:
        """21.4: air defence units fight on the ground too."""
        return tuple([self._ground_die(factor_of(unit), self._rolls.is_heavy(unit.type)) for unit in stack.units])

    def _ground_die(self, factor: int, heavy: bool) -> Die:
        """23.1: the terrain chart can change the factor of a heavy unit, on either side."""
        return self._rolls.die(max(factor + self._row.heavy, 0) if heavy else factor)

    def _terrorists_fall(self, stack: IslamistStack) -> Result:
        """10.2: those that fight only once are eliminated at the end of their battle."""
        fallen = [unit for unit in stack.units if self._rolls.effect(unit.type) == Does.FIGHTS_ONCE]
        if not fallen:
            return stack, ()
        return stack._replace(units=tuple(one for one in stack.units if one not in fallen)), tuple(map(Killed, fallen))

    def _coalition_modifier(self, force: CoalitionForce) -> int | None:
        if not force.ground:
            return None
        elite = any(unit.sides[0].elite for unit in force.ground)
        return self._rolls.coalition_edge(elite, force.edge_bought) + self._row.edge

    def _islamist_modifier(self, stack: IslamistStack) -> int | None:
        if not stack.units:
            return None
        return self._rolls.islamist_edge(any(unit.elite for unit in stack.units), stack.mood, stack.spectacular)

    def _spectacular_stake(self, troops_left: bool, spectacle: tuple[bool, bool]) -> tuple[Event, ...]:
        """10.2: a spectacular stakes a die of NP on the battle. Who has won is a stand-in for 26.0."""
        spectacular, islamists_left = spectacle
        decided = spectacular and self._someone_wins and troops_left != islamists_left
        return (Stake("the terror spectacular", won=troops_left),) if decided else ()


def _out_of_the_air(force: CoalitionForce) -> Result:
    return CoalitionForce.of(
        [unit._replace(exposed=False) if unit.exposed else unit for unit in force.units], *force[1:]
    ), ()


def _missions_complete(force: CoalitionForce) -> Result:
    return CoalitionForce(force.ground, *force[1:]), ()


def _bought_edge_is_spent(force: CoalitionForce) -> Result:
    return CoalitionForce(force.units, False, force.bystanders), ()


def _spectacular_leaves(stack: IslamistStack) -> Result:
    return stack._replace(spectacular=False) if stack.spectacular else stack, ()


def _rescues(sof: bool, missions: int) -> tuple[Event, ...]:
    """10.2: a rescue mission succeeds if a SOF unit is there in the Admin Phase."""
    return (Stake("the rescue mission", won=sof),) * missions


def _cleared(_: object, empty: bool) -> tuple[Event, ...]:
    return (CLEARED,) if empty else ()


def _held(troops: bool, empty: bool) -> tuple[Event, ...]:
    """3.7: control."""
    return (HELD,) if troops and empty else ()


def _has_troops(force: CoalitionForce) -> bool:
    return bool(force.ground)


def _holds(force: CoalitionForce) -> bool:
    return bool(force.ground) or force.bystanders


def _has_sof(force: CoalitionForce) -> bool:
    return any(unit.sof for unit in force.ground)


def _is_empty(stack: IslamistStack) -> bool:
    return not stack.units and not stack.unseen


def _spectacle(stack: IslamistStack) -> tuple[bool, bool]:
    return stack.spectacular, bool(stack.units)


def _rescue_missions(stack: IslamistStack) -> int:
    return stack.rescue
