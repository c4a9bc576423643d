"""8 and 3.3: where units enter play when no table names the place."""

from collections.abc import Callable

from ....logic.terms import TRUE, Term, all_of, if_
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.symbols import NOW, TARGET, UNIT, Survey, Tally
from ... import facts
from ... import vocabulary as v
from ...book import places
from ...book.scenario import Where
from ...book.scenarios import SCENARIOS
from ...orders import AIRLIFT, ARRIVE
from ...vocabulary import Order, Place, friendly_sea, place, playing, storm, unit
from ..movement.lift import UNLOADED
from ..movement.zones import FOR_ARRIVALS
from ..presence import Presence
from ..scenarios.play_area import in_the_play_area

chapter = Chapter(Order)
presence = Presence(chapter)

_CHAPTER_8 = (Where.BY_8_2_1, Where.BY_8_3, Where.BY_8_2_1_OR_8_3, Where.BY_8_4, Where.BY_3_3, Where.UNSTATED)
placed_by_its_sort = facts.WHERE(UNIT).is_(*(where.value for where in _CHAPTER_8))
_marine = unit.allied & unit.marine & (unit.ground | unit.helicopter)
_paratroops = unit.airborne & ~unit.service.is_("USMC")
_as_leg = unit.leg | unit.airborne | unit.nation.is_("Russia", "PRC")
_EMBARKED, _NEW_AMPHS = Tally("troops arriving at sea"), Tally("AMPHs arriving")


def _enters_by_its_sort(at_setup: Term) -> Term:
    return placed_by_its_sort & at_setup.implies(facts.IN_THE_SETUP(UNIT))


def _sea_lane(port: Place, friendly: Callable[[str], Term] = friendly_sea, from_the_ocean: bool = False) -> Term:
    """The port's At Sea and Inshore Boxes are friendly, and if need be those on the way to them."""
    oman = friendly(places.GULF_OF_OMAN) & friendly(places.GULF_OF_OMAN_INSHORE)
    gulf = friendly(places.PERSIAN_GULF) & friendly(places.PERSIAN_GULF_INSHORE)
    on_the_way = friendly(places.GULF_OF_OMAN) if from_the_ocean else gulf
    return (port.on_the("Gulf of Oman") & oman) | (port.on_the("Persian Gulf") & gulf & on_the_way)


def _usable(where: Place, at_setup: Term) -> Term:
    """A hex whose installations work, outside the zones of the unit's enemy. At setup only listed ones count."""
    in_a_zone = facts.IN_ENEMY_ZOC(where.which) if at_setup is TRUE else FOR_ARRIVALS.of_the_enemy(where)
    return where.hex & where.in_use & ~in_a_zone


def _ships_berth(where: Place, at_setup: Term) -> Term:
    forward = at_setup & playing(
        SCENARIOS[name] for name in ("persian-incursion", "tactical-surprise", "extended-buildup")
    )
    return where.name.is_(places.INDIAN_OCEAN) | (forward & where.name.is_(places.GULF_OF_OMAN))


@presence.on_entry(
    "8.2.1.1",
    "{unit} is motorized or mechanized, and needs a working port with friendly seas, outside enemy zones, which "
    "{place} is not",
)
def heavy_units(where: Place, at_setup: Term) -> Term:
    """Motorized and mechanized units come to a friendly port with friendly seas, or to a Holding Box that ships can
    reach: Diego Garcia, Oman if its gulf is friendly, or any if every sea is."""
    every_sea = all_of(map(friendly_sea, places.SEA_BOXES))
    boxes = (
        where.name.is_(places.DIEGO_GARCIA) | (where.name.is_("Oman") & friendly_sea(places.GULF_OF_OMAN)) | every_sea
    )
    port = where.port & _usable(where, at_setup) & where.friendly & _sea_lane(where)
    allowed = port | (where.own_box & (boxes | ~unit.allied | where.belongs_to_the_unit))
    return _enters_by_its_sort(at_setup) & unit.ground & ~_marine & ~_as_leg & ~allowed


@chapter.charge("8.2.1.1", ARRIVE)
def heavy_units_land(order: Order) -> list[Weight]:
    """They take up their stacking points of the port's capacity."""
    return [Weight(UNLOADED, TARGET, if_(placed_by_its_sort & unit.ground & (_marine | ~_as_leg), unit.stacking, 0))]


@presence.on_entry(
    "8.2.1.2",
    "{unit} comes by air, to a friendly Holding Box or a working airbase outside enemy zones, which {place} is not",
)
def light_units(where: Place, at_setup: Term) -> Term:
    """Leg, airborne, Russian and PRC units come to a working friendly airbase outside enemy zones, or a Holding Box."""
    airbase = where.airbase & _usable(where, at_setup) & where.friendly
    return _enters_by_its_sort(at_setup) & unit.ground & ~_marine & _as_leg & ~(airbase | where.own_box)


@presence.on_entry(
    "8.2.1.3",
    "{unit} comes to a friendly Holding Box, or outside a storm and enemy zones to a working airfield, not to {place}",
)
def helicopters(where: Place, at_setup: Term) -> Term:
    """Helicopters come to a Holding Box; or, but in a storm, to a working friendly airbase or airfield."""
    field = (where.airbase | where.airfield) & where.friendly & _usable(where, at_setup)
    return _enters_by_its_sort(at_setup) & unit.helicopter & ~_marine & ~((field & ~storm) | where.own_box)


@presence.on_entry(
    "8.3", "{unit} enters in the Indian Ocean, or at some setups in the Gulf of Oman, and not in {place}"
)
def allied_ships(where: Place, at_setup: Term) -> Term:
    """Allied ships arrive in the Indian Ocean. Three scenarios let them set up in the Gulf of Oman."""
    return _enters_by_its_sort(at_setup) & unit.naval & unit.allied & ~_ships_berth(where, at_setup)


@presence.on_entry(
    "8.3", "{unit} comes aboard an AMPH, to a Holding Box, or to a port with an Allied sea lane, and not to {place}"
)
def marines(where: Place, at_setup: Term) -> Term:
    """Marines come aboard an AMPH of the setup or of their own group, to a Holding Box, or to a friendly port whose
    seas are Allied all the way from Diego Garcia. Airborne ones can also come as other airborne units do."""
    with_a_ship = at_setup | facts.ABOARD(UNIT) | unit.service.is_("USMC") | unit.nation.is_("Commonwealth")
    port = where.hex & where.port & where.in_use & where.friendly & _sea_lane(where, from_the_ocean=True)
    flown_in = _paratroops & where.airbase & _usable(where, at_setup) & where.friendly
    return (
        _enters_by_its_sort(at_setup)
        & _marine
        & ~((with_a_ship & _ships_berth(where, at_setup)) | where.own_box | port | flown_in)
    )


@chapter.ban(
    "8.3",
    AIRLIFT,
    "{unit} is a Marine unit, so it leaves Diego Garcia only by sea",
    reading="A Marine unit in Diego Garcia is taken to have arrived there, and an airborne one to have come by 8.2.1.",
)
def marines_sail_from_diego_garcia(order: Order) -> Term:
    """Marines who come to Diego Garcia leave it by Sea Transport or aboard an AMPH."""
    return _marine & unit.ground & ~_paratroops & order.origin.name.is_(places.DIEGO_GARCIA)


@chapter.charge("8.3", ARRIVE)
def arriving_at_sea(order: Order) -> list[Weight]:
    """Troops that arrive at sea are counted, and so are AMPHs."""
    troops = if_(order.target.sea_box, v.TROOPS.weight, 0)
    return [Weight(_EMBARKED, TARGET, troops), Weight(_NEW_AMPHS, TARGET, v.AMPHS.weight)]


@chapter.limit("8.3", "Troops arrive in {place} only aboard an AMPH that arrives with them", where=place.sea_box)
def aboard_a_new_amph() -> tuple[Term, Term]:
    """Marines do not arrive aboard an AMPH that is in play already."""
    an_old_one = (place.count(v.AMPHS, v.REINFORCEMENT) >= 1) & (place.count(_NEW_AMPHS) <= 0)
    return place.count(_EMBARKED), if_(an_old_one, 0, facts.NEVER)


def _map_before_a_box(rule: str, sort: str, site: str, needs: Term, is_open: Term, room: list[Term]) -> None:
    """Allied units that `needs` picks out come to a Holding Box only if no open site has so much room for them."""
    boxed, points = Tally(f"{sort} arrivals in a box"), Tally(f"stacking points of {sort} arrivals in a box")
    fits = all_of(points(NOW) <= one for one in room)
    unoccupied = place.count(v.GROUND["non_allied"], v.REINFORCEMENT) <= 0
    sites = Survey(
        f"free Allied {site}s", if_(place.allied & is_open & unoccupied & in_the_play_area(place) & fits, 1, 0)
    )

    @chapter.charge(rule, ARRIVE)
    def to_a_box(order: Order) -> list[Weight]:
        """Those that come to a Holding Box are counted."""
        counts = placed_by_its_sort & unit.western & unit.ground & ~_marine & needs & order.target.holding_box
        return [Weight(boxed, None, if_(counts, 1, 0)), Weight(points, None, if_(counts, unit.stacking, 0))]

    chapter.limit(
        rule,
        f"A {sort} unit comes to a Holding Box only if no Allied {site} is free, and one on the map is",
        reading="A site is free if it has room for all such units, by the limits that are entered.",
    ).at_most(
        boxed(NOW),
        if_(sites(NOW) >= 1, 0, facts.NEVER),
        f"Western {sort} units come to a Holding Box only if no {site} on the map can take them.",
    )


_usable_by_the_allies = place.hex & place.in_use & ~FOR_ARRIVALS.of_side("non_allied", place)
_room_in_the_hex = facts.HEX_STACKING(place.which) - place.count(v.POINTS["allied"])
_room_in_the_port = facts.PORT_CAPACITY(place.which) - place.count(UNLOADED)
_map_before_a_box(
    "8.2.1.1",
    "motorized or mechanized",
    "port",
    ~_as_leg,
    place.port & _usable_by_the_allies & _sea_lane(place, lambda box: facts.SEA(box).is_("allied")),
    [_room_in_the_hex, _room_in_the_port],
)
_map_before_a_box(
    "8.2.1.2",
    "leg or airborne",
    "airbase",
    _as_leg,
    place.airbase & _usable_by_the_allies & facts.AIR_SUPERIORITY().is_("", "allied"),
    [_room_in_the_hex],
)


def arrives_by_air(order: Order) -> Term:
    return placed_by_its_sort & unit.ground & _as_leg & order.target.hex & (~_marine | ~order.target.port)


@chapter.ban("8.2", ARRIVE, "{unit} cannot be flown in to {target}, since its side has no air superiority")
def under_friendly_skies(order: Order) -> Term:
    """A unit arrives on the map by air only if its side has some level of air superiority."""
    return arrives_by_air(order) & ~facts.AIR_SUPERIORITY().is_("", if_(unit.allied, "allied", "non-allied"))


@chapter.ban("6.2.7.1", ARRIVE, "{unit} cannot arrive in Diego Garcia while its port is out of use")
def a_ruined_port(order: Order) -> Term:
    """While its port is destroyed or struck twice, no ground unit or helicopter arrives in Diego Garcia."""
    return order.target.name.is_(places.DIEGO_GARCIA) & ~order.target.in_use & (unit.ground | unit.helicopter)


@presence.on_entry("3.3", "{unit} sets up at sea, outside the Indian Ocean, and not in {place}")
def the_prc_ships(where: Place, at_setup: Term) -> Term:
    """The PRC's SAG starts in any all-sea hex or sea box but the Indian Ocean."""
    at_sea = (where.sea_box & ~where.name.is_(places.INDIAN_OCEAN)) | (where.hex & ~where.land_hex)
    return _enters_by_its_sort(at_setup) & unit.naval & ~unit.allied & ~at_sea
