"""What a file can state about the map, the counters and the position, and the facts that the rules work out from it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..hexes import HEX, HEX_ADVICE, add_mark, declare_map
from ..logic.terms import Range, Texts
from ..next_war.combat_chart import reduced_sides
from ..next_war.terrain import MOVEMENTS, PROHIBITED, TERRAIN_SPELLINGS, TERRAINS
from ..rulebook.attributes import (
    COUNT,
    MAX_UNITS,
    POSITIVE,
    PRICE,
    TURN_OR_SETUP,
    ByName,
    Declarations,
    Enumerated,
    Group,
    Links,
    Listed,
    Members,
    NameSet,
    never,
)
from ..rulebook.symbols import A_NAME, A_PLACE, A_UNIT, LARGEST, TWO_NAMES, TWO_PLACES, Fact, Thing
from .book.forces import COUNTERS, GULF_ALLIES, NATIONS, SPELLINGS
from .book.options import INTERVENTION_VP
from .book.places import OFF_MAP_ZONES, PLACE_SPELLINGS, SEA_BOXES, SEAS
from .book.scenario import Where
from .book.scenarios import DISTRACTION, SCENARIOS
from .components import (
    BOXES,
    ELIMINATED,
    GULF_STANDINGS,
    HOLDERS,
    POINTS,
    RANGES,
    SEA_CONTROL,
    SEASONS,
    SSM_STATES,
    WEATHERS,
)

NEVER = 99
"""The turn of a unit that the scenario does not bring."""
NAMED_PLACES = "in a place that its row names"
NATION_SPELLINGS = {
    "CW": "Commonwealth",
    "FR": "France",
    "RU": "Russia",
    "China": "PRC",
    "IRI": "Iran",
    "USA": "US",
    "Saudi": "Saudi Arabia",
}
_RANGE = Enumerated(RANGES, {one[0]: one for one in RANGES})
_BOAT_BOX = Enumerated(
    ("0", *(f"{number}{letter}" for number in (1, 2) for letter in ("", "A", "B", "C"))), blank="BOX"
)
_SEAS = NameSet("sea", tuple(SEAS))
SIDE_NAMES = NameSet("side", ("allied", "non_allied"), {"allies": "allied", "iran": "non_allied"})
_BOXES = NameSet("hex or box", tuple(BOXES), PLACE_SPELLINGS, Thing.PLACE)
PLACES = replace(_BOXES, advice=HEX_ADVICE, hexes=True)
UNITS = NameSet(
    "unit",
    tuple(COUNTERS),
    SPELLINGS,
    Thing.UNIT,
    "A counter that the book does not name goes under `components: units`.",
)

# The scenario, and the choices made in it.
_file = Group("File")
_TITLES = {one.title: name for name, one in SCENARIOS.items()} | {"any old port": "any-old-port"}
SCENARIO = _file.add("scenario", Enumerated(tuple(SCENARIOS), _TITLES))
CHOICES = _file.group("choices", "Choices")
LEVEL = CHOICES.add(
    "intervention",
    ByName(NameSet("nation that intervenes by levels", tuple(INTERVENTION_VP), NATION_SPELLINGS), Range(0, 4)),
    name="intervention level",
    default=0,
    title="Intervention levels",
)
CHOICES.add("options", Listed(Texts()), default=(), help="By rule number. List 16.1.1 once for each aircraft.")
OPTION = Fact("times taken", COUNT, of=A_NAME)
GULF_STANDING = CHOICES.add(
    "gulf",
    ByName(NameSet("Gulf Ally", tuple(GULF_ALLIES), NATION_SPELLINGS), Enumerated(GULF_STANDINGS, {"none": "neutral"})),
    name="standing",
    default="neutral",
    title="Gulf Allies",
)
GULF_VP = CHOICES.add(
    "gulf_vp",
    COUNT,
    name="VP awarded for Gulf rolls",
    default=0,
    help="The VP already awarded for the Gulf Allies' rolls.",
)
_variant = CHOICES.add("variant", Enumerated((DISTRACTION.name,), {DISTRACTION.rule: DISTRACTION.name}))
VARIANT = _variant.stated("the variant of 17.9")
SEASON = CHOICES.add("season", Texts(SEASONS)).derived("season", Texts(), lambda season: season or "")
FIRST_WEATHER = CHOICES.add("weather", Texts(WEATHERS), help="At the start.").derived("initial weather", Texts())

DECLARED = Declarations(UNITS, PLACES, ELIMINATED, first=_file)
_components, _position = DECLARED.components, DECLARED.position
_components.add("base", Texts(("printed", "practice")), default="printed")

# A hex.
MAP = declare_map(_components)
_WOODS = {f"{terrain} woods": terrain for terrain in ("flat", "rough", "highland")}
TERRAIN = MAP.add(
    "terrain",
    Enumerated(TERRAINS, TERRAIN_SPELLINGS | _WOODS, "TERRAIN"),
    "On the map, what is the terrain of {0}?",
    absent="flat",
)
_name = MAP.add("name", Texts(), line="hexes: {{{0}: {{name: Bandar Kong|OTHER}}}}", word=False)
BANDAR_KONG = _name.derived("Bandar Kong", bool, question="Which port is in {0}?")
ROAD = add_mark(MAP, "road", "does {0} have a road")
COAST = add_mark(MAP, "coast", "does {0} have both land and sea", "It has both land and sea.")
BEACH = add_mark(MAP, "beach", "does {0} have a usable beach")
CITY = add_mark(MAP, "city", "does {0} have a city")
PORT = add_mark(MAP, "port", "does {0} have a port")
AIRBASE = add_mark(MAP, "airbase", "does {0} have an airbase")
AIRFIELD = add_mark(MAP, "airfield", "does {0} have an airfield")
INSTALLATION = add_mark(
    MAP,
    "installation",
    "does {0} have an installation other than a port or an airfield",
    "It has one of any other sort.",
)
QESHM = add_mark(MAP, "qeshm", "is {0} on the island of Qeshm")
FOREIGN = add_mark(MAP, "foreign", "is {0} outside Iran", "It is land, but not in Iran.")
EDGE = add_mark(
    MAP,
    "edge",
    "does a primary road leave Iran's northern edges from {0}",
    "A primary road leaves Iran's northern edges here.",
)
OMZ = MAP.add(
    "omz",
    Enumerated((*OFF_MAP_ZONES, "none"), blank="OMZ1|...|none"),
    "Which Off Map Zone does a road from {0} lead to?",
    name="Off Map Zone",
    absent="none",
    help="Where its road leads.",
)
WATERS = MAP.add("sea", Texts((*SEAS, "both")), help="Its side of the Strait.", word=False).derived(
    "waters", Texts((*SEAS, "both", "neither")), question="Is {0} west of the Strait of Hormuz, east of it, or on it?"
)
HEX_STACKING = MAP.add(
    "stacking",
    PRICE,
    name="stacking limit",
    absent=LARGEST,
    help="Its limit by the series rules. Left out, none counts.",
    headings=("stacking limit",),
)
PORT_CAPACITY = MAP.add(
    "port_capacity", PRICE, name="port capacity", absent=LARGEST, help="By the series rules. Left out, none counts."
)
NEAR_THE_COAST = MAP.add(
    "near",
    ByName(_SEAS, bool),
    "Is {0} within 5 hexes of a coastal hex on the {1}?",
    name="near the coast",
    help="By sea, whether its coast is within five hexes.",
)
_hexes_from = MAP.add(
    "hexes_from",
    ByName(_BOXES, COUNT),
    "How many hexes is {0} from the nearest hex by which helicopters come from {1}?",
    help="By box, the hexes to where its helicopters enter.",
)
HEXES_APART = replace(_hexes_from.derived("hexes apart", Range(0, 199)), symmetric=True)
"""Of a hex and a box, it counts from the box's hex of entry."""
_PATH = "On the map, is there a path of up to 5 hexes from {0} to the coast,"
SSM_PATH = MAP.add(
    "ssm_path", bool, f"{_PATH} past no other mountain?", help="You have traced the path of 5.5.3.1 from it yourself."
)
SSM_PATH_ENDING_ANYWHERE = SSM_PATH.derived("ssm_path", bool, question=f"{_PATH} through no other mountain?")
MORE_HEXES = Fact(
    "more hexes",
    bool,
    "Where on the map may the free units set up, and which highland or mountain hexes near the coast have a road?",
    "hexes: {{HEX: {{terrain: TERRAIN, road: true|false, qeshm: true|false, ssm_path: true|false}}, ...}}",
)

# Any place.
AREA = Fact("area", Texts(("hex", "holding", "omz", "island", "sea", "basing", "off", "eliminated")), of=A_PLACE)
OWNER = Fact("Gulf Ally", Texts(), of=A_PLACE)
"""Whose Holding Box or Basing Box it is, if a Gulf Ally's."""
GULF_STANDING_HERE = Fact("its Gulf Ally's standing", Texts(GULF_STANDINGS), of=A_PLACE)
COLUMN = Fact("column", Range(0, 99), of=A_PLACE)
CHARTED = Fact("known to be land or sea", bool, of=A_PLACE)
ADJACENT = Fact("adjacent", bool, symmetric=True, of=TWO_PLACES)


def _of_arm(arm: str) -> Callable[[Any, str], bool]:
    return lambda board, unit: bool(board.components.units[unit].printed.arm == arm)


def _flies_itself(board: Any, unit: str) -> bool:
    return bool(board.components.units[unit].airmobile)


# What one reads off a counter. `other_units` has the same keys.
_GROUND = _of_arm("ground")
COUNTER = Group("Unit", form="On the counter", headings=("unit", "name", "counter", "unit name"), usual=True)
_components.table("units", UNITS, COUNTER, MAX_UNITS)
STACKING = COUNTER.add(
    "stacking",
    Range(0, 9, whole=False),
    "How many stacking points does {0} have?",
    headings=("stacking points", "SP"),
    applies=_GROUND,
)
MOVEMENT = COUNTER.add(
    "movement",
    Enumerated(MOVEMENTS, {"motorised": "motorized", "mechanised": "mechanized", "light infantry": "leg"}),
    "What is the movement class of {0}?",
    headings=("movement class", "movement type"),
    applies=_GROUND,
)
ALLOWANCE = COUNTER.add(
    "allowance",
    Range(1, PROHIBITED - 1),
    "What is the Movement Allowance of {0}?",
    help="Its Movement Allowance.",
    headings=("movement allowance", "MA"),
    applies=_GROUND,
    long_shot=True,
)
HAS_A_ZONE = COUNTER.add(
    "zoc", bool, "Do the series rules give {0} a zone of control?", help="It has a zone of control.", applies=_GROUND
)
AIRBORNE = COUNTER.add("airborne", bool, "Does the Unit Identification Chart list {0} as airborne?", applies=_GROUND)
FLIES = COUNTER.add("air_transportable", bool, "Do the series rules let {0} use Air Transport?", applies=_GROUND)
AIRMOBILE = COUNTER.add("airmobile", bool, "Is {0} capable of Airmobile Movement?", applies=_GROUND, long_shot=True)
AIRMOBILE_POINTS = COUNTER.add(
    "airmobile_points",
    Range(0, 9, whole=False),
    "How many Airmobile Points does it take to move {0}?",
    help="How many it takes to move.",
    applies=_flies_itself,
)
AIRMOBILE_RANGE = COUNTER.add(
    "airmobile_range", Range(0, 99), "How many MP can {0} fly in one move?", help="In MP.", applies=_flies_itself
)
RANGE = COUNTER.add("range", _RANGE, "What is the range of {0}?", applies=_of_arm("air"))
ATTACK, DEFENSE = (
    COUNTER.add(key, Range(0, 99), f"What is the {key.title()} Strength of {{0}}?", headings=headings, applies=_GROUND)
    for key, headings in {
        "attack": ("attack strength", "att", "atk"),
        "defense": ("defence", "defense strength", "defence strength", "def"),
    }.items()
)
ER = COUNTER.add(
    "er",
    Range(1, 9),
    "What is the Efficiency Rating of {0}?",
    headings=("efficiency", "efficiency rating"),
    applies=_GROUND,
)
SUPPORT = COUNTER.add(
    "support",
    Range(0, 9),
    "What is the Combat Support value of {0}?",
    headings=("combat support", "CS"),
    applies=lambda board, unit: not _GROUND(board, unit),
)
ON_THE_BACK = reduced_sides(COUNTER, ATTACK, DEFENSE, ER, SUPPORT, applies=never)
REPLACEMENT_COST, RECONSTITUTION_COST = (
    COUNTER.add(
        key,
        Range(0, 99),
        f"By the series' table, how many Replacement Points does it take to {verb} {{0}}?",
        help=f"The Replacement Points to {verb} it.",
        applies=_GROUND,
        long_shot=True,
    )
    for key, verb in (("replacement", "rebuild"), ("reconstitution", "reconstitute"))
)
_others = _components.group(
    "other_units",
    "Values",
    help="For whatever neither the book nor `units` says.",
    title="Any other counter",
    applies=never,
)
_others.add_all(COUNTER)

# What the book says of a counter, or a file of one that the book does not name.
FROM_THE_OCEAN = COUNTER.add("carrier", UNITS, "Which carrier does {0} fly from?", applies=never).derived(
    "carrier", bool
)
"""Its carrier is in the Indian Ocean."""
CARRIER_SUNK, AMPH_SUNK = (Fact(f"its {ship} is sunk", bool, of=A_UNIT) for ship in ("carrier", "AMPH"))
"""The ship that it would fly from is eliminated, and the position has no other that it could use."""
_arrives = COUNTER.add(
    "arrives", POSITIVE, help="Its turn on the Reinforcement card.", word=False, headings=("arrival", "arrival turn")
).derived("arrives", Range(0, NEVER), question="On which turn does the Reinforcement card bring {0}?")
DUE = replace(_arrives, long_shot=True)
"""Its first turn as printed, with 0 for the setup. A plan asks about the units in play before it hopes for others."""
NATION = COUNTER.add(
    "nation",
    Enumerated(NATIONS, NATION_SPELLINGS),
    needed=True,
    help="For a counter that the book does not name.",
    headings=("nationality", "country"),
)
_service = COUNTER.add("service", Texts(("Army", "USAF", "USN", "USMC", "IRIGF", "IRGC", "IRIN")), word=False)
SERVICE = _service.derived("service", Texts(), lambda service: service or "")
ARM = COUNTER.add("arm", Enumerated(("ground", "helicopter", "air", "naval"), {"aircraft": "air"}), needed=True)
TYPE = Fact("type", Texts(), of=A_UNIT)
"""Of an aircraft or ship, without its nation or number."""
HQ, MARINE, INDEPENDENT = (Fact(name, bool, of=A_UNIT) for name in ("HQ", "Marine", "independent"))
CORPS = Fact("corps", Texts(), of=A_UNIT)
IND = Fact("independent in its corps", bool, of=A_UNIT)
MARINES, ON_ITS_OWN = "US Marines", "independent"
FORMATIONS = (MARINES, *dict.fromkeys(one.formation for one in COUNTERS.values() if one.formation))
FORMATION = COUNTER.add(
    "formation",
    Enumerated((*FORMATIONS, ON_ITS_OWN), {"none": ON_ITS_OWN}, "FORMATION"),
    help="For the DRM of 7.1, if it is not as the book's tables have it.",
    applies=never,
)

# A counter's row in the scenario.
IN_THE_SETUP = Fact("in the setup", bool, of=A_UNIT)
ROW_LEVEL = Fact("level of its row", Range(0, 4), of=A_UNIT)
NEEDS_OPTION = Fact("option that it needs", Texts(), of=A_UNIT)
WHERE = Fact("where its row puts it", Texts((NAMED_PLACES, *(where.value for where in Where))), of=A_UNIT)
WHERE_IN_WORDS = Fact("its row's location", Texts(), of=A_UNIT)
ROW_PLACES = [Fact(f"{which} place in its row", Texts(), of=A_UNIT) for which in ("first", "last")]
"""No row names more than two."""
STARTS_SPENT = Fact("starts in the Flown or Recovery Box", bool, of=A_UNIT)
ABOARD = Fact("aboard an AMPH in its row", bool, of=A_UNIT)

# The Reinforcement card and the displays.
_LIMITS, _TURNS = NameSet("limit", ("air transport", "sea transport")), NameSet("A turn on the card", numbers_from=1)
_components.add("card", ByName(_LIMITS, ByName(_TURNS, COUNT), optional=True), help="By limit and turn, its rise.")
LIFT_GAINED = Fact("rise in a limit", COUNT, of=TWO_NAMES)
"""Said of the limit and a turn."""
CARD_MISSING = Fact("Reinforcement card missing", bool)
CARD_GAIN = Fact(
    "rises on the card",
    COUNT,
    "On which turns does the Reinforcement card raise the {0} limit, and by how much?",
    "card: {{{0}: {{TURN: NUMBER}}}}",
    of=A_NAME,
)
ARROW = _components.add(
    "arrows",
    Links(_BOXES, optional=True, replaces=True),
    "On the Strategic Display, does an arrow join {0} and {1}? Give every arrow.",
    name="arrow",
    help="Every pair of boxes that an arrow joins on the Strategic Display.",
    headings=("arrow",),
)
OMZ_BORDER = _components.add(
    "omz_borders",
    Links(NameSet("Off Map Zone", OFF_MAP_ZONES, PLACE_SPELLINGS), optional=True, replaces=True),
    "Are {0} and {1} adjacent? Give every such pair.",
    name="Off Map Zones adjacent",
    help="Every pair of Off Map Zones that are adjacent.",
    headings=("OMZ border", "Off Map Zone borders"),
)
_components.add("patrol_track", Listed(_BOAT_BOX), help="Its boxes, from 0 up.")
BOXES_BELOW, BOXES_ABOVE = (
    Fact(
        name,
        Range(0, 20),
        "Which boxes does a Patrol Boat Track have, from 0 up?",
        "patrol_track: [0, BOX, ...]",
        of=A_NAME,
    )
    for name in ("boxes between the marker and 0", "boxes above the marker")
)
BOXES_NUMBERED_1 = Fact("boxes numbered 1", Range(0, 20), BOXES_BELOW.question, BOXES_BELOW.line)
RANGE_FROM_RUSSIA = _components.add(
    "range_from_russia",
    _RANGE,
    "On the Air Superiority Display, what range does an aircraft need to fly from Russia or the PRC?",
    name="range needed from Russia or the PRC",
    help="The least that flies from Russia or the PRC.",
)
_components.add("air_defence", Listed(COUNT), help="The Strike Points lost on each roll, 0 to 9.")

# The turn, and where the units are.
TURN = _position.add("turn", TURN_OR_SETUP, default="setup")
SETUP = Fact("setup", bool)
DECLARED.add_stacks("By hex or box.")
_position.add("eliminated", Members(UNITS))
WARSHIPS_OFFSHORE = Fact("Allied carrier groups and SAGs in all-sea hexes", COUNT)
ALLIES_ASHORE = Fact("Allied ground units on the map or an island", bool)
SHIPS_OFF = Fact(
    "Allied ships in all-sea hexes",
    bool,
    "Is any of the all-sea hexes with Allied ships in the {0}?",
    "hexes: {{HEX: {{sea: Persian Gulf|Gulf of Oman|both}}}}",
    of=A_NAME,
)

# The SSM markers.
SSM = Group("Ssm")
SSM.add("hex", HEX, required=True)
SSM.add("real", bool, required=True)
SSM.add("state", Texts(SSM_STATES), default="unrevealed")
SSM.add("damaged", bool, default=False)
_ssms = _position.add(
    "ssm",
    Listed(SSM),
    "Which SSM markers are on the map?",
    line="ssm: [{{hex: HEX, real: true|false, state: unrevealed|revealed|detected}}, ...]",
)
SSMS_LISTED = _ssms.stated("SSM markers listed")
SSMS_TO_COME = Fact("SSM markers still to be placed", bool)
SSMS = Fact("SSM markers", COUNT, of=A_PLACE)
REAL_SSMS, DETECTED_SSMS = (_ssms.derived(f"{sort} SSM markers", COUNT, of=A_PLACE) for sort in ("real", "Detected"))
KNOWN_SSMS = Fact("SSM markers that the position gives as Detected", COUNT, of=A_PLACE)
REVEALED_SSMS = Fact("SSM markers that are Revealed and not Detected", COUNT, of=A_PLACE)
SPENT_DUMMIES = Fact("Detected dummy SSM markers", COUNT, of=A_PLACE)
SSMS_DISTURBED = Fact("SSM markers that are revealed or damaged", COUNT, of=A_PLACE)
SSMS_IN = Fact("SSM markers in", COUNT, of=TWO_NAMES)
"""Said of `west` or `east`, and `real` or `dummy`."""
SSMS_LEFT = _ssms.derived("SSM markers left", Range(0, 99), of=TWO_NAMES)
"""Said of `real` or `dummy`, and `whole` or `damaged`."""

# The tracks and the other markers.
_mines = _position.add(
    "mines",
    Listed(POSITIVE),
    "Which mine markers are in the Strait?",
    line="mines: [DENSITY, ...]",
    help="The density of each marker in the Strait.",
)
MINES = _mines.derived("mine markers", COUNT, lambda mines: len(mines or ()))
MINE_DENSITY = _mines.derived("total mine density", COUNT, lambda mines: None if mines is None else sum(mines))
DENSEST_MINE = _mines.derived("greatest mine density", COUNT, lambda mines: max(mines or (), default=0))
WEATHER = _position.add("weather", Texts(WEATHERS), "What is this turn's weather?")
STORM_STATED = WEATHER.derived("storm stated", bool, lambda weather: weather == "storm")
WEATHER_STATED = WEATHER.derived("weather stated", Texts(), lambda weather: weather or "")
LAST_WEATHER = _position.add("last_weather", Texts(WEATHERS)).derived("last turn's weather", Texts())
_boats = _position.add(
    "patrol_boats", ByName(_SEAS, _BOAT_BOX), help="By sea, the box of its marker.", title="Patrol boats"
)
BOATS = _boats.derived("patrol boats", Range(0, 2), question="In which box is the {0} Patrol Boat marker?")
"""The number in the name of that box."""
BOAT_BOX_STATED = _boats.derived("Patrol Boat box stated", Texts(), lambda box: box or "")
BOATS_GAINED = Fact("boxes that the Patrol Boat Tracks have gained between them", COUNT)
_HOLDERS = NameSet("nation with points", HOLDERS, NATION_SPELLINGS | {"Allies": "US"})
POINTS_LEFT = _position.add(
    "points",
    ByName(_HOLDERS, ByName(NameSet("sort of point", POINTS), COUNT)),
    "How many points does {0} have on the display for: {1}?",
    name="points left",
    help="By nation and sort, those in hand. The US holds them for the whole Allied side.",
    title="Points in hand",
)
POINTS_STATED = POINTS_LEFT.stated("points stated")
SEA = _position.add(
    "seas",
    ByName(NameSet("sea box", SEA_BOXES, PLACE_SPELLINGS, Thing.PLACE), Texts(SEA_CONTROL)),
    "Who controls the {0} Box?",
    name="sea control",
    title="Sea control",
)
SEA_AT_THE_START = Fact("sea control at the start", Texts(("", *SEA_CONTROL)), of=A_PLACE)
ALLIED = _position.add(
    "allied",
    Members(PLACES),
    name="Allied control",
    title="Allied control",
    help="The hexes and islands that the Allies control.",
)
IN_ENEMY_ZOC = _position.add(
    "in_enemy_zoc", Members(PLACES), name="in an enemy zone of control", title="in an enemy ZOC"
)
_struck = _position.add("out_of_use", Members(PLACES), help="Places whose installations have a Strike 2 marker.")
OUT_OF_USE = _struck.derived("destroyed or struck twice", bool)
DESTROYED = _position.add("destroyed", Members(PLACES), help="Places whose installations are destroyed.")
PORTS_DESTROYED = Fact("Iranian ports destroyed", COUNT)
DETECTED = _position.add(
    "detected",
    Members(PLACES, optional=True),
    "Are the units in {0} Detected? If not, give the list without it.",
    name="Detected",
    help="Every place whose units the enemy has Detected.",
)
DETECTIONS_LISTED = DETECTED.stated("Detected places listed", of=())
DETECTED_SHIPS_OFF = Fact(
    "Detected Allied ships in all-sea hexes",
    bool,
    "Which Allied ships in all-sea hexes of the {0} are Detected?",
    "detected: [HEX, ...]",
    section="position",
    of=A_NAME,
)
_superiority = _position.add("air_superiority", Texts(SEA_CONTROL), help="Who has any level of it.")
AIR_SUPERIORITY = _superiority.derived("air superiority", Texts(("", *SEA_CONTROL)))
"""The side that has some level of it, if the file or the scenario says."""
AIR_SUPREMACY = _position.add(
    "air_supremacy", bool, "Do the Allies have Air Supremacy?", name="Air Supremacy", help="The Allies have it."
)
SUPREMACY_STATED = AIR_SUPREMACY.derived("Air Supremacy stated", bool, bool)
SHIPS_NEAR_STRAIT = _position.add(
    "ships_near_strait",
    bool,
    "Is an Allied ship in an all-sea hex within 10 hexes of the Strait?",
    name="Allied ships near the Strait",
    help="An Allied ship is within 10 hexes of it.",
)
NUCLEAR_RELEASE = _position.add("nuclear_release", bool, name="nuclear release", default=False)
_vp, _BOTH_TOTALS = _position.group("vp", "Vp"), "vp: {{allied: NUMBER, non_allied: NUMBER}}"
ALLIED_VP, NON_ALLIED_VP = (
    _vp.add(side, COUNT, "What are the two VP totals?", name=f"{side} VP", line=_BOTH_TOTALS, required=True)
    for side in ("allied", "non_allied")
)
VP_STATED = ALLIED_VP.stated("VP stated")
PETROLEUM = _position.add(
    "petroleum",
    Range(0, 8),
    "How many petroleum facilities does Iran's side control?",
    name="petroleum facilities",
    help="Facilities that Iran's side holds.",
)
PETROLEUM_STATED = PETROLEUM.stated("petroleum facilities stated")
