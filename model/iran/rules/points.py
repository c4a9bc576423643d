"""The points on the Game Information Display: what each scenario allots, and the limit that they set on orders."""

from collections.abc import Iterator
from functools import cache

from ...logic.terms import TRUE, ZERO, Term, if_, larger, term, total
from ...rulebook.clauses import Limit
from ...rulebook.symbols import LARGEST, NOW, Tally
from .. import facts
from ..book.options import INTERVENTION_OPTIONS
from ..book.scenario import BookScenario, Gain
from ..book.scenarios import SCENARIOS
from ..vocabulary import AIR_AND_NAVAL, MOVEMENT, TURNS_PASSED, advanced, intervenes, playing, taken, turn
from .naval.ships import warships_offshore
from .naval.ssm_sites import OF_EACH_SORT, allocated
from .scenarios.joining import takes_part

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
    "supply": "supply points",
}
HIGHEST_ROLL = 9
MISSILES_FROM_A_PATRON = 2
"""The Ballistic Missile Points that Russia or the PRC sends Iran in each turn (17.3.2.2)."""
AIR_POINTS_FOR_A_STRIKE_POINT = 2
"""Where the scenario gives the Strike Points (13.2)."""
STRIKE_POINTS_IN_A_TURN = 3
"""Where it does not (13.2.2)."""

strike_points_given = playing(one for one in SCENARIOS.values() if one.strike_points)
_patron = advanced & (intervenes("Russia") | intervenes("PRC"))


@cache
def allotted(holder: str, what: str) -> Term:
    """What the scenario's tables have given the nation by this turn."""
    printed = total(if_(playing([one]), total(_allotted(one, holder, what)), 0) for one in SCENARIOS.values())
    if (holder, what) == ("Iran", "reserves"):
        # 5.5.2.5: one is lost for every two destroyed ports.
        most = max(one.patrol_boat_reserves for one in SCENARIOS.values())
        return larger(printed - _pairs_in(facts.PORTS_DESTROYED(), most), 0)
    return printed


@cache
def most_possible(holder: str, what: str) -> Term:
    """The most that the nation can have. In an Advanced game, the Reinforcement card may add to some sorts."""
    printed, irans = allotted(holder, what), holder == "Iran"
    in_the_game = intervenes(holder) if holder in INTERVENTION_OPTIONS else TRUE
    reinforced = if_(advanced & (facts.TURN() > 1) & in_the_game, LARGEST, printed)
    rolled_for = if_(advanced | strike_points_given, printed, LARGEST)
    match what:
        case "airmobile" | "cruise" if not irans:
            return reinforced
        case "ballistic" if holder in HOLDER.values():
            return reinforced + (if_(_patron, MISSILES_FROM_A_PATRON, 0) if irans else ZERO)
        case "chemical" if irans:
            return if_(taken("16.8") >= 1, HIGHEST_ROLL, 0)
        case "ssm" if irans:
            return if_(allocated, larger(printed, OF_EACH_SORT), 0)
        case "air" if holder in HOLDER.values():
            return rolled_for
        case "strike" if holder == "US":
            return rolled_for + _converted(allotted(holder, "air"))
    return printed


def in_hand(holder: str, what: str) -> Term:
    """As the file says. Failing that, as the book says where it can, and otherwise unknown."""
    stated, left, most = facts.POINTS_STATED(holder, what), facts.POINTS_LEFT(holder, what), most_possible(holder, what)
    if what == "strike":
        return if_(stated & (TURNS_PASSED(MOVEMENT) <= 0), left, _strike_points(left))
    by_the_book = {
        "airmobile": ~advanced | (facts.TURN() <= 1),  # They are not used up, and the Standard schedules are printed.
        "chemical": taken("16.8") <= 0,
    }.get(what, facts.TURN() <= 1)
    at_first = if_(stated, left, if_(by_the_book, allotted(holder, what), _up_to(most, left)))
    if (holder, what) == ("Iran", "ballistic"):
        return at_first + if_(
            advanced & (takes_part("Russia") | takes_part("PRC")), TURNS_PASSED(MOVEMENT) * MISSILES_FROM_A_PATRON, 0
        )
    return at_first


def _up_to(most: Term, unknown: Term) -> Term:
    """The smaller of the two. A low ceiling is counted point by point, so that a refusal can give the range."""
    if most.high >= LARGEST:
        return if_(most <= 0, 0, unknown)
    return total(if_((most >= point) & (unknown >= point), 1, 0) for point in range(1, int(most.high) + 1))


def _strike_points(unknown: Term) -> Term:
    """The most that the Allies can have, by giving up all their Air Points."""
    stated, air = facts.POINTS_STATED("US", "air"), facts.POINTS_LEFT("US", "air")
    given = allotted("US", "strike") + _converted(
        if_(stated & (TURNS_PASSED(MOVEMENT) <= 0), air, allotted("US", "air"))
    )
    free = warships_offshore(AIR_AND_NAVAL) + STRIKE_POINTS_IN_A_TURN
    return if_(advanced, 0, if_(strike_points_given, given, if_(stated, free + air, larger(unknown, free))))


def _converted(air_points: Term) -> Term:
    most = max(points for one in SCENARIOS.values() for points in one.air_points.get("allied", ()))
    return _pairs_in(air_points, most // AIR_POINTS_FOR_A_STRIKE_POINT)


def _pairs_in(number: Term, most: int) -> Term:
    return total(if_(number >= 2 * pair, 1, 0) for pair in range(1, most + 1))


def _allotted(scenario: BookScenario, holder: str, what: str) -> Iterator[Term]:
    if gain := _GAINS.get(what):
        own = (points for side, points in scenario.allocations.items() if HOLDER[side] == holder)
        yield from (term(points.get(gain, 0)) for points in own)
        for row in (row for row in scenario.entries if row.nation == holder and gain in row.gains):
            joined = intervenes(holder, row.level) if holder in INTERVENTION_OPTIONS else TRUE
            yield if_(joined & (turn > row.turn), row.gains[gain], 0)
    if what == "air":
        for each_turn in (points for side, points in scenario.air_points.items() if HOLDER[side] == holder):
            yield from (if_(turn.equals(number), points, 0) for number, points in enumerate(each_turn, 1))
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
