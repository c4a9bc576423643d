"""The rules that are not encoded, and when an answer says that one of them could bear on an order."""

from ...logic.terms import all_of, total
from ...rulebook.chapter import Chapter
from ...rulebook.parameters import STEP
from ...rulebook.symbols import NOW, ORIGIN, TARGET, UNIT
from .. import facts, orders
from ..book import places
from ..more_facts import events, ground
from ..vocabulary import FLOWN, GROUND, MOVEMENT, SHIPS, TURNS_PASSED, Order, advanced, setup, taken, unit
from .air.air_missions import MISSIONS
from .air.targets import enemy_units
from .fighting.combat import ATTACKERS
from .logistics.arrivals import arrives_by_air, placed_by_its_sort
from .logistics.supply_lines import supply_known
from .movement.whereabouts import taken_for_a_fighter
from .naval.patrol_boats import passes_the_strait
from .naval.ssm_use import RECONS, all_markers_known
from .scenarios.gulf_allies import one_box

chapter = Chapter(Order)
order = Order(1)

_this_turn = TURNS_PASSED(MOVEMENT) <= 0
_a_storm = (facts.STORM_STATED() | ((facts.TURN() <= 1) & facts.FIRST_WEATHER().is_("storm"))) & _this_turn
_before_play = setup & _this_turn & ~one_box & ~events.PRE_GAME()

chapter.left_out(
    "4.0", (*MISSIONS, orders.AIRLIFT, orders.PARADROP, orders.AIRMOBILE, orders.LAND, orders.SAIL, orders.DETECT)
).when(_a_storm, "What the series rules forbid or reduce in a storm.")
chapter.left_out("2.3", orders.ATTACK).when(
    order.target.hex & order.origin.is_(order.target),
    "What the series rules do to an attack that comes out of a landing or a drop. `modifiers` can add it.",
)
chapter.left_out("2.9", orders.ATTACK).when(
    ground.RIVER_LISTED(ORIGIN, TARGET) & ground.WET(),
    "What the series rules do to an attack across a river. `modifiers` can add it.",
)
chapter.left_out("7.0", orders.ATTACK).when(
    ground.CHART.water(ORIGIN, TARGET), "Whether the series rules allow an attack across an all-water hexside."
)
chapter.left_out("5.5.2.6", (orders.MINE, orders.MINE_THE_STRAIT)).always(
    "Which places the series rules let be mined, and to what density."
)
chapter.left_out("5.5.3.3.1", orders.STRIKE_POINTS).when(
    order.target.hex & (facts.KNOWN_SSMS(TARGET) <= 0), "The roll that must Detect the SSM marker before it is struck."
)
chapter.left_out("5.5.3.3", orders.DETECT).when(
    ~all_markers_known,
    "That the hex has an SSM marker, since the position has no `ssm` list.",
)
chapter.left_out("5.5.3.5.2", orders.FIRE_SSM.where(use="movement")).always(
    "Whether Allied ships or Sea Transport try to move in that sea."
)
chapter.left_out("5.5.3.6", orders.FIRE_SSM).when(
    ~_this_turn, "The roll for more Naval SSM Missile Points between turns."
)
chapter.left_out("5.5.6", orders.SAIL).when(
    order.target.on_the("Persian Gulf"), "What the series rules make of Restricted Waters, which the Persian Gulf is."
)
chapter.left_out("6.2.7", orders.SAIL).when(
    order.target.holds(SHIPS, MOVEMENT, own=False),
    "Whether the series rules let a ship end its move among the enemy's.",
)
chapter.left_out("6.1.1.2", orders.SUPPORT).when(
    unit.naval & order.target.hex, "Which ships the series rules let support a combat on the map, and how far inland."
)
chapter.left_out("6.1.1.4", (orders.PARADROP, orders.AIRMOBILE, orders.LAND)).when(
    order.target.island & ~order.target.friendly,
    "The Clearing Operation without which an island does not change hands.",
)
chapter.left_out("6.2.3", (orders.AIRMOBILE, orders.PARADROP)).when(
    order.target.hex & order.target.holds(GROUND, MOVEMENT, own=False),
    "Whether the series rules let a unit come down among enemy ground units.",
)
chapter.left_out("6.2.3.9", (orders.STRIKE, orders.SUPPORT)).when(
    unit.helicopter & (FLOWN(UNIT) | (order.origin.hex & ~order.origin.in_use)),
    "How many missions the series rules give a helicopter in a turn, and from a damaged airfield.",
)
chapter.left_out("8.2", orders.ARRIVE).when(
    arrives_by_air(order) & facts.AIR_SUPERIORITY().is_(""),
    "That a unit which is flown in has air superiority, since the position gives no `air_superiority`.",
)
chapter.left_out("8.2.1", orders.ARRIVE).when(
    placed_by_its_sort
    & unit.ground
    & order.target.off_map_zone
    & (unit.nation.is_("Iran") | facts.AIR_SUPERIORITY().is_("")),
    "Whether a free port or airbase comes first, which `air_superiority` or the Reinforcement card may say.",
)
chapter.left_out("8.4.1", (orders.PLACE, orders.ARRIVE, orders.REBASE)).when(
    taken_for_a_fighter & unit.unlimited_range & order.target.gulf_box,
    "That a USAF fighter at a Gulf base has no unlimited range, which its `range` can say.",
)
chapter.left_out("8.8", (orders.REPLACE, orders.RECONSTITUTE)).when(
    unit.ground, "Which troops the series rules let be rebuilt, and where."
)
chapter.left_out("9.2", orders.CHEMICAL).always("Whether the HQ is in range of the combat, and commands a unit in it.")
chapter.left_out("11.5.1", orders.MSU).when(
    ~supply_known("US"), "The two Supply Points that an MSU costs, since `points` gives no `supply` for the US."
)
chapter.left_out("11.5", (orders.MSU, orders.IRANS_MSU), limits=True).always(
    "How many MSU counters there are, and what Iran's cost."
)
chapter.left_out("11.5.3", orders.SUPPLY.where(ends="msu")).always("That the MSU has a line of its own.")
chapter.left_out("5.5.3.3.2", (orders.SOF.where(mission="raid"), orders.STRIKE, orders.CRUISE, orders.BALLISTIC)).when(
    order.target.count(RECONS) >= 1, "The roll of the recon, which must Detect an SSM marker before it is attacked."
)
chapter.left_out("13.5", (orders.SUPPORT, orders.CHEMICAL)).when(
    total(tally(TARGET, NOW) for tally in ATTACKERS.values()) <= 0,
    "That the combat which is supported takes place, since no order attacks there.",
)
chapter.left_out("13.7", (*MISSIONS, orders.CRUISE)).when(
    order.origin.name.is_(places.USA_BASING) & facts.OUT_OF_USE(places.DIEGO_GARCIA),
    "Whether the damage in Diego Garcia leaves the US no runway. If so, list half of the aircraft under `grounded`.",
)
chapter.left_out("13.7", (*MISSIONS, orders.CRUISE)).when(
    order.origin.name.is_(places.IRAN_BASING)
    & all_of(map(facts.OUT_OF_USE, places.OFF_MAP_ZONES))
    & ~events.NO_RUNWAYS(ORIGIN),
    "That Iran has a runway left on the map, without which half of its aircraft are grounded.",
)

_target = order.target
_seen = facts.DETECTIONS_LISTED() & _target.detected
for _kinds, _allied in (((*orders.STRIKE, *orders.CRUISE), unit.allied), (orders.BALLISTIC, orders.SIDE.is_("allied"))):
    _theirs = (_allied & ~_target.allied) | (~_allied & _target.allied)
    chapter.left_out("12.0", _kinds).when(
        (_target.hex | _target.sea_box) & enemy_units(_target, STEP, _allied) & ~_seen,
        "That units which are struck must be Detected.",
    )
    chapter.left_out("2.1", _kinds).when(
        _target.hex & ~enemy_units(_target, STEP, _allied) & ~(_theirs & _target.has_an_installation),
        "What there is to strike in a hex where the file has no enemy unit or enemy installation.",
    )
chapter.left_out("16.13.3.1", orders.ATTACK).when(
    unit.nation.is_("Russia") & (taken("16.13.3.1") >= 1),
    "The option's second method, which rolls for a Russian unit's ER. The odds use the first.",
)
chapter.left_out("16.16", orders.SEALIFT).when(
    (taken("16.16") >= 1) & passes_the_strait(order),
    "The all-sea hexes that Sea Transport through the Strait must pass under this option.",
)
chapter.left_out("17.2", (*orders.TRANSPORTS, orders.MARCH)).when(
    _before_play & ~unit.allied,
    "Moves before play: these count as turn 1's, unless the position says `pre_game: true`.",
)
chapter.left_out(
    "17.2", (orders.BALLISTIC.where(side="non_allied", phase=1), orders.FIRE_SSM.where(use="strike", phase=1))
).when(
    _before_play & advanced,
    "Missile attacks before play: these count as turn 1's, unless the position says `pre_game: true`.",
)
chapter.left_out("17.9", (orders.PLACE, orders.ARRIVE)).when(
    facts.VARIANT() & unit.naval & unit.nation.is_("US"),
    "That the US ship is not sent to Taiwan, which its roll decides.",
)
chapter.left_out("17.9", (*MISSIONS, orders.CRUISE)).when(
    facts.VARIANT() & unit.aircraft & unit.type.is_("B-1B", "B-2A", "B-52H"),
    "That the bomber is not kept for Taiwan. If it is, list it under `grounded`.",
)
