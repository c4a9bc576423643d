"""3.2, 6.2.6, 12 and 16.19: SOF missions, and the searches for enemy units. Their tables are the series'."""

from ....logic.terms import ONE, Term, if_, larger, term, total
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.parameters import STEP
from ....rulebook.symbols import NOW, PLACE, TARGET
from ... import facts
from ...book import places
from ...book.forces import GULF_ALLIES, SIDES
from ...book.forces_intervening import SOF_MARKERS as OF_A_NATION
from ...book.scenario import BookScenario
from ...book.scenarios import SCENARIOS
from ...more_facts.events import JOINED_IN
from ...more_facts.logistics import SOF_MARKERS, SOF_STATED
from ...orders import MARKER, RAID_A_TRACK, SEARCH, SIDE, SOF
from ...orders import SIDES as NAMES
from ...vocabulary import CHOOSING, FORCES, STRIKES, Order, Place, advanced, place, playing, taken, turn
from ..air.targets import enemy_units
from ..naval.patrol_boats import patrolled
from ..naval.ssm_use import ATTEMPTS, RECONS, known_markers, located, markers_left
from ..scenarios.joining import forces_came_since, has_left, in_full, takes_part

chapter = Chapter(Order)

IRANS_ATTEMPTS = 3
_MISSIONS = (SOF, RAID_A_TRACK)
_RECON, _RAID = SOF.where(mission="recon"), SOF.where(mission="raid")
_allied, _target = MARKER.is_("allied", "israeli"), Place(TARGET)

chapter.ban("12.0", (*_MISSIONS, SEARCH), "A Standard game has no special forces, and no search but `detect`").when(
    ~advanced, "SOF missions and the searches for units belong to the Advanced game."
)


@chapter.permission("6.2.6", SOF, "{target} has no enemy unit or installation for SOF to go after")
def against_the_enemy(order: Order) -> Term:
    """A mission is against enemy units, or an enemy installation on the map, on an island or in a box."""
    target = order.target
    built = target.island | (target.hex & target.built_on)
    irans, allies = target.off_map_zone | (built & ~target.allied), target.holding_box | (built & target.allied)
    return enemy_units(target, STEP, _allied) | (_allied & irans) | (~_allied & allies)


chapter.permission("5.5.3.3.2", _RECON).when(
    _allied & (markers_left(_target) > known_markers(_target)), "An Allied recon can Detect an SSM marker."
)
chapter.permission("5.5.3.4.2", _RAID).when(
    _allied & (markers_left(_target) >= 1) & located(_target, STEP),
    "An Allied raid can go against one that is Detected.",
)
chapter.permission("5.5.2.3.3", _RAID).when(
    _allied & _target.sea_box & patrolled(_target),
    "It can go against a Patrol Boat Track, which an order names by one of its sea's boxes.",
)
chapter.ban("6.2.7.1", SOF, "Non-Allied SOF cannot operate in Diego Garcia").when(
    ~_allied & _target.name.is_(places.DIEGO_GARCIA), "Non-Allied SOF do not reach Diego Garcia."
)
chapter.ban("16.19", SOF.where(marker="houthi"), "The Houthis only raid, and only in Saudi Arabia or Oman").when(
    ~facts.OWNER(TARGET).is_("Saudi Arabia", "Oman"), "The Houthi marker raids only in Saudi Arabia or Oman."
)
chapter.ban("16.19", _RECON.where(marker="houthi"), "The Houthis only raid").always("It makes no recon.")
chapter.ban(
    "14.2.1",
    RAID_A_TRACK.where(marker="non_allied", track=("Missile marker", "Nuclear marker")),
    "Only the Allies can raid the enemy's {track}",
).always("The Allies can raid Iran's Missile marker and its Nuclear marker (14.3.6). Their own are no target.")
chapter.ban(
    "16.11", RAID_A_TRACK.where(track="Nuclear marker"), "Iran has a Nuclear marker only with option 16.11"
).when(taken("16.11", STRIKES[1]) <= 0, "Iran has a Nuclear marker to raid only by this option.")


def _allotted(scenario: BookScenario, side: str) -> Term:
    own = next((one for name, one in scenario.allocations.items() if name == side), {}).get("sof markers", 0)
    rows = (row for row in scenario.entries if SIDES[row.nation] == side and "sof markers" in row.gains)
    return total(if_(takes_part(row.nation, row.level), row.gains["sof markers"], 0) for row in rows) + own


def stated_markers(side: str) -> Term:
    """Those that the file states, with the marker of each Gulf Ally whose forces have since arrived."""
    allies = GULF_ALLIES if side == "allied" else ()
    arrived = total(if_(forces_came_since(ally), OF_A_NATION[ally], 0) for ally in allies)
    return SOF_MARKERS(side) + if_(SOF_STATED(side), arrived, 0)


def _markers(side: str) -> Term:
    """As the file says, or as the side starts. After turn 1 the Reinforcement card may have brought more."""
    printed = total(if_(playing([one]), _allotted(one, side), 0) for one in SCENARIOS.values() if one.advanced)
    for ally in GULF_ALLIES if side == "allied" else ():
        arrived = in_full(ally, CHOOSING) & (JOINED_IN(ally) < turn) & ~has_left(ally)
        printed += if_(arrived, OF_A_NATION[ally], 0)
    stated = stated_markers(side)
    return if_(SOF_STATED(side), stated, if_(turn <= 1, printed, larger(stated, printed)))


_USED = {
    marker: chapter.tally(
        rule,
        f"missions of {name}",
        [kind for kind in (*SOF, *RAID_A_TRACK) if kind.arguments["marker"] == marker],
        None,
    )
    for (marker, name), rule in zip(MARKER.choices.items(), ("17.2", "3.2", "17.2", "16.19"), strict=True)
}
for _side, _name in NAMES.items():
    chapter.limit(
        "17.2",
        f"The {_name} side has {{bound:SOF marker}}, and these orders need {{load}}; `sof` can say otherwise",
        missing="the series rules",
    ).at_most(
        _USED[_side](NOW),
        if_(advanced, _markers(_side), facts.NEVER),
        f"Each {_name} SOF marker has one mission in a turn.",
    )
for _rule, _marker, _name, _count in (
    ("3.2", "israeli", "Israeli", ONE),
    ("16.19", "houthi", "Houthi", taken("16.19")),
):
    _needs = ", with option 16.19" if _marker == "houthi" else ""
    chapter.limit(_rule, f"There is one {_name} marker{_needs}, and these orders need {{load}}").at_most(
        _USED[_marker](NOW), _count, f"There is one {_name} marker{_needs}."
    )
    chapter.effect(
        _rule, f"If the {_name} marker is eliminated, it returns at the end of turn {{turn}}", {"turn": turn + 1}
    ).when(_USED[_marker](NOW) >= 1, f"An eliminated {_name} marker is a reinforcement of the next turn.")

_RAIDS = chapter.tally("6.2.6", "SOF raids", _RAID)
chapter.charge("5.5.3.3.2", _RECON.where(marker=("allied", "israeli"))).adds(
    [Weight(RECONS, TARGET, ONE)], "A recon is taken to succeed, so its marker can be attacked in the same turn."
)
chapter.effect(
    "5.5.3.3.2", "The recon of the Revealed SSM marker in {place} has a DRM of {drm}", {"drm": term(-1)}
).when((place.count(RECONS) >= 1) & (facts.REVEALED_SSMS(PLACE) >= 1), "A recon of a Revealed marker is at -1.")
chapter.effect("6.2.6", "A raid on an installation in {place} has a DRM of +{drm}", {"drm": ONE}).when(
    (place.count(_RAIDS) >= 1) & (place.holding_box | place.off_map_zone),
    "For a raid, a box's installations are occupied by less than a brigade, for +1.",
)
chapter.effect("5.5.2.3.3", "A raid on the patrol boats in {place} is as on a Naval Unit in flat terrain").when(
    (place.count(_RAIDS) >= 1) & place.sea_box & patrolled(place), "The track counts as a Naval Unit in flat terrain."
)


@chapter.ban("12.0", SEARCH, "{target} has no enemy unit to search for")
def something_to_find(order: Order) -> Term:
    """A search is for enemy units."""
    return SIDE.select(
        lambda side: order.target.count(FORCES["non_allied" if side == "allied" else "allied"], STEP) <= 0
    )


chapter.ban(
    "12.2", SEARCH.where(side="non_allied", means="air"), "Non-Allied Aerial Recon does not reach {target}"
).when(~_target.hex & ~_target.island, "The non-Allied side flies Aerial Recon only over the map and the islands.")
chapter.charge("12.1", SEARCH.where(side="allied", means="electronic")).adds(
    [Weight(ATTEMPTS, None, ONE)], "An Allied Electronic Detection of units is one of the same attempts."
)
_IRANS = chapter.tally(
    "12.1", "non-Allied attempts to detect", SEARCH.where(side="non_allied", means="electronic"), None
)
chapter.limit("12.1", "The non-Allied side has {bound} Electronic Detection attempts, not {load}").at_most(
    _IRANS(NOW),
    if_(takes_part("Russia") | takes_part("PRC"), 1, 0) + IRANS_ATTEMPTS,
    "Iran makes three attempts in a turn, and one more with Russia or the PRC.",
)
