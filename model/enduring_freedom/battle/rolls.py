"""The one place where play and the odds ask the rules in force: of a roll, an Islamist counter, or an act."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache

from ...chance.dice import FACES, Die, Face, mixed, of_a_die
from ...engine.in_force import Rules
from ...engine.values import Cases
from ...logic.evaluate import number, substitute
from ...logic.terms import TRUE, Const, Plain, Term, any_of, term
from ...rulebook.clauses import Case, Strength
from ...rulebook.orders import Kind
from ...rulebook.symbols import NOW, PLACE, TARGET
from .. import acts, facts
from ..charts import Charts
from ..orders import EDGE
from ..rules import air_defence, counters, dice, ground_combat, special_counters
from ..rules.air_operations import COVER
from ..vocabulary import FACE_DOWN_PRESENCE, GROUND_UNITS, RECRUITS_HERE, SPENT, Place, place, unit

COLLATERAL_DAMAGE = "collateral damage"
"""The event of losing 1 NP to a strike's roll."""

FOOT_SOLDIER: dict[Term, Plain] = {unit.type: "infantry", unit.face_down: False}
"""Stands for any face-up ground unit, where the rules are asked about a whole force."""

_target = Place(TARGET)
_IN_CONTACT: dict[Term, Plain] = {
    facts.AREA(TARGET): "zone",
    _target.count(GROUND_UNITS): 1,
    facts.FACE_DOWN(TARGET): 0,
    RECRUITS_HERE(TARGET, NOW): 0,
    _target.hidden_islamists: 1,
    _target.revealed_islamists: 0,
    acts.AIR_DEFENCES(TARGET): 1,
}
"""A zone that holds both sides. The odds ask the rules about this, where play asks about the real zone."""


class Rolls:
    """What the rules in force say of the dice and the counters."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._but_for_terrain = Cases([one for one in rules.each(Case) if one.value is not facts.TERRAIN])
        """A terrain that is given is already as any house rule sets it."""
        self.die = cache(self._die)
        self.coalition_edge = cache(self._coalition_edge)
        self.islamist_edge = cache(self._islamist_edge)
        self.effect = cache(self._effect)
        self.is_heavy = cache(self._is_heavy)
        self.must = cache(lambda act: self._called_for(act, Strength.DUTY))
        """The condition on which an act has to be carried out."""
        self.may = cache(lambda act: self._called_for(act, Strength.DUTY, Strength.OPTION))
        """The condition on which it has to be, or is the player's to choose."""
        self.edge_price = sum(self._number(one.amount, {}) for one in rules.weights(EDGE) if one.tally is SPENT)
        self.face_down_units_hold = self._number(FACE_DOWN_PRESENCE(), {}) > 0
        face_down_may_attack = self.in_contact(self.may(acts.ATTACK), {unit.face_down: True})
        self.face_down_units_fight = self.face_down_units_hold and face_down_may_attack
        self.draws_fire = self.given(self.must(acts.AIR_DEFENCE), _IN_CONTACT | {unit.has_a_mission: True})
        """Whether air defence fires at the unit, if that is in its zone or on a mission there (21)."""
        self.revealed_by_battle = rules.legal(acts.BATTLE_REVEAL, 1)
        """Whether what is revealed in the target counts as revealed by a battle there (10.2)."""
        self.support_is_fired_at = self.value(air_defence.WHEN_FIRED_AT(), {})

    def _called_for(self, act: Kind, *strengths: Strength) -> Term:
        rules = self._rules
        return rules.legal(act, 1) & any_of(rules.stands(one, act, 1) for one in rules.clauses(act, *strengths))

    def in_contact(self, condition: Term, given: Mapping[Term, Plain] | None = None) -> bool:
        """Whether a condition holds of a ground unit in any zone that holds both sides."""
        return self.given(condition, {**_IN_CONTACT, **FOOT_SOLDIER, **(given or {})}) is TRUE

    def _effect(self, sort: str, occasion: str = "battle") -> Plain:
        """What a type of counter `Does` when revealed. One that lies face up is waiting for its battle."""
        return self.value(special_counters.EFFECT(), {acts.islamist_type: sort, acts.occasion: occasion})

    def _is_heavy(self, sort: str) -> bool:
        return self._number(counters.WEIGHT(), {acts.islamist_type: sort}) == counters.HEAVY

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
        return self.value(ground_combat.FIRES_FIRST(PLACE), given) == ground_combat.COALITION

    def cover(self, kind: str, terrain: str) -> int:
        return self._number(COVER(TARGET), {_target.terrain: terrain, _target.zone_kind: kind})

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

    def given(self, subject: Term, given: Mapping[Term, Plain]) -> Term:
        """What remains of a term under the rules in force, with these atoms given."""
        values = {atom: term(value) for atom, value in given.items()}
        return substitute(self._rules.expand(substitute(self._but_for_terrain.expand(subject), values)), values)

    def value(self, subject: Term, given: Mapping[Term, Plain]) -> Plain:
        """As `given`, where nothing remains unknown."""
        found = self.given(subject, given)
        assert isinstance(found, Const)
        return found.value

    def _number(self, subject: Term, given: Mapping[Term, Plain]) -> int:
        return int(number(term(self.value(subject, given))))
