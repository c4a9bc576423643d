"""2.3, 2.4.1.1 and 6.7: what each side brings to the three sorts of attack on the Combat Results Table."""

from collections.abc import Mapping

from ....logic.terms import TRUE, ZERO, Term, ceiling, if_, larger, total
from ....next_war.battle import RATINGS, Force, TableAttack, best_rating
from ....next_war.combat_chart import half
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.rolls import Quantity
from ....rulebook.symbols import NOW, ORIGIN, PLACE, TARGET, Census, Step, Survey, Tally
from ... import facts
from ...fighting import AMBUSHED, BATTALION, CHART, COIN, DAC, INSURGENT, NAMELESS, UNSEEN_DEFENSE
from ...orders import ASSAULT, ATTACK, SUPPORT
from ...vocabulary import BATTALIONS, COMBAT, EVASION, Order, place, unit
from ..insurgents.ambush import AMBUSH_ROW, AMBUSHERS, BATTALIONS_IN, SALLIES, just_moved
from .armor import ALONE_IN_A_DEFENCE, ALONE_IN_AN_AMBUSH, ATTACKING_ER, EXPOSED
from .combat import ASSAULTS, ATTACKERS
from .defence import EVADING
from .support import COIN_SUPPORT, GUNS, HQ_STRENGTH, SUPPORT_COMMITTED

chapter = Chapter(Order)

_SIDES = ("insurgent", "coin")
_STRENGTH = {side: Tally(f"{side} attack strength") for side in _SIDES}
_RATED = {side: {er: Tally(f"{side} attackers with an ER of {er}") for er in RATINGS} for side in _SIDES}
_COMMITTED = {side: Tally(f"{side} strength committed", lasting=True) for side in _SIDES}
committed = {"insurgent": _COMMITTED["insurgent"](NOW), "coin": _COMMITTED["coin"](NOW) + SUPPORT_COMMITTED(NOW)}
"""The Attack Strengths and Combat Support values of all that the side has ordered into attacks."""


def _attacker(side: str, strength: Term, rating: Term) -> list[Weight]:
    rated = (Weight(tally, TARGET, if_(rating >= er, 1, 0)) for er, tally in _RATED[side].items())
    return [Weight(_STRENGTH[side], TARGET, strength), Weight(_COMMITTED[side], None, strength), *rated]


chapter.charge("2.3", ATTACK).adds(
    _attacker("insurgent", DAC["attack"](ORIGIN), DAC["er"](ORIGIN)),
    "DACs that attack add up their Attack Strengths, and lead with their best ER.",
)
chapter.charge("2.3", ASSAULT).adds(
    _attacker("coin", unit.showing(facts.ATTACK), ATTACKING_ER), "So do COIN units, with the side that they show."
)


def _ordered(side: str, force: Force) -> dict[Quantity, Term]:
    rated = {er: place.count(tally) for er, tally in _RATED[side].items()}
    return {force.strength: place.count(_STRENGTH[side]), force.rating: best_rating(rated)}


def _named(name: str, who: Term, weight: Term | int, moment: Step) -> Term:
    return place.count(Census(name, if_(unit.ground & ~unit.withdrawn & who, weight, 0)), moment)


class _Troops:
    """The COIN units that fight where they stand: some named ones, battalions, and perhaps those without names."""

    def __init__(self, name: str, who: Term, battalions: Term, nameless: Term, moment: Step) -> None:
        self._name, self._who, self._battalions, self._moment = name, who, battalions, moment
        self._nameless = nameless & (facts.COIN(PLACE) >= 1)
        self.are_there = (_named(name, who, 1, moment) + battalions >= 1) | self._nameless

    def strength(self, key: str, who: Term = TRUE) -> Term:
        """Of those named, `who` count. The others count only with them all."""
        value = unit.showing(facts.COUNTER.attributes[key])
        others = self._battalions * BATTALION[key]() + if_(self._nameless, NAMELESS[key](PLACE), 0)
        return _named(f"{key} of {self._name}", self._who & who, value, self._moment) + (others if who is TRUE else 0)

    def rating(self, each: Term) -> Term:
        def reaching(er: int) -> Term:
            battalions = (self._battalions >= 1) & (BATTALION["er"]() >= er)
            others = battalions | (self._nameless & (NAMELESS["er"](PLACE) >= er))
            named = _named(f"{self._name} with an ER of {er}", self._who & (each >= er), 1, self._moment)
            return named + if_(others, 1, 0)

        return best_rating({er: reaching(er) for er in RATINGS})

    def bases(self, force: Force, key: str, er: Term, alone: Term, fight: str) -> dict[Quantity, Term]:
        """Their figures. It also enters what 6.7 takes off those of armor that is `alone`."""
        rating, halved = self.rating(er), self.rating(if_(unit.armored, ceiling(half(er)), er))
        strength = half(self.strength(key, unit.armored)) * -1
        for what, quantity, amount in (("strength", force.strength, strength), ("ER", force.rating, halved - rating)):
            chapter.modifier("6.7", quantity, amount, "armor without infantry").when(
                alone, f"Armor without infantry has half its {what} in {fight}."
            )
        return {force.strength: self.strength(key), force.rating: rating}


def _supported(force: Force, fight: str, bases: dict[Quantity, Term]) -> dict[Quantity, Term]:
    return bases | {force.support: COIN_SUPPORT[fight], force.strength: bases[force.strength] + HQ_STRENGTH[fight]}


def _cadres(force: Force, dacs: Term, unseen: Term) -> dict[Quantity, Term]:
    """A PAC has no strength (2.0)."""
    strength = dacs * DAC["defense"](PLACE) + if_(unseen >= 1, UNSEEN_DEFENSE(PLACE), 0)
    return {force.strength: strength, force.rating: DAC["er"](PLACE)}


def _features(center_counts: Term, guns: Term) -> Mapping[str, Term]:
    centers = {center: if_(center_counts & place.center.is_(center), 1, 0) for center in ("town", "city")}
    return {**centers, "installation": if_(place.installation, 1, 0), "artillery": guns}


_row = if_(place.center.is_("urban"), "urban", place.terrain)
_garrison = _Troops("COIN defenders", TRUE, place.count(BATTALIONS, COMBAT), TRUE, COMBAT)
_defended = _garrison.bases(INSURGENT.defenders, "defense", unit.showing(facts.ER), ALONE_IN_A_DEFENCE, "a defence")
_standing = place.dacs(EVASION) - EVADING["dac"] - EVADING["active"]
_DRAWN_OFF = Survey(
    "ambushes of attackers", weight=if_((place.count(AMBUSHERS) >= 1) & (place.count(SALLIES) >= 1), 1, 0)
)
_battalions = if_(just_moved, place.count(BATTALIONS, EVASION), place.count(BATTALIONS_IN))
_caught = _Troops("ambushed units", EXPOSED, _battalions, just_moved | place.marked_attacked, EVASION)
_ambushed = _caught.bases(AMBUSHED.attackers, "attack", ATTACKING_ER, ALONE_IN_AN_AMBUSH, "an ambush")
_ambushers = larger(place.count(AMBUSHERS) - EVADING["active"], 0)

chapter.states(
    TableAttack(
        rule="2.3",
        text="An attack by insurgents is read on the owner's Combat Results Table.",
        says="The insurgent attack on {place}",
        holds=place.count(ATTACKERS) >= 1,
        kinds=tuple(ATTACK),
        open_to=(INSURGENT.defenders.support,),
        side="insurgent",
        chart=CHART,
        quantities=INSURGENT,
        row=_row,
        bases=_ordered("insurgent", INSURGENT.attackers) | _supported(INSURGENT.defenders, "defence", _defended),
        features=_features(TRUE, GUNS["defence"] * -1),
    ),
    TableAttack(
        rule="2.3",
        text="So is an attack on those insurgents that neither disperse nor refuse it.",
        says="The COIN attack on {place}",
        holds=(place.count(ASSAULTS) >= 1) & (place.insurgents(EVASION) > total(EVADING.values())),
        kinds=(ASSAULT,),
        helped_by=tuple(SUPPORT.where(fight="attack")),
        open_to=(COIN.attackers.support,),
        side="coin",
        chart=CHART,
        quantities=COIN,
        row=_row,
        bases=_supported(COIN.attackers, "attack", _ordered("coin", COIN.attackers))
        | _cadres(COIN.defenders, _standing, facts.UNSEEN(PLACE)),
        features=_features(TRUE, GUNS["attack"]),
        spoilt={
            "Attackers next door are ambushed, and fight there instead (2.4.1.2). For the odds of any that are left, "
            "check a file with only their orders.": _DRAWN_OFF(PLACE, NOW) >= 1
        },
    ),
    TableAttack(
        rule="2.4.1.1",
        text="So is the attack that an ambush forces. A town or city counts in it only if the insurgents control it.",
        says="The attack on the ambush in {place}",
        holds=_ambushers >= 1,
        helped_by=tuple(SUPPORT.where(fight="ambush")),
        open_to=(AMBUSHED.attackers.support,),
        side="coin",
        chosen=False,
        chart=CHART,
        quantities=AMBUSHED,
        row=if_(AMBUSH_ROW(PLACE).is_("town", "city"), place.terrain, AMBUSH_ROW(PLACE)),
        bases=_supported(AMBUSHED.attackers, "ambush", _ambushed) | _cadres(AMBUSHED.defenders, _ambushers, ZERO),
        features=_features(place.held, GUNS["ambush"]),
        spoilt={"No order says which units are ambushed. Give their march, or `phase: ambush`.": ~_caught.are_there},
    ),
)
