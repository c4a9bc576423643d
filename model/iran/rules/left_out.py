"""The rules that are not encoded, and when an answer says that one of them could bear on an order."""

from ...logic.terms import TRUE, Term, all_of, any_of, total
from ...rulebook.chapter import Chapter
from ...rulebook.parameters import STEP, Kinds
from ...rulebook.symbols import NOW, TARGET, UNIT
from .. import facts, orders
from ..book import places
from ..book.scenario import Where
from ..vocabulary import FLOWN, GROUND, MOVEMENT, TURNS_PASSED, Order, advanced, setup, taken, unit
from .air_missions import MISSIONS
from .arrivals import arrives_by_air, placed_by_its_sort
from .combat import ATTACKERS
from .gulf_allies import one_box
from .patrol_boats import passes_the_strait
from .ssm_sites import markers_in
from .targets import enemy_units

chapter = Chapter(Order)

_this_turn = TURNS_PASSED(MOVEMENT) <= 0
_a_storm = (facts.STORM_STATED() | ((facts.TURN() <= 1) & facts.FIRST_WEATHER().is_("storm"))) & _this_turn
_before_play = setup & _this_turn & ~one_box


@chapter.left_out("4.0", (*MISSIONS, orders.AIRLIFT, orders.PARADROP, orders.AIRMOBILE, orders.LAND, orders.DETECT))
def storms(order: Order) -> Term:
    """What the series rules forbid or reduce in a storm."""
    return _a_storm


@chapter.left_out("5.5.2.6", (orders.MINE, orders.MINE_THE_STRAIT))
def room_for_mines(order: Order) -> Term:
    """Which places the series rules let be mined, and to what density."""
    return TRUE


@chapter.left_out("5.5.3.3.1", orders.STRIKE_POINTS)
def the_roll_to_detect(order: Order) -> Term:
    """The roll that must Detect the SSM marker before it is struck."""
    return order.target.hex & (facts.KNOWN_SSMS(TARGET) <= 0)


@chapter.left_out("5.5.3.3", orders.DETECT)
def unlisted_markers(order: Order) -> Term:
    """That the hex has an SSM marker, since the position has no `ssm` list."""
    return ~facts.SSMS_LISTED() & (markers_in(order.target, orders.DETECT.step) <= 0)


@chapter.left_out("5.5.3.5.2", orders.FIRE_SSM.where(use="movement"))
def a_move_to_fire_on(order: Order) -> Term:
    """Whether Allied ships or Sea Transport try to move in that sea."""
    return TRUE


@chapter.left_out("5.5.3.6", orders.FIRE_SSM)
def new_ssm_points(order: Order) -> Term:
    """The roll for more Naval SSM Missile Points between turns."""
    return ~_this_turn


@chapter.left_out("6.1.1.2", orders.SUPPORT)
def a_ships_reach(order: Order) -> Term:
    """Which ships the series rules let support a combat on the map, and how far inland."""
    return unit.naval & order.target.hex


@chapter.left_out("6.1.1.4", (orders.PARADROP, orders.AIRMOBILE, orders.LAND))
def clearing_an_island(order: Order) -> Term:
    """The Clearing Operation without which an island does not change hands."""
    return order.target.island & ~order.target.friendly


@chapter.left_out("6.2.3", (orders.AIRMOBILE, orders.PARADROP))
def onto_the_enemy(order: Order) -> Term:
    """Whether the series rules let a unit come down among enemy ground units."""
    return order.target.hex & order.target.holds(GROUND, MOVEMENT, own=False)


@chapter.left_out("6.2.3.9", (orders.STRIKE, orders.SUPPORT))
def a_helicopters_day(order: Order) -> Term:
    """How many missions the series rules give a helicopter in a turn, and from a damaged airfield."""
    return unit.helicopter & (FLOWN(UNIT) | (order.origin.hex & ~order.origin.in_use))


@chapter.left_out("8.2", orders.ARRIVE)
def air_superiority(order: Order) -> Term:
    """That a unit which is flown in has air superiority, since the position gives no `air_superiority`."""
    return arrives_by_air(order) & facts.AIR_SUPERIORITY().is_("")


@chapter.left_out("8.2", orders.ARRIVE)
def no_airfield_left(order: Order) -> Term:
    """That a unit may arrive in a box or on the map's edge if the enemy occupies every airfield that it could use."""
    return facts.WHERE(UNIT).is_(Where.AIRFIELD_NOT_QESHM.value) & order.target.off_map_zone


@chapter.left_out("8.2.1", orders.ARRIVE)
def the_map_before_a_zone(order: Order) -> Term:
    """Whether a free port or airbase on the map must be used before an Off Map Zone."""
    return placed_by_its_sort & unit.ground & order.target.off_map_zone


@chapter.left_out("9.2", orders.CHEMICAL)
def an_hqs_reach(order: Order) -> Term:
    """Whether the HQ is in range of the combat, and commands a unit in it."""
    return TRUE


@chapter.left_out("11.5.1", orders.MSU)
def the_price_of_an_msu(order: Order) -> Term:
    """The Supply Points that an MSU costs, and how many MSU counters there are."""
    return TRUE


@chapter.left_out("13.5", (orders.SUPPORT, orders.CHEMICAL))
def an_unordered_attack(order: Order) -> Term:
    """That the combat which is supported takes place, since no order attacks there."""
    return total(tally(TARGET, NOW) for tally in ATTACKERS.values()) <= 0


@chapter.left_out("13.7", (*MISSIONS, orders.CRUISE))
def lack_of_runways(order: Order) -> Term:
    """That half of the aircraft in a Basing Box are grounded if all its nation's runways are out."""
    ruined: dict[str, Term] = {box: facts.OUT_OF_USE(ally) for ally, box in places.GULF_BASING_BOXES.items()}
    ruined[places.USA_BASING] = facts.OUT_OF_USE(places.DIEGO_GARCIA)
    ruined[places.IRAN_BASING] = all_of(map(facts.OUT_OF_USE, places.OFF_MAP_ZONES))
    return any_of(order.origin.name.is_(box) & out for box, out in ruined.items())


def _targets(kinds: Kinds, allied: Term) -> None:
    @chapter.left_out("12.0", kinds)
    def undetected(order: Order) -> Term:
        """That units which are struck must be Detected."""
        seen = facts.DETECTIONS_LISTED() & order.target.detected
        return (order.target.hex | order.target.sea_box) & enemy_units(order.target, STEP, allied) & ~seen

    @chapter.left_out("2.1", kinds)
    def an_unlisted_target(order: Order) -> Term:
        """What there is to strike in a hex where the file has no enemy unit or enemy installation."""
        target = order.target
        theirs = (allied & ~target.allied) | (~allied & target.allied)
        return target.hex & ~enemy_units(target, STEP, allied) & ~(theirs & target.has_an_installation)


_targets((orders.STRIKE, orders.CRUISE), unit.allied)
_targets(orders.BALLISTIC, orders.SIDE.is_("allied"))


@chapter.left_out("14.3.4", orders.NUCLEAR)
def after_a_warhead(order: Order) -> Term:
    """What a nuclear attack destroys, and the rolls for withdrawal and for general war that follow it."""
    return TRUE


@chapter.left_out("16.3", orders.ATTACK)
def us_readiness(order: Order) -> Term:
    """The lower Efficiency Rating of US units under this option."""
    return unit.nation.is_("US") & (taken("16.3") >= 1)


@chapter.left_out("16.13.3.1", orders.ATTACK)
def russian_efficiency(order: Order) -> Term:
    """The lower Efficiency Rating of Russian units under this option."""
    return unit.nation.is_("Russia") & (taken("16.13.3.1") >= 1)


@chapter.left_out("16.16", orders.SEALIFT)
def through_the_strait(order: Order) -> Term:
    """The all-sea hexes that Sea Transport through the Strait must pass under this option."""
    return (taken("16.16") >= 1) & passes_the_strait(order)


@chapter.left_out("17.2", orders.TRANSPORTS)
def moves_before_play(order: Order) -> Term:
    """Iran's movement before play, so these moves count as turn 1's."""
    return _before_play & ~unit.allied


@chapter.left_out(
    "17.2", (orders.BALLISTIC.where(side="non_allied", phase=1), orders.FIRE_SSM.where(use="strike", phase=1))
)
def strikes_before_play(order: Order) -> Term:
    """Iran's five missile attacks before play, so these count as turn 1's."""
    return _before_play & advanced


@chapter.left_out("17.9", (orders.PLACE, orders.ARRIVE))
def ships_for_taiwan(order: Order) -> Term:
    """The roll that may send each US ship to Taiwan."""
    return facts.VARIANT() & unit.naval & unit.nation.is_("US")


@chapter.left_out("17.9", (*MISSIONS, orders.CRUISE))
def bombers_for_taiwan(order: Order) -> Term:
    """The roll that may keep each US bomber for Taiwan this turn."""
    return facts.VARIANT() & unit.aircraft & unit.type.is_("B-1B", "B-2A", "B-52H")
