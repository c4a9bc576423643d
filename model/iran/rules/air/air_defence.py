"""13.6.2, 13.8, 14.2.1 and the options on aircraft: strikes on the enemy's tracks, and what bears on any strike."""

from ....logic.terms import TRUE, Term, any_of, either, if_
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.parameters import STEP, Kinds
from ....rulebook.symbols import NOW, ORIGIN, TARGET, UNIT, Census, Survey, Tally
from ... import facts
from ...book import places
from ...book.forces import GULF_ALLIES
from ...more_facts import events
from ...orders import BALLISTIC, BUST_SITES, CRUISE, PHASE, RAID_A_TRACK, STRIKE, SUPPRESS
from ...vocabulary import SETTING_UP, STRIKES, Order, Place, place, taken, unit
from ..presence import Presence
from ..scenarios.joining import grants_airbases, is_roused
from .air_missions import from_the_ocean

chapter = Chapter(Order)
presence = Presence(chapter)
_origin, _target = Place(ORIGIN), Place(TARGET)

_HQS = Census("Allied HQs", if_(unit.allied & unit.hq, 1, 0))
_ashore = (
    Survey(f"Allied HQs in Iran before {step.name}", if_(place.island | place.in_iran, place.count(_HQS, step), 0))
    for step in STRIKES.values()
)
_HQS_ASHORE = dict(zip(STRIKES, _ashore, strict=True))
_gulf_bases = any_of(grants_airbases(ally, STEP) for ally in GULF_ALLIES)
_NO_TRACK = "The Allied Air Defense Track is no target until an Allied HQ is in Iran, or a Gulf Ally grants airbases"


@chapter.ban("13.8", SUPPRESS, _NO_TRACK)
def no_allied_air_defence_yet(order: Order) -> Term:
    """The Allied track is struck only once an Allied HQ is ashore in Iran or on an island, or there are Gulf bases."""
    return ~unit.allied & ~_gulf_bases & PHASE.select(lambda phase: _HQS_ASHORE[phase](STRIKES[phase]) <= 0)


chapter.ban("13.8", RAID_A_TRACK.where(marker="non_allied", track="Air Defense Track"), _NO_TRACK).when(
    ~_gulf_bases & (_HQS_ASHORE[1](STRIKES[1]) <= 0), "Nor is it raided before then."
)
chapter.ban("14.2.1", BUST_SITES, "The Allied Missile marker is no target for {unit}").when(
    ~unit.allied, "Only the Allies strike at the enemy's Missile marker."
)
chapter.ban(
    "6.2.3.8", (SUPPRESS, BUST_SITES), "{unit} is a helicopter, and can fly no mission from Diego Garcia", restates=True
).when(unit.helicopter & _origin.name.is_(places.DIEGO_GARCIA), "No helicopter strikes a track from there.")


@chapter.ban(
    "16.5",
    SUPPRESS,
    "{unit} cannot strike the Air Defense Track from {origin}. Of the helicopters only an AH-1Z can, with option 16.5, "
    "from the map, a Gulf Ally or an Inshore Box",
)
def cobras_with_arms(order: Order) -> Term:
    """With this option an AH-1Z strikes the track from the map, a Gulf Ally or an Inshore Box. No other
    helicopter does."""
    near = order.origin.hex | order.origin.gulf_holding_box | order.origin.inshore
    return unit.helicopter & ~(unit.type.is_("AH-1Z") & (taken("16.5", STRIKES[1]) >= 1) & near)


_stealthy = unit.nation.is_("US") & unit.type.is_("F-22", "F-35A", "F-35B", "F-35C")
_thaad_at = events.THAAD()
_under_thaad = (
    _target.gulf_box
    & ~_thaad_at.is_("")
    & either(_thaad_at.is_("Oman"), facts.OWNER(TARGET).is_("Oman"), ~facts.OWNER(TARGET).is_("Oman"))
)
_STRIKES = (STRIKE, CRUISE, BALLISTIC)
_in_full = _target.gulf_box & (facts.GULF_STANDING_HERE(TARGET).is_("full") | is_roused(facts.OWNER(TARGET), STEP))
_in_iran = _target.off_map_zone | (events.KNOWN_RUNWAY(TARGET) & ~_target.allied)

_FOLLOWS: tuple[tuple[str, Kinds, Term, str], ...] = (
    # The rule, the orders, when it bears on one, and what then follows.
    (
        "14.2.1",
        (BUST_SITES, RAID_A_TRACK.where(track="Missile marker")),
        TRUE,
        "Iran's Missile marker is a Hardened Target",
    ),
    (
        "16.4",
        SUPPRESS,
        _stealthy & (taken("16.4", STRIKES[1]) >= 1),
        "F-22s and F-35s strike the Air Defense Track on the Wild Weasel column, and cannot stand off",
    ),
    ("16.5", SUPPRESS, unit.helicopter, "An AH-1Z strikes the Air Defense Track on the Wild Weasel column"),
    (
        "13.3.1",
        SUPPRESS,
        unit.type.is_("EA-18G") & PHASE.select(lambda phase: from_the_ocean(_origin, STRIKES[phase])),
        "From the Indian Ocean, an EA-18G strikes the Air Defense Track at a DRM of +2",
    ),
    (
        "16.20",
        (STRIKE, SUPPRESS, BUST_SITES),
        unit.aircraft & (taken("16.20", STRIKES[1]) >= 1),
        "A mission of Stealth units alone is detected at a DRM of +3, and not +5",
    ),
    (
        "13.6.2",
        _STRIKES,
        _in_full,
        "Collateral Damage at the airbases of a Gulf Ally that is in full can destroy US Airmobile Points",
    ),
    (
        "13.6.2",
        _STRIKES,
        _in_iran,
        "Collateral Damage at Iran's airbases and airfields can destroy any non-Allied Airmobile Point",
    ),
    (
        "6.2.6",
        STRIKE,
        _target.off_map_zone,
        "For detection and air defence, an Off Map Zone's installations are within two hexes of an HQ",
    ),
    (
        "6.2.6",
        STRIKE,
        _target.gulf_box,
        "A Gulf Ally's installations are protected only by an HQ that is in the airbase",
    ),
    ("16.15", (CRUISE, BALLISTIC), _under_thaad, "THAAD covers the Gulf Ally that missiles are fired at"),
)
for _rule, _kinds, _bears, _says in _FOLLOWS:
    _orders = Tally(f"orders for which: {_says}")
    chapter.charge(_rule, _kinds, restates=True).adds([Weight(_orders, None, if_(_bears, 1, 0))], f"{_says}.")
    chapter.effect(_rule, _says).when(_orders(NOW) >= 1, f"{_says}.")


@chapter.fault("16.15", "THAAD needs option 16.15, and a Gulf Ally that has granted airbases")
def thaad_by_consent() -> Term:
    """THAAD stands in a Gulf Ally that has granted airbases. From Oman it covers Oman, and else the other three."""
    hosted = any_of(_thaad_at.is_(ally) & grants_airbases(ally, SETTING_UP) for ally in GULF_ALLIES)
    return ~_thaad_at.is_("") & (~hosted | (taken("16.15") <= 0))


@presence.always("16.1.3", "{unit} cannot fly from the French carrier: only a Navy F/A-18 can, with option 16.1.3")
def guests_of_france(where: Place) -> Term:
    """With this option, a Navy F/A-18 that an F-35C has replaced flies from the French carrier."""
    allowed = unit.type.is_("F/A-18E", "F/A-18F") & (taken("16.1.3", SETTING_UP) >= 1)
    return where.name.is_(places.CARRIER_BASING) & events.GUEST(UNIT) & ~allowed


chapter.fault("16.1.3", "One F/A-18 can fly from the French carrier, not {count}", {"count": events.GUESTS()}).when(
    events.GUESTS() > 1, "Only one does."
)
