"""Carrying out one result of an owner's procedure: on the tracks, the counters and the house rules."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ...chance.rolling import Asking
from ...engine.turn import Turn
from ...logic.terms import Const, larger
from ...rulebook.messages import counted, listed
from .. import facts
from ..components import ELIMINATED_BOX
from ..procedures.chances import ProcedureChances, ProcedureRoll, Unknown
from ..procedures.tables import CHOICE, RANDOM, THE_UNIT, Amount, Result
from ..rules.setup import LAST_TURN
from . import choices, fog
from .questions import ByHand, Dice, Missing, PlacementRolls, Refusal, Selection
from .state import GameState, whole

_ALLIES_LEFT = larger(larger(facts.ALLY_MIX(), facts.ALLIES_LISTED()) - facts.ALLIES_DRAWN(), 0)


@contextmanager
def chances_now(state: GameState) -> Iterator[ProcedureChances]:
    """The procedures as the position stands. Play cannot go on without a fact that they need."""
    try:
        yield ProcedureChances(Turn(state.rules, state.board))
    except Unknown as unknown:
        raise Missing(unknown.facts) from None


def roll_dice(count: int, before: str, after: str, topic: str) -> Asking[Sequence[int]]:
    """Ask for so many dice, with these words around their number."""
    if not count:
        return ()
    dice: Sequence[int] = yield Dice(f"{before} {'a die' if count == 1 else f'{count} dice'}{after}.", count, topic)
    return dice


def filled_in(text: str, roll: ProcedureRoll) -> str:
    return text.format(unit=roll.unit, place=roll.zone)


class ResultApplier:
    """Carries out the results of one roll."""

    def __init__(self, state: GameState, roll: ProcedureRoll) -> None:
        self._state, self._roll = state, roll
        self._cited, self._name = roll.procedure.cited, roll.procedure.name

    def carry_out(self, result: Result) -> Asking[ProcedureRoll | None]:
        """Gives the roll with the zone that the result fell on; or None if it needed a zone, and none would do."""
        state, self._name = self._state, result.name or self._roll.procedure.name
        if result.name:
            state.change(happened={**state.position.happened, result.name: state.position.turn})
        if points := (yield from self._count(result.np, "NP")):
            state.score(points, self._name, self._cited)
        if levels := (yield from self._count(result.jihad, "the Jihad level")):
            self._move_the_jihad(levels)
        for asset, amount in result.assets.items():
            self._add_assets(asset, (yield from self._count(amount, asset)))
        self._switch_rules(result)
        zone = (yield from self._zone(result)) if result.zone else self._roll.zone
        if result.zone and zone is None:
            state.tell(f"{self._name}: no zone meets its condition {self._cited}.")
            return None
        yield from self._losses(result, result.reduce, zone, outright=False)
        yield from self._losses(result, result.eliminate, zone, outright=True)
        if zone:
            yield from self._counters(result, zone)
        fell_on = self._roll._replace(zone=zone)
        if result.says:
            text = f"{self._name} {self._cited}: {filled_in(result.says, fell_on)}"
            state.tell(text)
            yield ByHand.of(text)
        return fell_on if zone == self._roll.zone else fell_on._replace(unit=None)

    def _count(self, amount: Amount, what: str) -> Asking[int]:
        if not amount:
            return 0
        with chances_now(self._state) as chances:
            count = chances.without_dice(amount, self._roll)
        after, topic = f" for {what} {self._cited}", f"{what} for {self._name}"
        if dice := (yield from roll_dice(abs(amount.dice), f"{self._name}: roll", after, topic)):
            self._state.tell(f"{self._name}: the roll for {what} is {'+'.join(map(str, dice))} {self._cited}.")
        return count + (sum(dice) if amount.dice > 0 else -sum(dice))

    def _move_the_jihad(self, levels: int) -> None:
        state, before = self._state, self._state.position.jihad
        if before is None:
            raise Missing([facts.JIHAD()])
        state.change(jihad=(level := state.charts.on_the_track(before + levels)))
        moves = f"goes from {before} to {level}" if level != before else f"stays at {level}, the end of its track"
        state.tell(f"The Jihad level {moves} {self._cited}.")

    def _add_assets(self, asset: str, count: int) -> None:
        """11.5: no event brings more than the mix has."""
        state, mix = self._state, self._state.board.fact(facts.ASSET_MIX, (asset,))
        ready = state.position.assets.get(asset, 0)
        held = state.drones_held if asset == "drone" else 0
        now = max(ready + count, 0) if count < 0 or mix is None else max(min(ready + count, int(mix) - held), ready)
        state.change(assets={name: left for name, left in {**state.position.assets, asset: now}.items() if left})
        short = ", which is all that the mix has (11.5)" if now < ready + count else f" {self._cited}"
        state.tell(f"{self._name}: {now} {asset} ready{short}.")

    def _switch_rules(self, result: Result) -> None:
        state, position = self._state, self._state.position
        if not (result.turn_on or result.turn_off):
            return
        last = LAST_TURN if result.turns is None else min(position.turn + result.turns, LAST_TURN)
        in_effect = {rule: turn for rule, turn in position.in_effect.items() if rule not in result.turn_off}
        for rule in (one for one in result.turn_off if one in position.in_effect):
            state.tell(f"No longer in effect: {rule} {self._cited}.")
        for rule in result.turn_on:
            in_effect[rule] = max(last, in_effect.get(rule, 0))
            text = next((one.text for one in state.house_rules if one.rule == rule and one.text), "")
            state.tell(f"{rule} is in effect through turn {in_effect[rule]} {self._cited}. {text}".strip())
        state.change(in_effect=in_effect)
        state.read_the_counters_again()

    def _zone(self, result: Result) -> Asking[str | None]:
        state, topic = self._state, f"a zone for {self._name}"
        if result.zone not in (RANDOM, CHOICE):
            return result.zone
        if result.among is None and result.zone == RANDOM:
            table = "the stand-in placement table" if "placement" in state.charts.stand_ins else "the placement table"
            text = f"{self._name}: roll on {table} {self._cited}. Name the zone."
            return str((yield PlacementRolls(text, 1, topic, state.charts.placement))[0])
        with chances_now(state) as chances:
            each = (self._roll._replace(zone=zone) for zone in state.components.zones)
            zones = tuple(str(one.zone) for one in each if result.among is None or chances.holds(result.among, one))
        if len(zones) <= 1:
            return next(iter(zones), None)
        if result.zone == CHOICE:
            return str((yield Selection(f"{self._name} {self._cited}. In which zone?", zones, 1, zones[:1], 1))[0])
        text = f"{self._name} {self._cited}: pick at random among {listed(zones)} (3.9). Name the zone."
        (zone,) = yield PlacementRolls(text, 1, topic, zones)
        if zone not in zones:
            raise Refusal(f"{zone} is not among them. Name one of {listed(zones, 'or')}.")
        return str(zone)

    def _losses(self, result: Result, amount: Amount | str, zone: str | None, outright: bool) -> Asking[None]:
        state, verb = self._state, "eliminated" if outright else "reduced"
        if isinstance(amount, str):
            assert amount == THE_UNIT and self._roll.unit
            yield from self._hit(self._roll.unit.name, outright, result.scores)
            return
        for _ in range((yield from self._count(amount, f"the units {verb}"))):
            if not (units := self._targets(result, zone, outright)):
                state.tell(f"{self._name}: no unit is left{f' in {zone}' if zone else ''} to be {verb} {self._cited}.")
                return
            text = f"{self._name} {self._cited}: which unit is {verb}?"
            yield from self._hit((yield from choices.one_of(state, text, units, units[0])), outright, result.scores)

    def _targets(self, result: Result, zone: str | None, outright: bool) -> list[str]:
        """The units that can take a loss: first those that survive it, and then the weakest."""
        components = self._state.components
        with chances_now(self._state) as chances:
            places = [zone] if zone else [*components.zones, *components.staging]
            each = (self._roll._replace(unit=piece, zone=at) for at in places for piece in chances.units_in(at))
            pieces = [one.unit for one in each if one.unit and chances.holds(result.which, one)]
            lost = {one.name: chances.steps_lost(one, outright) != ["reduction"] for one in pieces}
        return sorted(lost, key=lambda name: (lost[name], components.units[name].combat or 0))

    def _hit(self, name: str, outright: bool, scores: bool) -> Asking[None]:
        """21.3, 4.2: a reduced or one-step unit is eliminated, and a full one that is eliminated loses both steps."""
        state, place = self._state, self._state.position.places[name]
        with chances_now(state) as chances:
            steps = chances.steps_lost(state.board.piece(name), outright) if place != ELIMINATED_BOX else []
        for entry in steps:
            position, award = state.position, state.charts.np[entry]
            if entry == "reduction":
                state.change(reduced=position.reduced | {name})
            else:
                marks = {mark: getattr(position, mark) - {name} for mark in ("reduced", "flown", "cas")}
                state.change(places={**position.places, name: ELIMINATED_BOX}, **marks)
            what = f"{place}: {name} is {'reduced' if entry == 'reduction' else 'eliminated'}"
            cited = state.cite("4.2", entry) if scores else self._cited
            dice = yield from roll_dice(
                award.dice if scores else 0, f"{what}. Roll", f" for NP {cited}", f"NP in {place}"
            )
            what += f", and the roll is {'+'.join(map(str, dice))}" if dice else ""
            state.score(-(award.points + sum(dice)) if scores else 0, what, cited)

    def _counters(self, result: Result, zone: str) -> Asking[None]:
        if (islamists := (yield from self._count(result.islamists, "Islamist counters"))) > 0:
            self._place_islamists(zone, islamists)
        elif islamists:
            yield from self._remove_islamists(zone, -islamists)
        if (allies := (yield from self._count(result.allies, "Northern Alliance counters"))) > 0:
            self._place_allies(zone, allies)
        elif allies:
            yield from self._remove_allies(zone, -allies)
        if "islamists" in result.reveal:
            yield from fog.reveal(self._state, zone, self._roll.procedure.citation)
        if "allies" in result.reveal:
            yield from fog.reveal_allies(self._state, zone, "9.3")

    def _place_islamists(self, zone: str, wanted: int) -> None:
        state, count = self._state, fog.available(self._state, wanted, self._roll.procedure.citation)
        state.put(zone, hidden=state.islamists(zone).hidden + count)
        state.tell(f"{zone}: {counted(count, 'Islamist counter')} placed face down {self._cited}.")

    def _remove_islamists(self, zone: str, wanted: int) -> Asking[None]:
        """Those face down go first. Nobody can then say which of them are left."""
        state, hidden = self._state, min(wanted, self._state.islamists(zone).hidden)
        gone = [counted(hidden, "face-down counter")] if hidden else []
        if hidden:
            state.put(zone, hidden=state.islamists(zone).hidden - hidden)
            state.concealed = {at: known for at, known in state.concealed.items() if at != zone}
        for _ in range(min(wanted - hidden, len(state.islamists(zone).units))):
            left, stack = list(state.islamists(zone).revealed), state.islamists(zone)
            units = {fog.label(one): one for one in sorted(stack.units, key=lambda one: -(one.combat or 0))}
            text = f"{self._name} {self._cited}: which Islamist leaves {zone}?"
            gone.append((yield from choices.one_of(state, text, list(units), next(iter(units)))))
            left.remove(units[gone[-1]])
            state.put(zone, revealed=tuple(left))
        state.tell(
            f"{zone}: back to the Underground: {listed(gone) or 'no Islamist, since none is there'} {self._cited}."
        )

    def _place_allies(self, zone: str, wanted: int) -> None:
        """11.2(4b), 11.5: they come face down and free, as far as the mix goes."""
        state = self._state
        left = state.read(_ALLIES_LEFT)
        count = min(wanted, whole(left)) if isinstance(left, Const) else wanted
        self._set_face_down(zone, state.position.face_down.get(zone, 0) + count)
        short = ", which is all that the mix has (11.5)" if count < wanted else f" {self._cited}"
        state.tell(f"{zone}: {counted(count, 'Northern Alliance counter')} placed face down{short}.")

    def _remove_allies(self, zone: str, wanted: int) -> Asking[None]:
        """Those face down go first. All go back among those that can be recruited, and cost nothing."""
        state, face_down = self._state, min(wanted, self._state.position.face_down.get(zone, 0))
        gone = [counted(face_down, "face-down counter")] if face_down else []
        self._set_face_down(zone, state.position.face_down.get(zone, 0) - face_down)
        for _ in range(wanted - face_down):
            position, units = state.position, state.components.units
            there = (name for name, at in position.places.items() if at == zone)
            allies = (name for name in there if units[name].contingent == "Northern Alliance")
            if not (names := sorted(allies, key=lambda name: (units[name].combat or 0, name))):
                break
            text = f"{self._name} {self._cited}: which ally leaves {zone}?"
            gone.append(name := (yield from choices.one_of(state, text, names, names[0])))
            places = {one: at for one, at in position.places.items() if one != name}
            state.change(places=places, reduced=position.reduced - {name})
        state.tell(f"{zone}: off the map: {listed(gone) or 'no ally, since none is there'} {self._cited}.")

    def _set_face_down(self, zone: str, count: int) -> None:
        stacks = {**self._state.position.face_down, zone: count}
        self._state.change(face_down={at: left for at, left in stacks.items() if left})
