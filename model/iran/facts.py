"""The facts that the rules read. Those that may be unknown carry the question to ask, and the line that answers it."""

from ..logic.terms import Range, Texts
from ..rulebook.symbols import LARGEST, Fact
from .book.forces import NATIONS
from .book.places import SEAS
from .book.scenario import Where
from .book.scenarios import SCENARIOS
from .components import GULF_STANDINGS, MOVEMENTS, RANGES, SEA_CONTROL, TERRAINS, WEATHERS

NEVER = 99
"""The turn of a unit that the scenario does not bring."""
NAMED_PLACES = "in a place that its row names"
_COUNT = Range(0, LARGEST)
_SSM_LINE = "ssm: [{{hex: HEX, real: true|false, state: unrevealed|revealed|detected}}, ...]"


def _mark_on_a_hex(name: str, question: str) -> Fact:
    return Fact(name, bool, f"On the map, {question}?", f"hexes: {{{{{{0}}: {{{{{name}: true|false}}}}}}}}")


def _on_a_counter(name: str, domain: Range | Texts | type[bool], question: str, answers: str) -> Fact:
    return Fact(name, domain, question, f"units: {{{{{{0}}: {{{{{name}: {answers}}}}}}}}}")


def _in_the_position(name: str, domain: Range | Texts | type[bool], question: str, line: str) -> Fact:
    return Fact(name, domain, question, line, section="position")


# Of a place.
AREA = Fact("area", Texts(("hex", "holding", "omz", "island", "sea", "basing", "off", "eliminated")))
OWNER = Fact("Gulf Ally", Texts())
"""Whose Holding Box or Basing Box it is, if a Gulf Ally's."""
GULF_STANDING_HERE = Fact("its Gulf Ally's standing", Texts(GULF_STANDINGS))
COLUMN = Fact("column", Range(0, 99))
TERRAIN = Fact(
    "terrain", Texts(TERRAINS), "On the map, what is the terrain of {0}?", "hexes: {{{0}: {{terrain: TERRAIN}}}}"
)
CHARTED = Fact("known to be land or sea", bool)
ROAD = _mark_on_a_hex("road", "does {0} have a road")
PORT = _mark_on_a_hex("port", "does {0} have a port")
AIRBASE = _mark_on_a_hex("airbase", "does {0} have an airbase")
AIRFIELD = _mark_on_a_hex("airfield", "does {0} have an airfield")
COAST = _mark_on_a_hex("coast", "does {0} have both land and sea")
BEACH = _mark_on_a_hex("beach", "does {0} have a usable beach")
CITY = _mark_on_a_hex("city", "does {0} have a city")
INSTALLATION = _mark_on_a_hex("installation", "does {0} have an installation other than a port or an airfield")
EDGE = _mark_on_a_hex("edge", "does a primary road leave Iran's northern edges from {0}")
BANDAR_KONG = Fact("Bandar Kong", bool, "Which port is in {0}?", "hexes: {{{0}: {{name: Bandar Kong|OTHER}}}}")
OMZ = Fact(
    "Off Map Zone",
    Texts(),
    "Which Off Map Zone does a road from {0} lead to?",
    "hexes: {{{0}: {{omz: OMZ1|...|none}}}}",
)
WATERS = Fact(
    "waters",
    Texts((*SEAS, "both", "neither")),
    "Is {0} west of the Strait of Hormuz, east of it, or on it?",
    "hexes: {{{0}: {{sea: Persian Gulf|Gulf of Oman|both}}}}",
)
NEAR_THE_COAST = Fact(
    "near the coast",
    bool,
    "Is {0} within 5 hexes of a coastal hex on the {1}?",
    "hexes: {{{0}: {{near: {{{1}: true|false}}}}}}",
)
HEX_STACKING = Fact("stacking limit", Range(0, LARGEST, whole=False))
PORT_CAPACITY = Fact("port capacity", Range(0, LARGEST, whole=False))
QESHM = _mark_on_a_hex("qeshm", "is {0} on the island of Qeshm")
FOREIGN = _mark_on_a_hex("foreign", "is {0} outside Iran")
SSM_PATH = _mark_on_a_hex("ssm_path", "is there a path of up to 5 hexes from {0} to the coast, past no other mountain")
SSM_PATH_ENDING_ANYWHERE = _mark_on_a_hex(
    "ssm_path", "is there a path of up to 5 hexes from {0} to the coast, through no other mountain"
)
SSMS = Fact("SSM markers", _COUNT)
REAL_SSMS = _in_the_position("real SSM markers", _COUNT, "Which SSM markers are on the map?", _SSM_LINE)
DETECTED_SSMS = _in_the_position("Detected SSM markers", _COUNT, "Which SSM markers are on the map?", _SSM_LINE)
KNOWN_SSMS = Fact("SSM markers that the position gives as Detected", _COUNT)
SPENT_DUMMIES = Fact("Detected dummy SSM markers", _COUNT)
SSMS_DISTURBED = Fact("SSM markers that are revealed or damaged", _COUNT)
DETECTIONS_LISTED = Fact("Detected places listed", bool)
DETECTED = _in_the_position(
    "Detected", bool, "Are the units in {0} Detected? If not, give the list without it.", "detected: [{0}]"
)
DESTROYED = Fact("destroyed", bool)
ALLIED = Fact("Allied control", bool)
IN_ENEMY_ZOC = Fact("in an enemy zone of control", bool)
OUT_OF_USE = Fact("destroyed or struck twice", bool)
SEA = _in_the_position(
    "sea control", Texts(SEA_CONTROL), "Who controls the {0} Box?", "seas: {{{0}: allied|contested|non-allied}}"
)
SEA_AT_THE_START = Fact("sea control at the start", Texts(("", *SEA_CONTROL)))

MORE_HEXES = Fact(
    "more hexes",
    bool,
    "Where on the map may the free units set up, and which highland or mountain hexes near the coast have a road?",
    "hexes: {{HEX: {{terrain: TERRAIN, road: true|false, qeshm: true|false, ssm_path: true|false}}, ...}}",
)

# Of two places.
OMZ_BORDER = Fact(
    "Off Map Zones adjacent",
    bool,
    "Are {0} and {1} adjacent? Give every such pair.",
    "omz_borders: [[{0}, {1}], ...]",
    symmetric=True,
)
HEXES_APART = Fact(
    "hexes apart",
    Range(0, 199),
    "How many hexes is {0} from the nearest hex by which helicopters come from {1}?",
    "hexes: {{{0}: {{hexes_from: {{{1}: NUMBER}}}}}}",
    symmetric=True,
)
"""Of a hex and a box, it counts from the box's hex of entry."""
ADJACENT = Fact("adjacent", bool, symmetric=True)
ARROW = Fact(
    "arrow",
    bool,
    "On the Strategic Display, does an arrow join {0} and {1}? Give every arrow.",
    "arrows: [[{0}, {1}], ...]",
    symmetric=True,
)

# Of a counter.
NATION = Fact("nation", Texts(NATIONS))
SERVICE = Fact("service", Texts())
ARM = Fact("arm", Texts(("ground", "helicopter", "air", "naval")))
TYPE = Fact("type", Texts())
"""Of an aircraft or ship, without its nation or number."""
HQ = Fact("HQ", bool)
MARINE = Fact("Marine", bool)
INDEPENDENT = Fact("independent", bool)
CORPS = Fact("corps", Texts())
IND = Fact("independent in its corps", bool)
STACKING = _on_a_counter("stacking", Range(0, 9, whole=False), "How many stacking points does {0} have?", "NUMBER")
MOVEMENT = _on_a_counter("movement", Texts(MOVEMENTS), "What is the movement class of {0}?", "|".join(MOVEMENTS))
AIRBORNE = _on_a_counter("airborne", bool, "Does the Unit Identification Chart list {0} as airborne?", "true|false")
FLIES = _on_a_counter("air_transportable", bool, "Do the series rules let {0} use Air Transport?", "true|false")
AIRMOBILE = _on_a_counter("airmobile", bool, "Is {0} capable of Airmobile Movement?", "true|false")
AIRMOBILE_POINTS = _on_a_counter(
    "airmobile_points", Range(0, 9, whole=False), "How many Airmobile Points does it take to move {0}?", "NUMBER"
)
AIRMOBILE_RANGE = _on_a_counter("airmobile_range", Range(0, 99), "How many MP can {0} fly in one move?", "NUMBER")
FROM_THE_OCEAN = _on_a_counter("carrier", bool, "Which carrier does {0} fly from?", "NAME")
"""Its carrier is in the Indian Ocean."""
CARRIER_SUNK, AMPH_SUNK = (Fact(f"its {ship} is sunk", bool) for ship in ("carrier", "AMPH"))
"""The ship that it would fly from is eliminated, and the position has no other that it could use."""
RANGE = _on_a_counter("range", Texts(RANGES), "What is the range of {0}?", "|".join(RANGES))

# Of a counter in the scenario.
DUE = _on_a_counter("arrives", Range(0, NEVER), "On which turn does the Reinforcement card bring {0}?", "NUMBER")
"""Its first turn as printed, with 0 for the setup."""
IN_THE_SETUP = Fact("in the setup", bool)
ROW_LEVEL = Fact("level of its row", Range(0, 4))
NEEDS_OPTION = Fact("option that it needs", Texts())
WHERE = Fact("where its row puts it", Texts((NAMED_PLACES, *(where.value for where in Where))))
WHERE_IN_WORDS = Fact("its row's location", Texts())
ROW_PLACES = Fact("first place in its row", Texts()), Fact("last place in its row", Texts())
"""No row names more than two."""
STARTS_SPENT = Fact("starts in the Flown or Recovery Box", bool)
ABOARD = Fact("aboard an AMPH in its row", bool)

# Of the game as a whole.
SCENARIO = Fact("scenario", Texts(tuple(SCENARIOS)))
VARIANT = Fact("the variant of 17.9", bool)
SETUP = Fact("setup", bool)
TURN = Fact("turn", _COUNT)
LEVEL = Fact("intervention level", Range(0, 4))
OPTION = Fact("times taken", _COUNT)
GULF_STANDING = Fact("standing", Texts(GULF_STANDINGS))
GULF_VP = Fact("VP awarded for Gulf rolls", _COUNT)
SEASON = Fact("season", Texts())
FIRST_WEATHER = Fact("initial weather", Texts())
WEATHER = _in_the_position("weather", Texts(WEATHERS), "What is this turn's weather?", "weather: clear|overcast|storm")
STORM_STATED = Fact("storm stated", bool)
WEATHER_STATED = Fact("weather stated", Texts())
LAST_WEATHER = Fact("last turn's weather", Texts())
MINES = Fact("mine markers", _COUNT)
MINE_DENSITY = _in_the_position(
    "total mine density", _COUNT, "Which mine markers are in the Strait?", "mines: [DENSITY, ...]"
)
DENSEST_MINE = Fact("greatest mine density", _COUNT)
SSMS_LISTED = Fact("SSM markers listed", bool)
SSMS_TO_COME = Fact("SSM markers still to be placed", bool)
SSMS_IN = Fact("SSM markers in", _COUNT)
"""Said of `west` or `east`, and `real` or `dummy`."""
SSMS_LEFT = _in_the_position("SSM markers left", Range(0, 99), "Which SSM markers are on the map?", _SSM_LINE)
"""Said of `real` or `dummy`, and `whole` or `damaged`."""
POINTS_STATED = Fact("points stated", bool)
POINTS_LEFT = _in_the_position(
    "points left", _COUNT, "How many points does {0} have on the display for: {1}?", "points: {{{0}: {{{1}: NUMBER}}}}"
)
BOATS = _in_the_position(
    "patrol boats", Range(0, 2), "In which box is the {0} Patrol Boat marker?", "patrol_boats: {{{0}: BOX}}"
)
"""The number in the name of that box."""
BOXES_BELOW, BOXES_ABOVE = (
    Fact(name, Range(0, 20), "Which boxes does a Patrol Boat Track have, from 0 up?", "patrol_track: [0, BOX, ...]")
    for name in ("boxes between the marker and 0", "boxes above the marker")
)
BOAT_BOX_STATED = Fact("Patrol Boat box stated", Texts())
BOATS_GAINED = Fact("boxes that the Patrol Boat Tracks have gained between them", _COUNT)
PORTS_DESTROYED = Fact("Iranian ports destroyed", _COUNT)
AIR_SUPERIORITY = Fact("air superiority", Texts(("", *SEA_CONTROL)))
"""The side that has some level of it, if the file or the scenario says."""
SUPREMACY_STATED = Fact("Air Supremacy stated", bool)
AIR_SUPREMACY = _in_the_position(
    "Air Supremacy", bool, "Do the Allies have Air Supremacy?", "air_supremacy: true|false"
)
SHIPS_NEAR_STRAIT = _in_the_position(
    "Allied ships near the Strait",
    bool,
    "Is an Allied ship in an all-sea hex within 10 hexes of the Strait?",
    "ships_near_strait: true|false",
)
SHIPS_OFF = Fact(
    "Allied ships in all-sea hexes",
    bool,
    "Is any of the all-sea hexes with Allied ships in the {0}?",
    "hexes: {{HEX: {{sea: Persian Gulf|Gulf of Oman|both}}}}",
)
DETECTED_SHIPS_OFF = _in_the_position(
    "Detected Allied ships in all-sea hexes",
    bool,
    "Which Allied ships in all-sea hexes of the {0} are Detected?",
    "detected: [HEX, ...]",
)
WARSHIPS_OFFSHORE = Fact("Allied carrier groups and SAGs in all-sea hexes", _COUNT)
ALLIES_ASHORE = Fact("Allied ground units on the map or an island", bool)
RANGE_FROM_RUSSIA = Fact(
    "range needed from Russia or the PRC",
    Texts(RANGES),
    "On the Air Superiority Display, what range does an aircraft need to fly from Russia or the PRC?",
    f"range_from_russia: {'|'.join(RANGES)}",
)
NUCLEAR_RELEASE = Fact("nuclear release", bool)
VP_STATED = Fact("VP stated", bool)
VP = _in_the_position("VP", _COUNT, "What are the two VP totals?", "vp: {{allied: NUMBER, non_allied: NUMBER}}")
PETROLEUM = _in_the_position(
    "petroleum facilities", Range(0, 8), "How many petroleum facilities does Iran's side control?", "petroleum: NUMBER"
)
PETROLEUM_STATED = Fact("petroleum facilities stated", bool)
LIFT_GAINED = Fact("rise in a limit", _COUNT)
"""Said of the limit and a turn."""
CARD_MISSING = Fact("Reinforcement card missing", bool)
CARD_GAIN = Fact(
    "rises on the card",
    _COUNT,
    "On which turns does the Reinforcement card raise the {0} limit, and by how much?",
    "card: {{{0}: {{TURN: NUMBER}}}}",
)
