"""6.3 and 6.9: SOF missions, and Electronic Detection."""

from ....logic.terms import ONE, Term, if_
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.symbols import NOW, TARGET, UNIT, Tally
from ... import facts
from ... import vocabulary as v
from ...fighting import AMBUSHED, DRMS, INSURGENT, SOF_DRM
from ...orders import DETECT, SOF
from ...vocabulary import Order, Place, place
from ..fighting.combat import ATTACKERS
from ..insurgents.ambush import ambush_in

chapter = Chapter(Order)

_MISSIONS, SEARCHES = Tally("SOF missions"), Tally("searches")


def exposed(where: Place) -> Term:
    """The units that are Active in time for raids and strikes, if every search finds a DAC where there may be one."""
    sought = where.count(SEARCHES, v.SOF_RAIDS)
    hiding = where.count(v.HIDDEN_DACS, v.SOF_RAIDS) + facts.UNSEEN(where.which)
    return where.count(v.ACTIVE_DACS, v.SOF_RAIDS) + if_(sought <= hiding, sought, hiding)


@chapter.permission("6.3.1", SOF.where(mission="recon"), "{target} has no hidden insurgent for SOF to find")
def recon(order: Order) -> Term:
    """A recon looks for a hidden unit. It flips a DAC, and removes a PAC."""
    return order.target.hidden(v.SPECIAL_FORCES) >= 1


@chapter.permission("6.9", DETECT, "{target} has no hidden insurgent to detect")
def listening(order: Order) -> Term:
    """So does Electronic Detection."""
    return order.target.hidden(v.SPECIAL_FORCES) >= 1


@chapter.permission("6.3.2", SOF.where(mission="raid"), "{target} has no Active insurgent for SOF to raid")
def raid(order: Order) -> Term:
    """A raid is on an Active unit."""
    return exposed(order.target) >= 1


@chapter.assurance(
    "6.3.3",
    SOF.where(mission="coin"),
    "{target} has neither a center nor an Installation for a COIN mission",
    saving=(),
)
def coin(order: Order) -> Term:
    """A COIN mission is in a center or at an Installation. It can both recon and raid there."""
    return order.target.is_center | order.target.installation


chapter.charge("6.3.3", SOF.where(mission="coin")).adds(
    [Weight(v.SOF_PLACED, TARGET, ONE)], "The marker stays for the turn, against Terror and to help a clearing."
)
chapter.charge("6.3.1", (SOF.where(mission=("recon", "coin")), DETECT)).adds(
    [Weight(SEARCHES, TARGET, ONE)], "A DAC that is found is Active, and so can be raided or struck in the same turn."
)
chapter.charge("6.3", SOF).adds([Weight(_MISSIONS, None, ONE)], "Each mission takes a marker.")
chapter.limit("6.3", "The COIN side has {bound:SOF marker}, and these orders need {load}", unit="SOF marker").at_most(
    _MISSIONS(NOW), facts.SOF_MARKERS(), "There are only so many."
)


for _fight, _figures, _sign, _fought in (
    ("a defence", INSURGENT, 1, place.count(ATTACKERS) >= 1),
    ("an ambush", AMBUSHED, -1, ambush_in(place, v.EVASION)),
):
    chapter.modifier(
        "6.3.4",
        _figures.drm,
        place.sof() * _sign,
        "SOF",
        "In the combat in {place}, SOF give the COIN side a DRM of up to {drm}",
        {"drm": place.sof()},
        reading="Every marker is used. A low roll favours the attackers.",
    ).when(
        place.is_center & _fought & (place.sof() >= 1),
        f"In {_fight} in a center, each marker can give the COIN units there one point of DRM.",
    )


@chapter.effect("6.3.3", "The clearing of {place} can be helped by {markers:SOF marker}", {"markers": place.sof()})
def in_a_clearing() -> Term:
    """A marker on a COIN mission can modify a Clearing Operation in its hex."""
    return v.LEADS(UNIT) & (place.sof() >= 1)


chapter.modifier("6.3.3", DRMS["clearing"], place.sof() * SOF_DRM(), "SOF").always(
    "The owner's chart gives each marker's DRM."
)
