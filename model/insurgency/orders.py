"""The kinds of order, what each does to the board, and how each is written in a file and said in words."""

from __future__ import annotations

from dataclasses import dataclass

from ..logic.terms import ONE
from ..rulebook.forms import Blank, Forms, Keys
from ..rulebook.orders import Kind, Weight
from ..rulebook.symbols import ORIGIN, TARGET, Role, Step, Tally
from . import vocabulary as v
from .components import SIDES
from .presence import ARRIVED

FORMS = Forms({"unit": "dac", "when": "combat", "full": False})
NAMES = {"insurgent": "Insurgent", "coin": "COIN"}
CADRES = {"dac": v.HIDDEN_DACS, "active": v.ACTIVE_DACS, "pac": v.PACS}
DACS = {sort: stack for sort, stack in CADRES.items() if sort != "pac"}


@dataclass(frozen=True)
class Use:
    """Each counter of a stack can be given only one of the orders that share a use."""

    rule: str
    stack: v.Stack
    step: Step
    doing: str


USES: dict[Use, Tally] = {}


def _uses(rule: str, stack: v.Stack, step: Step, doing: str, role: Role) -> Weight:
    use = Use(rule, stack, step, doing)
    return Weight(USES.setdefault(use, Tally(f"{stack.name}s used in {step.name}, to {doing}")), role, ONE)


def _nameless(name: str, step: Step, words: str, keys: Keys, *adds: Weight) -> Kind:
    return FORMS.kind(name, step, words + "{times}", {**keys, "count": Blank.COUNT}, singly=True, adds=adds)


def _a(stack: v.Stack) -> str:
    return f"{'an' if stack.name[0] == 'A' else 'a'} {stack.name}"


def _shift(name: str, stack: v.Stack, words: str, keys: Keys, rule: str, step: Step, doing: str) -> Kind:
    fought = name == "retreat" and stack is v.HIDDEN_DACS  # It has been shown for the combat (2.3).
    after = v.ACTIVE_DACS if fought else stack
    effects = stack.leaves(ORIGIN), after.joins(TARGET), _uses(rule, stack, step, doing, ORIGIN)
    return _nameless(f"{name} of {_a(stack)}", step, f"{words} {_a(stack)}{{route}}", keys, *effects)


def _flip(name: str, step: Step, words: str, keys: Keys, rule: str, to_active: bool) -> Kind:
    old, new = (v.HIDDEN_DACS, v.ACTIVE_DACS) if to_active else (v.ACTIVE_DACS, v.HIDDEN_DACS)
    return _nameless(
        name, step, words, keys, old.leaves(TARGET), new.joins(TARGET), _uses(rule, old, step, "flip", TARGET)
    )


_AT, _FROM, _PATH, _UNIT = Blank.TARGET, Blank.ORIGIN, Blank.PATH, Blank.UNIT

# The insurgents.
MOVE, INFILTRATE = (
    {
        sort: _shift(name, stack, words, {verb: sort, "from": _FROM, "path": _PATH}, "2.2", v.MOVEMENT, "move")
        for sort, stack in CADRES.items()
    }
    for name, verb, words in (("move", "move", "Move"), ("infiltration", "infiltrate", "Infiltrate"))
)
FLIP = {
    when: _flip(f"flip in {when}", step, "Flip a DAC in {target} to Active", {"flip": _AT, "when": when}, "2.1", True)
    for when, step in (
        ("combat", v.FLIPPING),
        *((phase, v.PHASES[phase]) for phase in ("coin-movement", "coin-combat", "reorganization", "reinforcement")),
    )
}
ATTACK = {
    sort: _nameless(
        f"attack by {_a(stack)}",
        v.COMBAT,
        f"Attack {{target}} with {_a(stack)} from {{origin}}",
        {"attack": sort, "from": _FROM, "at": _AT},
        _uses("2.3", stack, v.COMBAT, "attack or raid", ORIGIN),
        stack.leaves(ORIGIN),
        v.ACTIVE_DACS.joins(ORIGIN),
    )
    for sort, stack in DACS.items()
}
RAID = {
    sort: _nameless(
        f"raid by {_a(stack)}",
        v.COMBAT,
        f"Raid {{target}} with {_a(stack)} from {{origin}}",
        {"raid": sort, "from": _FROM, "at": _AT},
        _uses("2.3", stack, v.COMBAT, "attack or raid", ORIGIN),
    )
    for sort, stack in DACS.items()
}
_TERRORISTS = _uses("4.1", v.PACS, v.COMBAT, "attempt Terror", TARGET)
TERROR_ATTEMPTS = _TERRORISTS.tally
TERROR = _nameless(
    "Terror", v.COMBAT, "Attempt Terror in {target}", {"terror": _AT}, v.PACS.leaves(TARGET), _TERRORISTS
)
AMBUSH = _flip("ambush", v.AMBUSH, "Spring an ambush in {target} with a DAC", {"ambush": _AT}, "2.4.1.1", True)
DISPERSE = {
    sort: _nameless(
        f"dispersal of {_a(stack)}",
        v.EVASION,
        f"Disperse {_a(stack)} in {{target}}",
        {"disperse": _AT, "unit": sort},
        stack.leaves(TARGET),
        _uses("2.3", stack, v.EVASION, "disperse or retreat", TARGET),
    )
    for sort, stack in CADRES.items()
}
REFUSE, RETREAT = (
    {
        sort: _shift(
            name, stack, words, {verb: sort, "from": _FROM, "to": _AT}, "2.3", v.EVASION, "disperse or retreat"
        )
        for sort, stack in CADRES.items()
    }
    for name, verb, words in (("refusal", "refuse", "Refuse combat with"), ("retreat", "retreat", "Retreat"))
)
SEIZE = FORMS.kind("seizure", v.CONTROL, "Clear the Installation in {target}", {"seize": _AT}, singly=True)
HIDE, BACK_OFF = (
    _flip(name, step, words, {verb: _AT}, "2.1", False)
    for name, verb, step, words in (
        ("flip back", "hide", v.REINFORCEMENT, "Hide a DAC in {target}"),
        ("early flip back", "back_off", v.LATE_FLIPPING, "Hide a DAC in {target}, and give up the clearing"),
    )
)
RECONSTITUTE = _nameless(
    "reconstitution",
    v.REINFORCEMENT,
    "Reconstitute a DAC in {target}",
    {"reconstitute": _AT},
    v.HIDDEN_DACS.joins(TARGET),
)
PLACE_PAC = _nameless("new PAC", v.REINFORCEMENT, "Place a PAC in {target}", {"place_pac": _AT}, v.PACS.joins(TARGET))
RALLY = _nameless(
    "rally",
    v.REINFORCEMENT,
    "Rally a PAC in {target} into a DAC",
    {"rally": _AT},
    v.PACS.leaves(TARGET),
    v.HIDDEN_DACS.joins(TARGET),
)
INSURGENT = frozenset(FORMS)

# The COIN side.
PLACE = FORMS.kind("place", v.SETTING_UP, "Set up {unit} in {target}", {"place": _UNIT, "to": _AT}, moves=True)
SPLIT = FORMS.kind("breakdown at setup", v.SPLITTING, "Break {unit} down", {"split": _UNIT}, gains=(v.REDUCED,))
BREAK_DOWN = FORMS.kind(
    "breakdown", v.CONTROL, "Break {unit} down", {"breakdown": _UNIT}, gains=(v.REDUCED, v.BROKEN_DOWN)
)
SOF = {
    mission: _nameless(f"SOF {name}", step, f"SOF {name} in {{target}}", {"sof": mission, "at": _AT})
    for mission, name, step in (
        ("recon", "recon", v.SPECIAL_FORCES),
        ("raid", "raid", v.SOF_RAIDS),
        ("coin", "COIN mission", v.SPECIAL_FORCES),
    )
}
DETECT = _nameless("detection", v.SPECIAL_FORCES, "Electronic Detection in {target}", {"detect": _AT})
STRIKE = {
    by: _nameless(f"{name} strike", v.STRIKES, f"Strike {{target}} by {name}", {"strike": _AT, "by": by})
    for by, name in (("helicopter",) * 2, ("artillery",) * 2, ("hq", "HQ"), ("naval", "ship"), ("air",) * 2)
}
MARCH = FORMS.kind(
    "march", v.COIN_MOVEMENT, "March {unit}{route}", {"march": _UNIT, "path": _PATH}, moves=True, gains=(v.MOVED,)
)
DETACH = _shift(
    "march", v.BATTALIONS, "March", {"move": "battalion", "from": _FROM, "path": _PATH}, "5.1", v.COIN_MOVEMENT, "move"
)
SUPPORTERS = {"air": "air", "helicopter": "helicopter", "hq": "HQ", "artillery": "artillery"}
SUPPORT = {
    (fight, by, full): _nameless(
        f"{'full' if full else 'unpaid'} {name} support in {words}",
        step,
        f"{'Full' if full else 'Unpaid'} {name} support for {words} in {{target}}",
        {"support": _AT, "by": by, "in": fight, "full": full},
    )
    for fight, step, words in (("defence", v.DEFENCE, "a defence"), ("ambush", v.AMBUSH_SUPPORT, "an ambush"))
    for by, name in SUPPORTERS.items()
    for full in (False, True)
}
ASSAULT = FORMS.kind(
    "assault", v.COIN_COMBAT, "{unit} attacks {target}", {"assault": _UNIT, "at": _AT}, gains=(v.ASSAULTED,)
)
CLEAR = FORMS.kind("clearing", v.CONTROL, "{unit} leads a Clearing Operation", {"clear": _UNIT}, gains=(v.LEADS,))
CALL, WITHDRAW = (
    FORMS.kind(verb, v.PACKETS, f"{verb.title()} the packet {{target}}", {verb: _AT}, singly=True)
    for verb in ("call", "withdraw")
)
ARRIVE = FORMS.kind(
    "arrive",
    v.REINFORCEMENT,
    "Bring {unit} on in {target}",
    {"arrive": _UNIT, "to": _AT},
    moves=True,
    gains=(ARRIVED, v.JUST_ARRIVED),
)
REPLACE = FORMS.kind("replacement", v.REINFORCEMENT, "Rebuild {unit}", {"replace": _UNIT}, loses=(v.REDUCED,))
RAISE = FORMS.kind("new battalions", v.REINFORCEMENT, "Raise two battalions on {unit}", {"raise": _UNIT})
COIN = frozenset(FORMS) - INSURGENT

FIRST = {
    (side, chooser): FORMS.kind(
        f"{NAMES[chooser]} choice of {NAMES[side]} first",
        v.START,
        f"The {NAMES[chooser]} player makes the {NAMES[side]} side First Player",
        {"first": side, "chosen_by": chooser},
    )
    for side in SIDES
    for chooser in SIDES
}

KINDS = tuple(FORMS)
GAMBLES = frozenset(
    [*INFILTRATE.values(), *REFUSE.values(), *RETREAT.values(), *RAID.values(), SOF["recon"], SOF["raid"], DETECT]
)
