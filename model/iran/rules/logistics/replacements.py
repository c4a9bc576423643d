"""8.6 to 8.8, 16.6 and the rules on repair: rebuilding what is reduced, eliminated or damaged."""

from ....logic.terms import Term, any_of, if_, larger, total
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.symbols import NOW, TARGET, UNIT, Tally
from ... import facts
from ...book import places
from ...book.scenarios import SCENARIOS
from ...more_facts import logistics
from ...more_facts.ground import NUCLEAR_MARKER
from ...more_facts.scoring import HAS_A_FACILITY
from ...orders import RECONSTITUTE, REFIT, REPAIR, REPLACE
from ...vocabulary import GROUND, REBUILT, REDUCED, Order, Place, advanced, playing, taken, turn, unit
from ..scenarios.joining import takes_part
from ..scenarios.setup import available
from .supply_lines import spend

chapter = Chapter(Order)

FRENCH_REPLACEMENTS = chapter.ruling(
    "french-replacements",
    ("8.7", "17.1.3", "17.6", "17.7", "17.8"),
    "8.7 gives France no Replacement Points, and the scenarios list some. Does it get them?",
    {"yes": "Yes: a scenario comes first.", "no": "No."},
)

FOR_A_STEP, FOR_AN_F22 = 2, 3
"""In Supply Points."""
REPLACEABLE = {
    ("US",): (
        "A-10C",
        "F-15C",
        "F-15E",
        "F-16",
        "F-16CJ",
        "F/A-18",
        "F/A-18E",
        "F/A-18F",
        "F-35A",
        "F-35B",
        "F-35C",
        "AH-64/101",
        "AH-64/25",
        "AH-64/10",
    ),
    ("Commonwealth", "France"): ("F-35A", "F-35B", "Rafale", "Typh"),
    ("Russia",): ("MiG-29", "Su-24", "Su-25", "Su-27", "Tu-22", "Mi-24"),
    ("PRC",): ("H-6", "J-10", "J-11", "Zhi-10/Abn"),
}
"""8.6, by the names of the counters."""

_BOTH = (REPLACE, RECONSTITUTE)
_order = Order(1)
_origin, _target = _order.origin, _order.target
_WHERE = {REPLACE: _origin, RECONSTITUTE: _target}
_COST = {REPLACE: facts.REPLACEMENT_COST(UNIT), RECONSTITUTE: facts.RECONSTITUTION_COST(UNIT)}
_patrons = unit.nation.is_("Russia", "PRC")
_f22 = unit.nation.is_("US") & unit.type.is_("F-22")


def _at_home(where: Place) -> Term:
    return (unit.nation.is_("US") & where.name.is_(places.USA_BASING)) | (
        _patrons & where.name.is_(places.RUSSIA_PRC_BASING)
    )


def _takes_replacement_points(where: Place) -> Term:
    """Any other step is paid for in Supply Points."""
    return unit.ground | (unit.helicopter & _at_home(where))


chapter.lapse("8.6", (REBUILT,), "Each turn, a unit can take another step.")
chapter.premise("8.7", REPLACE, "{unit} is not in play, or `reduced` does not list it").when(
    ~_origin.in_play | ~REDUCED(UNIT), "A replacement brings a reduced unit to full strength."
)
chapter.premise("8.8", RECONSTITUTE, "{unit} is not eliminated").when(
    ~_origin.area.is_("eliminated"), "Reconstitution brings an eliminated unit back, on its reduced side."
)
chapter.ban("8.8", RECONSTITUTE, "{unit} needs an intervention or an option that the choices lack").when(
    ~available, "Only a unit that the choices bring into the game comes back."
)
chapter.ban("8.6", REPLACE, "{unit} has just been reconstituted, and takes its next step a turn later").when(
    REBUILT(UNIT), "A unit regains one step in a turn."
)
chapter.ban("8.7", _BOTH, "{unit} belongs to a Gulf Ally, and they get no replacements").when(
    unit.gulf_ally, "The Gulf Allies get none."
)
chapter.ban(
    "8.7", _BOTH, "France gets no Replacement Points for {unit}", added_by=FRENCH_REPLACEMENTS.chosen("no")
).when(unit.nation.is_("France") & unit.ground, "Nor does France.")

_on_the_list = any_of(unit.nation.is_(*nations) & unit.type.is_(*types) for nations, types in REPLACEABLE.items())
chapter.permission(
    "8.6",
    _BOTH,
    "{unit} is not of a type that its nation can replace in this game",
    reading="The F-16CJ counts as an F-16.",
).when(
    advanced & _on_the_list, "In an Advanced game, each nation replaces only the aircraft and helicopters on its list."
)
chapter.permission("16.6", _BOTH).when(
    _f22 & (taken("16.6", REPLACE.step) >= 1), "With this option the US replaces F-22s too."
)
chapter.permission("8.7", _BOTH).when(unit.ground, "Ground units take Replacement Points.")
chapter.permission("8.8.1", RECONSTITUTE).when(
    unit.helicopter & _at_home(_target), "So does a Russian or PRC helicopter that comes back in its Basing Box."
)


@chapter.ban(
    "8.8",
    RECONSTITUTE,
    "{unit} comes back in a box of its side, or in a friendly city or Urban hex with no enemy, and not in {target}",
    missing="the series rules",
)
def where_troops_come_back(order: Order) -> Term:
    """A side's boxes count as Urban hexes for this. Russia and the PRC use their Basing Box too (8.8.1)."""
    target = order.target
    built_up = target.hex & target.friendly & (facts.CITY(TARGET) | target.terrain.is_("urban"))
    free = built_up & ~target.holds(GROUND, REPLACE.step, own=False)
    return ~unit.aircraft & ~(target.own_box | free | (_patrons & _at_home(target)))


_USED = {nation: Tally(f"{nation} Replacement Points used", lasting=True) for nation in logistics.REPLACED}
_USED_NOW = {nation: Tally(f"{nation} Replacement Points used this turn") for nation in logistics.REPLACED}
_PAYS_SUPPLY = {"US": unit.western, "Russia": unit.nation.is_("Russia"), "PRC": unit.nation.is_("PRC")}

for _kind, _where in _WHERE.items():
    _in_points = _takes_replacement_points(_where) if _kind is RECONSTITUTE else unit.ground
    chapter.charge("8.7", _kind).adds(
        [
            Weight(tallies[nation], None, if_(unit.nation.is_(nation) & _in_points, _COST[_kind], 0))
            for nation in logistics.REPLACED
            for tallies in (_USED, _USED_NOW)
        ],
        f"A {_kind.name} takes the Replacement Points of the series' table, from the unit's own nation.",
    )
    _price = if_(_in_points | _at_home(_where) | ~advanced, 0, if_(_f22, FOR_AN_F22, FOR_A_STEP))
    chapter.charge("8.6", _kind).adds(
        [one for holder, own in _PAYS_SUPPLY.items() for one in spend(holder, if_(own, _price, 0))],
        f"The {_kind.name} of an aircraft takes two Supply Points, or three for an F-22 (16.6). It takes none for the "
        "US, Russia or the PRC in its own Basing Box.",
    )


def _received(nation: str, through: Term) -> Term:
    """What the scenario has given the nation by the end of this turn."""
    rows = ((one, row) for one in SCENARIOS.values() for row in one.replacements if row.nation == nation)
    return total(
        if_(
            playing([one]) & takes_part(nation, row.level),
            (larger(through - row.first + 1, 0) - (larger(through - row.last, 0) if row.last else 0)) * row.points,
            0,
        )
        for one, row in rows
    )


def _in_hand(nation: str) -> Term:
    """This turn's count once some are used, so that the same term gives what is saved as a turn begins."""
    earlier, saved = _received(nation, facts.TURN() - 1), logistics.SAVED(nation)
    at_first = if_(logistics.SAVINGS_STATED(nation), saved, if_(earlier <= 0, 0, if_(saved <= earlier, saved, earlier)))
    return at_first - earlier + _received(nation, turn - if_(_USED_NOW[nation](NOW) >= 1, 0, 1))


for _nation, _used in _USED.items():
    chapter.limit(
        "8.7",
        f"{_nation} has {{bound:Replacement Point}} with this turn's, and these orders need {{load}}",
        reading="Points that are not used are saved.",
    ).at_most(
        _used(NOW),
        larger(_in_hand(_nation), 0),
        f"{_nation} uses no more Replacement Points than the scenario has given it.",
    )

# Repairs.
chapter.premise("6.2.7.1", REFIT, "{unit} is not a ship in play").when(
    ~unit.naval | ~_origin.in_play, "It is a ship that is repaired in port."
)
chapter.ban("3.3", REFIT, "{unit} cannot be repaired, since it can use no Iranian port").when(
    ~unit.allied, "The PRC's SAG is never repaired."
)
chapter.ban("6.2.7.1", REFIT, "{unit} is repaired only in Diego Garcia, while its port is in use").when(
    unit.allied & ~(_origin.name.is_(places.DIEGO_GARCIA) & _origin.in_use),
    "An Allied ship is repaired only in Diego Garcia, while that port is neither destroyed nor struck twice.",
)
chapter.permission("2.7", REPAIR, "{target} has no installation that can be repaired", missing="the series rules").when(
    _target.holding_box
    | _target.off_map_zone
    | _target.island
    | (
        _target.hex
        & (_target.port | _target.airbase | _target.airfield | (facts.INSTALLATION(TARGET) & ~HAS_A_FACILITY(TARGET)))
    ),
    "Any installation can be repaired but a petroleum facility, or a destroyed SSM marker (5.5.3).",
)
chapter.ban("14.3.4", REPAIR, "Nothing in {target} can be repaired after a nuclear attack").when(
    NUCLEAR_MARKER(TARGET), "What a nuclear attack destroys is never repaired."
)
