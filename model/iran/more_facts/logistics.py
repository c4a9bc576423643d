"""What a file can state for supply, replacements and special forces."""

from ...logic.terms import Texts
from ...next_war.supply_lines import SupplyChart
from ...rulebook.attributes import COUNT, ByName, Enumerated, Members, NameSet
from .. import facts

REPLACED = ("US", "Commonwealth", "France", "Iran", "Russia", "PRC")
"""The nations to which some scenario gives Replacement Points."""
LINE_ENDS = {"source": "a Supply Source", "depot": "a Supply Depot", "msu": "an MSU"}

_components, _position = facts.DECLARED.components, facts.DECLARED.position
_OWNERS = Enumerated(("US", "USMC", "Iran"), facts.NATION_SPELLINGS)

SUPPLY = SupplyChart(_components, {end: LINE_ENDS[end] for end in ("depot", "msu")})
DEPOTS, MSUS = (
    _position.add(key, ByName(facts.PLACES, _OWNERS), help=f"By place, whose {name} it has.")
    for key, name in (("depots", "Supply Depot"), ("msus", "MSU"))
)
DEPOT, MSU = (
    key.derived(f"owner of its {name}", Texts(("", *_OWNERS.choices)), lambda owner: owner or "")
    for key, name in ((DEPOTS, "Supply Depot"), (MSUS, "MSU"))
)

SAVED = _position.add(
    "replacements",
    ByName(NameSet("nation with Replacement Points", REPLACED, facts.NATION_SPELLINGS), COUNT),
    "How many Replacement Points has {0} saved from earlier turns?",
    name="Replacement Points saved",
    help="By nation, those saved from earlier turns.",
    title="Replacement Points saved",
)
SAVINGS_STATED = SAVED.stated("Replacement Points stated")
_position.add("reduced", Members(facts.UNITS), help="The units that are on their reduced side.")

SOF_MARKERS = _position.add(
    "sof",
    ByName(facts.SIDE_NAMES, COUNT),
    "How many SOF markers does the {0} side have, besides the Israeli or Houthi one?",
    name="SOF markers",
    help="By side, besides the Israeli or Houthi one.",
    title="SOF markers",
)
SOF_STATED = SOF_MARKERS.stated("SOF markers stated")
