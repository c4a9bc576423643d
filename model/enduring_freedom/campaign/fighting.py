"""The fights of later turns, in figures. Each is read off the stages that play and the odds run."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from statistics import fmean
from typing import cast

from ...chance.dice import FACES, Contest, Die, Event, Odds, Reckoning, Stage, Volley, mixed, summed
from ...engine.campaign import EnemyForce, Fire, Foe, Loss
from ...logic.caching import cached_method
from ...logic.terms import FALSE
from ...rulebook.symbols import TARGET, Piece
from .. import acts
from ..battle import scoring
from ..battle.combat import ZoneCombat
from ..battle.draws import in_the_underground, unseen_allies, unseen_islamists
from ..battle.forces import NEVER_MISSES, CoalitionForce, Fighter, IslamistStack, Killed, Side
from ..battle.procedure import BattleStages, Stake
from ..charts import TerrainRow
from ..components import Islamist
from ..rules.special_counters import FIGHTING, Does

FACE_DOWN = Fighter("ground", (Side(0),), ally=True, name="face down")
"""Stands for the average of the Northern Alliance counters that nobody has seen."""
BYSTANDER = FACE_DOWN._replace(name="bystander")
"""One of those, under a ruling that keeps it out of battles."""


class Fighting:
    """What each fighter and each Islamist does in battle, on average."""

    def __init__(self, combat: ZoneCombat) -> None:
        self.combat = combat
        self.board, self.charts, self.rolls = combat.board, combat.charts, combat.rolls
        components, position = self.board.components, self.board.position
        self.unseen_allies = [Piece(name) for name in unseen_allies(components, position)]
        self.underground = in_the_underground(components, position)
        self._pool = unseen_islamists(components, position) or Counter([NEVER_MISSES])

    def fighter(self, piece: Piece) -> Fighter:
        fighter = self.combat.fighter(piece)
        return fighter._replace(exposed=fighter.arm != "ground" and fighter.exposed)

    def ground(self, place: str) -> Hashable:
        ground = self.combat.ground(place)
        row = self.charts.terrain.get(ground.row, TerrainRow())
        return row.heavy, self.rolls.cover(*ground), self.chance_of_the_edge(place, False, False, False, "ordinary")

    def fire(self, place: str, fighters: Sequence[Hashable]) -> dict[Hashable, Fire]:
        """Hits are dealt to a force of them all, to learn the order in which any force takes them."""
        procedure, ours = self._procedure(place), cast(Sequence[Fighter], fighters)
        hit, ranks = _volley(self._contest(place).won, "theirs").hit, dict[Fighter, int]()
        force = CoalitionForce.of(ours)
        while result := hit(force):
            force, (event,) = result
            ranks.setdefault(event.unit, len(ranks))  # type: ignore[attr-defined]
        return {one: self._fire(place, procedure, one, ranks) for one in ours}

    def enemy(self, place: str) -> EnemyForce:
        self.combat.engagement(place)  # It refuses a stack that is too large.
        islamists = self.combat.islamists(place)
        known = IslamistStack.of(self.rolls, islamists.revealed, 0, "ordinary").units
        pool = [(one, count) for one, count in self._pool.items() if self.rolls.effect(one.type) in FIGHTING]
        foes, counts = zip(*((self._foe(place, one), count) for one, count in pool or [(NEVER_MISSES, 1)]), strict=True)
        unknown = Foe(*(fmean(figures, counts) for figures in zip(*foes, strict=True)))
        return EnemyForce(tuple(self._foe(place, one) for one in reversed(known)), islamists.hidden, unknown)

    @cached_method
    def units_among(self, counters: int) -> Odds[int]:
        """Each is drawn by itself. What an ambush brings is taken to be units (10.2)."""
        return summed([self._units_for_a_counter] * counters)

    @cached_method
    def chance_of_the_edge(self, place: str, elite: bool, bought: bool, their_elite: bool, mood: Hashable) -> float:
        contest = self._contest(place)
        ours = contest.ours(CoalitionForce((Fighter("ground", (Side(1, elite),)),), bought))
        theirs = contest.theirs(IslamistStack((Islamist("fighters", 1, their_elite),), 0, str(mood)))
        assert ours is not None
        assert theirs is not None
        return contest.chance(ours - theirs)

    def chance_to_reveal(self, scouts: int) -> float:
        return self.rolls.isr_chance(scouts)

    def can_be_supported(self, troops: Sequence[Hashable]) -> bool:
        """17.1(2)."""
        return self._supports_allies or any(not one.ally for one in cast(Sequence[Fighter], troops))

    @cached_property
    def surprise(self) -> Odds[int]:
        """10.2: a rescue mission or a terror spectacular, taken as lost."""
        staking = (Does.AWAITS_RESCUE, Does.STAKES_THE_BATTLE)
        share = (
            sum(count for one, count in self._pool.items() if self.rolls.effect(one.type) in staking)
            / self._pool.total()
        )
        return mixed(
            [(0, 1 - share), *((points, share * p) for points, p in self.combat.loss(Stake("", False)).items())]
        )

    def stakes(self, place: str, fighters: Sequence[Hashable]) -> float:
        """10.2: a rescue mission that lies face up."""
        if not (stack := IslamistStack.of(self.rolls, self.combat.islamists(place).revealed, 0, "ordinary")).rescue:
            return 0
        force = CoalitionForce.of(cast(Sequence[Fighter], fighters))
        stages = (one for one in self._procedure(place).admin if isinstance(one, Reckoning))
        return sum(self._points(one.events(one.ours(force), one.theirs(stack))) for one in stages)

    @cached_property
    def _supports_allies(self) -> bool:
        return self.rolls.given(self.rolls.may(acts.CLOSE_SUPPORT), {acts.WESTERN_UNITS(TARGET): 0}) is not FALSE

    @cached_property
    def _units_for_a_counter(self) -> Odds[int]:
        ambushers = min(self.charts.level(self.board.position.jihad).number, self.underground)
        effects = ((self.rolls.effect(one.type), count / self._pool.total()) for one, count in self._pool.items())
        return mixed((ambushers if one == Does.AMBUSHES else int(one in FIGHTING), p) for one, p in effects)

    def _fire(self, place: str, procedure: BattleStages, fighter: Fighter, ranks: dict[Fighter, int]) -> Fire:
        flies = fighter.arm != "ground"
        volley = _volley(procedure.strike if flies else self._contest(place).won, "ours")
        hit = _volley(procedure.air_defence, "theirs").hit
        losses, dice = [], volley.dice(CoalitionForce((fighter,)))
        for taken in range(len(fighter.sides)):
            one = fighter._replace(sides=fighter.sides[taken:])
            may_be = [self.fighter(piece) for piece in self.unseen_allies] if fighter == FACE_DOWN else []
            chance = fmean(_hits(volley.dice(CoalitionForce((each,)))) for each in may_be or [one])
            _, events = hit(CoalitionForce((one._replace(exposed=True),))) or (None, ())
            worth = fmean(each.step_worth for each in may_be or [one])
            losses.append(Loss(ranks.get(one, 0), chance, one.sides[0].elite, -self._points(events), worth))
        collateral = -self._points(event for die in dice for face in die.faces for event in face.events) / len(FACES)
        return Fire(tuple(losses), collateral, fighter.exposed)

    def _foe(self, place: str, counter: Islamist) -> Foe:
        stack, killed = IslamistStack((counter,)), Killed(counter)
        chance = _hits(_volley(self._contest(place).won, "theirs").dice(stack))
        flak = _hits(_volley(self._procedure(place).air_defence, "theirs").dice(stack))
        return Foe(chance, counter.elite, self._points([killed]), flak, scoring.award(self.charts, killed)[2].dice > 0)

    def _points(self, events: Iterable[Event]) -> float:
        return sum(scoring.average(self.charts, event) for event in events)

    def _procedure(self, place: str) -> BattleStages:
        return self.combat.procedure(self.combat.ground(place))

    def _contest(self, place: str) -> Contest:
        """Every battle has the same one, but that for support has more stages ahead of the fire rounds."""
        return next(one for one in self._procedure(place).supported_counterattack if isinstance(one, Contest))


def _volley(stages: Sequence[Stage], by: str) -> Volley:
    """The last that this side fires."""
    return next(one for one in reversed(stages) if isinstance(one, Volley) and one.by == by)


def _hits(dice: Sequence[Die]) -> float:
    return sum(face.hits for die in dice for face in die.faces) / len(FACES)
