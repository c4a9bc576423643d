"""5.2.2: the Replacement Points that are in hand, that packets bring, and that are lost with them."""

from ....logic.terms import ONE, Term, if_, larger, total
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Kind, Weight
from ....rulebook.symbols import NOW, PLACE, UNIT, Step, Survey, Tally
from ... import facts
from ...components import NATIONS
from ...logistics import BRINGS, SOME_PACKET_BRINGS
from ...orders import RAISE, REPLACE
from ...presence import in_play
from ...vocabulary import PACKETS, REINFORCEMENT, VP_PAID, Order, unit

chapter = Chapter(Order)

_USED, _GAINED, _LOST = (
    {nation: Tally(f"{nation} Replacement Points {what}", lasting=True) for nation in NATIONS}
    for what in ("used", "gained", "lost")
)


def _income(nation: str, moment: Step) -> Term:
    brought = Survey(
        f"{nation} Replacement Points in a turn, at {moment.name}",
        if_(in_play(PLACE, moment), BRINGS(PLACE, nation), 0),
    )
    return if_(SOME_PACKET_BRINGS(nation), brought(moment), 0)


def saved(nation: str, moment: Step = NOW) -> Term:
    """Without this turn's."""
    return facts.REPLACEMENTS(nation) + _GAINED[nation](moment) - _LOST[nation](moment) - _USED[nation](moment)


_incomes = {nation: _income(nation, REINFORCEMENT) for nation in NATIONS}
_losses = {
    nation: if_((_income(nation, PACKETS) >= 1) & (income <= 0), larger(saved(nation, PACKETS), 0), 0)
    for nation, income in _incomes.items()
}
CARRIED = tuple(
    Weight(tallies[nation], None, amounts[nation])
    for tallies, amounts in ((_GAINED, _incomes), (_LOST, _losses))
    for nation in NATIONS
)


def _paid_in_points(kind: Kind, points: Term) -> None:
    @chapter.charge("5.2.2", kind)
    def by_nationality(order: Order) -> list[Weight]:
        """The points are of the unit's nationality, and each gives the insurgents the scenario's VP."""
        own = {nation: unit.nation.is_(nation) for nation in NATIONS}
        vp = total(if_(holds, facts.REPLACEMENT_VP(nation), 0) for nation, holds in own.items())
        used = (Weight(_USED[nation], None, if_(holds, points, 0)) for nation, holds in own.items())
        return [*used, Weight(VP_PAID, None, vp * points)]


_paid_in_points(REPLACE, facts.REPLACEMENT(UNIT))
_paid_in_points(RAISE, ONE)
for _nation, _used in _USED.items():
    _in_hand = saved(_nation, PACKETS) + _incomes[_nation] - _losses[_nation]
    chapter.limit(
        "5.2.2",
        f"There are {{bound}} {_nation} Replacement Points, and these orders need {{load}}",
        reading="A nation's unused points are lost when the last packet that brings it any is withdrawn.",
    ).at_most(
        _used(NOW),
        _in_hand + _used(PACKETS),
        f"No more Replacement Points are used than are in hand, for: {_nation}.",
    )
