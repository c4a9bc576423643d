"""6.3 and 6.9: SOF missions, and Electronic Detection."""

from ...core.chapter import Chapter
from ...core.orders import Weight
from ...core.symbols import NOW, TARGET, Tally
from ...logic.terms import ONE, Term, if_
from .. import facts
from ..orders import DETECT, SOF
from ..vocabulary import ACTIVE_DACS, HIDDEN_DACS, SOF_PLACED, SPECIAL_FORCES, STRIKES, Order, Place, place
from .combat import AMBUSHERS, ATTACKERS

chapter = Chapter(Order)

_MISSIONS, _SEARCHES = Tally("SOF missions"), Tally("searches")


def exposed(where: Place) -> Term:
    """The units that are Active in time for the strikes, if every search finds a DAC where there may be one."""
    sought, hiding = where.count(_SEARCHES, STRIKES), where.count(HIDDEN_DACS, STRIKES) + facts.UNSEEN(where.which)
    return where.count(ACTIVE_DACS, STRIKES) + if_(sought <= hiding, sought, hiding)


@chapter.permission("6.3.1", SOF["recon"], "{target} has no hidden insurgent for SOF to find")
def recon(order: Order) -> Term:
    """A recon looks for a hidden unit. It flips a DAC, and removes a PAC."""
    return order.target.hidden(SPECIAL_FORCES) >= 1


@chapter.permission("6.9", DETECT, "{target} has no hidden insurgent to detect")
def listening(order: Order) -> Term:
    """So does Electronic Detection."""
    return order.target.hidden(SPECIAL_FORCES) >= 1


@chapter.permission("6.3.2", SOF["raid"], "{target} has no Active insurgent for SOF to raid")
def raid(order: Order) -> Term:
    """A raid is on an Active unit."""
    return order.target.count(ACTIVE_DACS, SPECIAL_FORCES) >= 1


@chapter.permission("6.3.3", SOF["coin"], "{target} has neither a center nor an Installation for a COIN mission")
def coin(order: Order) -> Term:
    """A COIN mission is in a center or at an Installation. It can both recon and raid there."""
    return order.target.is_center | order.target.installation


@chapter.charge("6.3.3", SOF["coin"])
def staying_on(order: Order) -> list[Weight]:
    """The marker stays for the turn, against Terror and to help a clearing."""
    return [Weight(SOF_PLACED, TARGET, ONE)]


@chapter.charge("6.3.1", (SOF["recon"], SOF["coin"], DETECT))
def found_out(order: Order) -> list[Weight]:
    """A DAC that is found is Active, and so can be struck in the same turn."""
    return [Weight(_SEARCHES, TARGET, ONE)]


@chapter.charge("6.3", tuple(SOF.values()))
def a_marker_each(order: Order) -> list[Weight]:
    """Each mission takes a marker."""
    return [Weight(_MISSIONS, None, ONE)]


@chapter.limit("6.3", "The COIN side has {bound:SOF marker}, and these orders need {load}", unit="SOF marker")
def so_many_markers() -> tuple[Term, Term]:
    """There are only so many."""
    return _MISSIONS(NOW), facts.SOF_MARKERS()


@chapter.effect("6.3.4", "In the combat in {place}, SOF give the COIN side a DRM of up to {drm}", {"drm": place.sof()})
def in_combat() -> Term:
    """In a center, each marker can give the COIN units there one point of DRM."""
    return place.is_center & (place.count(ATTACKERS) + place.count(AMBUSHERS) >= 1) & (place.sof() >= 1)
