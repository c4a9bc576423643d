"""What each roll means, read from the rules in force."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache

from ...chance.dice import FACES, Die, Face, mixed, of_a_die
from ...engine.in_force import Rules
from ...logic.evaluate import number, substitute
from ...logic.terms import Const, Plain, Term, term
from ...rulebook.symbols import PLACE, TARGET
from .. import acts
from ..charts import Charts
from ..rules import dice, ground_combat
from ..rules.air_operations import COVER
from ..rules.counters import face_down_units_stand_aside
from ..rules.ground_combat import attacks_are_mandatory
from ..rules.special_counters import revealed_beforehand
from ..vocabulary import FACE_DOWN_PRESENCE, Place, place

COLLATERAL_DAMAGE = "collateral damage"
"""The event of losing 1 NP to a strike's roll."""


class Rolls:
    def __init__(self, rules: Rules) -> None:
        self._expanded = cache(rules.expand)
        self.die = cache(self._die)
        self.coalition_edge = cache(self._coalition_edge)
        self.islamist_edge = cache(self._islamist_edge)
        self.face_down_units_hold = self._number(FACE_DOWN_PRESENCE(), {}) > 0
        self.face_down_units_fight = self.face_down_units_hold and face_down_units_stand_aside not in rules.statements
        self.spectaculars_wait_for_battle = revealed_beforehand not in rules.statements
        self.attacks_are_mandatory = attacks_are_mandatory in rules.statements

    def _die(self, factor: int, flier: str = "") -> Die:
        """The die of a unit in ground combat or air defence; or of an `aircraft` or a `drone` that strikes."""
        faces = []
        for roll in FACES:
            given: dict[Term, Plain] = {acts.die: roll, acts.factor: factor, acts.flier: flier}
            damage = self._number(dice.COLLATERAL(), given) if flier else 0
            faces.append(Face(self._number(dice.HITS(), given), (COLLATERAL_DAMAGE,) * damage))
        return Die(f"{flier} {factor}".strip(), tuple(faces))

    def _coalition_edge(self, elite: bool, bought: bool) -> int:
        return self._number(ground_combat.COALITION_EDGE(), {acts.elite_units: int(elite), acts.edge_bought: bought})

    def _islamist_edge(self, elite: bool, mood: str, spectacular: bool) -> int:
        given: dict[Term, Plain] = {acts.elite_units: int(elite), acts.jihad_mood: mood, acts.spectacular: spectacular}
        return self._number(ground_combat.ISLAMIST_EDGE(), given)

    def coalition_has_the_edge(self, terrain: str, ties_won: bool, lead: int) -> bool:
        given: dict[Term, Plain] = {acts.edge_lead: lead, place.terrain: terrain, acts.ties_won: ties_won}
        return self._value(ground_combat.FIRES_FIRST(PLACE), given) == ground_combat.COALITION

    def cover(self, kind: str, terrain: str) -> int:
        target = Place(TARGET)
        return self._number(COVER(TARGET), {target.terrain: terrain, target.zone_kind: kind})

    def isr_reveals(self, roll: int, underground: bool = False) -> bool:
        return self._number((dice.ISR_UNDERGROUND if underground else dice.ISR_IN_A_ZONE)(), {acts.die: roll}) > 0

    def isr_chance(self, markers: int, underground: bool = False) -> float:
        """That at least one of so many missions succeeds."""
        return 1 - of_a_die(lambda roll: self.isr_reveals(roll, underground)).get(False, 0) ** markers

    def jihad_shift(self, roll: int) -> int:
        return self._number(dice.JIHAD_SHIFT(), {acts.die: roll})

    def jihad_after(self, charts: Charts, level: int, attacks: int) -> dict[int, float]:
        """The odds of each level after so many IW attacks, rolled one after another."""
        levels, shifts = {level: 1.0}, of_a_die(self.jihad_shift).items()
        for _ in range(attacks):
            levels = mixed((charts.on_the_track(at + by), p * q) for at, p in levels.items() for by, q in shifts)
        return levels

    def _value(self, subject: Term, given: Mapping[Term, Plain]) -> Plain:
        found = substitute(self._expanded(subject), {atom: term(value) for atom, value in given.items()})
        assert isinstance(found, Const)
        return found.value

    def _number(self, subject: Term, given: Mapping[Term, Plain]) -> int:
        return int(number(term(self._value(subject, given))))
