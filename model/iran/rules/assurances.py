"""What the book requires, or says is always allowed or possible, where `check` needs only the bans beside it.

The audit holds each of these against the other rules. A permission that is just as firm is an `assurance` in its own
chapter.
"""

from ...logic.terms import any_of
from ...rulebook.chapter import Chapter
from ...rulebook.symbols import ORIGIN, TARGET
from .. import facts, orders
from ..book import places
from ..book.forces import GULF_ALLIES
from ..vocabulary import Order, place, unit
from .logistics.arrivals import placed_by_its_sort

chapter = Chapter(Order)
order = Order(1)
origin, target = order.origin, order.target

_ENTERING = (orders.PLACE, orders.ARRIVE)
_IN_THE_SCENARIO = ("8.1", "14.3.9", "16", "17")
"""The rules on whether a unit enters play at all, and when."""
_prc_ship = unit.naval & unit.nation.is_("PRC")
_diego_garcia = target.name.is_(places.DIEGO_GARCIA) & target.holding_box & ~target.gulf_box
_no_gulf_ally = ~any_of(facts.GULF_STANDING(ally).is_("full") for ally in GULF_ALLIES)

chapter.duty("8.4.5", _ENTERING, saving=(*_IN_THE_SCENARIO, "13.6")).when(
    unit.aircraft
    & unit.nation.is_("Russia")
    & unit.unlimited_range
    & target.name.is_(places.RUSSIA_PRC_BASING)
    & target.basing_box
    & ~target.gulf_box,
    "A Russian aircraft of unlimited range must be placed in the Russia/PRC box, once its scenario brings it.",
)
chapter.duty("8.3", orders.ARRIVE, saving=_IN_THE_SCENARIO).when(
    unit.naval & unit.allied & target.name.is_(places.INDIAN_OCEAN) & target.sea_box,
    "An Allied ship that is a reinforcement must arrive in the Indian Ocean.",
)
chapter.duty("6.2.7.1", orders.ARRIVE, saving=(*_IN_THE_SCENARIO, "6.2.7.1")).when(
    unit.western & (unit.ground | unit.helicopter) & placed_by_its_sort & _no_gulf_ally & _diego_garcia,
    "With no Gulf Ally in the war, troops that arrive in a Holding Box must use Diego Garcia.",
)
chapter.exemption("8.2.1.1", orders.ARRIVE, saving=("1.0", "8.3")).when(
    place.holding_box, "Port capacity does not limit arrivals in a Holding Box."
)
chapter.exemption("14.3.3.1", orders.NUCLEAR.where(side="allied"), saving=("14.3.2",)).always(
    "The Allies place as many markers in a turn as they have points for."
)

for _kind in (orders.SEALIFT, orders.PARADROP, orders.AIRMOBILE, orders.REBASE):
    chapter.regardless("6.2.1", _kind, facts.OUT_OF_USE(ORIGIN), facts.DESTROYED(ORIGIN)).when(
        origin.holding_box & ~unit.aircraft,
        f"Damage in a Holding Box makes no difference to a `{_kind.name}` order from it.",
    )

chapter.promise("6.1.1", orders.PARADROP).when(target.island, "A paradrop can land on an island.")
chapter.promise("6.1.1", orders.SEALIFT).when(target.island, "Sea Transport can go to a friendly island.")
chapter.promise("6.2.7", orders.SAIL).when(
    _prc_ship & target.name.is_(places.INDIAN_OCEAN), "The PRC's SAG can enter the Indian Ocean."
)
chapter.promise("13.3.1", orders.SUPPORT).when(
    unit.aircraft & unit.range.is_("medium") & origin.name.is_(places.CARRIER_BASING),
    "A carrier aircraft of medium range can fly combat support.",
)
for _kind in orders.CRUISE.where(phase=1):
    chapter.promise("6.2.7.1", _kind).when(
        ~unit.allied & _diego_garcia, "Russian or PRC cruise missiles can attack Diego Garcia."
    )
for _kind in orders.STRIKE.where(phase=1, alone=False):
    chapter.promise("6.2.6", _kind).when(
        ~unit.allied & target.gulf_holding_box, "The installations in a Gulf Ally's Holding Box can be struck."
    )
for _kind in (*orders.STRIKE.where(phase=1, alone=False), *orders.CRUISE.where(phase=1), *orders.BALLISTIC[:1]):
    chapter.promise("5.5.3.4.2", _kind).when(
        facts.KNOWN_SSMS(TARGET) >= 1, f"A Detected SSM marker is open to a `{_kind.name}` order, as to any strike."
    )
