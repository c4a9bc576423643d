"""What a file can state about the map, the counters and the position, and the facts that the rules work out from it."""

from dataclasses import replace

from ..logic.terms import HUGE, Range, Texts
from ..rulebook.attributes import (
    COUNT,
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
    Special,
    never,
)
from ..rulebook.symbols import A_NAME, A_PLACE, A_UNIT, LARGEST, Fact, Thing
from .charts import TERRAIN_ROWS
from .components import ASSETS, CONTINGENTS, ELIMINATED_BOX, MOODS, TERRAINS, ZONE_KINDS

_TOTAL = Range(0, HUGE)
_QUANTITY = ("qty", "quantity", "copies")
_PRICE = ("price", "NP", "NP cost", "cost (NP)")
_COMBAT = ("combat factor", "CF", "strength")
"""Other headings for these three columns of a spreadsheet."""

UNITS = NameSet("unit", thing=Thing.UNIT, advice="Add it under `components: units`.")
PLACES = NameSet("zone or Staging Area", thing=Thing.PLACE, advice="Add it under `components: zones`.")
ZONES = replace(PLACES)
"""Those of the places that are no Staging Areas."""
ASSET_NAMES = NameSet("asset", ASSETS, {"drones": "drone", "infowar": "iw"})
ISLAMIST_NAMES = NameSet("Islamist counter")
POINT, PAIRS = Special("[east, north]", Listed(PRICE)), Special("pairs of places", Links(PLACES))
UNIT_TYPE, AWARD, PHASE = Special("a type of unit"), Special("NP, or dice"), Special("a phase")

DECLARED = Declarations(UNITS, PLACES, ELIMINATED_BOX)
_components, _position = DECLARED.components, DECLARED.position
_components.help = "The map and the counters, laid over a base."
_components.add(
    "base",
    Texts(("printed", "practice", "practice-full", "none")),
    default="printed",
    help="printed: what the rulebook states. practice: that, and invented stand-ins. practice-full: those, and "
    "invented procedures for the rules after 24.2. none: only what you enter.",
)
_components.add(
    "whole_map",
    bool,
    default=False,
    title="Whole map, once all is entered",
    help="Yes once your map is entered: a zone is then a clear region with no airbase, border or road but as stated.",
)

# Any place.
AREA = Fact("area", Texts(("zone", "staging", "mobilization", "eliminated", "underground")), of=A_PLACE)
BOOK_NAME = Fact("book name", Texts(), of=A_PLACE)
"""The name under which the rulebook's setup knows a zone, whichever spelling the user has."""
ON_THE_MAP = Fact("on the map", bool, of=A_NAME)
"""Said of a book name."""

# A Staging Area.
_area = Group("StagingArea", form="On your map", headings=("staging area", "staging areas", "area", "name"))
_components.table("staging", PLACES, _area, title="Staging Areas", headings=("staging area", "staging areas"))
CAPACITY = _area.add(
    "capacity",
    COUNT,
    "What capacity (basing number) does the map print in the {0} Staging Area?",
    absent=0,
    help="The basing number, for ground units and aircraft each.",
    headings=("basing", "basing number"),
)
_area.add(
    "roads",
    Listed(Texts()),
    default=(),
    help="The zones that a road joins it to.",
    headings=("road", "road to", "roads to"),
    cell=False,
)
_area.add("at", POINT, help="Where a picture puts it: [east, north].", cell=False)

# A zone.
ZONE = Group("Zone", form="On your map", headings=("zone", "name", "zone name"), usual=True)
_components.table("zones", PLACES, ZONE, title="Zones")
KIND = ZONE.add(
    "kind",
    Texts(ZONE_KINDS),
    "On the map, is {0} a region, a city (a square) or a stronghold (a hexagon)?",
    absent="region",
    headings=("type", "zone type"),
)
TERRAIN = ZONE.add(
    "terrain",
    Enumerated(TERRAINS, {"mountains": "mountain"}),
    "On the map, is the terrain of {0} clear, mountain or desert?",
    absent="clear",
)
AIRBASE = ZONE.add("airbase", bool, "Does the map show an airbase in {0}?", absent=False, headings=("airfield",))
_stacking = ZONE.add(
    "stacking",
    COUNT,
    help="The most Coalition ground units. Left out, there is no limit.",
    headings=("stacking limit",),
    word=False,
)
HAS_STACKING = _stacking.stated("has a stacking limit")
STACKING = _stacking.derived("stacking limit", _TOTAL, lambda limit: limit or 0)
ZONE.add(
    "np",
    COUNT,
    help="For controlling it. Left out, the figure for its kind.",
    headings=("VP", "points", "NP value"),
    word=False,
)
ZONE.add(
    "neighbours",
    Listed(Texts()),
    help="Every zone that it borders.",
    headings=("neighbors", "adjacent", "adjacent to", "borders"),
)
ZONE.add("at", POINT, help="Where a picture puts it: [east, north].", cell=False)

# Two places. Once they are read, `borders` and `roads` map each pair that is known to true or false.
BORDER = _components.add(
    "borders",
    PAIRS,
    "On the map, do {0} and {1} share a border?",
    name="border",
    line="borders|no_borders: [[{0}, {1}]]",
    default=(),
    headings=("border", "adjacency", "adjacencies"),
)
ROAD = _components.add(
    "roads",
    PAIRS,
    "On the map, does a road join {0} and {1}?",
    name="road",
    line="roads|no_roads: [[{0}, {1}]]",
    default=(),
    headings=("road",),
    long_shot=True,
)
for _what, _about in (("border", "share no border"), ("road", "have no road between them")):
    _titles = (f"no {_what}", f"not {_what}s", f"non-{_what}s")
    _components.add(f"no_{_what}s", PAIRS, default=(), help=f"Pairs known to {_about}.", headings=_titles)

# A Coalition counter.
_TYPES = "air, sof, engineer, hq and fob have rules of their own; any other is plain ground."
COUNTER = Group(
    "Unit",
    form="On the counter",
    headings=("unit", "name", "unit name", "counter", "counters", "counter name"),
    usual=True,
)
_components.table(
    "units", UNITS, COUNTER, title="Counters", help=f"The types {_TYPES}", headings=("unit", "counter", "counters")
)
CONTINGENT = COUNTER.add(
    "contingent",
    Enumerated(CONTINGENTS, {"USA": "US", "NA": "Northern Alliance", "Iran": "Iranian"}),
    needed=True,
    headings=("nationality", "nation", "country"),
)
TYPE = COUNTER.add("type", UNIT_TYPE, needed=True, help=_TYPES, headings=("unit type",))
FRONT = COUNTER.add("combat", COUNT, "What combat factor is on the front of {0}?", headings=_COMBAT)
_back = COUNTER.add(
    "reduced",
    COUNT,
    help="The factor on the back. Left out, the unit has one step.",
    headings=("reduced combat", "reduced factor", "reduced strength"),
    word=False,
)
TWO_STEP, BACK = _back.stated("two-step"), _back.derived("reduced combat", COUNT, lambda factor: factor or 0)
COST = COUNTER.add(
    "cost",
    COUNT,
    "What does {0} cost, on the NetWar Points Table?",
    headings=_PRICE,
    applies=lambda board, unit: board.components.units[unit].contingent != "Northern Alliance",
)
HEAVY = COUNTER.add("heavy", bool, default=False)
AIRMOBILE = COUNTER.add("airmobile", bool, default=False)
ELITE_FRONT = COUNTER.add("elite", bool, default=False)
ELITE_BACK = Fact("elite when reduced", bool, of=A_UNIT)
COUNTER.add(
    "reduced_elite",
    bool,
    help="False if the back of an elite counter is not elite.",
    headings=("elite reduced",),
    word=False,
)
COUNTER.add(
    "count", POSITIVE, help="So many like counters, named NAME 1, NAME 2 and so on.", headings=_QUANTITY, word=False
)

# A kind of asset, and the Northern Alliance.
_MIX = "How many counters the mix has."
_asset = _components.table("assets", ASSET_NAMES, Group("Asset", headings=("asset", "name")), title="Assets")
ASSET_COST = _asset.add(
    "cost", PRICE, "What does one {0} asset cost, on the NetWar Points Table?", absent=0, headings=_PRICE
)
ASSET_MIX = _asset.add("count", COUNT, "What is the count of {0} counters in the box?", help=_MIX, headings=_QUANTITY)
ASSET_COMBAT = _asset.add(
    "combat",
    COUNT,
    "What combat factor is on a {0} counter?",
    headings=_COMBAT,
    applies=lambda board, asset: asset == "drone",
)
_recruits = _components.group(
    "recruits",
    "Supply",
    help="The price of a Northern Alliance unit, and the size of their mix.",
    title="Northern Alliance recruits",
)
RECRUIT_COST = _recruits.add("cost", PRICE, "What does a Northern Alliance recruit cost, on the NetWar Points Table?")
ALLY_MIX = _recruits.add(
    "count", COUNT, "What is the count of Northern Alliance counters in the box?", absent=0, help=_MIX
)
ALLY_MIX_STATED = ALLY_MIX.stated("count stated")
ALLIES_LISTED, ALLIES_DRAWN = (Fact(f"allies {what}", _TOTAL) for what in ("listed", "drawn"))
"""Those drawn are on the map, either way up, or eliminated."""
ALLIED_FACTORS = Fact(
    "Northern Alliance mix",
    bool,
    "Which Northern Alliance counters are in the box? Give a line for each sort.",
    "units: {{NAME: {{contingent: Northern Alliance, type: infantry, combat: NUMBER, count: NUMBER}}}}",
)

# An Islamist counter, and their mix.
ISLAMIST = Group("Islamist", help="An Islamist counter.")
ISLAMIST.add("combat", COUNT, headings=_COMBAT)
ISLAMIST.add("type", Texts())
ISLAMIST.add("elite", bool, default=False)
SHOWN = Special("an Islamist counter, its combat factor alone, or the name that it has in the mix", ISLAMIST)
_line = _components.table(
    "islamists",
    ISLAMIST_NAMES,
    Group("IslamistMix", headings=("islamist", "name", "counter", "counter name")),
    most=500,
    help="The Islamist counter mix.",
    title="Islamist mix",
    headings=("islamist", "islamist mix", "islamist counters"),
)
_line.add_all(ISLAMIST)
_line.add("count", POSITIVE, headings=_QUANTITY)
MIX_FACTOR = _line.attributes["combat"].derived("factor in the mix", COUNT, question="What combat factor is on {0}?")
ISLAMIST_MIX = Fact(
    "Islamist mix",
    bool,
    "Which Islamist counters are in the box? Give a line for each sort.",
    "islamists: {{NAME: {{combat: NUMBER, count: NUMBER}}}}",
)

# The charts.
CHARTS = _components.group("charts", "Charts", title="Other charts")
CHARTS.help = "The game's charts, and what stands in for the rules after 24.2."
_points = CHARTS.group("np", "NetWarPoints", title="NetWar Points Table")
_points.add("fighters", AWARD, help="Gained for eliminating an ordinary Islamist unit.")
_points.add("terrorists", AWARD)
_points.add("leader", AWARD, help="Gained for eliminating a high value target.")
_points.add("base", AWARD)
_points.add("reduction", AWARD, help="Lost when a Coalition unit is reduced.")
_points.add("elimination", AWARD, help="Lost when a Coalition unit is eliminated.")
_points.add("ally", AWARD, help="Lost instead for a Northern Alliance unit.")
_points.add("region", COUNT, help="For controlling such a zone, unless it has its own `np`.")
_points.add("city", COUNT)
_points.add("stronghold", COUNT)
CHARTS.add("zones_score", Texts(("at-the-end", "each-turn")))
CHARTS.add("winner", Texts(("sole-survivor", "nobody")))
CHARTS.add("close_support", Texts(("strike", "none")))
ROWS = NameSet("row of the terrain chart", TERRAIN_ROWS, {"mountains": "mountain"})
SIDE, MOOD = Enumerated(("coalition", "islamists"), {"islamist": "islamists"}), Texts(MOODS)
_row = CHARTS.table("terrain", ROWS, Group("TerrainRow"), title="Terrain chart")
TIES = _row.add(
    "ties",
    SIDE,
    "On the Terrain Effects Chart, who wins a tie for the edge in the row for {0}?",
    help="Who wins a tied edge.",
    applies=lambda board, row: row != "mountain",
)
_row.add("edge", Range(-6, 6), default=0, help="Added to the Coalition's roll for the edge.")
_row.add("heavy", Range(-6, 6), default=0, help="Added to the factor of each heavy unit.")
_level = CHARTS.table(
    "jihad",
    NameSet("A level of the Jihad track", numbers_from=0),
    Group("JihadLevel"),
    help="Name each row by its level, with both ends of the track. Your track replaces any stand-in whole.",
    title="Jihad track",
)
_level.add("mood", MOOD, default="ordinary")
_level.add("number", Range(0, 4), default=0, help="The figure under the level.")
CHARTS.add("placement", Listed(ZONES), default=(), help="Where new Islamists appear, each entry equally often.")

# The rules after 24.2, which only an owner has.
PROCEDURES, HOUSE_RULES = Special("a list of procedures"), Special("a list of house rules")
_components.add("procedures", PROCEDURES, default=(), help="The rules after 24.2, as dice and tables.", cell=False)
_components.add(
    "house_rules", HOUSE_RULES, default=(), help="Those that the procedures read or turn on.", cell=False, applies=never
)
EVENTS = NameSet("event", advice="It needs a row of that `name`, or a procedure that has `once: true`.")
SWITCHED_RULES = NameSet("house rule that a procedure turns on", advice="It needs a result with `turn_on`.")

# The tracks.
TURN = _position.add("turn", TURN_OR_SETUP, default=1)
SETUP = Fact("setup", bool)
_position.add("phase", PHASE, help="The first phase that is still to come, if the turn has begun.")
_np = _position.add("np", Range(-LARGEST, LARGEST), "Where do the NP markers stand?")
NP, NP_STATED = _np.derived("np", Range(1, 99), lambda _: None), _np.stated("np stated")
NP_WRITTEN = _np.derived("np as written", _np.domain, lambda np: np or 0)
"""What the file says, which may be off the track. `NP` stands for it where the file says nothing."""
JIHAD = _position.add("jihad", COUNT, "Where does the Jihad marker stand?")
JIHAD_STATED = JIHAD.stated("jihad stated")

# Where the counters are.
DECLARED.add_stacks("By place. Any other unit is in the Mobilization Box.")
_position.add("reduced", Members(UNITS))
_position.add("eliminated", Members(UNITS))
_position.add("flown", Members(UNITS), help="The ground units that have moved by air this turn.", cell=False)
_position.add("cas", Members(UNITS), help="The aircraft that are held for close air support.", cell=False)
_given = Group("GivenOrder")
_given.add("order", Texts(), required=True, help="Its verb, such as march.")
_given.add("unit", UNITS)
_given.add("origin", Texts())
_given.add("target", Texts())
_given.add("count", POSITIVE, default=1)
_position.add(
    "given",
    Listed(_given),
    default=(),
    help="The orders of this turn's earlier phases. Only a house rule or a goal that counts orders reads them.",
    cell=False,
)
FACE_DOWN = _position.add(
    "face_down",
    ByName(ZONES, COUNT),
    name="face-down allies",
    default=0,
    help="Northern Alliance counters not yet revealed, by zone.",
)
READY = _position.add(
    "assets",
    ByName(ASSET_NAMES, COUNT),
    name="ready",
    default=0,
    help="The assets that are ready.",
    title="Assets ready",
)
_force = _position.table("islamists", PLACES, Group("Islamists"))
HIDDEN = _force.add("hidden", COUNT, name="hidden Islamists", default=0)
_revealed = _force.add(
    "revealed", Listed(SHOWN), line="islamists: {{{0}: {{revealed: [{{combat: NUMBER}}]}}}}", default=()
)
REVEALED = _revealed.derived("revealed Islamists", _TOTAL, lambda shown: sum(one.is_a_unit for one in shown))
REVEALED_FACTORS = _revealed.derived(
    "revealed factors", bool, question="What combat factor is on each revealed Islamist in {0}?"
)
_fallen = _position.add("islamists_eliminated", Listed(SHOWN), default=())
ISLAMISTS_ELIMINATED = _fallen.derived("Islamists eliminated", _TOTAL, len)
LEADERS_ELIMINATED = _fallen.derived(
    "leaders eliminated", _TOTAL, lambda fallen: sum(one.type == "high value target" for one in fallen)
)
BASES_ELIMINATED = _fallen.derived("bases eliminated", _TOTAL, lambda fallen: sum(one.type == "base" for one in fallen))
_position.add(
    "underground",
    Listed(SHOWN),
    name="face up in the Underground",
    default=(),
    help="The Islamists that lie face up in the Underground (13.1), where no blind pick can take them.",
)
HAPPENED = _position.add(
    "happened", ByName(EVENTS, COUNT), default=0, help="The turn in which each event last happened.", cell=False
)
IN_EFFECT = _position.add(
    "in_effect",
    ByName(SWITCHED_RULES, COUNT),
    default=0,
    help="The house rules that a procedure has turned on, each with the last turn in which it holds.",
    cell=False,
)
ZONES_WITH_REVEALED = Fact("zones with revealed Islamists", _TOTAL)
ZONES_WITH_FACE_UP = Fact("zones with face-up allies", _TOTAL)
