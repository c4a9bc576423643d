"""Whether two sets of rules allow the same orders."""

from __future__ import annotations

from dataclasses import replace

from ...scenarios.auditing.sample_boards import in_words, samples_of
from ...scenarios.language.rulings import AS_WRITTEN
from ...scenarios.text.errors import refusal
from ...solvers.audit.compare import differences, proved_alike
from ...solvers.audit.findings import Unsettled
from ...solvers.audit.own_game import bound_of
from ...solvers.audit.symbolic import MOST_BYSTANDERS, MOST_ORDERS
from ...solvers.audit.versions import MOST_TURNS, disagreement, sizes_to_compare
from ...solvers.backends.z3_facts import Undecided
from ..files import Scenario
from .answers import CompareAnswer, Witness
from .findings import INVENTED, orders_in
from .searching import UNDECIDED, VALUES
from .subject import Subject


def compare(first: str | Scenario, second: str | Scenario) -> CompareAnswer:
    """An order that is legal under one subject's rules and not under the other's, or a proof that there is none.

    The second may also be `default` or `as-written`, for the first's game with those rulings.
    """
    own = Subject(first)
    if second in ("default", AS_WRITTEN):
        board = own.source.sections("components", "position") if own.is_own_game else {}
        second = Scenario(own.read({"rulings": {} if second == "default" else second, **board}))
    sides = own, Subject(second)
    if all(side.is_own_game for side in sides):
        return _compare_versions(sides)
    if sides[1].definition.game.name != own.definition.game.name:
        games = f"one is for {own.definition.game.title}, and the other for {sides[1].definition.game.title}"
        raise refusal(f"Only rules for one game can be compared: {games}.")
    try:
        return _compare(sides)
    except Undecided:
        return CompareAnswer(same=None, notes=[UNDECIDED])
    except Unsettled:
        bound = f"single orders, and up to {MOST_ORDERS} against a limit, among up to {MOST_BYSTANDERS} other units"
        doubt = f"The checker confirmed no difference in {bound}. The house rules read sets, so there may be one."
        return CompareAnswer(same=None, bound=bound, notes=[doubt])


def _compare_versions(sides: tuple[Subject, Subject]) -> CompareAnswer:
    sources = [side.source for side in sides]
    first, second = samples_of(sources, sizes_to_compare(*samples_of(sources)))
    bound = bound_of(first, MOST_TURNS)
    notes = [f"Only rules are compared, and not the files' components or positions. {VALUES}"]
    try:
        found = disagreement(first, second)
    except Unsettled as reason:
        return CompareAnswer(same=None, bound=bound, notes=[f"The search was over {bound}, but {reason}.", *notes])
    except Undecided:
        return CompareAnswer(same=None, notes=[UNDECIDED])
    if found is None:
        return CompareAnswer(same=True, bound=bound, notes=notes)
    texts = " ".join(one.text for sample in (first, second) for one in sample.scenario.game.statements)
    texts += " ".join(one.text for sample in (first, second) for one in sample.scenario.house_rules)
    return CompareAnswer(
        same=False,
        legal_under="first" if found.legal_under_first else "second",
        orders=orders_in(found.file),
        refusal=found.refusal,
        witness=Witness(in_words(found.file.data, texts), found.file.data),
        notes=[INVENTED],
    )


def _compare(sides: tuple[Subject, Subject]) -> CompareAnswer:
    describe = sides[0].definition.game.describe
    sets = [side.source.sets_read() for side in sides]
    if sides[0].sections == sides[1].sections:
        return CompareAnswer(same=True)
    counting = any(one.counting for one in sets)
    unconfirmed: CompareAnswer | None = None
    for difference in differences(sides[0].scenario, sides[1].scenario, counting):
        situation = difference.situation
        allowing, refusing = sides if difference.legal_under_first else sides[::-1]
        answer = CompareAnswer(
            same=False,
            legal_under="first" if difference.legal_under_first else "second",
            orders=[describe(one, situation.origins.get(one.unit or "")) for one in situation.orders],
            witness=Witness(situation.in_words(), None),
            stand_ins="Stand-ins: the counters and places in the witness are invented, and are not the game's own.",
        )
        unconfirmed = unconfirmed or answer
        if sections := allowing.sections_for(situation):
            allowed, refused = allowing.verdict(sections), refusing.verdict(sections)
            if allowed and refused and allowed.verdict == "legal" and refused.violations:
                witness = Witness(situation.in_words(), allowing.file(sections))
                return replace(answer, refusal=refused.violations[0].message, witness=witness)
    if unconfirmed and not counting:
        return unconfirmed
    if unconfirmed or any(one.tied or one.wide for one in sets):
        raise Unsettled
    if proved_alike(sides[0].scenario, sides[1].scenario):
        return CompareAnswer(same=True)
    bound = f"No single order tells them apart, nor do up to {MOST_ORDERS} of one kind against a limit at one place."
    return CompareAnswer(same=None, notes=[f"{bound} Their prices or limits differ, so other orders may."])
