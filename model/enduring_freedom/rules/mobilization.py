"""11: mobilizing units, building FOBs, recruiting allies and buying assets."""

from ...logic.terms import Term, ceiling, larger, total
from ...rulebook.chapter import Chapter
from ...rulebook.orders import Weight
from ...rulebook.symbols import NOW, OPENING, Census, Value
from .. import facts
from .. import vocabulary as v
from ..components import ASSETS
from ..orders import ASSET_NOUNS, BUY, DEMOBILIZE, MOBILIZE, RECRUIT
from ..vocabulary import Order, place, unit
from .netwar_points import ASSET_BILL, NP_SPENT

chapter = Chapter(Order)

FRACTIONS = chapter.ruling(
    "fractions",
    ("11.1",),
    "How are fractional prices rounded?",
    {"by-kind": "Each kind of asset is totalled, then rounded up.", "together": "One total is rounded up."},
)
IRANIANS = chapter.ruling(
    "iranian-mobilization",
    ("9.1", "11.2"),
    "Iranian units are said to enter by mobilization, yet have no place to deploy. Can they be bought?",
    {
        "never": "No: only US and NATO units deploy in Staging Areas.",
        "staging-area": "Yes, into a Staging Area, from turn 1.",
    },
)

chapter.ruling(
    "activation",
    ("11.2",),
    "Units deploy in an activated Staging Area, and nothing says what activates one. Which are?",
    {"all": "All of them, always."},
)

_ROUNDED = FRACTIONS.chosen(*FRACTIONS.choices)
_allies = larger(facts.ALLY_MIX(), facts.ALLIES_LISTED())
_bills = [
    *(facts.ASSET_COST(asset) * v.ON_THE_BILL[asset](NOW) for asset in ASSETS),
    facts.RECRUIT_COST() * v.ON_THE_BILL["recruit"](NOW),
]


@chapter.charge("11.1", MOBILIZE)
def units_are_paid_for(order: Order) -> list[Weight]:
    """A unit costs its price in NP."""
    return [Weight(v.SPENT, None, order.unit.cost)]


def pay_for_assets(rule: str, bill: Value, each_kind: list[Term]) -> None:
    """The book gives fractional prices and no way to round them, so each way is a ruling."""
    for amount, text, added_by in (
        (total(map(ceiling, each_kind)), "Each kind of asset is totalled and rounded up.", FRACTIONS.chosen("by-kind")),
        (ceiling(total(each_kind)), "All the assets are totalled and rounded up once.", FRACTIONS.chosen("together")),
    ):
        chapter.case(rule, bill, amount, added_by=added_by).always(text)
    text = "Assets and recruits cost their price, which may be a fraction."
    chapter.case(rule, bill, total(each_kind), dropped_by=_ROUNDED).always(text)


pay_for_assets("11.1", ASSET_BILL, _bills)


@chapter.purpose("11.1", "units worth {gain} NP more than was paid come into play", turns=3)
def nothing_for_nothing() -> Term:
    """No unit comes into play unpaid for."""
    worth = Census("price", unit.cost)
    return worth(NOW) - worth(OPENING) - NP_SPENT


@chapter.premise("11.5", MOBILIZE, "{unit} is already in play, in {origin}, and the mix has only the one counter")
def one_counter_once(order: Order) -> Term:
    """A counter that is in play cannot be mobilized again."""
    return order.origin.in_play


@chapter.premise("12.2", MOBILIZE, "{unit} has been eliminated, and cannot come back")
def the_eliminated_stay_out(order: Order) -> Term:
    """An eliminated unit never returns."""
    return order.origin.eliminated_box


@chapter.premise("11.2", (MOBILIZE, RECRUIT), "Coalition units cannot deploy in the {target}")
def deployment_is_on_the_map(order: Order) -> Term:
    """Units deploy on the map."""
    return ~order.target.in_play


@chapter.permission("11.2(1)", MOBILIZE, "{unit} is not a US or NATO unit, so it has no place to deploy")
def into_staging_areas(order: Order) -> Term:
    """US and NATO units deploy in a Staging Area."""
    return order.unit.us_or_nato & ~order.unit.fob & order.target.staging_area


@chapter.ban("11.2(1)", MOBILIZE, "{unit} must deploy in a Staging Area, not in {target}", restates=True)
def not_into_afghanistan(order: Order) -> Term:
    """No unit deploys in Afghanistan but a FOB or a Northern Alliance recruit."""
    return ~order.unit.fob & ~order.unit.northern_alliance & ~order.target.staging_area


@chapter.ban(
    "11.2(1)",
    MOBILIZE,
    "{unit} is Iranian, and only US and NATO units deploy in Staging Areas",
    added_by=IRANIANS.chosen("never"),
)
def no_iranians(order: Order) -> Term:
    """Iranian units cannot be bought."""
    return order.unit.iranian & ~order.unit.fob


@chapter.promise("9.1", MOBILIZE, dropped_by=IRANIANS.chosen("never"), missing="the events of 29.0")
def iranians_enter_by_mobilization(order: Order) -> Term:
    """Iranian units enter play by mobilization."""
    return order.unit.iranian & ~order.unit.fob


@chapter.permission("9.1", MOBILIZE, added_by=IRANIANS.chosen("staging-area"))
def iranians_into_staging_areas(order: Order) -> Term:
    """Iranian units deploy in a Staging Area."""
    return order.unit.iranian & order.target.staging_area


def _building_site(order: Order) -> Term:
    return order.target.zone & order.target.has(v.ENGINEERS, v.MOBILIZATION)


@chapter.permission("11.2(2)", MOBILIZE)
def building_a_fob(order: Order) -> Term:
    """A FOB can be built in a zone with an engineer, and works at once."""
    return order.unit.fob & _building_site(order)


@chapter.ban(
    "11.2(2)",
    MOBILIZE,
    "{unit} is a FOB, which needs a zone with an engineer in it, and {target} is not one",
    restates=True,
)
def fobs_need_an_engineer(order: Order) -> Term:
    """A FOB is built nowhere else."""
    return order.unit.fob & ~_building_site(order)


@chapter.fault("11.2(2)", "{unit} is a FOB, which stands in Afghanistan and not in {place}")
def fobs_stand_in_afghanistan() -> Term:
    """No FOB is ever in a Staging Area."""
    return unit.fob & place.staging_area


chapter.permission("11.2(3)", BUY).always("Assets that are bought are ready at once.")


@chapter.permission("11.2(4)", RECRUIT, "Recruits need a zone with a SOF unit in it, and {target} is not one")
def recruiting(order: Order) -> Term:
    """Northern Alliance units can be recruited, face down, in a zone with a SOF unit."""
    return order.target.zone & order.target.has(v.SPECIAL_FORCES, v.MOBILIZATION)


@chapter.ban("11.2(4)", MOBILIZE, "{unit} cannot be picked: Northern Alliance units are drawn blind, with `recruit`")
def recruits_are_drawn_blind(order: Order) -> Term:
    """A Northern Alliance counter is drawn at random, never chosen."""
    return order.unit.northern_alliance


@chapter.permission("11.4", DEMOBILIZE, "{unit} is not a FOB, and only FOBs can be demobilized")
def removing_a_fob(order: Order) -> Term:
    """A FOB can go back to the Mobilization Box, for no refund. Removal comes before building."""
    return order.unit.fob


@chapter.ban("11.4", MOBILIZE, "{unit} was demobilized this turn, and cannot be rebuilt before the next")
def not_rebuilt_at_once(order: Order) -> Term:
    """A FOB that was removed waits until the next turn to be rebuilt."""
    return order.unit.demobilized


for _asset, _noun in ((asset, ASSET_NOUNS[asset]) for asset in ASSETS):
    _used_in_earlier_turns = v.COMMITTED[_asset](v.DEMOBILIZATION)
    _in_use = facts.READY(_asset) + v.BOUGHT[_asset](NOW) - _used_in_earlier_turns
    chapter.limit("11.5", f"The mix has {{bound:{_noun}}}, and those ready or bought come to {{load}}").at_most(
        _in_use, facts.ASSET_MIX(_asset), f"The {_noun}s ready and bought cannot outnumber those in the counter mix."
    )


@chapter.fault(
    "11.5",
    "The mix has {mix:Northern Alliance counter}, and the position uses {drawn}",
    {"mix": _allies, "drawn": facts.ALLIES_DRAWN()},
)
def allies_within_the_mix() -> Term:
    """Where the size of the Northern Alliance mix is stated, no more of its counters are in use."""
    return facts.ALLY_MIX_STATED() & (facts.ALLIES_DRAWN() > _allies)


@chapter.limit("11.5", "The mix has {bound:Northern Alliance counter} left to draw, and these orders recruit {load}")
def allied_mix() -> tuple[Term, Term]:
    """Recruits come from the Northern Alliance counters that are neither on the map nor eliminated."""
    return v.RECRUITS(NOW), larger(_allies - facts.ALLIES_DRAWN(), 0)
