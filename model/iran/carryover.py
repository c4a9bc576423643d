"""What a position keeps from turn to turn, and what a turn leaves to the dice."""

from collections.abc import Iterator, Sequence
from typing import cast

from ..engine.carryover import Carryover, FileValue, Reminder, Track, stocks
from ..engine.judge import CheckTrace
from ..engine.turn import Turn
from ..logic.evaluate import number
from ..logic.terms import TRUE, ZERO, Const, Term, any_of, if_, total
from ..rulebook.orders import Order
from ..rulebook.parameters import kinds_in
from ..rulebook.symbols import NOW, PLACE, UNIT
from . import facts, orders
from . import vocabulary as v
from .board import Board
from .book.forces import GULF_ALLIES
from .book.options import INTERVENTION_VP, OPTIONS
from .book.places import SEA_BOXES, SEAS
from .game import GAME
from .more_facts import events, logistics, scoring
from .rules.fighting.special_forces import stated_markers
from .rules.logistics.supply_lines import IRANS_SUPPLY, MSUS_PLACED
from .rules.movement.refugees import invasion
from .rules.naval.patrol_boats import boxes_gained
from .rules.naval.ssm_use import found
from .rules.points import HOLDER, strike_points_given
from .rules.scenarios.choices import OPPONENT, starting_vp
from .rules.scenarios.joining import has_gone, has_left, roused
from .rules.scenarios.positions import both_sides_meet
from .rules.scenarios.score import PETROLEUM_VP
from .rules.weapons.special_weapons import GASSED

_KEYS = facts.DECLARED.position.attributes
_TOTALS = {"allied": facts.ALLIED_VP, "non_allied": facts.NON_ALLIED_VP}
_later = v.TURNS_PASSED(NOW) >= 1
_ROUSED = {ally: roused(ally) for ally in GULF_ALLIES}
_LOSSES = ("eliminated", "reduced", "units", "vp")
_DAMAGE = ("out_of_use", "destroyed", "ssm", "patrol_boats", *_LOSSES)


def _markers(given: Sequence[Order], trace: CheckTrace) -> Iterator[FileValue]:
    turn = trace.turn
    board = cast(Board, turn.board)
    if taken := [rule for rule in OPTIONS for _ in range(int(number(turn.read(v.TAKEN[rule](NOW)))))]:
        yield FileValue(facts.CHOICES.attributes["options"], (), taken)
    placed = (one for one in given if one.kind in orders.PLACE_SSM for _ in range(one.count))
    if sites := [{"hex": one.path[0], "real": one.kind.arguments["real"]} for one in placed]:
        yield FileValue(_KEYS["ssm"], (), sites)
    if isinstance(began := turn.read(invasion), Const) and began is not ZERO:
        yield FileValue(_KEYS["invaded"], (), int(began.low))
    yield from _ssms_found(given, turn, board)
    yield from _new_msus(turn)
    yield from (FileValue(events.SHARED, (at,), turn.read(both_sides_meet, {PLACE: at}) is TRUE) for at in board.places)
    yield from _patrol_boats(turn, board)
    yield from _victory_points(given, trace)
    yield from (
        FileValue(events.JOINED_IN, (ally,), board.turn) for ally, one in _ROUSED.items() if turn.read(one) is TRUE
    )
    if board.position.pre_game:  # A bomber that launches before play begins turn 1 in its Recovery Box.
        fired = (one.unit for one in given if one.kind in orders.CRUISE and one.unit)
        yield from (
            FileValue(_KEYS["grounded"], (one,), True) for one in fired if board.components.units[one].arm == "air"
        )
    if turn.read(_later) is TRUE:
        yield FileValue(_KEYS["last_weather"], (), board.fact(facts.WEATHER, ()))
        afresh = ("air", "strike") if turn.read(strike_points_given) is TRUE else ("strike",)
        yield from (FileValue(facts.POINTS_LEFT, (one, what), None) for one in HOLDER.values() for what in afresh)


def _ssms_found(given: Sequence[Order], turn: Turn, board: Board) -> Iterator[FileValue]:
    """A marker that fires is Revealed. Troops Detect one, and a dummy then leaves the map (5.5.3.3)."""
    fired, sites = {one.path[0] for one in given if one.kind in orders.FIRE_SSM}, []
    for one in board.position.ssm or ():
        detected = turn.value(found, {PLACE: one.hex}) is TRUE
        shown = one.real and one.hex in fired and one.state == "unrevealed"
        if one.real or not detected:
            sites.append(vars(one) | {"state": "detected" if detected else "revealed" if shown else one.state})
    if sites != [vars(one) for one in board.position.ssm or ()]:
        defaults = {(key, one.default) for key, one in facts.SSM.attributes.items()}
        yield FileValue(_KEYS["ssm"], (), None)
        yield FileValue(_KEYS["ssm"], (), [dict(pair for pair in one.items() if pair not in defaults) for one in sites])


def _new_msus(turn: Turn) -> Iterator[FileValue]:
    for owner, placed in MSUS_PLACED.items():
        yield from (
            FileValue(logistics.MSUS, (at,), owner)
            for at in turn.board.places
            if turn.read(placed(at, NOW)) is not ZERO
        )


def _patrol_boats(turn: Turn, board: Board) -> Iterator[FileValue]:
    """A file that leaves a marker out has it in the scenario's box only in turn 1."""
    boxes = dict(board.scenario.patrol_boats if board.turn == 1 else {}) | board.position.patrol_boats
    for sea in (one for one in SEAS if one in boxes):
        box, track = boxes[sea], board.components.patrol_track
        if gained := int(number(turn.read(boxes_gained(sea, NOW)))):
            at = track and min(max(track.index(box) + gained, 0), len(track) - 1)
            yield FileValue(_KEYS["patrol_boats"], (sea,), track[at] if track else facts.BOXES_BELOW(sea))
        elif turn.read(_later) is TRUE:
            yield FileValue(_KEYS["patrol_boats"], (sea,), box)


def _victory_points(given: Sequence[Order], trace: CheckTrace) -> Iterator[FileValue]:
    """The choices keep their own VP. What is given away or scored in play goes to the totals, known in turn 1.

    In a later turn with no totals, it is counted apart.
    """
    turn = trace.turn
    spent: Term = ZERO
    conceded: dict[str, list[Term]] = {side: [] for side in _TOTALS}
    for index, so_far in trace.spent.items():
        order, cost, spent = given[index], so_far - spent, so_far
        allied = turn.read(v.unit.allied, {UNIT: trace.bindings[index][UNIT]}) is TRUE if order.unit else None
        side = "allied" if allied or order.kind in orders.GIVEN_BY["allied"] else "non_allied"
        if cost is not ZERO and order.kind.step is not v.CHOOSING:
            conceded[OPPONENT[side]].append(cost)
    if turn.read(_later & scoring.THIS_TURN_STATED()) is TRUE:
        for side in _TOTALS:
            conceded[side].append(turn.read(scoring.THIS_TURN(side)))
    stated, opening = turn.read(facts.VP_STATED()) is TRUE, Turn(turn.rules, turn.board)
    if not stated and not (turn.board.turn == 1 and any(conceded.values())):
        for side in (side for side in _TOTALS if conceded[side]):
            yield FileValue(scoring.COUNTED, (side,), turn.value(scoring.COUNTED(side)) + total(conceded[side]))
        return
    yield FileValue(scoring.COUNTED, (), None)
    for side, key in _TOTALS.items():
        if turn.read(_later) is TRUE and isinstance(petroleum := turn.read(PETROLEUM_VP[side]), Const):
            conceded[side].append(petroleum)
        before = key() - opening.value(starting_vp(side)) if stated else ZERO
        yield FileValue(key, (), turn.value(before + starting_vp(side)) + total(conceded[side]))


CARRYOVER = Carryover(
    tracks=(
        *(Track(facts.LEVEL, v.level(nation), (nation,)) for nation in INTERVENTION_VP),
        *stocks(GAME, facts.POINTS_LEFT, logistics.SAVED),
        Track(facts.POINTS_LEFT, IRANS_SUPPLY, ("Iran", "supply")),
        *(
            Track(facts.GULF_STANDING, if_(joins, "full", facts.GULF_STANDING(ally)), (ally,))
            for ally, joins in _ROUSED.items()
        ),
        Track(logistics.SOF_MARKERS, stated_markers("allied"), ("allied",)),
        *(Track(events.WITHDRAWN, has_left(one), (one,)) for one in events.JOINERS),
        *(Track(events.WITHDRAWING, events.WITHDRAWING(one) & ~_later, (one,)) for one in events.JOINERS),
        *(Track(facts.SEA, facts.SEA(box), (box,)) for box in SEA_BOXES),
        Track(facts.WEATHER, if_(_later & facts.WEATHER().is_("storm"), "overcast", facts.WEATHER())),
        Track(facts.NUCLEAR_RELEASE, facts.NUCLEAR_RELEASE() | (v.advanced & (GASSED(NOW) >= 1))),
    ),
    markers=_markers,
    at_the_start=(FileValue(events.PRE_GAME, (), None), FileValue(scoring.THIS_TURN, (), None)),
    left_play=has_gone,
    before_play=lambda board: bool(cast(Board, board).position.pre_game),
    assumed=(FileValue(facts.WEATHER, (), "clear"),),
    rolled_each_turn=(facts.WEATHER,),
    setup=(v.CHOOSING, v.SETTING_UP),
    setup_goals=("setup",),
    ended_by=lambda board: cast(Board, board).scenario.rule,
    reminders=(
        Reminder("5.5.3.3", "The rolls to detect", ("ssm",), kinds=(orders.DETECT,)),
        Reminder(
            "5.5",
            "Attacks on ships",
            (*_LOSSES, "patrol_boats"),
            kinds=kinds_in((orders.SORTIE, orders.ENGAGE, orders.SUBMARINE, orders.FIRE_SSM)),
        ),
        Reminder(
            "13.0",
            "Strikes",
            _DAMAGE,
            kinds=kinds_in(
                (
                    orders.STRIKE,
                    orders.SUPPRESS,
                    orders.BUST_SITES,
                    orders.STRIKE_POINTS,
                    orders.CRUISE,
                    orders.BALLISTIC,
                )
            ),
        ),
        Reminder(
            "14.3.4",
            "Nuclear attacks",
            (*_DAMAGE, "nuclear_release", "nuclear_markers", "withdrawn", "joined"),
            kinds=kinds_in((orders.NUCLEAR,)),
        ),
        Reminder("6.2.6", "SOF missions", (*_DAMAGE, "sof"), kinds=kinds_in((orders.SOF, orders.RAID_A_TRACK))),
        Reminder("12.0", "Searches", ("detected",), kinds=orders.SEARCH),
        Reminder("2.4", "Clearing Operations", ("allied", "ssm", "petroleum", *_LOSSES), kinds=(orders.CLEAR,)),
        Reminder("2.7", "Repairs", ("out_of_use", "destroyed"), kinds=(orders.REPAIR,)),
        Reminder("17.4.2", "The forces of the Gulf Ally that has joined", ("units",), any_of(_ROUSED.values())),
        Reminder(
            "2.7",
            "The VP for petroleum, since the file does not say where the facilities are",
            ("vp",),
            facts.VP_STATED() & ~scoring.INCOME_KNOWN(),
        ),
        Reminder("7.0", "Combat, taken to remove nobody", (*_LOSSES, "allied"), kinds=(orders.ATTACK,)),
        Reminder(
            "6.1.1.4",
            "Control of what Allied troops have entered",
            ("allied",),
            (v.place.hex | v.place.island) & ~v.place.allied & (v.place.count(v.GROUND["allied"]) >= 1),
        ),
        Reminder(
            "5.5.2.1",
            "Ships' moves, taken to go through",
            ("units", "detected", "ships_near_strait"),
            kinds=(orders.SAIL,),
        ),
        Reminder("5.5.5.2", "The rolls to clear mines", ("mines",), kinds=(orders.CLEAR_MINES,)),
        Reminder("5.5.5.1", "The density of the new mine", ("mines",), kinds=kinds_in((orders.MINE_THE_STRAIT,))),
        Reminder(
            "15.0",
            "The VP totals, which the position lacks. The turn's VP, but for petroleum, are kept under vp_counted",
            ("vp",),
            ~facts.VP_STATED() & (facts.TURN() > 1) & ((GAME.spent >= 1) | scoring.THIS_TURN_STATED()),
        ),
        Reminder("4.0", "The roll for the weather", ("weather",)),
        Reminder("5.5.1", "The rolls for sea control and air superiority", ("seas", "air_superiority")),
        Reminder(
            "8.1",
            "The enemy's moves, the VP for the turn, and the points that a roll or the Reinforcement card adds",
            ("units", "detected", "in_enemy_zoc", "vp", "points"),
        ),
    ),
)
