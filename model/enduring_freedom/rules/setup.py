"""6: setting up. A setup file shows the table as turn 1 begins, and its orders are those of turn 1."""

from collections.abc import Mapping

from ...logic.terms import ZERO, Term, if_, total
from ...rulebook.chapter import Chapter
from ...rulebook.symbols import OPENING, Census, Value
from .. import facts
from ..components import ASSETS
from ..vocabulary import Order, place, unit
from .mobilization import pay_for_assets
from .netwar_points import NP_IN_HAND

chapter = Chapter(Order)

STARTING_NP = 50
STARTING_JIHAD = 9
LAST_TURN = 7
ISLAMISTS = {
    **dict.fromkeys(("Kabul", "Kandahar", "Kunduz", "Mazar-i-Sharif"), 4),
    **dict.fromkeys(("Tora Bora", "Shah-i-Kot"), 3),
    **dict.fromkeys(("Herat", "Zaranj", "Ghazni", "Jalalabad", "Bagram"), 2),
    **dict.fromkeys(("Helmand", "Spin Boldak", "Lashkargam", "Gardez", "Khyber"), 2),
    **dict.fromkeys(("Farah", "Turkestan", "Balkh", "Baghlan", "Hazarajat"), 1),
}
NORTHERN_ALLIANCE = {
    **dict.fromkeys(("Panjshir", "Shebergan"), 3),
    **dict.fromkeys(("Chaghcharan", "Fayzabad", "Hazarajat", "Turkestan"), 2),
    **dict.fromkeys(("Hindu Kush West", "Hindu Kush Central", "Hindu Kush East"), 2),
    **dict.fromkeys(("Balkh", "Khyber"), 1),
}


def _listed(table: Mapping[str, int]) -> Term:
    return total(if_(facts.BOOK_NAME(place.which).is_(zone), count, ZERO) for zone, count in table.items())


setup = facts.SETUP()
face_down = facts.FACE_DOWN(place.which)
islamists = place.hidden_islamists + place.revealed_islamists
face_up = Census("face-up allies", if_(unit.northern_alliance, 1, 0))(place.which, OPENING)
READY_BILL = Value("NP paid for the assets that start ready")
mobilized = Census("price", if_(unit.northern_alliance, 0, unit.cost))(OPENING) + READY_BILL()
pay_for_assets("11.3", READY_BILL, [facts.ASSET_COST(asset) * facts.READY(asset) for asset in ASSETS])
missing_zones = total(if_(facts.ON_THE_MAP(zone), 0, 1) for zone in ISLAMISTS | NORTHERN_ALLIANCE)

chapter.case("6.0(1)", NP_IN_HAND, STARTING_NP - mobilized).when(
    setup & ~facts.NP_STATED(), "NP start at 50, less the price of what is mobilized."
)
chapter.case("4.1", NP_IN_HAND, if_(facts.NP_STATED(), facts.NP_WRITTEN(), facts.NP())).when(
    ~setup | facts.NP_STATED(), "The markers on the track show the NP in hand."
)


@chapter.fault(
    "6.0(7)",
    "What is mobilized costs {price} of the starting 50 NP, which leaves {left}, not {np}",
    {"price": mobilized, "left": STARTING_NP - mobilized, "np": facts.NP_WRITTEN()},
)
def mobilized_units_are_paid_for() -> Term:
    """Whatever is mobilized at setup is paid for out of the starting NP."""
    return setup & facts.NP_STATED() & ~facts.NP_WRITTEN().equals(STARTING_NP - mobilized)


@chapter.fault("6.0(2)", "The Jihad level starts at 9, not {level}", {"level": facts.JIHAD()})
def jihad_starts_at_nine() -> Term:
    """The Jihad level starts at 9."""
    return setup & facts.JIHAD_STATED() & ~facts.JIHAD().equals(STARTING_JIHAD)


@chapter.fault("6.0", "The map lacks {count:zone} that the setup needs", {"count": missing_zones})
def the_whole_map() -> Term:
    """The setup uses 28 named zones."""
    return setup & (missing_zones > 0)


@chapter.fault(
    "6.0(3)",
    "{place} starts with {due:Islamist unit}, not {count}",
    {"due": _listed(ISLAMISTS), "count": islamists},
)
def islamist_garrisons() -> Term:
    """Forty-seven Islamist units start in 21 listed zones, from one to four in each, and none in any other zone."""
    return setup & place.zone & ~islamists.equals(_listed(ISLAMISTS))


@chapter.fault(
    "6.0(5)",
    "{place} starts with {due:Northern Alliance unit}, not {count}",
    {"due": _listed(NORTHERN_ALLIANCE), "count": face_down + face_up},
)
def northern_alliance_garrisons() -> Term:
    """Twenty-two Northern Alliance units start in 11 listed zones, from one to three in each, and none elsewhere."""
    return setup & ~(face_down + face_up).equals(_listed(NORTHERN_ALLIANCE))


@chapter.fault("6.0(6)", "{place} is partly revealed, but the opening intelligence turns up a side's whole stack")
def intelligence_reveals_whole_stacks() -> Term:
    """The opening intelligence reveals all of a side's units in each zone picked for that side."""
    some_islamists = (place.hidden_islamists > 0) & (place.revealed_islamists > 0)
    return setup & (some_islamists | ((face_down > 0) & (face_up > 0)))


@chapter.fault(
    "6.0(6)",
    "One die reveals at most 6 zones a side, and this setup has {islamist} Islamist and {allied} Northern Alliance",
    {"islamist": facts.ZONES_WITH_REVEALED(), "allied": facts.ZONES_WITH_FACE_UP()},
)
def intelligence_is_one_die_a_side() -> Term:
    """One die for each side gives the number of its zones that start revealed."""
    return setup & ((facts.ZONES_WITH_REVEALED() > 6) | (facts.ZONES_WITH_FACE_UP() > 6))


@chapter.fault("6.0(7)", "{unit} is in {place}, but US and NATO units start in a Staging Area or the Mobilization Box")
def deployment_is_in_staging_areas() -> Term:
    """US and NATO units that are mobilized at setup go to Staging Areas."""
    return setup & unit.us_or_nato & ~unit.fob & place.zone


@chapter.fault("6.0(7)", "{unit} is a FOB, and none can be built before an engineer is in Afghanistan")
def no_fobs_yet() -> Term:
    """No FOB starts on the map."""
    return setup & unit.fob & place.zone


@chapter.fault("6.0(7)", "{unit} is Iranian, and only US and NATO units can be mobilized at setup")
def no_iranians() -> Term:
    """No Iranian unit starts in play."""
    return setup & unit.iranian & place.in_play


@chapter.fault("6.0(7)", "{unit} has taken losses before the game has begun")
def no_losses_yet() -> Term:
    """No unit starts reduced or eliminated."""
    return setup & (unit.reduced | place.eliminated_box)


@chapter.fault("6.1", "The game has turns 1 to 7, and this is turn {turn}", {"turn": facts.TURN()})
def seven_turns() -> Term:
    """The game ends after turn 7."""
    return (facts.TURN() < 1) | (facts.TURN() > LAST_TURN)
