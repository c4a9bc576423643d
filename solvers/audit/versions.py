"""Do two versions of a user's game allow the same orders? Both are read on one sample board."""

from __future__ import annotations

from itertools import product

from ...model.dataclass import dataclass
from ...model.engine.game import rules_of
from ...model.engine.situation import Sample, SamplePosition, Size, WitnessFile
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


def sizes_to_compare(first: Sample, second: Sample) -> dict[Size, set[str]]:
    """The boards that it takes to try each rule that differs with any one other, and the rules that need each."""
    statements = (rules_of(side.scenario).statements for side in (first, second))
    said = [
        {(one.rule, one.text) for one in some if one.text and not isinstance(one, Effect | Intent)}
        for some in statements
    ]
    edited = {rule for rule, _ in said[0] ^ said[1]}
    sides = zip((first, second), said, strict=True)
    needs = [(rule, side.needs.get(rule, {})) for side, texts in sides for rule, _ in texts]
    sizes: dict[Size, set[str]] = {}
    for (rule, need), (_, other) in product((one for one in needs if one[0] in edited), needs):
        sizes.setdefault(first.size_for([need, other]), set()).add(rule)
    return sizes


def _beyond_the_sample(first: Sample, second: Sample) -> str:
    """Why the two could still differ in play, though they agree on the sample."""

    def declared(sample: Sample) -> set[object]:
        return {(trait, fact.domain) for fact, trait in sample.traits.items()}

    sizes = sizes_to_compare(first, second)
    if large := sorted({rule for size, rules in sizes.items() if not size.within(first.size) for rule in rules}):
        return f"it can take more places or units than that to show what {listed(large)} changes"
    shapes = [
        {one.text for one in side.scenario.game.statements if getattr(one, "path_rule", None)}
        for side in (first, second)
    ]
    return (
        "the two declare their attributes or paths differently"
        if shapes[0] != shapes[1] or declared(first) != declared(second)
        else ""
    )
