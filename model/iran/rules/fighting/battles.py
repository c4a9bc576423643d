"""7.0 and 6.1.1.2: what each side brings to an attack on the Combat Results Table."""

from ....logic.terms import ONE, Term, if_, larger
from ....next_war.battle import RATINGS, TableAttack, best_rating
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.symbols import NOW, PLACE, TARGET, Census, Tally
from ... import facts
from ...more_facts.fighting import BY, CHART, TOWN
from ...orders import ATTACK, CHEMICAL, SUPPORT
from ...vocabulary import COMBAT, SIDE_OF_UNIT, Order, place, unit
from ..air.support import SUPPORT_POINTS
from .combat import attacked_by, formations
from .efficiency import own_rating, rating_in

chapter = Chapter(Order)

_STRENGTH = {side: Tally(f"{side} attack strength") for side in BY}
_RATED = {side: {er: Tally(f"{side} attackers with an ER of {er}") for er in RATINGS} for side in BY}
_COMMITTED = {side: Tally(f"{side} strength and support committed", lasting=True) for side in BY}
committed = {side: tally(NOW) for side, tally in _COMMITTED.items()}
"""The printed Attack Strengths and Combat Support values of all that the side has ordered into combat."""
_GAS = chapter.tally("16.8", "chemical markers", CHEMICAL)


@chapter.charge("7.0", ATTACK)
def what_attacks(order: Order) -> list[Weight]:
    """The attackers add up their Attack Strengths, and lead with their best Efficiency Rating."""
    return [
        weight
        for side, own in SIDE_OF_UNIT.items()
        for weight in (
            Weight(_STRENGTH[side], TARGET, if_(own, unit.attack, 0)),
            Weight(_COMMITTED[side], None, if_(own, unit.attack, 0)),
            *(
                Weight(tally, TARGET, if_(own & (rating_in(order.origin, side) >= er), 1, 0))
                for er, tally in _RATED[side].items()
            ),
        )
    ]


chapter.charge("7.0", SUPPORT, restates=True).adds(
    [Weight(_COMMITTED[side], None, if_(own, unit.support, 0)) for side, own in SIDE_OF_UNIT.items()],
    "A plan counts the support that it commits.",
)
chapter.modifier("6.1.1.2", [one.stands_fast for one in BY.values()], ONE, "on an island").when(
    place.island, "On an island the terrain is flat, and no result makes anyone retreat."
)


def _defenders(name: str, side: str, weight: Term) -> Term:
    return place.count(Census(f"{side} {name}", if_(unit.ground & SIDE_OF_UNIT[side], weight, 0)), COMBAT)


for _side, _enemy in zip(BY, reversed(BY), strict=True):
    _ours, _theirs = BY[_side].attackers, BY[_side].defenders
    _rated = {er: _defenders(f"units with an ER of {er}", _enemy, if_(own_rating >= er, 1, 0)) for er in RATINGS}
    _attack = TableAttack(
        rule="7.0",
        text=f"An attack by the {BY[_side].name} side is read on the owner's Combat Results Table.",
        says=f"The {BY[_side].name} attack on {{place}}",
        holds=attacked_by(_side),
        kinds=(ATTACK,),
        helped_by=(SUPPORT,),
        open_to=(_ours.support,),
        side=_side,
        own=SIDE_OF_UNIT[_side],
        chart=CHART,
        quantities=BY[_side],
        row=place.terrain,
        bases={
            _ours.strength: place.count(_STRENGTH[_side]),
            _ours.rating: best_rating({er: place.count(tally) for er, tally in _RATED[_side].items()}),
            _ours.support: place.count(SUPPORT_POINTS[_side]),
            _theirs.strength: _defenders("defense strength", _enemy, unit.defense),
            _theirs.rating: best_rating(_rated),
            _theirs.support: place.count(SUPPORT_POINTS[_enemy]),
        },
        features={
            "town": if_(place.hex & TOWN(PLACE), 1, 0),
            "city": if_(place.hex & facts.CITY(PLACE), 1, 0),
            "installation": if_(place.hex & (place.port | place.airbase | facts.INSTALLATION(PLACE)), 1, 0),
            "formations": larger(formations(_side) - 2, 0),
            "chemical": if_(place.count(_GAS) >= 1, -1 if _side == "allied" else 1, 0),
        },
    )
    chapter.states(_attack)
