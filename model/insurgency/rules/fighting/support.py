"""6.4.2 and 6.11: what the COIN side's support adds to a combat."""

from ....logic.terms import ONE, Term, all_of, if_, total
from ....next_war.combat_chart import half_rounded_down
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Kind, Weight
from ....rulebook.symbols import NOW, TARGET, Tally
from ...fighting import AMBUSHED, FREE_SUPPORT, HQ_SUPPORT, INSURGENT, SUPPORT_VALUE, SUPPORTERS
from ...orders import FIGHT, FULL, SUPPORT, SUPPORTER
from ...vocabulary import AMBUSH_SUPPORT, Order, place
from .combat import ASSAULTS

chapter = Chapter(Order)


def _is(kind: Kind) -> Term:
    return all_of(one.is_(kind.arguments[one.name]) for one in (SUPPORTER, FIGHT, FULL))


_FOR_AN_ATTACK = SUPPORT.where(fight="attack")
_GIVEN = {kind: Tally(kind.name) for kind in SUPPORT}
chapter.charge("6.11", SUPPORT).adds(
    [Weight(tally, TARGET, if_(_is(kind), 1, 0)) for kind, tally in _GIVEN.items()], "Support is counted by its sort."
)
_USED = {by: Tally(f"{name}s that support attacks") for by, name in SUPPORTERS.items()}
SUPPORT_COMMITTED = Tally("support committed", lasting=True)
_as_strength = HQ_SUPPORT().is_("strength")


def _count(fight: str, by: str, **full: bool) -> Term:
    return total(place.count(_GIVEN[kind]) for kind in SUPPORT.where(fight=fight, by=by, **full))


def _points(fight: str, **full: bool) -> tuple[Term, Term]:
    """The Combat Support, and the strength that HQs add."""
    air, helicopters, hqs = (_count(fight, by, **full) * SUPPORT_VALUE(by) for by in ("air", "helicopter", "hq"))
    return air + helicopters + if_(_as_strength, 0, hqs), if_(_as_strength, hqs, 0)


COIN_SUPPORT, HQ_STRENGTH = ({fight: _points(fight)[at] for fight in FIGHT.choices} for at in range(2))
GUNS = {fight: _count(fight, "artillery") for fight in FIGHT.choices}

for _fight, _force in (("defence", INSURGENT.defenders), ("ambush", AMBUSHED.attackers)):
    _quantities = {"support": _force.support, "HQs' strength": _force.strength}
    for (_what, _quantity), _unpaid in zip(_quantities.items(), _points(_fight, full=False), strict=True):
        chapter.modifier("6.11", _quantity, half_rounded_down(_unpaid) - _unpaid, "unpaid support halved").when(
            place.is_center, f"In a center, the unpaid {_what} in {FIGHT.choices[_fight]} is halved, rounded down."
        )


@chapter.premise("6.4.2", _FOR_AN_ATTACK, "No COIN unit attacks {target}, so there is no attack to support")
def with_an_attack(order: Order) -> Term:
    """Support for an attack needs the order to attack."""
    return order.target.count(ASSAULTS, AMBUSH_SUPPORT) <= 0


for _by, _name in SUPPORTERS.items():
    _value = SUPPORT_VALUE(_by) if _by != "artillery" else ONE
    chapter.charge("6.4.2", _FOR_AN_ATTACK.where(by=_by)).adds(
        [Weight(_USED[_by], None, ONE), Weight(SUPPORT_COMMITTED, None, _value)],
        f"Each {_name} that supports an attack is used up for the turn.",
    )
    chapter.limit("6.4.2", f"The COIN side has {{bound:{_name}}} for attacks, and these orders need {{load}}").at_most(
        _USED[_by](NOW), FREE_SUPPORT(_by), f"Only the {_name}s that are free can support attacks."
    )
