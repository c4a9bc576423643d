"""13.2.3: Strike Points against Naval SSM markers and patrol boats."""

from dataclasses import replace

from ....logic.terms import ONE, Range, Term, if_
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.rolls import ROLLED
from ....rulebook.symbols import NOW, TARGET, Fact, Tally, Value
from ... import facts
from ...book.places import SEAS
from ...orders import STRIKE_POINTS
from ...vocabulary import Order, advanced, place
from ..points import AIR_POINTS_FOR_A_STRIKE_POINT, allotted, strike_points_given, within_points
from ..scenarios.gulf_allies import die
from .patrol_boats import patrolled
from .ssm_sites import real_markers_in
from .ssm_use import SOUGHT

chapter = Chapter(Order)

MOST_POINTS = 6
"""On one strike."""
DAMAGE_TO_DESTROY = 2

points = Fact("Strike Points on the strike", Range(1, MOST_POINTS))()
DAMAGE = Value("damage results from a strike")
_ON_A_TRACK = {sea: Tally(f"Strike Points on the {sea} track") for sea in SEAS}
_ON_A_TARGET, _USED = Tally("Strike Points here"), Tally("Strike Points used")


def _doing(roll: Term, assigned: Term) -> tuple[Term, Term, Term]:
    """When a strike does no damage result, one, and two."""
    return roll > assigned, (roll * 2 >= assigned) & (roll <= assigned), roll * 2 < assigned


_none, _one, _two = _doing(die, points)
chapter.case("13.2.3", DAMAGE, 2).when(
    _two, "A roll below half the Strike Points does two damage, which destroys an SSM marker."
)
chapter.case("13.2.3", DAMAGE, 1).when(
    _one,
    "Any other roll of the Strike Points or less does one. A strike has from one to six points.",
)
chapter.case("13.2.3", DAMAGE, 0).when(_none, "A higher roll does none.")


@chapter.permission("13.2.3", STRIKE_POINTS, "{target} is neither a Detected SSM nor a sea with patrol boats")
def against_an_ssm(order: Order) -> Term:
    """Strike Points go against a real SSM marker that is Detected (5.5.3.3.3)."""
    return order.target.hex & (facts.DETECTED_SSMS(TARGET) >= 1)


@chapter.permission("13.2.3", STRIKE_POINTS)
def against_one_just_found(order: Order) -> Term:
    """An attempt to Detect it earlier in the turn is taken to succeed (5.5.3.3.1)."""
    return (order.target.count(SOUGHT, STRIKE_POINTS.step) >= 1) & (real_markers_in(order.target) >= 1)


@chapter.permission("13.2.3", STRIKE_POINTS)
def against_the_boats(order: Order) -> Term:
    """They go against a Patrol Boat Track, which an order names by one of its sea's boxes."""
    return order.target.sea_box & patrolled(order.target)


@chapter.ban("13.2", STRIKE_POINTS, "An Advanced game has no Strike Points")
def standard_only(order: Order) -> Term:
    """They belong to the Standard game."""
    return advanced


@chapter.charge("13.2.3", STRIKE_POINTS)
def by_target(order: Order) -> list[Weight]:
    """Each counts against its target, and against the turn's points."""
    tracks = (Weight(tally, None, if_(order.target.name.is_(*SEAS[sea]), 1, 0)) for sea, tally in _ON_A_TRACK.items())
    return [Weight(_ON_A_TARGET, TARGET, if_(order.target.hex, 1, 0)), *tracks, Weight(_USED, None, ONE)]


chapter.limit("13.2.3", "A strike has up to {bound} Strike Points, and the one on {place} has {load}").at_most(
    place.count(_ON_A_TARGET), MOST_POINTS, "A target takes one strike in a turn, of up to six points."
)
for _sea, _tally in _ON_A_TRACK.items():
    chapter.limit(
        "13.2.3", f"A strike has up to {{bound}} Strike Points, and the one on the {_sea} track has {{load}}"
    ).at_most(_tally(NOW), MOST_POINTS, f"So does the {_sea} Patrol Boat Track.")
_RESULTS = ("no damage", "one damage result", "two damage results")
for _target, _assigned in (
    ("the SSM marker in {place}", place.count(_ON_A_TARGET)),
    *((f"the {sea} patrol boats", tally(NOW)) for sea, tally in _ON_A_TRACK.items()),
):
    chapter.roll(
        "13.2.3",
        f"The strike on {_target}, if air defence takes no point",
        dict(zip(_RESULTS, _doing(ROLLED, _assigned), strict=True)),
    ).when(_assigned >= 1, f"A strike on {_target.replace(' in {place}', '')} is one roll.")
chapter.states(
    replace(
        within_points("13.2", _USED, "US", "strike", "Strike Point"),
        text="The short scenarios give their Strike Points, and two Air Points buy one more. In the campaign there are "
        "three, one for each carrier group or SAG in an all-sea hex, and one for each Air Point given up (13.2.2).",
    )
)

_bought = _USED(NOW) - allotted("US", "strike")


@chapter.effect(
    "13.2.1",
    "The Strike Points beyond the scenario's own cost {air:Air Point}, which then do not count for air superiority",
    {"air": _bought * AIR_POINTS_FOR_A_STRIKE_POINT},
)
def air_points_given_up() -> Term:
    """Air Points that become Strike Points are left out of the turn's air superiority."""
    return strike_points_given & (_bought >= 1)
