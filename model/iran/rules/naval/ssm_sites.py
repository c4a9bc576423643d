"""5.5.3.1 and 5.5.3.2: placing the Naval SSM markers."""

from collections.abc import Callable
from typing import Unpack

from ....logic.terms import ONE, Term, if_
from ....rulebook.chapter import Chapter, CommonFields
from ....rulebook.messages import text_of
from ....rulebook.orders import Weight
from ....rulebook.parameters import Moment
from ....rulebook.symbols import NOW, TARGET, Tally
from ... import facts
from ...book.scenarios import SCENARIOS
from ...orders import PLACE_SSM, REAL
from ...vocabulary import AIR_AND_NAVAL, Order, Place, place, playing, setup

chapter = Chapter(Order)

WEST_UP_TO, EAST_FROM = 30, 36
A_SET = OF_EACH_SORT = 10

SHARED_SITES = chapter.ruling(
    "ssm-stacking", ("5.5.3.1",), "Can SSM markers share a hex?", {"one": "No.", "any": "Yes."}
)
MOUNTAIN_COAST = chapter.ruling(
    "mountain-coast",
    ("5.5.3.1",),
    "A site's path may not pass through another mountain. Can it end in one that is on the coast?",
    {"barred": "No.", "allowed": "Yes."},
)

_SORTS = tuple(REAL.choices.values())
_SETS: dict[str, Callable[[Place], Term]] = {
    "west": lambda site: site.column <= WEST_UP_TO,
    "east": lambda site: site.column >= EAST_FROM,
}
_PLACED_HERE = Tally("SSM markers placed", lasting=True)
_REAL_HERE = Tally("real SSM markers placed", lasting=True)
_PLACED = {(side, sort): Tally(f"{sort} markers placed {side}", lasting=True) for side in _SETS for sort in _SORTS}
_count = {key: facts.SSMS_IN(*key) + tally(NOW) for key, tally in _PLACED.items()}
in_set = {side: _count[side, "real"] + _count[side, "dummy"] for side in _SETS}
allocated = playing(one for one in SCENARIOS.values() if any(one.ssm_markers))


def markers_in(site: Place, moment: Moment = NOW) -> Term:
    return facts.SSMS(site.which) + site.count(_PLACED_HERE, moment)


def real_markers_in(site: Place) -> Term:
    """Once the setup is over."""
    return facts.REAL_SSMS(site.which) + site.count(_REAL_HERE, AIR_AND_NAVAL)


def _sites(rule: str, says: str, **common: Unpack[CommonFields]) -> Callable[[Callable[[Place], Term]], None]:
    """The function tells where no marker can stand. It judges the position, and each order that places one."""

    def declare(wrong: Callable[[Place], Term]) -> None:
        text, stands = text_of(wrong), facts.SSMS(place.which) >= 1
        chapter.fault(rule, f"The SSM marker in {{place}} {says}", **common).when(stands & wrong(place), text)
        ban = chapter.ban(rule, PLACE_SSM, f"The SSM marker in {{target}} {says}", **common | {"restates": True})
        ban.when(wrong(Place(TARGET)), text)

    return declare


_NO_PATH = "has no path of up to 5 hexes to the coast that avoids other mountains"


@chapter.premise("5.5.3.1", PLACE_SSM, "{target} is not a hex")
def on_the_map(order: Order) -> Term:
    """The markers go on the map."""
    return ~order.target.hex


@_sites("5.5.3.1", "is not in highland or mountain")
def in_high_ground(site: Place) -> Term:
    """A marker stands in a highland or mountain hex."""
    return ~site.terrain.is_("highland", "mountain")


@_sites("5.5.3.1", "has no road in its hex")
def on_a_road(site: Place) -> Term:
    """Its hex has a road."""
    return ~site.road


@_sites("5.5.3.1", _NO_PATH, dropped_by=MOUNTAIN_COAST.chosen("allowed"))
def near_the_coast(site: Place) -> Term:
    """A path of up to five hexes leads from it to a coastal hex, and has no other mountain in it."""
    return ~facts.SSM_PATH(site.which)


@_sites("5.5.3.1", _NO_PATH, added_by=MOUNTAIN_COAST.chosen("allowed"))
def near_any_coast(site: Place) -> Term:
    """Such a path may end in a mountain."""
    return ~facts.SSM_PATH_ENDING_ANYWHERE(site.which)


@_sites("5.5.3.1", "is between the two sets, which keep to columns up to 30 and from 36")
def in_one_of_the_sets(site: Place) -> Term:
    """One set stands in column 30 or west of it, and the other in column 36 or east of it."""
    return ~_SETS["west"](site) & ~_SETS["east"](site)


@_sites("17.1", "is one too many: the short scenarios allocate none")
def only_where_allocated(site: Place) -> Term:
    """The two short scenarios have no SSM markers."""
    return ~allocated


@chapter.charge("5.5.3.1", PLACE_SSM)
def by_hex_and_set(order: Order) -> list[Weight]:
    """A marker counts in its hex, and in the set of its column."""
    counts = ((tally, REAL.is_(sort == "real") & _SETS[side](order.target)) for (side, sort), tally in _PLACED.items())
    sets = (Weight(tally, None, if_(holds, 1, 0)) for tally, holds in counts)
    return [Weight(_PLACED_HERE, TARGET, ONE), *REAL.adds({True: _REAL_HERE}, TARGET), *sets]


@chapter.limit(
    "5.5.3.1",
    "{place} has {load} SSM markers, and a hex takes one",
    where=place.hex,
    added_by=SHARED_SITES.chosen("one"),
)
def one_to_a_hex() -> tuple[Term, Term]:
    """No two markers share a hex."""
    return markers_in(place), ONE


@chapter.fault(
    "5.5.3.1",
    "Each set has 10 SSM markers, but there are {west} in columns up to 30 and {east} from 36",
    {"west": in_set["west"], "east": in_set["east"]},
)
def all_are_placed() -> Term:
    """All twenty are placed, in two sets of ten."""
    whole = facts.SSMS_LISTED() & ~facts.SSMS_TO_COME()
    return setup & allocated & whole & ((in_set["west"] < A_SET) | (in_set["east"] < A_SET))


for _side in _SETS:
    chapter.limit("5.5.3.1", f"The {_side}ern set has {{bound}} SSM markers, not {{load}}").at_most(
        in_set[_side], A_SET, f"The {_side}ern set has ten markers."
    )
for _sort in _SORTS:
    chapter.limit("5.5.3", f"The mix has {{bound}} {_sort} SSM markers, not {{load}}").at_most(
        _count["west", _sort] + _count["east", _sort], OF_EACH_SORT, f"Ten markers are {_sort} ones."
    )
for (_side, _sort), _markers in _count.items():
    chapter.limit(
        "5.5.3.2", f"One swap leaves at most {{bound}} {_sort} SSM markers in the {_side}ern set, not {{load}}"
    ).at_most(
        _markers, OF_EACH_SORT // 2 + 1, f"The {_side}ern set has five {_sort} markers, and one more after the swap."
    )
