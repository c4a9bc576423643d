"""The points on the Game Information Display: what each scenario allots, and the limit that they set on orders."""

from collections.abc import Iterator

from ...core.clauses import Limit
from ...core.symbols import NOW, Tally
from ...logic.terms import TRUE, Term, if_, term, total
from .. import facts
from ..book.options import INTERVENTION_OPTIONS
from ..book.scenario import BookScenario, Gain
from ..book.scenarios import SCENARIOS
from ..vocabulary import advanced, intervenes, playing, taken, turn

HOLDER = {"allied": "US", "non_allied": "Iran"}
"""Who holds the points that belong to a whole side."""
IRANS_WARHEADS = 3
"""16.11."""
_GAINS: dict[str, Gain] = {
    "airmobile": "airmobile points",
    "cruise": "cruise missile points",
    "ballistic": "ballistic missile points",
    "nuclear": "nuclear points",
    "ssm": "ssm points",
}


def in_hand(holder: str, what: str) -> Term:
    """As the file says. Failing that, as the book says where it can, and otherwise unknown."""
    by_the_book = {
        "airmobile": ~advanced | (facts.TURN() <= 1),  # They are not used up, and the Standard schedules are printed.
        "strike": playing(one for one in SCENARIOS.values() if one.strike_points),
        "chemical": taken("16.8") <= 0,
    }.get(what, facts.TURN() <= 1)
    printed = total(if_(playing([one]), total(_allotted(one, holder, what)), 0) for one in SCENARIOS.values())
    return if_(by_the_book & ~facts.POINTS_STATED(holder, what), printed, facts.POINTS_LEFT(holder, what))


def _allotted(scenario: BookScenario, holder: str, what: str) -> Iterator[Term]:
    if gain := _GAINS.get(what):
        own = (points for side, points in scenario.allocations.items() if HOLDER[side] == holder)
        yield from (term(points.get(gain, 0)) for points in own)
        for row in (row for row in scenario.entries if row.nation == holder and gain in row.gains):
            joined = intervenes(holder, row.level) if holder in INTERVENTION_OPTIONS else TRUE
            yield if_(joined & (turn > row.turn), row.gains[gain], 0)
    yield {
        ("US", "strike"): term(scenario.strike_points or 0),
        ("Iran", "reserves"): term(scenario.patrol_boat_reserves),
        ("Iran", "submarines"): term(scenario.submarine_threat),
        ("Iran", "nuclear"): if_(taken("16.11") >= 1, IRANS_WARHEADS, 0),
    }.get((holder, what), term(0))


def within_points(rule: str, used: Tally, holder: str, what: str, name: str) -> Limit:
    return Limit(
        rule=rule,
        text=f"{holder} can use no more {name}s than it has.",
        load=used(NOW),
        bound=in_hand(holder, what),
        says=f"{holder} has {{bound:{name}}}, and these orders need {{load}}; `points` can say otherwise",
    )
