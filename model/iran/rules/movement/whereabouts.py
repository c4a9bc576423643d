"""2.8, 6.2, 8.4 and 13.6: where each sort of unit may be, however it comes there."""

from ....logic.terms import Term, any_of
from ....rulebook.chapter import Chapter
from ....rulebook.symbols import TARGET, UNIT
from ... import facts
from ...book import places
from ...orders import AIRLIFT, ARRIVE, OVERLAND, PLACE, REBASE, SEALIFT
from ...vocabulary import AMPHS, GROUND, SETTING_UP, TROOPS, Order, Place, intervenes, place, taken, unit
from ..presence import Presence

chapter = Chapter(Order)
presence = Presence(chapter)

_USAF_FIGHTERS = ("A-10C", "F-15C", "F-15E", "F-16", "F-16CJ", "F-22", "F-35A")
_RANGE_STATED = facts.RANGE.stated("range stated")
taken_for_a_fighter = unit.service.is_("USAF") & unit.type.is_(*_USAF_FIGHTERS) & ~_RANGE_STATED(UNIT)


@presence.always("6.2.7.1", "{unit} is a ship and cannot be in {place}: Allied ships use only the port of Diego Garcia")
def allied_ships_stay_at_sea(where: Place) -> Term:
    """On the map an Allied ship keeps to all-sea hexes, since it uses no port there or on an island."""
    return unit.naval & unit.allied & (where.charted_land | where.island)


@presence.always("2.8", "{unit} is a ship and cannot be in {place}, which is neither sea nor a friendly port")
def other_ships_stay_afloat(where: Place) -> Term:
    """A non-Allied ship is at sea or in a friendly port."""
    aground = where.charted_land & ~(where.port & where.friendly)
    return unit.naval & ~unit.allied & (aground | where.island | where.off_map_zone)


@presence.always("2.8", "{unit} cannot be at sea in {place}, since its side has no AMPH to carry it")
def non_allied_troops_stay_ashore(where: Place) -> Term:
    """Non-Allied troops are never in an all-sea hex or a sea box."""
    return (unit.ground | unit.helicopter) & ~unit.allied & (where.charted_sea | where.sea_box)


@chapter.limit(
    "8.3", "{place} has troops at sea {when}, and no AMPH to carry them", where=place.sea_box | place.charted_sea
)
def troops_at_sea_are_aboard() -> tuple[Term, Term]:
    """Allied troops in a sea box or an all-sea hex are aboard an AMPH. What one can carry is in the series rules."""
    return place.count(TROOPS), place.count(AMPHS) * facts.NEVER


for _rule, _kind in {"6.2.2": OVERLAND, "6.2.3.9": REBASE, "6.2.4": AIRLIFT, "6.2.5": SEALIFT, "8.2": ARRIVE}.items():
    chapter.ban(_rule, _kind, "{unit} cannot enter {target} that way, since enemy ground units are there").when(
        Place(TARGET).hex & Place(TARGET).holds(GROUND, _kind.step, own=False),
        "A unit does not come that way into a hex that enemy ground units hold.",
    )


@presence.always("6.2.1", "{unit} cannot be in {place}, which is not a box for its side and sort")
def boxes_by_side(where: Place) -> Term:
    """Holding Boxes and Off Map Zones take only their own side, and no aircraft. Basing Boxes take aircraft."""
    return ((where.holding_box | where.off_map_zone) & ~where.own_box) | (where.basing_box & unit.naval)


@presence.always("13.6", "{unit} cannot be based in {place}. Aircraft use Basing Boxes, as in `Qatar Basing Box`")
def air_basing(where: Place) -> Term:
    """Western land-based aircraft use the USA/Diego Garcia box or a Gulf Ally's; naval ones, a carrier; Russian and PRC
    ones, their own box or Iran's; all others, their own country's. 16.9 lets the USMC's F-35B go to sea."""
    ashore = where.name.is_(places.USA_BASING) | (where.gulf_box & where.basing_box)
    carrier, usmc = where.name.is_(places.CARRIER_BASING), unit.service.is_("USMC")
    jump_jet = usmc & unit.type.is_("F-35B") & (taken("16.9", SETTING_UP) >= 1)
    allowed = any_of(
        (
            (unit.service.is_("USAF", "USMC") | unit.nation.is_("Commonwealth", "France")) & ashore,
            (unit.service.is_("USN") | facts.NEEDS_OPTION(UNIT).is_("16.1.2")) & carrier,
            unit.nation.is_("Commonwealth", "France") & unit.type.is_("F-35B", "Rafale M") & carrier,
            jump_jet & ((carrier & intervenes("Commonwealth", 2, SETTING_UP)) | where.name.is_(places.AMPH_BASING)),
            unit.nation.is_("Russia", "PRC") & where.name.is_(places.RUSSIA_PRC_BASING, places.IRAN_BASING),
            unit.nation.is_("Iran") & where.name.is_(places.IRAN_BASING),
            where.basing_box & where.belongs_to_the_unit,
        )
    )
    at_home = unit.nation.is_("Russia", "PRC") & where.name.is_(places.RUSSIA_PRC_BASING)  # 8.8.1
    return (unit.aircraft & ~allowed) | (where.basing_box & (unit.ground | unit.helicopter) & ~at_home)


@presence.always("8.4.1", "{unit} has unlimited range, so it stays in the USA/Diego Garcia box and out of {place}")
def us_bombers(where: Place) -> Term:
    """USAF aircraft of unlimited range stay in the USA/Diego Garcia box. The setup tables hold only the bombers to it,
    so a fighter has that range only if the file says so."""
    unlimited = unit.unlimited_range & ~taken_for_a_fighter
    return unit.aircraft & unit.service.is_("USAF") & where.gulf_box & where.basing_box & unlimited


@chapter.duty("8.4.1", (PLACE, ARRIVE), saving=("8.1", "13.6", "16", "17"))
def bombers_go_to_diego_garcia(order: Order) -> Term:
    """A USAF aircraft of unlimited range must be placed in the USA/Diego Garcia box, once its scenario brings it."""
    box = order.target.name.is_(places.USA_BASING) & order.target.basing_box & ~order.target.gulf_box
    return unit.aircraft & unit.nation.is_("US") & unit.service.is_("USAF") & unit.unlimited_range & box


@presence.always("8.4.5", "{unit} has unlimited range, so it stays in the Russia/PRC box and out of {place}")
def russian_bombers(where: Place) -> Term:
    """Russian aircraft of unlimited range stay in the Russia/PRC box."""
    return unit.aircraft & unit.nation.is_("Russia") & where.name.is_(places.IRAN_BASING) & unit.unlimited_range
