"""The kinds of order, what each does to the board, and how each is written in a file and said in words."""

from __future__ import annotations

from typing import Unpack

from ..logic.terms import ONE
from ..rulebook.forms import Blank, Effects, Forms, Keys
from ..rulebook.orders import Kind, Weight
from ..rulebook.symbols import Mark, Step
from . import facts
from . import vocabulary as v
from .book import forces
from .book.options import INTERVENTION_VP, OPTIONS
from .book.places import SEAS, STRAIT

UNIT, TARGET, PATH, COUNT = Blank.UNIT, Blank.TARGET, Blank.PATH, Blank.COUNT
SIDES = {"allied": "Allied", "non_allied": "non-Allied"}
FORMS = Forms({"phase": 1, "alone": False})
_kind = FORMS.kind


def _move(verb: str, step: Step, words: str, gains: tuple[Mark, ...] = ()) -> Kind:
    return _kind(verb, step, words, {verb: UNIT, "to": TARGET}, moves=True, gains=gains)


def _in_each_strike_phase(name: str, words: str, keys: Keys, **effects: Unpack[Effects]) -> dict[int, Kind]:
    return {
        phase: _kind(f"{name} in Strike Phase {phase}", step, words, {**keys, "phase": phase}, **effects)
        for phase, step in v.STRIKES.items()
    }


# Before the game.
INTERVENE = {
    (nation, level): _kind(
        f"{nation} at level {level}",
        v.CHOOSING,
        f"Bring {nation} in at level {level}",
        {"intervene": nation, "level": level},
        adds=(
            Weight(v.LEVELS_ADDED[nation], None, level - facts.LEVEL(nation)),
            Weight(v.LEVELS_SET[nation], None, ONE),
        ),
    )
    for nation, prices in INTERVENTION_VP.items()
    for level in range(1, len(prices))
}
CHOOSE = {
    rule: _kind(
        f"option {rule}",
        v.CHOOSING,
        f"Take option {rule}, {option.title}{{times}}",
        {"option": rule, "count": COUNT},
        adds=(Weight(v.TAKEN[rule], None, ONE),),
    )
    for rule, option in OPTIONS.items()
}
PLACE = _move("place", v.SETTING_UP, "Set up {unit} in {target}")
PLACE_SSM = {
    sort: _kind(
        f"{sort} SSM site",
        v.SETTING_UP,
        f"Hide a {sort} SSM marker in {{target}}{{times}}",
        {"place_ssm": TARGET, "real": sort == "real", "count": COUNT},
    )
    for sort in ("real", "dummy")
}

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
REBASE = _move("rebase", v.REORGANIZATION, "Rebase {unit}{route}", gains=(v.REBASED,))
ARRIVE = _move("arrive", v.REINFORCEMENT, "Bring {unit} on in {target}")
MOVES = (PLACE, *TRANSPORTS, REBASE, ARRIVE)

# Air missions and combat.
SUPERIORITY = _kind(
    "air superiority",
    v.AIR_AND_NAVAL,
    "{unit} flies air superiority",
    {"superiority": UNIT},
    gains=(v.FLOWN, v.ON_PATROL),
)
STRIKE, STRIKE_ALONE = (
    {
        phase: _kind(
            f"{'lone ' if alone else ''}strike in Strike Phase {phase}",
            step,
            "{unit} strikes {target}" + (", by itself" if alone else ""),
            {"strike": UNIT, "at": TARGET, "alone": alone, "phase": phase},
            gains=(v.FLOWN, v.STRUCK[phase]),
        )
        for phase, step in v.STRIKES.items()
    }
    for alone in (False, True)
)
ESCORT = _in_each_strike_phase(
    "escort", "{unit} escorts to {target}", {"escort": UNIT, "at": TARGET}, gains=(v.ESCORTED,)
)
SUPPORT = _kind(
    "support", v.COMBAT, "{unit} supports at {target}", {"support": UNIT, "at": TARGET}, gains=(v.FLOWN, v.SUPPORTED)
)
ATTACK = _kind("attack", v.COMBAT, "{unit} attacks {target}", {"attack": UNIT, "at": TARGET}, gains=(v.ATTACKED,))
STRIKE_POINTS = _kind(
    "Strike Point", v.STRIKES[1], "Strike Points on {target}: {count}", {"strike_points": COUNT, "at": TARGET}
)

# Missiles and special weapons.
CRUISE = {
    phase: _kind(
        f"cruise missile in Strike Phase {phase}",
        step,
        "{unit} fires a cruise missile at {target}",
        {"cruise": UNIT, "at": TARGET, "phase": phase},
        gains=(v.FIRED[phase],),
    )
    for phase, step in v.STRIKES.items()
}
BALLISTIC, NUCLEAR = (
    {
        side: _in_each_strike_phase(
            f"{name} {what}",
            f"{name[0].upper()}{name[1:]} {what} on {{target}}{{times}}",
            {verb: side, "at": TARGET, "count": COUNT},
        )
        for side, name in SIDES.items()
    }
    for verb, what in (("ballistic", "ballistic missile"), ("nuclear", "nuclear attack"))
)
CHEMICAL = _kind("chemical", v.COMBAT, "{unit} uses chemical weapons at {target}", {"chemical": UNIT, "at": TARGET})

# The fight for the coast.
SSM_USES = {
    ("control", 1): (v.AIR_AND_NAVAL, "contests control of"),
    ("movement", 1): (v.MOVEMENT, "fires on a move in"),
    **{("strike", phase): (step, "strikes a ship in") for phase, step in v.STRIKES.items()},
}
FIRE_SSM = {
    (sea, use, phase): _kind(
        f"SSM in the {sea}, in {step.name}",
        step,
        f"The SSM in {{target}} {words} the {sea}{{times}}",
        {"ssm": TARGET, "sea": sea, "use": use, "phase": phase, "count": COUNT},
    )
    for sea in SEAS
    for (use, phase), (step, words) in SSM_USES.items()
}
DETECT, SORTIE, SUBMARINE = (
    _kind(name, v.AIR_AND_NAVAL, words + "{times}", {verb: TARGET, "count": COUNT})
    for verb, name, words in (
        ("detect", "attempt to detect", "Try to detect the SSM marker in {target}"),
        ("sortie", "patrol boat sortie", "Patrol boats attack in {target}"),
        ("submarine", "submarine sortie", "Submarines attack in {target}"),
    )
)
SHIFT_BOATS, RESERVE_BOATS = (
    {
        sea: _kind(
            f"{name} to the {sea}", v.REINFORCEMENT, f"{words} the {sea} track: {{count}}", {verb: COUNT, "to": sea}
        )
        for sea in SEAS
    }
    for verb, name, words in (
        ("shift_boats", "transfer", "Patrol boats transferred to"),
        ("reserve_boats", "reserve", "Reserve patrol boats sent to"),
    )
)
MINE, MINE_THE_STRAIT = (
    {
        sea: _kind(
            f"mining of {name} from the {sea}",
            v.REINFORCEMENT,
            f"{sea} patrol boats mine {words}{{times}}",
            {"mine": where, "boats": sea, "count": COUNT},
        )
        for sea in SEAS
    }
    for where, name, words in ((TARGET, "a place", "{target}"), (STRAIT, "the Strait", "the Strait"))
)

# Supply and victory.
TRACE = _kind("trace", v.REORGANIZATION, "Trace from {unit}{route}", {"trace": UNIT, "path": PATH})
MSU = _kind("MSU", v.REORGANIZATION, "Place a US MSU in {target}{times}", {"msu": TARGET, "count": COUNT})
AUTOMATIC_VICTORY = {
    side: _kind(
        f"{name} roll for victory", v.VICTORY, f"The {name} side rolls for victory", {"automatic_victory": side}
    )
    for side, name in SIDES.items()
}

KINDS = tuple(FORMS)

_COASTAL = (PLACE_SSM, FIRE_SSM, SHIFT_BOATS, RESERVE_BOATS, MINE, MINE_THE_STRAIT)
_OF_ONE_SIDE = {"allied": [DETECT, MSU], "non_allied": [SORTIE, *(kind for some in _COASTAL for kind in some.values())]}
GIVEN_BY = {
    side: frozenset(
        [
            *_OF_ONE_SIDE[side],
            *(kind for (nation, _), kind in INTERVENE.items() if forces.SIDES[nation] == side),
            *(kind for rule, kind in CHOOSE.items() if OPTIONS[rule].chosen_by == side),
            *(*BALLISTIC[side].values(), *NUCLEAR[side].values(), AUTOMATIC_VICTORY[side]),
        ]
    )
    for side in SIDES
}
"""The orders without a unit that only one side gives."""
