"""Where the Allied ships are, for the rules that hang on it: as the position has them, until an order moves one."""

from ....logic.terms import TRUE, Term, all_of, any_of, if_, larger
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.parameters import Moment
from ....rulebook.symbols import UNIT, Census, Step, Survey, Tally
from ... import facts
from ...book.forces import COUNTERS
from ...lookups.fleet import CARRIER_NAME, CARRIERS, IN_THE_OCEAN, MAY_FLY_FROM
from ...more_facts.sea import TO_THE_STRAIT
from ...orders import SAIL
from ...vocabulary import SHIPS, Order, place, unit

chapter = Chapter(Order)

GUARDS_THE_STRAIT = 10
"""From so many hexes off (5.5.5.3)."""
_OFFSHORE_MOVES = Tally("Allied moves into or out of hexes", lasting=True)
_OCEAN_MOVES = Tally("carriers' moves into or out of the Indian Ocean", lasting=True)
_WARSHIPS_IN, _WARSHIPS_OUT = (Tally(f"warships that {what} hexes", lasting=True) for what in ("entered", "left"))
_DECKS = {
    name: Census(name, if_(unit.name.is_(name), 1, 0))
    for name, counter in COUNTERS.items()
    if counter.arm == "naval" and any(sort in name for sort in CARRIERS)
}


@chapter.charge("13.2.2", SAIL)
def on_and_off_the_map(order: Order) -> list[Weight]:
    """An Allied ship counts as in an all-sea hex from the move that takes it there, until the one that takes it off."""
    origin, target = order.origin, order.target
    warship = unit.allied & unit.type.is_(*CARRIERS, "SAG")
    counted = {
        _OFFSHORE_MOVES: unit.allied & (origin.hex | target.hex),
        _WARSHIPS_IN: warship & target.hex,
        _WARSHIPS_OUT: warship & origin.hex,
    }
    return [Weight(tally, None, if_(holds, 1, 0)) for tally, holds in counted.items()]


@chapter.charge("13.3.1", SAIL)
def in_and_out_of_the_ocean(order: Order) -> list[Weight]:
    """A carrier's aircraft fly from wherever it has sailed to."""
    crosses = order.origin.name.is_(*IN_THE_OCEAN) | order.target.name.is_(*IN_THE_OCEAN)
    return [Weight(_OCEAN_MOVES, None, if_(unit.type.is_(*CARRIERS) & crosses, 1, 0))]


def _in_a_hex(such_that: Term, moment: Step) -> Term:
    here = place.hex & (place.count(SHIPS["allied"], moment) >= 1) & such_that
    return Survey("hexes with Allied ships", if_(here, 1, 0))(moment) >= 1


def _as_stated_or(stated: Term, such_that: Term, moment: Step) -> Term:
    moved = _OFFSHORE_MOVES(moment) >= 1
    return (~moved & stated) | (moved & _in_a_hex(such_that, moment))


def ships_off(sea: str, moment: Step, detected: bool = False) -> Term:
    """An Allied ship is in an all-sea hex of that sea."""
    stated = (facts.DETECTED_SHIPS_OFF if detected else facts.SHIPS_OFF)(sea)
    return _as_stated_or(stated, place.on_the(sea) & (place.detected if detected else TRUE), moment)


def ships_near_the_strait(moment: Step) -> Term:
    return _as_stated_or(facts.SHIPS_NEAR_STRAIT(), TO_THE_STRAIT(place.which) <= GUARDS_THE_STRAIT, moment)


def ship_beside_the_strait(moment: Step) -> Term:
    return _in_a_hex(TO_THE_STRAIT(place.which) <= 1, moment)


def warships_offshore(moment: Moment) -> Term:
    """How many carrier groups and SAGs are in all-sea hexes."""
    return larger(facts.WARSHIPS_OFFSHORE() + _WARSHIPS_IN(moment) - _WARSHIPS_OUT(moment), 0)


def carrier_in_the_ocean(moment: Moment) -> Term:
    """Said of an aircraft. Which carrier is its own matters only if some of its nation's are there, and some not."""
    there = {name: any_of(deck(box, moment) >= 1 for box in IN_THE_OCEAN) for name, deck in _DECKS.items()}
    some = any_of(MAY_FLY_FROM(UNIT, name) & holds for name, holds in there.items())
    each = all_of(
        (MAY_FLY_FROM(UNIT, name) & (_DECKS[name](moment) >= 1)).implies(holds) for name, holds in there.items()
    )
    own = any_of(CARRIER_NAME(UNIT).is_(name) & holds for name, holds in there.items())
    moved = _OCEAN_MOVES(moment) >= 1
    return (~moved & facts.FROM_THE_OCEAN(UNIT)) | (moved & some & (each | own))
