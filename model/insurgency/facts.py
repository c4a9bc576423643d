"""What a file can state about the map, the counters and the position, and the facts that the rules work out from it."""

from ..hexes import HEX, HEX_ADVICE, add_mark, declare_map
from ..logic.terms import Range, Texts
from ..next_war.terrain import TERRAIN_SPELLINGS, MovementChart
from ..rulebook.attributes import (
    COUNT,
    MAX_UNITS,
    POSITIVE,
    PRICE,
    ByName,
    Declarations,
    Enumerated,
    Group,
    Listed,
    Members,
    NameSet,
    Special,
)
from ..rulebook.symbols import A_PLACE, A_UNIT, LARGEST, TWO_PLACES, Fact, Thing
from .components import AT_SEA, CENTERS, MOST_PACKETS, MOVERS, NATIONS, SIDES, SIZES, TERRAINS, TYPES

_SMALL, _RATING = Range(0, 99), Range(1, 9)
_SIDE = Enumerated(SIDES, {"insurgents": "insurgent"})
_NATION_SPELLINGS = {"CW": "Commonwealth", "USA": "US"}
_TYPE_SPELLINGS = {"armour": "armor", "armored": "armor", "motorised": "motorized", "mechanised": "mechanized"}
NATION_NAMES, _CENTERS = NameSet("nation", NATIONS, _NATION_SPELLINGS), NameSet("sort of center", CENTERS)
PHASE = Special("a phase")

UNITS = NameSet("unit", thing=Thing.UNIT, advice="A COIN counter goes under `components: units`.")
PLACES = NameSet("hex or packet", [AT_SEA], thing=Thing.PLACE, advice=HEX_ADVICE, hexes=True)
PACKETS = NameSet("packet", thing=Thing.PLACE)
DECLARED = Declarations(UNITS, PLACES)
_components, _position = DECLARED.components, DECLARED.position

_components.add("base", Enumerated(("printed", "practice"), {"none": "printed"}), default="printed")

# The map.
MAP = declare_map(_components)
TERRAIN = MAP.add(
    "terrain",
    Enumerated(TERRAINS, TERRAIN_SPELLINGS, "TERRAIN"),
    "On the map, what is the terrain of {0}?",
    absent="flat",
)
CENTER = MAP.add(
    "center",
    Texts((*CENTERS, "none")),
    "On the map, is {0} a Population Center?",
    absent="none",
    headings=("centre", "population center", "population centre"),
)
INSTALLATION = add_mark(MAP, "installation", "does {0} have an Installation")
AIRFIELD = add_mark(MAP, "airfield", "does {0} have an airfield")
AIRBASE = add_mark(MAP, "airbase", "does {0} have an airbase")
PORT = add_mark(MAP, "port", "does {0} have a port")
FOREIGN = MAP.add("foreign", bool, default=False, help="It is outside the insurgents' country.")
ALL_SEA = TERRAIN.derived("all sea", bool, lambda terrain: terrain == "sea")
CHART = MovementChart(_components, TERRAINS, MOVERS)
ROAD, WATER = CHART.road, CHART.water
AREA = Fact("area", Texts(("hex", "sea", "packet", "off")), of=A_PLACE)
ADJACENT = Fact("adjacent", bool, symmetric=True, of=TWO_PLACES)

# A COIN counter.
COUNTER = Group(
    "Unit",
    help="A COIN counter. A new one needs its nation and type.",
    form="On the counter",
    headings=("unit", "name", "counter", "unit name"),
    usual=True,
)
_components.table("units", UNITS, COUNTER, MAX_UNITS, title="COIN counters")
NATION = COUNTER.add("nation", Enumerated(NATIONS, _NATION_SPELLINGS), needed=True, headings=("nationality", "country"))
TYPE = COUNTER.add(
    "type", Enumerated(TYPES, _TYPE_SPELLINGS | {"marines": "marine"}), needed=True, headings=("unit type",)
)
SIZE = COUNTER.add("size", Enumerated(SIZES, {"regiment": "brigade", "BCT": "brigade"}), "What is the size of {0}?")
ATTACK = COUNTER.add(
    "attack", _SMALL, "What is the Attack Strength of {0}?", headings=("attack strength", "att", "atk")
)
DEFENSE = COUNTER.add(
    "defense",
    _SMALL,
    "What is the Defense Strength of {0}?",
    headings=("defence", "defense strength", "defence strength", "def"),
)
ALLOWANCE = COUNTER.add(
    "movement", _SMALL, "What is the Movement Allowance of {0}?", headings=("movement allowance", "move", "MA")
)
ER = COUNTER.add("er", _RATING, "What is the Efficiency Rating of {0}?", headings=("efficiency", "efficiency rating"))
REPLACEMENT = COUNTER.add(
    "replacement",
    _SMALL,
    "What is the cost in Replacement Points of {0}?",
    help="The Replacement Points that rebuild it.",
    headings=("replacement cost", "replacement points", "RP"),
)
UNARMED = ATTACK.derived("an Attack Strength of 0", bool, lambda attack: attack == 0)
"""The file says so. Infantry and armor whose strength it leaves out are taken to have some."""

# A reinforcement packet.
PACKET = _components.table("packets", PACKETS, Group("Packet", headings=("packet",)), MOST_PACKETS, title="Packets")
PACKET_VP = PACKET.add("vp", COUNT, name="packet's VP", required=True, default=0, word=False)
PACKET.add("units", Listed(UNITS), default=())
TROOPS = PACKET.add(
    "troops",
    COUNT,
    name="packet's troops",
    help="What it counts for in a goal. Left out, its number of units.",
    word=False,
)
NUMBER = Fact("packet's number", Range(0, MOST_PACKETS), of=A_PLACE)
HOME = Fact("number of the unit's packet", Range(0, MOST_PACKETS), of=A_UNIT)
"""Both count from 1, with 0 for none."""

# The other charts, and the scenario.
CADRES = _components.group("cadres", "Cadres", title="Insurgent counters")
CADRE_ALLOWANCE = CADRES.add("movement", _SMALL, "On the insurgents' counters, what is the figure for: movement?")
FOW_ER = CADRES.add("fow_er", _RATING, "On the insurgents' counters, what is the figure for: fow_er?")
BATTALION = _components.group("battalion", "Battalion", title="Breakdown battalions")
BATTALION_ALLOWANCE = BATTALION.add("movement", _SMALL, "On a breakdown battalion, what is the figure for: movement?")
SAFE_STACKING = _components.add(
    "safe_stacking",
    ByName(_CENTERS, Range(1, 99)),
    "What is the Minimum Safe Stacking for a hex of this sort: {0}?",
    help="By sort of center.",
    title="Minimum Safe Stacking",
)
CENTER_VP = _components.add(
    "center_vp",
    ByName(_CENTERS, _SMALL),
    "How many VP does the scenario give for this center: {0}?",
    help="By sort of center.",
    title="VP for a center",
)
REPLACEMENT_VP = _components.add(
    "replacement_vp",
    ByName(NATION_NAMES, _SMALL),
    "How many VP does a {0} Replacement Point give away?",
    help="By nation.",
    title="VP for a Replacement Point",
)
FIRST_PLAYER = _components.add("first_player", _SIDE, "Who is the scenario's First Player?", name="first player")
_components.add("turns", Range(1, 99), help="The length of the scenario.")

# The tracks.
JUST_MOVED = _position.add("phase", PHASE).derived(
    "the position is in the ambush phase", bool, lambda at: at == "ambush"
)
"""COIN movement is just over, so any COIN unit may have entered its hex in it."""
CONTROL_SETTLED = Fact("this turn's Hex Control step is over", bool)
AFTER_CONTROL = Fact("after the Hex Control step", bool, of=(Thing.MOMENT,))
AFTER_WITHDRAWALS = Fact("after packets are withdrawn", bool, of=(Thing.MOMENT,))
"""Both are said of the moment at which a house rule is read."""
TURN = _position.add("turn", POSITIVE, default=1)
IP = _position.add(
    "ip", COUNT, "How many Insurgency Points are in hand, before this turn's income?", help="Before this turn's income."
)
POOL = _position.add("pool", COUNT, "How many DACs are in the draw pool?", help="The DACs available.")
NEW_PACS = _position.add(
    "pacs", COUNT, "How many PACs does the scenario allow each turn?", help="The PACs that may be placed in a turn."
)
SOF_MARKERS = _position.add(
    "sof", COUNT, "How many SOF markers are free for missions?", help="The SOF markers that are free for missions."
)
SPARE_BATTALIONS = _position.add(
    "battalions",
    COUNT,
    name="spare breakdown counters",
    absent=LARGEST,
    help="The spare breakdown counters. Left out, enough.",
)
REPLACEMENTS = _position.add(
    "replacements",
    ByName(NATION_NAMES, COUNT),
    "How many {0} Replacement Points are in hand?",
    help="By nation.",
    title="Replacement Points in hand",
)
LAST_VP = _position.add(
    "last_vp",
    ByName(NameSet("side", SIDES), COUNT),
    "How many VP did the {0} side earn last turn?",
    help="By side, what it earned last turn.",
    title="VP earned last turn",
)
VP = _position.add(
    "vp",
    ByName(NameSet("side", SIDES), Range(-LARGEST, LARGEST)),
    name="VP so far",
    default=0,
    help="By side. No rule reads it, and `advance` adds to it.",
    title="VP so far",
)
INITIATIVE = _position.add("initiative", _SIDE, "Who last had the Initiative?", help="Who last had it.")

# What is in a hex as the orders begin, but for the COIN units that have names.
CONTENTS = _position.table("hexes", HEX, Group("HexContents", form="Counters and markers here"))
HELD = CONTENTS.add("control", _SIDE, default="coin").derived(
    "Insurgent control", bool, lambda side: side == "insurgent"
)
CONTENTS.add("dacs", _SMALL, default=0)
ACTIVE_DACS = CONTENTS.add("active", _SMALL, name="Active DACs", default=0, help="How many of the DACs are Active.")
HIDDEN_DACS = Fact("hidden DACs", _SMALL, of=A_PLACE)
PACS = CONTENTS.add("pacs", _SMALL, name="PACs", default=0)
UNSEEN = CONTENTS.add(
    "hidden",
    _SMALL,
    name="counters of unknown sort",
    default=0,
    help="Face-down counters of unknown sort, as the COIN player sees them.",
)
COIN = CONTENTS.add("coin", _SMALL, name="unnamed COIN units", default=0, help="Armed COIN units that need no name.")
BATTALIONS = CONTENTS.add("battalions", _SMALL, default=0)
SOF = CONTENTS.add("sof", _SMALL, name="SOF markers", default=0)
ZOC = CONTENTS.add("zoc", bool, "Is {0} in a COIN zone of control?", help="It is in a COIN zone of control.")
ZOC_STATED = ZOC.stated("zone of control stated")
ZOC_AGAIN = Fact(
    "in a zone of control again",
    bool,
    "The units around {0} left in an earlier turn. Do those that have come since make it a zone of control?",
    'hexes: {{"{0}": {{zoc: true|false}}}}, once you `advance` to that turn',
    section="position",
    of=A_PLACE,
)
TROOPS_NEAR = Fact("COIN ground units in or beside it at first", bool, of=A_PLACE)
DISTANT_ZOC = Fact("in the zone of control of a unit that the file leaves out", bool, of=A_PLACE)
ACTIVE_ER = CONTENTS.add(
    "er",
    _RATING,
    "What is the highest Efficiency Rating of the Active insurgents in {0}?",
    name="highest ER",
    help="The highest of its Active insurgents.",
)
_holder = CONTENTS.add("installation", _SIDE, default="coin", help="Who controls its Installation.")
SEIZED = _holder.derived("Insurgent control of the Installation", bool, lambda side: side == "insurgent")
ATTACKED = CONTENTS.add("attacked", bool, default=False, help="An attack on it, or an ambush in it, has been declared.")
UNDER_A_MARKER = CONTENTS.add(
    "clearing", bool, name="being cleared", default=False, help="Its DACs are under a Clearing marker."
)
BACKED_OFF = CONTENTS.add(
    "backed_off", bool, name="backed off", default=False, help="They came out from under one last turn."
)

# The named units, the packets and the optional rules.
DECLARED.add_stacks("The named COIN units, by hex or `At sea`.")
_position.add("reduced", Members(UNITS))
MP_SPENT = _position.add(
    "mp_spent",
    ByName(UNITS, PRICE),
    name="MP spent",
    default=0,
    help="By unit, the MP that it has used so far in a march that a flip has interrupted.",
)
IN_PLAY = _position.add("packets", Members(PACKETS), name="in play", help="Those in play.")
_position.add("withdrawn", Members(PACKETS), help="Those that were in play before.")
CHOSEN = Fact("chosen before", bool, of=A_PLACE)
OPTION = _position.add(
    "options",
    Members(NameSet("optional rule", ("7.1", "7.2", "7.3"))),
    name="optional rule",
    help="The optional rules in use, by number.",
)
