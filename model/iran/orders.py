"""The kinds of order, what each does to the board, and how each is written in a file and said in words."""

from __future__ import annotations

from ..logic.terms import ONE, term
from ..next_war.marching import declare_march
from ..next_war.supply_lines import declare_supply_line
from ..rulebook.forms import Blank, Forms
from ..rulebook.orders import Kind, Passage, Weight
from ..rulebook.parameters import Parameter, kinds_in
from ..rulebook.symbols import ORIGIN, Mark, Step
from . import facts
from . import vocabulary as v
from .book import forces
from .book.options import INTERVENTION_VP, OPTIONS
from .book.places import SEAS, STRAIT
from .more_facts.logistics import LINE_ENDS

UNIT, TARGET, PATH, COUNT = Blank.UNIT, Blank.TARGET, Blank.PATH, Blank.COUNT
SIDES = {"allied": "Allied", "non_allied": "non-Allied"}
FORMS = Forms(
    {"phase": 1, "alone": False, "marker": "allied", "side": "allied", "means": "electronic", "ends": "source"}
)
_kind, _verb = FORMS.kind, FORMS.verb

SIDE, SEA, PHASE = Parameter("side", SIDES), Parameter("sea", tuple(SEAS)), Parameter("phase", tuple(v.STRIKES))
NATION = Parameter("nation", tuple(INTERVENTION_VP))
LEVEL = Parameter("level", range(1, max(map(len, INTERVENTION_VP.values()))))
REAL = Parameter("real", {True: "real", False: "dummy"})
_OPTION = Parameter("option", {rule: f"{rule}, {option.title}" for rule, option in OPTIONS.items()})
_ALONE = Parameter("alone", {False: "", True: ", by itself"})
_USE = Parameter(
    "use", {"control": "contests control of", "movement": "fires on a move in", "strike": "strikes a ship in"}
)
_STRIKE_PHASE = PHASE.picks(v.STRIKES)


def _move(verb: str, step: Step, words: str, gains: tuple[Mark, ...] = ()) -> Kind:
    return _kind(verb, step, words, {verb: UNIT, "to": TARGET}, moves=True, gains=gains)


# Before the game.
INTERVENE = _verb(
    "{nation} at level {level}",
    v.CHOOSING,
    "Bring {nation} in at level {level}",
    {"intervene": NATION, "level": LEVEL},
    only=LEVEL.term < NATION.select(lambda nation: term(len(INTERVENTION_VP[nation]))),
    adds=(*NATION.adds(v.LEVELS_ADDED, amount=LEVEL.term - NATION.select(facts.LEVEL)), *NATION.adds(v.LEVELS_SET)),
)
CHOOSE = _verb(
    _OPTION.picks({rule: f"option {rule}" for rule in OPTIONS}),
    v.CHOOSING,
    "Take option {option}{times}",
    {"option": _OPTION, "count": COUNT},
    adds=_OPTION.picks({rule: [Weight(taken, None, ONE)] for rule, taken in v.TAKEN.items()}),
)
PLACE = _move("place", v.SETTING_UP, "Set up {unit} in {target}")
PLACE_SSM = _verb(
    "{real} SSM site",
    v.SETTING_UP,
    "Hide a {real} SSM marker in {target}{times}",
    {"place_ssm": TARGET, "real": REAL, "count": COUNT},
)

# Getting there.
AIRLIFT, SEALIFT, PARADROP, AIRMOBILE, LAND, OVERLAND = TRANSPORTS = tuple(
    _move(verb, v.MOVEMENT, words + " {unit}{route}", gains=(v.MOVED,))
    for verb, words in {
        "airlift": "Air transport",
        "sealift": "Sea transport",
        "paradrop": "Paradrop",
        "airmobile": "Fly by helicopter",
        "land": "Land by amphibious assault",
        "overland": "Move overland",
    }.items()
)
MARCH = declare_march(FORMS, v.MOVEMENT, v.MOVED)
REBASE = _move("rebase", v.REORGANIZATION, "Rebase {unit}{route}", gains=(v.REBASED,))
ARRIVE = _move("arrive", v.REINFORCEMENT, "Bring {unit} on in {target}")
SAIL = _move("sail", v.MOVEMENT, "Sail {unit}{route}", gains=(v.MOVED,))
EMBARK = _move("embark", v.MOVEMENT, "Embark {unit} on an AMPH{route}", gains=(v.MOVED,))
_at_sea = v.Place(ORIGIN)
_no_ship_left = (_at_sea.sea_box | _at_sea.hex) & (_at_sea.count(v.AMPHS) <= 0)
CARRY = _kind(
    "carry",
    v.MOVEMENT,
    "Carry {unit} aboard an AMPH{route}",
    {"carry": UNIT, "to": TARGET},
    moves=True,
    gains=(v.MOVED,),
    passage=Passage(carrier=v.AMPHS.weight >= 1, left_behind=(v.TROOPS.weight >= 1) & _no_ship_left),
)
VOYAGES = (SAIL, EMBARK, CARRY)
RECONSTITUTE = _move("reconstitute", v.REINFORCEMENT, "Reconstitute {unit} in {target}", gains=(v.REDUCED, v.REBUILT))
MOVES = (PLACE, *TRANSPORTS, MARCH, *VOYAGES, REBASE, ARRIVE, RECONSTITUTE)

# Air missions and combat.
SUPERIORITY = _kind(
    "air superiority",
    v.AIR_AND_NAVAL,
    "{unit} flies air superiority",
    {"superiority": UNIT},
    gains=(v.FLOWN, v.ON_PATROL),
)
STRIKE = _verb(
    _ALONE.picks({False: "strike in Strike Phase {phase}", True: "lone strike in Strike Phase {phase}"}),
    _STRIKE_PHASE,
    "{unit} strikes {target}{alone}",
    {"strike": UNIT, "at": TARGET, "alone": _ALONE, "phase": PHASE},
    gains=(v.FLOWN, PHASE.picks(v.STRUCK)),
)
ESCORT = _verb(
    "escort in Strike Phase {phase}",
    _STRIKE_PHASE,
    "{unit} escorts to {target}",
    {"escort": UNIT, "at": TARGET, "phase": PHASE},
    gains=(v.ESCORTED,),
)
SUPPORT = _kind(
    "support", v.COMBAT, "{unit} supports at {target}", {"support": UNIT, "at": TARGET}, gains=(v.FLOWN, v.SUPPORTED)
)
ATTACK = _kind("attack", v.COMBAT, "{unit} attacks {target}", {"attack": UNIT, "at": TARGET}, gains=(v.ATTACKED,))
SUPPRESS, BUST_SITES = (
    _verb(
        f"strike on the {track} in Strike Phase {{phase}}",
        _STRIKE_PHASE,
        f"{{unit}} strikes the enemy's {track}",
        {verb: UNIT, "phase": PHASE},
        gains=(v.FLOWN, PHASE.picks(v.STRUCK)),
    )
    for verb, track in (("suppress", "Air Defense Track"), ("bust_sites", "Missile marker"))
)
CLEAR = _kind("clearing", v.REORGANIZATION, "{unit} leads a Clearing Operation", {"clear": UNIT})
STRIKE_POINTS = _kind(
    "Strike Point", v.STRIKES[1], "Strike Points on {target}: {count}", {"strike_points": COUNT, "at": TARGET}
)

# Missiles and special weapons.
CRUISE = _verb(
    "cruise missile in Strike Phase {phase}",
    _STRIKE_PHASE,
    "{unit} fires a cruise missile at {target}",
    {"cruise": UNIT, "at": TARGET, "phase": PHASE},
    gains=(PHASE.picks(v.FIRED),),
)
BALLISTIC, NUCLEAR = (
    _verb(
        name + " in Strike Phase {phase}",
        _STRIKE_PHASE,
        name + " on {target}{times}",
        {verb: SIDE, "at": TARGET, "count": COUNT, "phase": PHASE},
    )
    for verb, name in (("ballistic", "{side} ballistic missile"), ("nuclear", "{side} nuclear attack"))
)
CHEMICAL = _kind("chemical", v.COMBAT, "{unit} uses chemical weapons at {target}", {"chemical": UNIT, "at": TARGET})

# The fight for the coast.
FIRE_SSM = _verb(
    "SSM in the {sea}, in {step}",
    _USE.picks({"control": v.AIR_AND_NAVAL, "movement": v.MOVEMENT, "strike": _STRIKE_PHASE}),
    "The SSM in {target} {use} the {sea}{times}",
    {"ssm": TARGET, "sea": SEA, "use": _USE, "phase": PHASE, "count": COUNT},
    only=_USE.is_("strike") | PHASE.is_(1),
)
DETECT, SORTIE, SUBMARINE = (
    _kind(name, v.AIR_AND_NAVAL, words + "{times}", {verb: TARGET, "count": COUNT})
    for verb, name, words in (
        ("detect", "attempt to detect", "Try to detect the SSM marker in {target}"),
        ("sortie", "patrol boat sortie", "Patrol boats attack in {target}"),
        ("submarine", "submarine sortie", "Submarines attack in {target}"),
    )
)
SEA_CONTROL = _kind("sea control", v.AIR_AND_NAVAL, "Roll for control of the {target} Box", {"sea_control": TARGET})
CLEAR_MINES = _kind("mine clearing", v.AIR_AND_NAVAL, "Rolls to clear the Strait: {count}", {"clear_mines": COUNT})
ENGAGE = _verb(
    "engagement in Strike Phase {phase}",
    _STRIKE_PHASE,
    "{unit} engages the patrol boats",
    {"engage": UNIT, "phase": PHASE},
    gains=(PHASE.picks(v.STRUCK),),
)
SHIFT_BOATS, RESERVE_BOATS = (
    _verb(name + " to the {sea}", v.REINFORCEMENT, words + " the {sea} track: {count}", {verb: COUNT, "to": SEA})
    for verb, name, words in (
        ("shift_boats", "transfer", "Patrol boats transferred to"),
        ("reserve_boats", "reserve", "Reserve patrol boats sent to"),
    )
)
MINE, MINE_THE_STRAIT = (
    _verb(
        f"mining of {name} from the {{sea}}",
        v.REINFORCEMENT,
        f"{{sea}} patrol boats mine {words}{{times}}",
        {"mine": where, "boats": SEA, "count": COUNT},
    )
    for where, name, words in ((TARGET, "a place", "{target}"), (STRAIT, "the Strait", "the Strait"))
)

# Special forces, and searches.
MARKER = Parameter("marker", {"allied": "Allied", "israeli": "Israeli", "non_allied": "non-Allied", "houthi": "Houthi"})
_MISSION = Parameter("mission", ("recon", "raid"))
SOF = _verb(
    "{marker} SOF {mission}",
    _MISSION.picks({"recon": v.AIR_AND_NAVAL, "raid": v.STRIKES[1]}),
    "{marker} SOF {mission} in {target}{times}",
    {"sof": _MISSION, "at": TARGET, "marker": MARKER, "count": COUNT},
)
_TRACK = Parameter("track", ("Air Defense Track", "Missile marker", "Nuclear marker"))
RAID_A_TRACK = _verb(
    "{marker} SOF raid on the {track}",
    v.STRIKES[1],
    "{marker} SOF raid on the enemy's {track}{times}",
    {"sof": "raid", "at": _TRACK, "marker": MARKER, "count": COUNT},
    only=~MARKER.is_("houthi"),
)
_MEANS = Parameter("means", {"electronic": "Electronic Detection", "air": "Aerial Recon"})
SEARCH = _verb(
    "{side} {means}",
    v.AIR_AND_NAVAL,
    "{side} {means} of {target}{times}",
    {"search": TARGET, "side": SIDE, "means": _MEANS, "count": COUNT},
)

# Supply, replacements and victory.
SUPPLY = declare_supply_line(FORMS, v.REORGANIZATION, LINE_ENDS)
IRANS_MSU = _kind("Iranian MSU", v.REORGANIZATION, "Make an Iranian MSU in {target}", {"iranian_msu": TARGET})
DONOR = Parameter("donor", ("Russia", "PRC"))
TRANSFER_SUPPLY = _verb(
    "supply from {donor}",
    v.REINFORCEMENT,
    "Supply Points from {donor} to Iran: {count}",
    {"transfer_supply": COUNT, "from": DONOR},
)
REPLACE = _kind("replacement", v.REINFORCEMENT, "Rebuild {unit}", {"replace": UNIT}, loses=(v.REDUCED,))
REFIT = _kind("refit", v.REORGANIZATION, "Repair {unit}", {"refit": UNIT})
REPAIR = _kind("repair", v.REORGANIZATION, "Repair the installations in {target}", {"repair": TARGET})
TRACE = _kind("trace", v.REORGANIZATION, "Trace from {unit}{route}", {"trace": UNIT, "path": PATH})
MSU = _kind("MSU", v.REORGANIZATION, "Place a US MSU in {target}{times}", {"msu": TARGET, "count": COUNT})
AUTOMATIC_VICTORY = _verb(
    "{side} roll for victory", v.VICTORY, "The {side} side rolls for victory", {"automatic_victory": SIDE}
)

_OF_ONE_SIDE = {
    "allied": kinds_in((DETECT, CLEAR_MINES, MSU)),
    "non_allied": kinds_in(
        (IRANS_MSU, TRANSFER_SUPPLY, SORTIE, PLACE_SSM, FIRE_SSM, SHIFT_BOATS, RESERVE_BOATS, MINE, MINE_THE_STRAIT)
    ),
}
_MARKERS = {"allied": ("allied", "israeli"), "non_allied": ("non_allied", "houthi")}
GIVEN_BY = {
    side: frozenset(own).union(
        INTERVENE.where(nation=tuple(nation for nation in INTERVENTION_VP if forces.SIDES[nation] == side)),
        CHOOSE.where(option=tuple(rule for rule, option in OPTIONS.items() if option.chosen_by == side)),
        *(verb.where(side=side) for verb in (BALLISTIC, NUCLEAR, SEARCH, AUTOMATIC_VICTORY)),
        (kind for kind in (*SOF, *RAID_A_TRACK) if kind.arguments["marker"] in _MARKERS[side]),
    )
    for side, own in _OF_ONE_SIDE.items()
}
"""The orders without a unit that only one side gives."""
