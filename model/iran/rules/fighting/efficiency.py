"""5.1, 14.3.5.1, 16.3 and 16.13.3.1: what lowers the Efficiency Rating of a unit in combat."""

from ....logic.terms import FALSE, TRUE, Range, Term, any_of, if_, total
from ....rulebook.chapter import Chapter
from ....rulebook.symbols import NOW, PLACE, UNIT, Census, Step, Value
from ...book.forces import SIDES
from ...more_facts.fighting import BY, FALLOUT
from ...more_facts.ground import NUCLEAR_MARKER
from ...vocabulary import AIR_AND_NAVAL, ATTACKED, COMBAT, NATIONALITIES, REDUCED, Order, Place, place, taken, unit

chapter = Chapter(Order)

STACKED = {
    nation: Census(f"{nation} ground units", if_(unit.ground & own, 1, 0)) for nation, own in NATIONALITIES.items()
}
NATIONS_OF = {side: [one for one in NATIONALITIES if SIDES.get(one, "allied") == side] for side in BY}
_OWN_LOSS = Value("what an option takes off a unit's ER", (UNIT,), wanted=FALSE, domain=Range(0, 1))
"""With no such option it is 0, which needs no rule."""
own_rating = unit.er - _OWN_LOSS(UNIT)
"""Wherever it stands."""

for _rule, _nation, _side_up, _reading in (
    ("16.3", "US", TRUE, ""),
    (
        "16.13.3.1",
        "Russia",
        ~REDUCED(UNIT),
        "Of the option's two methods, this is the one without a die. It spares a reduced unit.",
    ),
):
    _lowered = unit.nation.is_(_nation) & _side_up & (taken(_rule, AIR_AND_NAVAL) >= 1)
    chapter.case(_rule, _OWN_LOSS, 1, reading=_reading).when(
        _lowered, f"Under this option, a unit of {_nation} fights with 1 less Efficiency Rating."
    )
    chapter.effect(_rule, "{unit} attacks with 1 less Efficiency Rating", restates=True).when(
        ATTACKED(UNIT) & _lowered, f"That holds when a unit of {_nation} attacks."
    )


def _mixed(where: Place, side: str, moment: Step) -> Term:
    nations = total(if_(where.count(STACKED[one], moment) >= 1, 1, 0) for one in NATIONS_OF[side])
    return (where.hex | where.island) & (nations >= 2)


def _losses(where: Place, side: str) -> dict[str, Term]:
    """By rule, what each unit of the side loses for standing there."""
    marked = NUCLEAR_MARKER(where.which) & (where.hex | where.island)
    return {
        "5.1": if_(_mixed(where, side, COMBAT), 1, 0),
        "14.3.5.1.1": if_(marked, 3 if side == "allied" else 4, 0),
        "14.3.5.1.2": if_(FALLOUT(where.which) & ~marked, 2, 0),
    }


_CAUSES = {
    "5.1": ("mixed stack", "Units of different nations that stack together each lose 1 ER"),
    "14.3.5.1.1": ("ground zero", "Under a Nuclear Attack marker, a non-Allied unit loses 4 ER and any other 3"),
    "14.3.5.1.2": ("fallout", "Beside such a marker, a unit loses 2 ER"),
}
_LOST = {(rule, side): Value(f"{side} loss by {rule}", (PLACE,), domain=Range(0, 4)) for rule in _CAUSES for side in BY}
for (_rule, _side), _value in _LOST.items():
    _name, _text = _CAUSES[_rule]
    [_other] = BY.keys() - {_side}
    chapter.case(_rule, _value, _losses(place, _side)[_rule]).always(f"{_text}: so for the {BY[_side].name} side.")
    chapter.modifier(_rule, BY[_other].defenders.rating, _value(PLACE) * -1, _name).always(
        f"That lowers the ER of {BY[_side].name} defenders."
    )


def rating_in(where: Place, side: str) -> Term:
    """The ER of a unit of that side, as it attacks from there."""
    return own_rating - total(_LOST[rule, side](where.which) for rule in _CAUSES)


@chapter.effect("5.1", "The units of several nations in {place} each lose 1 from their Efficiency Rating")
def a_mixed_stack() -> Term:
    """Units of different nations that stack together each lose one ER. The US, Commonwealth and France are one."""
    return any_of(_mixed(place, side, NOW) for side in BY)
