"""The facts that the rules read. Those that may be unknown carry the question to ask, and the line that answers it."""

from ..logic.terms import Range, Texts
from ..rulebook.symbols import LARGEST, Fact
from .components import CENTERS, MOST_PACKETS, NATIONS, SIDES, SIZES, TERRAINS, TYPES

_COUNT, _SMALL = Range(0, LARGEST), Range(0, 99)

FIGURES: dict[Fact, tuple[str, str]] = {}
"""Each fact that is a figure on a chart or a track, with its section and first key. The things are the other keys."""


def _figure(section: str, key: str, question: str, keys: int = 0, domain: Range = _SMALL) -> Fact:
    line = f"{key}: " + "".join(f"{{{{{{{at}}}: " for at in range(keys)) + "NUMBER" + "}}" * keys
    fact = Fact(key, domain, question, line, section=section)
    FIGURES[fact] = section, key
    return fact


def _of_a_hex(name: str, domain: Texts | type[bool], question: str, answers: str = "true|false") -> Fact:
    return Fact(name, domain, f"On the map, {question}?", f"hexes: {{{{{{0}}: {{{{{name}: {answers}}}}}}}}}")


def _of_a_unit(name: str, domain: Range | Texts, what: str, answers: str = "NUMBER") -> Fact:
    return Fact(name, domain, f"What is the {what} of {{0}}?", f"units: {{{{{{0}}: {{{{{name}: {answers}}}}}}}}}")


# Of the map.
AREA = Fact("area", Texts(("hex", "sea", "packet", "off")))
TERRAIN = _of_a_hex("terrain", Texts(TERRAINS), "what is the terrain of {0}", "TERRAIN")
CENTER = _of_a_hex("center", Texts((*CENTERS, "none")), "is {0} a Population Center", "town|city|urban|none")
INSTALLATION, AIRFIELD, AIRBASE, PORT = (
    _of_a_hex(name, bool, f"does {{0}} have {what}")
    for name, what in (
        ("installation", "an Installation"),
        ("airfield", "an airfield"),
        ("airbase", "an airbase"),
        ("port", "a port"),
    )
)
FOREIGN, ALL_SEA = Fact("foreign", bool), Fact("all sea", bool)
"""A hex that the file uses is taken to be land in the insurgents' country, unless it says otherwise."""
ADJACENT = Fact("adjacent", bool, symmetric=True)
WATER = Fact("all-water hexside", bool, symmetric=True)
ROAD = Fact("road", bool, "Does a road join {0} and {1}? Give every road.", "roads: [[{0}, {1}], ...]", symmetric=True)

# Of a hex as the orders begin.
HELD, SEIZED = Fact("Insurgent control", bool), Fact("Insurgent control of the Installation", bool)
HIDDEN_DACS, ACTIVE_DACS, PACS = (Fact(name, _SMALL) for name in ("hidden DACs", "Active DACs", "PACs"))
UNSEEN = Fact("counters of unknown sort", _SMALL)
COIN, BATTALIONS, SOF = (Fact(name, _SMALL) for name in ("unnamed COIN units", "battalions", "SOF markers"))
ZOC = Fact("zoc", bool, "Is {0} in a COIN zone of control?", "hexes: {{{0}: {{zoc: true|false}}}}", section="position")
TROOPS_NEAR = Fact("COIN ground units in or beside it at first", bool)
DISTANT_ZOC = Fact("in the zone of control of a unit that the file leaves out", bool)
ATTACKED, UNDER_A_MARKER, BACKED_OFF = (Fact(name, bool) for name in ("attacked", "being cleared", "backed off"))
ACTIVE_ER = Fact(
    "highest ER",
    Range(1, 9),
    "What is the highest Efficiency Rating of the Active insurgents in {0}?",
    "hexes: {{{0}: {{er: NUMBER}}}}",
    section="position",
)

# Of a packet.
PACKET_VP, TROOPS = Fact("packet's VP", _COUNT), Fact("packet's troops", _COUNT)
IN_PLAY, CHOSEN = Fact("in play", bool), Fact("chosen before", bool)
NUMBER, HOME = (Fact(name, Range(0, MOST_PACKETS)) for name in ("packet's number", "number of the unit's packet"))
"""Counted from 1, with 0 for none."""

# Of a COIN counter.
NATION, TYPE = Fact("nation", Texts(NATIONS)), Fact("type", Texts(TYPES))
UNARMED = Fact("an Attack Strength of 0", bool)
"""The file says so. Infantry and armor whose strength it leaves out are taken to have some."""
SIZE = _of_a_unit("size", Texts(SIZES), "size", "|".join(SIZES))
ATTACK = _of_a_unit("attack", _SMALL, "Attack Strength")
DEFENSE = _of_a_unit("defense", _SMALL, "Defense Strength")
ALLOWANCE = _of_a_unit("movement", _SMALL, "Movement Allowance")
ER = _of_a_unit("er", Range(1, 9), "Efficiency Rating")
REPLACEMENT = _of_a_unit("replacement", _SMALL, "cost in Replacement Points")

# On the charts, and in the scenario.
COST = _figure(
    "components", "costs", "What does the chart's {0} column charge for {1}?", 2, Range(0, LARGEST, whole=False)
)
"""For a terrain, for `road`, and as an extra for each step into or out of a `zoc`."""
CADRE = _figure("components", "cadres", "On the insurgents' counters, what is the figure for: {0}?", 1)
"""`movement`, and `fow_er`."""
BATTALION = _figure("components", "battalion", "On a breakdown battalion, what is the figure for: {0}?", 1)
SAFE_STACKING = _figure(
    "components", "safe_stacking", "What is the Minimum Safe Stacking for a hex of this sort: {0}?", 1, Range(1, 99)
)
CENTER_VP = _figure("components", "center_vp", "How many VP does the scenario give for this center: {0}?", 1)
REPLACEMENT_VP = _figure("components", "replacement_vp", "How many VP does a {0} Replacement Point give away?", 1)
FIRST_PLAYER = Fact("first player", Texts(SIDES), "Who is the scenario's First Player?", "first_player: insurgent|coin")

# On the tracks.
IP = _figure("position", "ip", "How many Insurgency Points are in hand, before this turn's income?", 0, _COUNT)
POOL = _figure("position", "pool", "How many DACs are in the draw pool?", 0, _COUNT)
NEW_PACS = _figure("position", "pacs", "How many PACs does the scenario allow each turn?", 0, _COUNT)
SOF_MARKERS = _figure("position", "sof", "How many SOF markers are free for missions?", 0, _COUNT)
SPARE_BATTALIONS = Fact("spare breakdown counters", _COUNT)
REPLACEMENTS = _figure("position", "replacements", "How many {0} Replacement Points are in hand?", 1, _COUNT)
LAST_VP = _figure("position", "last_vp", "How many VP did the {0} side earn last turn?", 1, _COUNT)
INITIATIVE = Fact(
    "initiative", Texts(SIDES), "Who last had the Initiative?", "initiative: insurgent|coin", section="position"
)
TURN = Fact("turn", _COUNT)
CONTROL_SETTLED = Fact("this turn's Hex Control step is over", bool)
JUST_MOVED = Fact("the position is in the ambush phase", bool)
"""COIN movement is just over, so any COIN unit may have entered its hex in it."""
SHIPS_LISTED = Fact("the components list the ships", bool)
OPTION = Fact("optional rule", bool)
