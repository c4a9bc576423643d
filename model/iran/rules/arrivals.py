"""8, 3.3, 6.2 and 13.6: where units enter play when no table names the place, and where each sort may be."""

from ...core.chapter import Chapter
from ...core.orders import Weight
from ...core.symbols import TARGET, UNIT
from ...logic.terms import Term, all_of, any_of, if_
from .. import facts
from ..book import places
from ..book.scenario import Where
from ..book.scenarios import SCENARIOS
from ..orders import ARRIVE
from ..vocabulary import AMPHS, SETTING_UP, TROOPS, Order, Place, friendly_sea, place, playing, storm, taken, unit
from .lift import UNLOADED
from .presence import Presence

chapter = Chapter(Order)
presence = Presence(chapter)

_CHAPTER_8 = (Where.BY_8_2_1, Where.BY_8_3, Where.BY_8_2_1_OR_8_3, Where.BY_8_4, Where.BY_3_3, Where.UNSTATED)
_by_its_sort = facts.WHERE(UNIT).is_(*(where.value for where in _CHAPTER_8))
_marine = unit.allied & unit.marine & (unit.ground | unit.helicopter)
_as_leg = unit.leg | unit.airborne | unit.nation.is_("Russia", "PRC")


def _placed_by_its_sort(at_setup: Term) -> Term:
    return _by_its_sort & at_setup.implies(facts.IN_THE_SETUP(UNIT))


def _sea_lane(port: Place, from_the_ocean: bool = False) -> Term:
    """The port's At Sea and Inshore Boxes are friendly, and if need be those on the way to them."""
    oman = friendly_sea(places.GULF_OF_OMAN) & friendly_sea(places.GULF_OF_OMAN_INSHORE)
    gulf = friendly_sea(places.PERSIAN_GULF) & friendly_sea(places.PERSIAN_GULF_INSHORE)
    on_the_way = friendly_sea(places.GULF_OF_OMAN) if from_the_ocean else gulf
    return (port.on_the("Gulf of Oman") & oman) | (port.on_the("Persian Gulf") & gulf & on_the_way)


def _ships_berth(where: Place, at_setup: Term) -> Term:
    forward = at_setup & playing(
        SCENARIOS[name] for name in ("persian-incursion", "tactical-surprise", "extended-buildup")
    )
    return where.name.is_(places.INDIAN_OCEAN) | (forward & where.name.is_(places.GULF_OF_OMAN))


@presence.on_entry(
    "8.2.1.1", "{unit} is motorized or mechanized, and needs a port whose seas are friendly, which {place} is not"
)
def heavy_units(where: Place, at_setup: Term) -> Term:
    """Motorized and mechanized units come to a friendly port with friendly seas, or to a Holding Box that ships can
    reach: Diego Garcia, Oman if its gulf is friendly, or any if every sea is."""
    every_sea = all_of(map(friendly_sea, places.SEA_BOXES))
    boxes = (
        where.name.is_(places.DIEGO_GARCIA) | (where.name.is_("Oman") & friendly_sea(places.GULF_OF_OMAN)) | every_sea
    )
    port = where.hex & where.port & where.friendly & where.out_of_enemy_zoc & _sea_lane(where)
    allowed = port | (where.own_box & (boxes | ~unit.allied | where.belongs_to_the_unit))
    return _placed_by_its_sort(at_setup) & unit.ground & ~_marine & ~_as_leg & ~allowed


@chapter.charge("8.2.1.1", ARRIVE)
def heavy_units_land(order: Order) -> list[Weight]:
    """They take up their stacking points of the port's capacity."""
    return [Weight(UNLOADED, TARGET, if_(_by_its_sort & unit.ground & (_marine | ~_as_leg), unit.stacking, 0))]


@presence.on_entry(
    "8.2.1.2", "{unit} comes by air, to a friendly Holding Box or a working airbase, which {place} is not"
)
def light_units(where: Place, at_setup: Term) -> Term:
    """Leg, airborne, Russian and PRC units come to a working friendly airbase outside enemy zones, or a Holding Box."""
    airbase = where.hex & where.airbase & where.friendly & where.in_use & where.out_of_enemy_zoc
    return _placed_by_its_sort(at_setup) & unit.ground & ~_marine & _as_leg & ~(airbase | where.own_box)


@presence.on_entry(
    "8.2.1.3", "{unit} comes to a friendly Holding Box, or outside a storm to a working airfield, and not to {place}"
)
def helicopters(where: Place, at_setup: Term) -> Term:
    """Helicopters come to a Holding Box; or, but in a storm, to a working friendly airbase or airfield."""
    field = where.hex & (where.airbase | where.airfield) & where.friendly & where.in_use & where.out_of_enemy_zoc
    return _placed_by_its_sort(at_setup) & unit.helicopter & ~_marine & ~((field & ~storm) | where.own_box)


@presence.on_entry(
    "8.3", "{unit} enters in the Indian Ocean, or at some setups in the Gulf of Oman, and not in {place}"
)
def allied_ships(where: Place, at_setup: Term) -> Term:
    """Allied ships arrive in the Indian Ocean. Three scenarios let them set up in the Gulf of Oman."""
    return _placed_by_its_sort(at_setup) & unit.naval & unit.allied & ~_ships_berth(where, at_setup)


@presence.on_entry(
    "8.3", "{unit} comes aboard an AMPH, to a Holding Box, or to a port with an Allied sea lane, and not to {place}"
)
def marines(where: Place, at_setup: Term) -> Term:
    """Marines come aboard an AMPH of the setup or of their own group, to a Holding Box, or to a friendly port whose
    seas are Allied all the way from Diego Garcia."""
    with_a_ship = at_setup | facts.ABOARD(UNIT) | unit.service.is_("USMC") | unit.nation.is_("Commonwealth")
    port = where.hex & where.port & where.friendly & _sea_lane(where, from_the_ocean=True)
    return (
        _placed_by_its_sort(at_setup)
        & _marine
        & ~((with_a_ship & _ships_berth(where, at_setup)) | where.own_box | port)
    )


@chapter.limit("8.3", "{place} has troops at sea {when}, and no AMPH to carry them", where=place.sea_box)
def troops_at_sea_are_aboard() -> tuple[Term, Term]:
    """Troops in a sea box are aboard an AMPH. What one can carry is in the series rules."""
    return place.count(TROOPS), place.count(AMPHS) * facts.NEVER


@chapter.ban("6.2.7.1", ARRIVE, "{unit} cannot arrive in Diego Garcia while its port is out of use")
def a_ruined_port(order: Order) -> Term:
    """While its port is destroyed or struck twice, no ground unit or helicopter arrives in Diego Garcia."""
    return order.target.name.is_(places.DIEGO_GARCIA) & ~order.target.in_use & (unit.ground | unit.helicopter)


@chapter.fault("5.5.1", "The Indian Ocean is always Allied")
def the_ocean_is_allied() -> Term:
    """The Allies never lose the Indian Ocean."""
    return ~facts.SEA(places.INDIAN_OCEAN).is_("allied")


@presence.on_entry("3.3", "{unit} sets up at sea, outside the Indian Ocean, and not in {place}")
def the_prc_ships(where: Place, at_setup: Term) -> Term:
    """The PRC's SAG starts in any all-sea hex or sea box but the Indian Ocean."""
    at_sea = (where.sea_box & ~where.name.is_(places.INDIAN_OCEAN)) | (where.hex & ~where.land_hex)
    return _placed_by_its_sort(at_setup) & unit.naval & ~unit.allied & ~at_sea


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
            jump_jet & (carrier | where.name.is_(places.AMPH_BASING)),
            unit.nation.is_("Russia", "PRC") & where.name.is_(places.RUSSIA_PRC_BASING, places.IRAN_BASING),
            unit.nation.is_("Iran") & where.name.is_(places.IRAN_BASING),
            where.basing_box & where.belongs_to_the_unit,
        )
    )
    return (unit.aircraft & ~allowed) | (
        where.basing_box & (unit.ground | unit.helicopter) & ~unit.nation.is_("Russia", "PRC")
    )


@presence.always("8.4.1", "{unit} has unlimited range, so it stays in the USA/Diego Garcia box and out of {place}")
def us_bombers(where: Place) -> Term:
    """USAF aircraft of unlimited range stay in the USA/Diego Garcia box."""
    return unit.aircraft & unit.service.is_("USAF") & where.gulf_box & where.basing_box & unit.unlimited_range


@presence.always("8.4.5", "{unit} has unlimited range, so it stays in the Russia/PRC box and out of {place}")
def russian_bombers(where: Place) -> Term:
    """Russian aircraft of unlimited range stay in the Russia/PRC box."""
    return unit.aircraft & unit.nation.is_("Russia") & where.name.is_(places.IRAN_BASING) & unit.unlimited_range
