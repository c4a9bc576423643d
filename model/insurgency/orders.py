"""The kinds of order, what each does to the board, and how each is written in a file and said in words."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from ..dataclass import dataclass
from ..logic.terms import ONE
from ..next_war.marching import declare_march
from ..next_war.supply_lines import declare_supply_line
from ..rulebook.forms import Blank, Forms, Keys
from ..rulebook.orders import Kind, Weight
from ..rulebook.parameters import Parameter, Pick, Verb, kinds_in
from ..rulebook.symbols import ORIGIN, TARGET, Role, Step, Tally
from . import vocabulary as v
from .components import SIDES
from .logistics import LINE_ENDS
from .presence import ARRIVED

FORMS = Forms({"unit": "dac", "when": "combat", "full": False, "ends": "source"})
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


def _verb(
    name: str, step: Step | Pick[Step], words: str, keys: Keys, adds: Iterable[Weight] | Pick[Iterable[Weight]] = ()
) -> Verb:
    """An order for some counters that have no names."""
    return FORMS.verb(name, step, words + "{times}", {**keys, "count": Blank.COUNT}, singly=True, adds=adds)


def _kind(name: str, step: Step, words: str, keys: Keys, adds: Iterable[Weight] = ()) -> Kind:
    """Such an order, with no parameter."""
    return _verb(name, step, words, keys, adds).one()


def _by_stack(sort: Parameter, weights: Callable[[v.Stack], Iterable[Weight]]) -> Pick[Iterable[Weight]]:
    return sort.picks({choice: weights(CADRES[choice]) for choice in sort.choices})


def _moving(stack: v.Stack, rule: str, step: Step, doing: str, after: v.Stack | None = None) -> list[Weight]:
    return [stack.leaves(ORIGIN), (after or stack).joins(TARGET), _uses(rule, stack, step, doing, ORIGIN)]


def _flipping(rule: str, step: Step, to_active: bool) -> list[Weight]:
    old, new = (v.HIDDEN_DACS, v.ACTIVE_DACS) if to_active else (v.ACTIVE_DACS, v.HIDDEN_DACS)
    return [old.leaves(TARGET), new.joins(TARGET), _uses(rule, old, step, "flip", TARGET)]


def _fighting(stack: v.Stack) -> Weight:
    return _uses("2.3", stack, v.COMBAT, "attack or raid", ORIGIN)


_AT, _FROM, _PATH, _UNIT = Blank.TARGET, Blank.ORIGIN, Blank.PATH, Blank.UNIT
_EVADE = "disperse or retreat"
_CADRE, _DAC = (
    Parameter("sort", {sort: f"{'an' if one.name[0] == 'A' else 'a'} {one.name}" for sort, one in stacks.items()})
    for stacks in (CADRES, DACS)
)
_LATER_FLIPS = ("coin-movement", "coin-combat", "reorganization", "reinforcement")
_FLIP_STEPS = {"combat": v.FLIPPING} | {phase: v.PHASES[phase] for phase in _LATER_FLIPS}
_WHEN = Parameter("when", tuple(_FLIP_STEPS))

# The insurgents.
MOVE, INFILTRATE = (
    _verb(
        name + " of {sort}",
        v.MOVEMENT,
        verb + " {sort}{route}",
        {verb: _CADRE, "from": _FROM, "path": _PATH},
        _by_stack(_CADRE, lambda stack: _moving(stack, "2.2", v.MOVEMENT, "move")),
    )
    for name, verb in (("move", "move"), ("infiltration", "infiltrate"))
)
FLIPS = _verb(
    "flip in {when}",
    _WHEN.picks(_FLIP_STEPS),
    "Flip a DAC in {target} to Active",
    {"flip": _AT, "when": _WHEN},
    _WHEN.picks({when: _flipping("2.1", step, to_active=True) for when, step in _FLIP_STEPS.items()}),
)
ATTACK = _verb(
    "attack by {sort}",
    v.COMBAT,
    "Attack {target} with {sort} from {origin}",
    {"attack": _DAC, "from": _FROM, "at": _AT},
    _by_stack(_DAC, lambda stack: [_fighting(stack), stack.leaves(ORIGIN), v.ACTIVE_DACS.joins(ORIGIN)]),
)
RAID = _verb(
    "raid by {sort}",
    v.COMBAT,
    "Raid {target} with {sort} from {origin}",
    {"raid": _DAC, "from": _FROM, "at": _AT},
    _by_stack(_DAC, lambda stack: [_fighting(stack)]),
)
_TERRORISTS = _uses("4.1", v.PACS, v.COMBAT, "attempt Terror", TARGET)
TERROR_ATTEMPTS = _TERRORISTS.tally
TERROR = _kind("Terror", v.COMBAT, "Attempt Terror in {target}", {"terror": _AT}, [v.PACS.leaves(TARGET), _TERRORISTS])
AMBUSH = _kind(
    "ambush", v.AMBUSH, "Spring an ambush in {target} with a DAC", {"ambush": _AT}, _flipping("2.4.1.1", v.AMBUSH, True)
)
DISPERSE = _verb(
    "dispersal of {sort}",
    v.EVASION,
    "Disperse {sort} in {target}",
    {"disperse": _AT, "unit": _CADRE},
    _by_stack(_CADRE, lambda stack: [stack.leaves(TARGET), _uses("2.3", stack, v.EVASION, _EVADE, TARGET)]),
)
REFUSE = _verb(
    "refusal of {sort}",
    v.EVASION,
    "Refuse combat with {sort}{route}",
    {"refuse": _CADRE, "from": _FROM, "to": _AT},
    _by_stack(_CADRE, lambda stack: _moving(stack, "2.3", v.EVASION, _EVADE)),
)
_SHOWN = {v.HIDDEN_DACS: v.ACTIVE_DACS}
"""A DAC that retreats has been shown for the combat (2.3)."""
RETREAT = _verb(
    "retreat of {sort}",
    v.EVASION,
    "Retreat {sort}{route}",
    {"retreat": _CADRE, "from": _FROM, "to": _AT},
    _by_stack(_CADRE, lambda stack: _moving(stack, "2.3", v.EVASION, _EVADE, _SHOWN.get(stack))),
)
SEIZE = FORMS.kind("seizure", v.CONTROL, "Clear the Installation in {target}", {"seize": _AT}, singly=True)
HIDE, BACK_OFF = (
    _kind(name, step, words, {verb: _AT}, _flipping("2.1", step, to_active=False))
    for name, verb, step, words in (
        ("flip back", "hide", v.REINFORCEMENT, "Hide a DAC in {target}"),
        ("early flip back", "back_off", v.LATE_FLIPPING, "Hide a DAC in {target}, and give up the clearing"),
    )
)
RECONSTITUTE, PLACE_PAC, RALLY = (
    _kind(name, v.REINFORCEMENT, words, {verb: _AT}, adds)
    for name, verb, words, adds in (
        ("reconstitution", "reconstitute", "Reconstitute a DAC in {target}", [v.HIDDEN_DACS.joins(TARGET)]),
        ("new PAC", "place_pac", "Place a PAC in {target}", [v.PACS.joins(TARGET)]),
        ("rally", "rally", "Rally a PAC in {target} into a DAC", [v.PACS.leaves(TARGET), v.HIDDEN_DACS.joins(TARGET)]),
    )
)
INSURGENT = frozenset(FORMS)

# The COIN side.
PLACE = FORMS.kind("place", v.SETTING_UP, "Set up {unit} in {target}", {"place": _UNIT, "to": _AT}, moves=True)
SPLIT = FORMS.kind("breakdown at setup", v.SPLITTING, "Break {unit} down", {"split": _UNIT}, gains=(v.REDUCED,))
BREAK_DOWN = FORMS.kind(
    "breakdown", v.CONTROL, "Break {unit} down", {"breakdown": _UNIT}, gains=(v.REDUCED, v.BROKEN_DOWN)
)
_MISSION = Parameter("mission", {"recon": "recon", "raid": "raid", "coin": "COIN mission"})
_SOF_STEP = _MISSION.picks({"recon": v.SPECIAL_FORCES, "raid": v.SOF_RAIDS, "coin": v.SPECIAL_FORCES})
SOF = _verb("SOF {mission}", _SOF_STEP, "SOF {mission} in {target}", {"sof": _MISSION, "at": _AT})
DETECT = _kind("detection", v.SPECIAL_FORCES, "Electronic Detection in {target}", {"detect": _AT})
_STRIKER = Parameter(
    "by", {"helicopter": "helicopter", "artillery": "artillery", "hq": "HQ", "naval": "ship", "air": "air"}
)
STRIKE = _verb("{by} strike", v.STRIKES, "Strike {target} by {by}", {"strike": _AT, "by": _STRIKER})
MARCH = declare_march(FORMS, v.COIN_MOVEMENT, v.MOVED)
DETACH = _kind(
    f"march of a {v.BATTALIONS.name}",
    v.COIN_MOVEMENT,
    f"March a {v.BATTALIONS.name}{{route}}",
    {"move": "battalion", "from": _FROM, "path": _PATH},
    _moving(v.BATTALIONS, "5.1", v.COIN_MOVEMENT, "move"),
)
SUPPORTER = Parameter("by", {"air": "air", "helicopter": "helicopter", "hq": "HQ", "artillery": "artillery"})
FIGHT = Parameter("fight", {"defence": "a defence", "ambush": "an ambush", "attack": "an attack"})
FULL = Parameter("full", {False: "unpaid", True: "full"})
_SUPPORTS = "{by} support for {fight} in {target}{times}"
SUPPORT = FORMS.verb(
    "{full} {by} support in {fight}",
    FIGHT.picks({"defence": v.DEFENCE, "ambush": v.AMBUSH_SUPPORT, "attack": v.AMBUSH_SUPPORT}),
    FIGHT.picks({"defence": "{full} " + _SUPPORTS, "ambush": "{full} " + _SUPPORTS, "attack": _SUPPORTS}),
    {"support": _AT, "by": SUPPORTER, "in": FIGHT, "full": FULL, "count": Blank.COUNT},
    only=~(FIGHT.is_("attack") & FULL.is_(True)),  # An attack is never in a center, so there is nothing to pay for.
    singly=True,
)
ASSAULT = FORMS.kind(
    "assault", v.COIN_COMBAT, "{unit} attacks {target}", {"assault": _UNIT, "at": _AT}, gains=(v.ASSAULTED,)
)
ADVANCE = FORMS.kind(
    "advance",
    v.ADVANCING,
    "{unit} advances into {target}",
    {"advance": _UNIT, "to": _AT},
    moves=True,
    gains=(v.ADVANCED,),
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
DEPLOY = FORMS.kind("MEU HQ", v.REINFORCEMENT, "Place {unit} in {target}", {"deploy": _UNIT, "to": _AT}, moves=True)
SUPPLY = declare_supply_line(FORMS, v.START, LINE_ENDS)
COIN = frozenset(FORMS) - INSURGENT

_FIRST, _CHOOSER = (Parameter(name, {side: NAMES[side] for side in SIDES}) for name in ("side", "chooser"))
FIRST = FORMS.verb(
    "{chooser} choice of {side} first",
    v.START,
    "The {chooser} player makes the {side} side First Player",
    {"first": _FIRST, "chosen_by": _CHOOSER},
)

GAMBLES = frozenset(kinds_in((INFILTRATE, REFUSE, RETREAT, RAID, SOF.where(mission=("recon", "raid")), DETECT)))
