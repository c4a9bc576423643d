"""10 and 11: which ports give supply, and who is isolated. How far supply reaches is in the series rules."""

from ....logic.terms import ONE, Term, any_of, if_
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.path_rules import PathRule
from ....rulebook.symbols import NOW, OTHER, PLACE, TARGET, Tally
from ... import facts
from ... import vocabulary as v
from ...book.places import SEAS
from ...orders import LAND, MSU, SIDES, TRACE
from ...vocabulary import Order, Place, advanced, air_supremacy, inshore_box, place, setup, storm, unit
from ..movement.zones import FOR_SUPPLY

chapter = Chapter(Order)

_gulf, _oman = inshore_box("Persian Gulf"), inshore_box("Gulf of Oman")
_BEACHHEADS, _MARINE_MSUS = Tally("USMC landings"), Tally("MSUs on beachheads")
_ENEMY = {"allied": "non-allied", "non_allied": "allied"}


def _listed(port: Place) -> tuple[Term, Term, Term]:
    """Chābahār or Konarak; Jask; Bandar Abbas or Bandar Kong."""
    kong = port.port & port.on_the("Persian Gulf") & facts.BANDAR_KONG(port.which)
    return port.name.is_("6218", "6018"), port.name.is_("3918"), port.name.is_("2507", "2606") | kong


def supply_source(port: Place) -> Term:
    outer, jask, inner = _listed(port)
    seas = (
        (outer & ~_oman.is_("non-allied"))
        | (jask & _oman.is_("allied"))
        | (inner & _gulf.is_("allied") & air_supremacy)
    )
    return port.allied & ~facts.DESTROYED(port.which) & ~FOR_SUPPLY.of_side("non_allied", port) & seas


@chapter.effect("11.1.2", "{place} is an Allied Supply Source, with a range of 6 MP")
def ports_that_supply() -> Term:
    """An Allied port that is whole and outside enemy zones gives supply. Chābahār and Konarak need their Inshore Box
    at least contested; Jask needs it Allied; Bandar Abbas and Bandar Kong need theirs Allied, and Air Supremacy."""
    return advanced & supply_source(place)


@chapter.effect("11.1.2", "{place} is Allied, but is no Supply Source as things stand", only_if_sure=True)
def ports_that_do_not() -> Term:
    """Otherwise it gives none."""
    return advanced & place.allied & any_of(_listed(place)) & ~supply_source(place)


@chapter.permission("11.5.1", MSU, "{target} is not an Allied port that can give supply")
def msus_in_port(order: Order) -> Term:
    """A US MSU is placed in an Allied port that can give supply (11.5.2 too)."""
    return supply_source(order.target)


@chapter.permission("11.5.2", MSU)
def msus_on_a_beachhead(order: Order) -> Term:
    """The Marines' can be placed where they have just made an amphibious assault."""
    return order.target.count(_BEACHHEADS, v.REORGANIZATION) >= 1


@chapter.charge("11.5.2", LAND)
def a_beachhead(order: Order) -> list[Weight]:
    """Such an assault makes a beachhead."""
    return [Weight(_BEACHHEADS, TARGET, if_(unit.service.is_("USMC") & order.target.hex, 1, 0))]


@chapter.charge("11.5.2", MSU)
def outside_a_port(order: Order) -> list[Weight]:
    """One that is not in such a port is the Marines'."""
    return [Weight(_MARINE_MSUS, None, if_(supply_source(order.target), 0, 1))]


@chapter.limit("11.5.2", "Only the Marines' one MSU can go on a beachhead, and these orders put {load} there")
def one_marine_msu() -> tuple[Term, Term]:
    """The Marines have one."""
    return _MARINE_MSUS(NOW), ONE


@chapter.ban("11.0", (MSU, TRACE), "A Standard game has no supply or isolation")
def advanced_only(order: Order) -> Term:
    """Supply and isolation belong to the Advanced game."""
    return ~advanced


@chapter.premise("10.1", TRACE, "{unit} is not a ground unit on the map")
def from_the_map(order: Order) -> Term:
    """A ground unit on the map traces a path, so as not to be isolated."""
    return ~unit.ground | ~order.origin.hex


@chapter.along_the_way("10.1", TRACE, "The path breaks at {at:name}, which is not a land hex beside the last one")
def contiguous_land() -> PathRule:
    """The path runs through land hexes, each beside the last."""
    return PathRule(barred=~place.land_hex | ~Place(OTHER).touches(place))


@chapter.along_the_way("10.1", TRACE, "The path meets an enemy unit or zone of control in {at:name}")
def clear_of_the_enemy() -> PathRule:
    """It is free of enemy units, and of their zones where no friendly ground unit stands."""
    open_zone = FOR_SUPPLY.of_the_enemy(place) & ~place.holds(v.GROUND, v.REORGANIZATION, own=True)
    return PathRule(barred=place.holds(v.GROUND, v.REORGANIZATION, own=False) | open_zone)


@chapter.along_the_way("10.1", TRACE, "An Allied path keeps to roads, and {at:name} has none")
def allies_by_road() -> PathRule:
    """An Allied one keeps to roads."""
    return PathRule(barred=unit.allied & ~place.road)


@chapter.permission("10.1", TRACE, "{target} is not a place to which {unit} can trace")
def to_the_map_edge(order: Order) -> Term:
    """A non-Allied path ends where a primary road leaves a friendly edge."""
    return ~unit.allied & facts.EDGE(order.target.which)


@chapter.permission("10.1", TRACE)
def to_a_port(order: Order) -> Term:
    """An Allied one ends at a friendly port whose Inshore Box is at least contested."""
    port = order.target
    open_sea = any_of(port.on_the(sea) & ~inshore_box(sea).is_("non-allied") for sea in SEAS)
    return unit.allied & port.port & port.allied & open_sea


@chapter.permission("10.1", TRACE)
def to_an_airfield(order: Order) -> Term:
    """That of an Allied airborne or airmobile unit may end at a friendly airfield, taken to have a Supply marker."""
    field = order.target.allied & (order.target.airbase | order.target.airfield)
    return unit.allied & (unit.airborne | unit.airmobile) & field


@chapter.effect(
    "10.1", "{unit} is not isolated, wherever it is, while the Allies have Air Supremacy", only_if_sure=True
)
def supplied_from_the_air() -> Term:
    """With Air Supremacy, Allied airborne and airmobile units are never isolated."""
    return advanced & air_supremacy & place.hex & unit.allied & (unit.airborne | unit.airmobile)


def _offshore(side: str, name: str) -> None:
    there, cut_off = advanced & ~setup & (v.GROUND[side](PLACE, NOW) >= 1), _gulf.is_(_ENEMY[side])
    chapter.effect(
        "10.1",
        f"The {name} units in {{place}} are isolated, unless they can trace to a Supply Source on Qeshm",
        only_if_sure=True,
    ).when(
        there & place.qeshm & cut_off,
        f"On Qeshm, {name} units are cut off while the enemy controls the Persian Gulf inshore.",
    )
    chapter.effect("10.2", f"The {name} units on {{place}} are isolated").when(
        there & place.island & cut_off & (~air_supremacy if side == "allied" else there),
        f"So are {name} units on an island{', but for Air Supremacy' if side == 'allied' else ''}.",
    )
    chapter.effect("11.4", f"The {name} units in {{place}} are in supply by sea", only_if_sure=True).when(
        there & (place.qeshm | place.island) & ~cut_off & ~storm,
        f"Outside a storm, {name} units on Qeshm or an island are in supply unless the enemy holds that box.",
    )
    chapter.effect("11.4", f"The {name} units in {{place}} get no supply by sea", only_if_sure=True).when(
        there & (place.qeshm | place.island) & (cut_off | storm), f"Otherwise those {name} units need another source."
    )


for _side, _name in SIDES.items():
    _offshore(_side, _name)
