"""What exact odds settle: courting the Gulf Allies (17.4), and sharing out Strike Points (13.2.3)."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache

from ..chance.decisions import Move, Outcome, Payoff, Result, Stop
from ..engine.turn import Turn
from ..logic.evaluate import number, substitute
from ..logic.terms import TRUE, Number, Term, term
from ..rulebook.messages import counted, listed
from . import facts
from .book.forces import GULF_ALLIES
from .orders import FORMS, STRIKE_POINTS
from .rules.naval import strikes
from .rules.scenarios import gulf_allies as gulf

Standings = tuple[str, ...]
_NEXT_ROLL = {"neutral": (gulf.BASES, "bases", "refused"), "bases": (gulf.FULL, "full", "bases-only")}
"""For each standing that has a roll to come: what it is for, and the standings after success and failure."""
_FACES = tuple(map(str, gulf.D10))


class GulfRolls:
    """Be certain of so many bases and full interventions for the fewest VP; or, on a budget, be as sure as one can."""

    rule, verbs = "17.4.1", ()
    leaves_out = "Each roll is made once, in any order. Only the VP awarded for these rolls are counted."

    def __init__(self, table: Turn, bases: int, full: int, budget: int | None) -> None:
        self._bases, self._full, self._capped = bases, full, budget is not None
        wanted = (
            listed([*[counted(bases, "base")] * bool(bases), *[counted(full, "full intervention")] * bool(full)])
            or "nothing"
        )
        self.objective = f"the fewest VP on average that make sure of {wanted}"
        self.figures: tuple[str, ...] = ("-average VP awarded",)
        if budget is not None:
            self.objective = f"the best chance of {wanted} within {budget} VP, and then the fewest VP on average"
            self.figures = ("chance", *self.figures)
        known = {flag: table.read(holds) for flag, holds in gulf.IN_THIS_GAME.items()}
        self._agrees = substitute(table.rules.expand(gulf.agrees), known)
        self._chance = cache(self._chance_to_agree)
        self._totals_kept = table.read(facts.VP_STATED()) is TRUE
        self.start = tuple(str(table.board.fact(facts.GULF_STANDING, (ally,))) for ally in GULF_ALLIES), budget

    def moves(self, state: tuple[Standings, int | None]) -> Iterator[Move]:
        standings, left = state
        for at, ally in enumerate(GULF_ALLIES):
            if standings[at] in _NEXT_ROLL and not self._met(standings):
                what, *afterwards = _NEXT_ROLL[standings[at]]
                award, chance = 0, Fraction(0)
                while chance < 1 and (left is None or award <= left):
                    chance = self._chance(ally, what, award)
                    spare = None if left is None else left - award
                    ends = [((*standings[:at], one, *standings[at + 1 :]), spare) for one in afterwards]
                    good = int(chance * len(_FACES))
                    results = (
                        Result("it agrees", chance, ends[0], ("agrees", "yes", *_FACES[:good])),
                        Result("it refuses", 1 - chance, ends[1], ("refuses", "no", *_FACES[good:])),
                    )
                    roll = "which is certain" if chance == 1 else f"needing {chance * len(gulf.D10) - 1} or less"
                    if chance:
                        text = f"Award {award} VP, and ask {ally} for {what}, {roll}"
                        yield Move(text, (0, -award)[not self._capped :], tuple(one for one in results if one.chance))
                    award += 1

    def stop(self, state: tuple[Standings, int | None]) -> Stop | None:
        if self._met(state[0]):
            return Stop("done", (1, 0) if self._capped else (0,))
        return Stop("give up", (0, 0)) if self._capped else None

    def outcome(self, state: tuple[Standings, int | None], payoff: Payoff) -> Outcome:
        awarded, pairs = -payoff[-1], zip(GULF_ALLIES, self.start[0], state[0], strict=True)
        choices: dict[str, object] = {"gulf": {ally: new for ally, old, new in pairs if new != old}}
        choices |= {"gulf_vp": f"+{awarded}"} if awarded else {}
        totals = {"vp": {"non_allied": f"+{awarded}"}} if self._totals_kept else {}
        return Outcome({"choices": choices, **totals}, awarded)

    def _met(self, standings: Standings) -> bool:
        """A full intervention is a base too."""
        bases = sum(standing in ("bases", "bases-only", "full") for standing in standings)
        return bases >= self._bases and standings.count("full") >= self._full

    def _chance_to_agree(self, ally: str, what: str, award: int) -> Fraction:
        given: dict[Term, Term] = {gulf.asked: term(ally), gulf.asked_for: term(what), gulf.vp_awarded: term(award)}
        rolls = (substitute(self._agrees, given | {gulf.die: term(roll)}) for roll in gulf.D10)
        return Fraction(sum(agrees is TRUE for agrees in rolls), len(gulf.D10))


class SsmStrikes:
    """Share Strike Points among Detected SSMs, to destroy the most on average. All strikes are declared first."""

    rule, verbs = "13.2.3", (FORMS[STRIKE_POINTS].verb,)
    objective = "the average number of SSM markers destroyed"
    figures = ("average SSM markers destroyed", "-Strike Points used")

    def __init__(
        self, table: Turn, points: int, damage: Sequence[int], air_defence: Mapping[int, Number] | None
    ) -> None:
        """`air_defence` has the chance of each number of Strike Points that a strike loses to it."""
        self._damage = damage
        self._losses = air_defence or {0: 1}
        self._results = table.rules.expand(strikes.DAMAGE())
        self._kills = cache(self._chance_to_destroy)
        self.leaves_out = "" if air_defence else "Air defence fire is left out, since its table is not entered."
        self.start = 0, min(points, strikes.MOST_POINTS * len(damage))

    def moves(self, state: tuple[int, int]) -> Iterator[Move]:
        at, left = state
        for points in range(min(left, strikes.MOST_POINTS) + 1) if at < len(self._damage) else ():
            chance = self._kills(points, self._damage[at])
            act = (
                f"{counted(points, 'Strike Point')}, with a chance of {float(chance):.0%} to destroy it"
                if points
                else "no strike"
            )
            text = f"Marker {at + 1} ({'damaged' if self._damage[at] else 'undamaged'}): {act}"
            yield Move(text, (chance, -points), (Result("then", 1, (at + 1, left - points)),))

    def stop(self, state: tuple[int, int]) -> Stop | None:
        return Stop("done", (0, 0)) if state[0] == len(self._damage) else None

    def _chance_to_destroy(self, points: int, damage: int) -> Number:
        def destroys(left: int, roll: int) -> bool:
            done = number(substitute(self._results, {strikes.points: term(left), gulf.die: term(roll)}))
            return left > 0 and damage + done >= strikes.DAMAGE_TO_DESTROY

        each = (
            (chance, sum(destroys(points - lost, roll) for roll in gulf.D10)) for lost, chance in self._losses.items()
        )
        return sum((chance * Fraction(ways, len(gulf.D10)) for chance, ways in each), Fraction(0))
