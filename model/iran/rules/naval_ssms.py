"""5.5.3: placing the Naval SSM markers."""

from ...core.chapter import Chapter
from ...logic.terms import Term, any_of
from .. import facts
from ..book.scenarios import SCENARIOS
from ..vocabulary import Order, place, playing, setup

chapter = Chapter(Order)

WEST_UP_TO, EAST_FROM = 30, 36
A_SET, OF_EACH_SORT = 10, 10

SHARED_SITES = chapter.ruling(
    "ssm-stacking", ("5.5.3.1",), "Can SSM markers share a hex?", {"one": "No.", "any": "Yes."}, silent=True
)
MOUNTAIN_COAST = chapter.ruling(
    "mountain-coast",
    ("5.5.3.1",),
    "A site's path may not pass through another mountain. Can it end in one that is on the coast?",
    {"barred": "No.", "allowed": "Yes."},
)

_here = facts.SSMS(place.which)
_site = _here >= 1
_count = {(side, sort): facts.SSMS_IN(side, sort) for side in ("west", "east") for sort in ("real", "dummy")}
_west, _east = (_count[side, "real"] + _count[side, "dummy"] for side in ("west", "east"))
_real, _dummies = (_count["west", sort] + _count["east", sort] for sort in ("real", "dummy"))
_whole = setup & facts.SSMS_LISTED() & playing(one for one in SCENARIOS.values() if any(one.ssm_markers))
_NO_PATH = "The SSM marker in {place} has no path of up to 5 hexes to the coast that avoids other mountains"


@chapter.fault("5.5.3.1", "The SSM marker in {place} is not in highland or mountain")
def in_high_ground() -> Term:
    """A marker stands in a highland or mountain hex."""
    return _site & ~place.terrain.is_("highland", "mountain")


@chapter.fault("5.5.3.1", "The SSM marker in {place} has no road in its hex")
def on_a_road() -> Term:
    """Its hex has a road."""
    return _site & ~place.road


@chapter.fault("5.5.3.1", _NO_PATH, dropped_by=MOUNTAIN_COAST.chosen("allowed"))
def near_the_coast() -> Term:
    """A path of up to five hexes leads from it to a coastal hex, and has no other mountain in it."""
    return _site & ~facts.SSM_PATH(place.which)


@chapter.fault("5.5.3.1", _NO_PATH, added_by=MOUNTAIN_COAST.chosen("allowed"))
def near_any_coast() -> Term:
    """Such a path may end in a mountain."""
    return _site & ~facts.SSM_PATH_ENDING_ANYWHERE(place.which)


@chapter.fault(
    "5.5.3.1", "The SSM marker in {place} is between the two sets, which keep to columns up to 30 and from 36"
)
def in_one_of_the_sets() -> Term:
    """One set stands in column 30 or west of it, and the other in column 36 or east of it."""
    return _site & (place.column > WEST_UP_TO) & (place.column < EAST_FROM)


@chapter.fault(
    "5.5.3.1",
    "{place} has {count} SSM markers, and a hex takes one",
    {"count": _here},
    added_by=SHARED_SITES.chosen("one"),
)
def one_to_a_hex() -> Term:
    """No two markers share a hex."""
    return _here > 1


@chapter.fault(
    "5.5.3.1",
    "Each set has 10 SSM markers, but there are {west} in columns up to 30 and {east} from 36",
    {"west": _west, "east": _east},
)
def two_sets_of_ten() -> Term:
    """All twenty are placed, in two sets of ten."""
    return any_of((one > A_SET) | (_whole & (one < A_SET)) for one in (_west, _east))


@chapter.fault(
    "5.5.3",
    "The mix has 10 real SSM markers and 10 dummies, not {real} and {dummies}",
    {"real": _real, "dummies": _dummies},
)
def ten_of_each() -> Term:
    """Ten markers are real and ten are dummies."""
    return (_real > OF_EACH_SORT) | (_dummies > OF_EACH_SORT)


@chapter.fault(
    "5.5.3.2",
    "One swap leaves at most 6 real markers or 6 dummies in a set, but the real ones are split {west} and {east}",
    {"west": _count["west", "real"], "east": _count["east", "real"]},
)
def one_swap() -> Term:
    """Each set has five of each sort, until one real marker is swapped for a dummy."""
    return any_of(count > OF_EACH_SORT // 2 + 1 for count in _count.values())
