"""Do two versions of a user's game allow the same orders? Both are read on one sample board."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import product

from ...model.engine.game import rules_of
from ...model.engine.situation import Sample, SamplePosition, WitnessFile
from ...model.logic.terms import Term, all_of
from ...model.rulebook.clauses import Effect
from ...model.rulebook.messages import listed
from ...model.rulebook.user_rules import Intent
from ..check.legality import check
from .findings import Unsettled
from .sample_turns import PositionFinder, SampleTurns, Unknowns, ever_larger

MOST_TURNS = 2
"""The second shows what the first leaves behind: income, and marks."""


@dataclass(frozen=True)
class Disagreement:
    """A file that one version accepts, and why the other does not."""

    file: WitnessFile
    legal_under_first: bool
    refusal: str


def disagreement(first: Sample, second: Sample) -> Disagreement | None:
    """None if there is none within the bound. Raises `Unsettled` if that is not proved, or says too little."""
    doubt = ""
    for turns in range(1, MOST_TURNS + 1):
        unknowns = Unknowns(first)
        both = SampleTurns(first, unknowns, turns), SampleTurns(second, unknowns, turns)
        finder = PositionFinder(unknowns, [*both[0].slots, *both[1].slots])
        for allowing, refusing in (both, both[::-1]):
            legal, others = _legal(allowing, refusing), _legal(refusing, allowing)
            refused = ~all_of(one for one in others if one not in legal)
            opening = refusing.legal_until(0)
            if position := finder.find(refused, *legal, *opening) or finder.find(refused, *legal):
                if found := _confirmed(position, allowing.sample, refusing.sample):
                    return Disagreement(found[0], allowing is both[0], found[1])
                doubt = "Z3 found a difference that the checker did not confirm"
    if doubt := doubt or _beyond_the_sample(first, second):
        raise Unsettled(doubt)
    return None


def _legal(own: SampleTurns, other: SampleTurns) -> dict[Term, None]:
    """What one version asks, which includes that no order is given that only the other has."""
    known = {slot.given for slot in own.slots}
    return dict.fromkeys([*own.legal_until(own.end), *(~one.given for one in other.slots if one.given not in known)])


def _confirmed(position: SamplePosition, allowing: Sample, refusing: Sample) -> tuple[WitnessFile, str] | None:
    verbs, last = {kind.name for kind in refusing.scenario.game.kinds}, refusing.scenario.board.last_turn
    for smaller in ever_larger(position, allowing.named):
        file, other = allowing.write(smaller), refusing.write(smaller)
        if file is None or check(file.scenario).verdict != "legal":
            continue
        if other and (violations := check(other.scenario).violations):
            return file, violations[0].message
        if lacking := [order.verb for order in position.orders if order.verb not in verbs]:
            return file, f"The other game has no `{lacking[0]}` order."
        if position.turn + file.scenario.turns - 1 > last:
            return file, f"The other game ends after turn {last}."
    return None


def _beyond_the_sample(first: Sample, second: Sample) -> str:
    """Why the two could still differ in play, though they agree on the sample."""

    def said(sample: Sample) -> set[tuple[str, str]]:
        statements = rules_of(sample.scenario).statements
        return {(one.rule, one.text) for one in statements if one.text and not isinstance(one, Effect | Intent)}

    def declared(sample: Sample) -> set[object]:
        return {(trait, fact.domain) for fact, trait in sample.traits.items()}

    changed = said(first) ^ said(second)
    needs = [(rule, side.needs.get(rule, {})) for side in (first, second) for rule in {one for one, _ in said(side)}]
    edited = {rule for rule, _ in changed}
    pairs = (pair for pair in product(needs, needs) if pair[0][0] in edited)
    large = [{one, other} for (one, own), (other, its) in pairs if not first.fits([own, its])]
    if large:
        alone = sorted({rule for rule, need in needs if not first.fits([need])})
        return f"{listed(alone or min(map(sorted, large)))} can need more places or units than that"
    shapes = [
        {one.text for one in side.scenario.game.statements if getattr(one, "path_rule", None)}
        for side in (first, second)
    ]
    return (
        "the two declare their attributes or paths differently"
        if shapes[0] != shapes[1] or declared(first) != declared(second)
        else ""
    )
