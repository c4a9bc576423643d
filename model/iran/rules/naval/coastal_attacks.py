"""5.5.2 to 5.5.4: how attacks by and on patrol boats, SSMs and submarines are settled, and the SSMs' new points."""

from ....logic.terms import ONE, Term, any_of, if_, larger, total
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.parameters import STEP
from ....rulebook.rolls import ROLLED
from ....rulebook.symbols import NOW, PLACE, TARGET, UNIT, Tally
from ... import facts
from ...book.places import SEAS
from ...more_facts.events import PRE_GAME
from ...orders import BALLISTIC, CRUISE, DETECT, ENGAGE, FIRE_SSM, PHASE, SOF, SORTIE, STRIKE, SUBMARINE
from ...orders import STRIKE_POINTS as POINTS
from ...vocabulary import MOVEMENT, STRUCK, TURNS_PASSED, Order, Place, advanced, place, unit
from ..fighting.clearing import CLEARINGS
from ..points import in_hand
from .patrol_boats import boats_in, patrolled
from .ssm_sites import allocated
from .ssm_use import POINTS_USED, known_markers, markers_left, overrun

chapter = Chapter(Order)
_target = Place(TARGET)

_SORTIES_HERE = chapter.tally("5.5.2.2.2", "sorties against a place", SORTIE)
_DIVES = chapter.tally("5.5.4.2", "submarine attacks", SUBMARINE, None)
_SSM_STRIKES = chapter.tally("5.5.3.5.3", "SSM strikes", FIRE_SSM.where(use="strike"), None)
_SORTIED, _ENGAGED = (
    {sea: Tally(f"{what} the {sea} patrol boats") for sea in SEAS} for what in ("sorties by", "ships that engage")
)

chapter.roll(
    "5.5.3.3.1",
    "The attempt to detect the SSM marker in {target}",
    {"it is Revealed and Detected, and a dummy is removed": ROLLED <= 2, "it is not found": ROLLED > 2},
    kinds=DETECT,
).when(~advanced, "An attempt succeeds on 0 to 2.")

_boats_here = total(if_(facts.WATERS(PLACE).is_(sea), boats_in(sea), 0) for sea in SEAS)
chapter.effect(
    "5.5.2.2.2",
    "The patrol boats fire first in {place}, at Naval {value}. Ships there can then `engage` them",
    {"value": if_(facts.WATERS(PLACE).is_("both"), larger(*map(boats_in, SEAS)), _boats_here)},
).when(advanced & (place.count(_SORTIES_HERE) >= 1), "In an Advanced game they strike at the number of their box.")
chapter.effect("5.5.4.2", "The submarines make a Naval Strike {value}, with no Naval AAA", {"value": ONE * 2}).when(
    advanced & (_DIVES(NOW) >= 1), "In an Advanced game, their attack is a Naval Strike 2 that meets no AAA."
)
chapter.effect(
    "5.5.3.5.3", "Each SSM strike is a Cruise Missile Strike on the Naval {value} column", {"value": ONE * 2}
).when(_SSM_STRIKES(NOW) >= 1, "It is settled as a cruise missile's, on the Naval 2 column.")


# Ships against the boats.
@chapter.premise("5.5.2.3.2", ENGAGE, "{unit} is not an Allied ship in play")
def allied_ships(order: Order) -> Term:
    """It is Allied ships that engage a Patrol Boat Track."""
    return ~(unit.naval & unit.allied & order.origin.in_play)


chapter.ban("5.5.2.3.2", ENGAGE, "A Standard game has no Naval Surface Combat. Use `strike_points`").when(
    ~advanced, "Naval Surface Combat belongs to the Advanced game."
)


@chapter.ban("5.5.2.3.2", ENGAGE, "{origin} is not in a sea that has patrol boats")
def boats_to_engage(order: Order) -> Term:
    """The track of the ship's sea is above 0."""
    return ~patrolled(order.origin)


@chapter.permission(
    "5.5.2.3.2",
    ENGAGE,
    "{unit} can engage the patrol boats only where they sortie, or from an all-sea hex if they do not",
)
def if_they_stay_in_port(order: Order) -> Term:
    """A ship in an all-sea hex engages them if they have made no sortie."""
    idle = any_of(order.origin.on_the(sea) & (sorties(STEP) <= 0) for sea, sorties in _SORTIED.items())
    return order.origin.all_sea & idle


@chapter.permission("5.5.2.2.2", ENGAGE)
def returning_fire(order: Order) -> Term:
    """After a sortie, any ship in that place fires back."""
    return order.origin.count(_SORTIES_HERE, STEP) >= 1


chapter.ban("5.5.2.3.2", ENGAGE, "{unit} has fought already in this Strike Phase", missing="the series rules").when(
    PHASE.select(lambda phase: STRUCK[phase](UNIT)), "A ship engages them once in a Strike Phase."
)

for _kinds, _tallies, _where in ((SORTIE, _SORTIED, _target), (ENGAGE, _ENGAGED, Order(1).origin)):
    chapter.charge("5.5.2.3.2", _kinds).adds(
        [Weight(tally, None, if_(_where.on_the(sea), 1, 0)) for sea, tally in _tallies.items()],
        f"{'Sorties' if _kinds is SORTIE else 'Ships that engage'} are counted by sea.",
    )
for _sea, _ships in _ENGAGED.items():
    chapter.effect(
        "5.5.2.3.2",
        f"The {_sea} patrol boats fight at Naval {{value}}. A result of 1, 2 or X costs their track 1, 2 or 3 boxes",
        {"value": boats_in(_sea)},
    ).when(_ships(NOW) >= 1, f"The {_sea} track fights at the number of its box, before any result moves it.")

# Finding and destroying the SSMs.
chapter.effect(
    "5.5.3.3.2", "The Allied troops in {place} Detect its SSM marker, which is removed if it is a dummy"
).when(
    overrun & (known_markers(place) < markers_left(place)),
    "In an Advanced game, an Allied combat unit Detects a marker in its hex.",
)

_ATTACKS = chapter.tally(
    "5.5.3.4",
    "attacks on SSM markers",
    (POINTS, STRIKE, CRUISE, BALLISTIC.where(side="allied"), SOF.where(mission="raid")),
    amount=if_(facts.SSMS(TARGET) >= 1, 1, 0),
)
_real_here = facts.SSMS_LISTED() & (facts.REAL_SSMS(PLACE) >= 1)

chapter.effect("2.1", "The SSM marker in {place} is a Hardened Target, and site-busting DRMs do not apply to it").when(
    advanced & _real_here & (place.count(_ATTACKS) >= 1),
    "An SSM marker is a Hardened Target, and an attack on it is no Theater Weapon Busting Strike (5.5.3.4).",
)
chapter.effect("5.5.3.4.2", "If the clearing of {place} succeeds, its SSM marker is removed").when(
    advanced & _real_here & (place.count(CLEARINGS) >= 1), "In an Advanced game, a Clearing Operation removes one."
)

_real, _dummies = (facts.SSMS_LEFT(sort, "whole") + facts.SSMS_LEFT(sort, "damaged") for sort in ("real", "dummy"))
_points = in_hand("Iran", "ssm") - POINTS_USED(NOW)


@chapter.effect("5.5.3.4.3", "If the SSM marker in {place} is destroyed, Iran loses an SSM point", only_if_sure=True)
def a_point_is_lost() -> Term:
    """A destroyed marker takes a point with it, if that leaves fewer markers, real or dummy, than points."""
    return _real_here & (place.count(_ATTACKS) + place.count(CLEARINGS) >= 1) & (_real + _dummies <= _points)


_room = _real - _points
_gains_two, _gains_any = (ROLLED <= 0) & (_room >= 2), _real >= ROLLED


@chapter.roll(
    "5.5.3.6",
    "Iran's roll for Naval SSM Missile Points",
    {"two more": _gains_two, "one more": _gains_any & ~_gains_two, "none": ~_gains_any},
)
def new_points() -> Term:
    """Each turn a 0 brings two points, and any other roll up to the number of real markers one. They never take the
    points above that number."""
    known = (facts.POINTS_STATED("Iran", "ssm") | (facts.TURN() <= 1)) & (TURNS_PASSED(MOVEMENT) <= 0)
    return allocated & facts.SSMS_LISTED() & known & ~facts.SETUP() & ~PRE_GAME() & (_room >= 1)
