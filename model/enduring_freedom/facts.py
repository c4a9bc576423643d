"""The facts that the rules read. Those that may be unknown carry the question to ask, and the line that answers it."""

from ..logic.terms import HUGE, Range, Texts
from ..rulebook.symbols import LARGEST, Fact
from .components import CONTINGENTS, TERRAINS, ZONE_KINDS

_COUNT = Range(0, HUGE)
_PRICE = Range(0, LARGEST)
_FRACTIONAL_PRICE = Range(0, LARGEST, whole=False)

# Of a place.
AREA = Fact("area", Texts(("zone", "staging", "mobilization", "eliminated", "underground")))
BOOK_NAME = Fact("book name", Texts())
KIND = Fact(
    "kind",
    Texts(ZONE_KINDS),
    "On the map, is {0} a region, a city (a square) or a stronghold (a hexagon)?",
    "zones: {{{0}: {{kind: region|city|stronghold}}}}",
)
TERRAIN = Fact(
    "terrain",
    Texts(TERRAINS),
    "On the map, is the terrain of {0} clear, mountain or desert?",
    "zones: {{{0}: {{terrain: clear|mountain|desert}}}}",
)
AIRBASE = Fact("airbase", bool, "Does the map show an airbase in {0}?", "zones: {{{0}: {{airbase: true|false}}}}")
CAPACITY = Fact(
    "capacity",
    Range(0, LARGEST),
    "What capacity (basing number) does the map print in the {0} Staging Area?",
    "staging: {{{0}: {{capacity: NUMBER}}}}",
)
HAS_STACKING = Fact("has a stacking limit", bool)
STACKING = Fact("stacking limit", _COUNT)
HIDDEN = Fact("hidden Islamists", _COUNT)
REVEALED = Fact("revealed Islamists", _COUNT)
FACE_DOWN = Fact("face-down allies", _COUNT)

# Of two places.
BORDER = Fact(
    "border",
    bool,
    "On the map, do {0} and {1} share a border?",
    "borders|no_borders: [[{0}, {1}]]",
    symmetric=True,
)
ROAD = Fact(
    "road",
    bool,
    "On the map, does a road join {0} and {1}?",
    "roads|no_roads: [[{0}, {1}]]",
    symmetric=True,
    long_shot=True,
)

# Of a row of the Terrain Effects Chart.
TIES = Fact(
    "ties",
    bool,
    "On the Terrain Effects Chart, who wins a tie for the edge in the row for {0}?",
    "charts: {{terrain: {{{0}: {{ties: coalition|islamists}}}}}}",
)

# Of a counter.
CONTINGENT = Fact("contingent", Texts(CONTINGENTS))
TYPE = Fact("type", Texts())
FRONT = Fact(
    "combat", Range(0, LARGEST), "What combat factor is on the front of {0}?", "units: {{{0}: {{combat: NUMBER}}}}"
)
TWO_STEP = Fact("two-step", bool)
BACK = Fact("reduced combat", Range(0, LARGEST))
COST = Fact(
    "cost",
    _PRICE,
    "What does {0} cost, on the NetWar Points Table?",
    "units: {{{0}: {{cost: NUMBER}}}}",
)
HEAVY = Fact("heavy", bool)
AIRMOBILE = Fact("airmobile", bool)
ELITE_FRONT = Fact("elite", bool)
ELITE_BACK = Fact("elite when reduced", bool)

# Of a kind of asset.
ASSET_COST = Fact(
    "cost",
    _FRACTIONAL_PRICE,
    "What does one {0} asset cost, on the NetWar Points Table?",
    "assets: {{{0}: {{cost: NUMBER}}}}",
)
ASSET_MIX = Fact(
    "count", Range(0, LARGEST), "What is the count of {0} counters in the box?", "assets: {{{0}: {{count: NUMBER}}}}"
)
ASSET_COMBAT = Fact(
    "combat", Range(0, LARGEST), "What combat factor is on a {0} counter?", "assets: {{{0}: {{combat: NUMBER}}}}"
)
READY = Fact("ready", _COUNT)

# Of the game as a whole.
RECRUIT_COST = Fact(
    "cost",
    _FRACTIONAL_PRICE,
    "What does a Northern Alliance recruit cost, on the NetWar Points Table?",
    "recruits: {{cost: NUMBER}}",
)
ALLY_MIX = Fact(
    "count",
    Range(0, LARGEST),
    "What is the count of Northern Alliance counters in the box?",
    "recruits: {{count: NUMBER}}",
)
ISLAMIST_MIX = Fact(
    "Islamist mix",
    bool,
    "Which Islamist counters are in the box? Give a line for each sort.",
    "islamists: {{NAME: {{combat: NUMBER, count: NUMBER}}}}",
)
ALLIED_FACTORS = Fact(
    "Northern Alliance mix",
    bool,
    "Which Northern Alliance counters are in the box? Give a line for each sort.",
    "units: {{NAME: {{contingent: Northern Alliance, type: infantry, combat: NUMBER, count: NUMBER}}}}",
)
REVEALED_FACTORS = Fact(
    "revealed factors",
    bool,
    "What combat factor is on each revealed Islamist in {0}?",
    "islamists: {{{0}: {{revealed: [{{combat: NUMBER}}]}}}}",
    section="position",
)
ALLY_MIX_STATED = Fact("count stated", bool)
ALLIES_LISTED = Fact("allies listed", _COUNT)
ALLIES_DRAWN = Fact("allies drawn", _COUNT)
"""On the map, either way up, or eliminated."""
NP = Fact("np", Range(1, 99), "Where do the NP markers stand?", "np: NUMBER", section="position")
NP_WRITTEN = Fact("np as written", Range(-LARGEST, LARGEST))
"""What the file says, which may be off the track."""
NP_STATED = Fact("np stated", bool)
SETUP = Fact("setup", bool)
TURN = Fact("turn", _COUNT)
JIHAD = Fact("jihad", _COUNT, "Where does the Jihad marker stand?", "jihad: NUMBER", section="position")
JIHAD_STATED = Fact("jihad stated", bool)
TOTAL_BASING = Fact("basing numbers in all", _COUNT)
ON_THE_MAP = Fact("on the map", bool)
"""Said of a book name."""
ZONES_WITH_REVEALED = Fact("zones with revealed Islamists", _COUNT)
ZONES_WITH_FACE_UP = Fact("zones with face-up allies", _COUNT)
