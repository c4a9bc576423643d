"""13.3, 13.4 and 3.5: how far aircraft fly, how often, and with whom."""

from itertools import product

from ....logic.terms import Term, Texts, any_of, if_, total
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Kind, Weight
from ....rulebook.parameters import STEP, Moment
from ....rulebook.symbols import NOW, PLACE, TARGET, UNIT, Census, Tally, Value
from ... import facts
from ... import vocabulary as v
from ...book import places
from ...book.forces import SIDES
from ...components import RANGES
from ...orders import ARRIVE, BUST_SITES, CRUISE, ESCORT, PHASE, REBASE, STRIKE, SUPERIORITY, SUPPORT, SUPPRESS
from ...orders import SIDES as NAMES
from ...vocabulary import Order, Place, advanced, place, taken, turn, unit
from ..naval.ships import carrier_in_the_ocean

chapter = Chapter(Order)

COORDINATION = chapter.ruling(
    "coordination",
    ("13.4",),
    "Only Western aircraft can fly a mission together. Can two of one other nation?",
    {"own-nation": "Yes: the rule is about mixing nations.", "alone": "No."},
)

_STRIKES = (STRIKE, SUPPRESS, BUST_SITES)
_IN_THE_AIR = (SUPERIORITY, *_STRIKES, SUPPORT)
MISSIONS = (*_IN_THE_AIR, ESCORT)


def _too_short_from_the_usa(base: Place) -> Term:
    return base.name.is_(places.USA_BASING) & ~unit.range.is_("long", "unlimited")


def _too_short_from_russia(base: Place) -> Term:
    needed = facts.RANGE_FROM_RUSSIA()
    short = (needed.is_(least) & unit.range.is_(*RANGES[:at]) for at, least in enumerate(RANGES))
    return base.name.is_(places.RUSSIA_PRC_BASING) & any_of(short)


def from_the_ocean(base: Place, moment: Moment) -> Term:
    return unit.aircraft & base.name.is_(places.CARRIER_BASING) & carrier_in_the_ocean(moment)


def _in_range(box: str) -> Census:
    base = Place(box)
    short = _too_short_from_the_usa(base) | _too_short_from_russia(base)
    return Census(f"aircraft in range from {box}", if_(unit.aircraft & ~short, 1, 0))


IN_RANGE = {box: _in_range(box) for box in places.BASING_BOXES}


@chapter.premise("13.3", (SUPERIORITY, *_STRIKES, ESCORT), "{unit} is not an aircraft or helicopter that is in play")
def fliers_only(order: Order) -> Term:
    """Missions are flown by aircraft and attack helicopters that are in play."""
    return ~order.origin.in_play | ~(unit.aircraft | unit.helicopter)


@chapter.premise("13.3", (SUPERIORITY, ESCORT), "{unit} is a helicopter")
def fixed_wings_only(order: Order) -> Term:
    """Only aircraft fly air superiority and escort."""
    return unit.helicopter


@chapter.ban("13.3", (*_IN_THE_AIR, CRUISE), "{unit} has flown already this turn", missing="the series rules")
def one_mission(order: Order) -> Term:
    """An aircraft flies one mission in a turn, and launching a cruise missile is one (14.0)."""
    return unit.aircraft & any_of(mark(UNIT) for mark in (v.FLOWN, v.ESCORTED, *v.FIRED.values()))


@chapter.ban("13.3", ESCORT, "{unit} has flown already this turn", missing="the series rules")
def one_escort(order: Order) -> Term:
    """It escorts once, and not after a cruise missile launch."""
    return any_of(mark(UNIT) for mark in (v.ESCORTED, *v.FIRED.values()))


@chapter.ban("13.2", _STRIKES, "In a Standard game only Strike Points strike")
def strikes_are_advanced(order: Order) -> Term:
    """Units fly strikes only in the Advanced game."""
    return ~advanced


@chapter.ban("13.3", _STRIKES, "{unit} has struck already in this Strike Phase", missing="the series rules")
def one_strike(order: Order) -> Term:
    """A helicopter strikes once in a Strike Phase."""
    return unit.helicopter & PHASE.select(lambda phase: v.STRUCK[phase](UNIT))


for _phase, (_side, _own) in product(v.STRUCK, v.SIDE_OF_UNIT.items()):
    _escorts, _escorted = (
        chapter.tally("13.3", f"{NAMES[_side]} {name} in Strike Phase {_phase}", kinds, amount=if_(_own, 1, 0))
        for name, kinds in (("escorts", ESCORT.where(phase=_phase)), ("strikes", STRIKE.where(phase=_phase)))
    )
    chapter.limit(
        "13.3",
        f"There is no {NAMES[_side]} strike on {{place}} to escort in Strike Phase {_phase}",
        missing="the series rules",
    ).at_most(
        place.count(_escorts),
        place.count(_escorted) * facts.NEVER,
        f"The {_escorts.name} go where a strike of their side does.",
    )


def _no_deck(base: Place) -> Term:
    carrier, amph = base.name.is_(places.CARRIER_BASING), base.name.is_(places.AMPH_BASING)
    return unit.aircraft & ((carrier & facts.CARRIER_SUNK(UNIT)) | (amph & facts.AMPH_SUNK(UNIT)))


_SUNK = "its ship is eliminated. If it has another, put that in the position"


@chapter.ban("13.6", MISSIONS, f"{{unit}} cannot fly from the {{origin}}: {_SUNK}")
def from_a_ship_afloat(order: Order) -> Term:
    """No aircraft flies from a carrier or an AMPH that is eliminated."""
    return _no_deck(order.origin)


@chapter.ban("13.6", (REBASE, ARRIVE), f"{{unit}} cannot use that Basing Box: {_SUNK}")
def to_a_ship_afloat(order: Order) -> Term:
    """Nor does one arrive on it, or rebase to or from it."""
    return _no_deck(order.origin) | _no_deck(order.target)


@chapter.ban(
    "13.3.1",
    MISSIONS,
    "{unit} has short range, so it cannot fly from a carrier in the Indian Ocean",
    reading="Only long and medium range are given leave to fly from there.",
)
def too_short_from_the_ocean(order: Order) -> Term:
    """An aircraft of short range flies no mission from the Indian Ocean."""
    return unit.range.is_("short") & from_the_ocean(order.origin, STEP)


@chapter.ban("16.7", ESCORT, "{unit} can escort only with a `superiority` order, or when ready by this option")
def escorts(order: Order) -> Term:
    """An escort comes from the Air Superiority Box. With this option it can come from the Ready Box."""
    return ~v.ON_PATROL(UNIT) & (v.FLOWN(UNIT) | (taken("16.7", v.MOVEMENT) <= 0))


@chapter.ban("17.2", (*MISSIONS, CRUISE), "{unit} starts the scenario in the Flown or Recovery Box")
def ready_on_turn_1(order: Order) -> Term:
    """An aircraft that a setup does not put in the Ready Box flies no mission on turn 1."""
    return facts.STARTS_SPENT(UNIT) & (turn <= 1)


@chapter.ban("8.4.1", MISSIONS, "{unit} needs long or unlimited range to fly from the USA/Diego Garcia box")
def from_the_usa(order: Order) -> Term:
    """Only aircraft of long or unlimited range fly missions from the USA/Diego Garcia box."""
    return unit.aircraft & _too_short_from_the_usa(order.origin)


@chapter.ban("13.3", MISSIONS, "{unit} has too short a range to fly from the Russia/PRC box")
def from_russia(order: Order) -> Term:
    """From Russia or the PRC, an aircraft needs the range that the Air Superiority Display gives."""
    return unit.aircraft & _too_short_from_russia(order.origin)


@chapter.ban("3.5", (*_STRIKES, SUPPORT, ESCORT), "{unit} only flies air superiority")
def omans_fighters(order: Order) -> Term:
    """Oman's F-16 flies air superiority and intercepts, and does nothing else."""
    return unit.aircraft & unit.nation.is_("Oman")


RATINGS = Value(
    "a carrier aircraft's ratings from the Indian Ocean",
    (UNIT,),
    wanted=unit.aircraft & ~unit.unlimited_range,
    domain=Texts(("whole", "halved")),
)
for _reach, _ratings in (("long", "whole"), ("medium", "halved")):
    chapter.case(
        "13.3.1",
        RATINGS,
        _ratings,
        missing="the counter sheets, which may have no carrier aircraft of short range",
        restates=_ratings == "whole",  # That is only the halving, said the other way round.
    ).when(
        unit.range.is_(_reach),
        f"From a carrier in the Indian Ocean, an aircraft of {_reach} range has its ratings {_ratings}.",
    )


@chapter.effect(
    "13.3.1", "{unit} flies from the Indian Ocean, at half its Air-to-Air, Combat Support and Strike ratings"
)
def a_long_wayfrom_the_ocean() -> Term:
    """That holds on every mission."""
    early = v.ON_PATROL(UNIT) | v.STRUCK[1](UNIT)
    far_off = (early & from_the_ocean(place, v.AIR_AND_NAVAL)) | (~early & from_the_ocean(place, NOW))
    return v.FLOWN(UNIT) & far_off & RATINGS(UNIT).is_("halved")


def _mission(name: str, kind: Kind, way_out: str = "") -> None:
    """All of one side's aircraft that fly this at one place are taken to be one mission."""
    flying = {nation: Tally(f"{nation} aircraft on {name}") for nation in v.NATIONALITIES}
    weights = (
        Weight(flying[nation], TARGET, if_(unit.aircraft & own, 1, 0)) for nation, own in v.NATIONALITIES.items()
    )
    chapter.charge("13.4", kind).adds(weights, f"Aircraft on {name} are counted by nation.")
    says = "Only US, Commonwealth and French aircraft can share the mission at {place}" + way_out
    for side in ("allied", "non_allied"):
        counts = {nation: flying[nation](PLACE, NOW) for nation in flying if SIDES.get(nation, "allied") == side}
        alone = total(if_(count >= 1, 1, 0) if nation == "Western" else count for nation, count in counts.items())
        chapter.limit("13.4", says, dropped_by=COORDINATION.chosen("alone")).at_most(
            total(if_(count >= 1, 1, 0) for count in counts.values()),
            1,
            f"On {name}, only US, Commonwealth and French aircraft mix.",
        )
        chapter.limit("13.4", says, added_by=COORDINATION.chosen("alone")).at_most(
            alone, 1, f"On {name}, any other aircraft flies alone."
        )


for _phase in v.STRUCK:
    _kind = STRIKE.one(phase=_phase, alone=False)
    _mission(f"a strike in Strike Phase {_phase}", _kind, "; give another `alone: true`")
_mission("combat support", SUPPORT)
