"""14.3, 16.8, 16.11 and 16.12: nuclear and chemical weapons, and the VP that they give away."""

from ....logic.terms import ONE, Term, if_, larger, total
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.parameters import STEP
from ....rulebook.symbols import NOW, TARGET, Tally
from ... import facts
from ...book.forces import COUNTERS
from ...book.options import CHEMICAL_VP
from ...orders import CHEMICAL, NUCLEAR, PHASE, SIDE, SIDES
from ...vocabulary import FORCES, STRIKES, VP_CONCEDED, Order, advanced, place, taken, unit
from ..points import HOLDER, within_points
from ..scenarios.choices import OPPONENT

chapter = Chapter(Order)

NUCLEAR_RATE = chapter.ruling(
    "nuclear-rate",
    ("14.3.3.1", "16.11"),
    "Iran is held to one nuclear marker in a turn, and also to one in a Strike Phase. Which is it?",
    {"turn": "One in a turn.", "phase": "One in each Strike Phase."},
)
AT_SEA_TARGETS = chapter.ruling(
    "nuclear-at-sea",
    ("14.3.3.1", "16.12"),
    "14.3.3.1 lets aerial delivery reach ships in an At Sea Box, and 16.12's own list does not. Does it?",
    {"no": "No.", "yes": "Yes."},
)

FULL_YIELD_VP, GULF_ALLY_VP = 10, 15
_FULL_YIELD_PERCENT = {"allied": 95, "non_allied": 30}
"""14.3.3.2: Iran needs 0 to 2. The Allies need 0 to 8, or else an even second roll."""
_BY_THE_ALLIES, _BY_IRAN = (NUCLEAR.where(side=side) for side in SIDES)
_USED = {side: Tally(f"{name} warheads", lasting=True) for side, name in SIDES.items()}
_THIS_TURN = {side: Tally(f"{name} nuclear attacks") for side, name in SIDES.items()}
_IN_A_PHASE = {phase: Tally(f"Iran's nuclear attacks in Strike Phase {phase}") for phase in STRIKES}
_ON_GULF_ALLIES, GASSED = Tally("nuclear attacks on Gulf Allies"), Tally("chemical attacks", lasting=True)


@chapter.ban("14.3", NUCLEAR, "A Standard game has no nuclear weapons")
def advanced_only(order: Order) -> Term:
    """Nuclear weapons belong to the Advanced game."""
    return ~advanced


@chapter.ban("14.3.1", _BY_IRAN, "Iran has nuclear weapons only with option 16.11")
def irans_program(order: Order) -> Term:
    """The non-Allied side has them only by option 16.11."""
    return taken("16.11", STRIKES[1]) <= 0


@chapter.ban("14.3.3.1", _BY_THE_ALLIES, "The Allies cannot use a nuclear weapon on the city in {target}")
def no_cities(order: Order) -> Term:
    """The Allies spare city hexes."""
    return facts.CITY(order.target.which)


@chapter.ban("16.11", _BY_IRAN, "Without option 16.12, Iran's warheads reach only land hexes, not {target}")
def ground_delivery(order: Order) -> Term:
    """Without aerial delivery, Iran's go only to land hexes."""
    return ~order.target.land_hex & (taken("16.12", STRIKES[1]) <= 0)


@chapter.ban("16.12", _BY_IRAN, "Aerial delivery does not reach {target}", dropped_by=AT_SEA_TARGETS.chosen("yes"))
def aerial_delivery(order: Order) -> Term:
    """It adds all-sea hexes, islands, Inshore Boxes and the Gulf Allies' Holding Boxes."""
    return order.target.sea_box & ~order.target.inshore


@chapter.ban("14.3.1", _BY_THE_ALLIES, "The Allies have no nuclear release; once they do, say `nuclear_release: true`")
def release(order: Order) -> Term:
    """The Allies need a release, which follows a chemical attack or an Iranian warhead of full yield."""
    return ~facts.NUCLEAR_RELEASE() & (GASSED(STEP) <= 0)


@chapter.assurance(
    "14.3.3.1",
    _BY_THE_ALLIES,
    "{target} has no Detected enemy unit or enemy installation to attack",
    saving=("14.3", "17"),
)
def allied_targets(order: Order) -> Term:
    """An Allied target is a hex with Detected enemy units, or an enemy installation in Iran or an Off Map Zone."""
    target = order.target
    forces = target.count(FORCES["non_allied"], STEP) >= 1
    works = ~target.allied & (target.off_map_zone | (target.in_iran & target.has_an_installation))
    return (target.hex & forces & target.detected) | works


@chapter.assurance(
    "14.3.3.1",
    _BY_IRAN,
    "{target} has no Detected enemy unit or enemy installation to attack",
    saving=("14.3", "16.11", "17"),
)
def irans_targets(order: Order) -> Term:
    """Iran's are those, and an island, a Detected ship, or a Gulf Ally's Holding Box."""
    target = order.target
    forces = target.count(FORCES["allied"], STEP) >= 1
    works = target.allied & target.in_iran & target.has_an_installation
    return ((target.hex | target.sea_box) & forces & target.detected) | works | target.island | target.gulf_holding_box


@chapter.exception("16.12", _BY_IRAN, to=irans_targets, added_by=AT_SEA_TARGETS.chosen("no"), restates=True)
def not_at_sea(order: Order) -> Term:
    """The list in 16.12 prevails, so an At Sea Box is not among them."""
    return order.target.sea_box & ~order.target.inshore


@chapter.charge("14.3.8", _BY_IRAN)
def on_a_gulf_ally(order: Order) -> list[Weight]:
    """One that Iran places in a Gulf Ally's box gives the Allies 15 VP, whatever its yield."""
    there = if_(order.target.gulf_holding_box, 1, 0)
    counted = *PHASE.adds(_IN_A_PHASE), Weight(_ON_GULF_ALLIES, None, there)
    return [*counted, Weight(VP_CONCEDED, None, there * GULF_ALLY_VP)]


for _phase in STRIKES:
    chapter.limit("16.11", "Iran can try one nuclear attack in a Strike Phase, not {load}").at_most(
        _IN_A_PHASE[_phase](NOW), 1, "Iran tries one in a Strike Phase."
    )

chapter.charge("14.3.3.1", NUCLEAR).adds(
    [*SIDE.adds(_USED), *SIDE.adds(_THIS_TURN)], "Each {side} marker takes a Nuclear Weapon Point."
)


for _side, _name in SIDES.items():
    chapter.states(within_points("14.3.2", _USED[_side], HOLDER[_side], "nuclear", "Nuclear Weapon Point"))
    chapter.effect(
        "14.3.8",
        f"Each {_name} nuclear attack gives the {SIDES[OPPONENT[_side]]} side {{vp}} VP if it has full yield, "
        f"a chance of {{percent}}%",
        {"vp": ONE * FULL_YIELD_VP, "percent": ONE * _FULL_YIELD_PERCENT[_side]},
    ).when(_THIS_TURN[_side](NOW) >= 1, f"Each {_name} attack of full yield gives the other side {FULL_YIELD_VP} VP.")
chapter.limit(
    "14.3.3.1", "Iran can place one nuclear marker in a turn, not {load}", dropped_by=NUCLEAR_RATE.chosen("phase")
).at_most(_THIS_TURN["non_allied"](NOW), 1, "Iran places one marker in a turn.")
chapter.states(within_points("16.8", GASSED, "Iran", "chemical", "Chemical Weapons point"))


@chapter.effect("14.3.8", "A Gulf Ally with a nuclear marker in its box intervenes in full, whatever the yield")
def a_gulf_ally_is_roused() -> Term:
    """That Gulf Ally intervenes in full."""
    return _ON_GULF_ALLIES(NOW) >= 1


@chapter.permission(
    "16.8", CHEMICAL, "{unit} is not an Iranian HQ on the map or an island, so it cannot use chemical weapons"
)
def by_an_iranian_hq(order: Order) -> Term:
    """An Iranian HQ places a chemical marker, in support of a combat."""
    return unit.hq & unit.nation.is_("Iran") & (order.origin.hex | order.origin.island)


@chapter.ban("16.8", CHEMICAL, "Chemical weapons need option 16.8")
def by_the_option(order: Order) -> Term:
    """They need this option."""
    return taken("16.8", STRIKES[1]) <= 0


@chapter.charge("16.8", CHEMICAL)
def five_vp_each(order: Order) -> list[Weight]:
    """Each use takes a point, and gives the Allies 5 VP."""
    return [Weight(GASSED, None, ONE), Weight(VP_CONCEDED, None, ONE * CHEMICAL_VP)]


_BY_HQ = {
    name: Tally(f"chemical markers of {name}") for name, one in COUNTERS.items() if one.hq and one.nation == "Iran"
}
chapter.charge("16.8", CHEMICAL).adds(
    [Weight(tally, TARGET, if_(unit.name.is_(name), 1, 0)) for name, tally in _BY_HQ.items()], "Each HQ's are counted."
)
chapter.limit("16.8", "An HQ places one chemical marker on a combat, and one has more in {place}").at_most(
    total(larger(place.count(tally) - 1, 0) for tally in _BY_HQ.values()), 0, "An HQ places one marker on a combat."
)


@chapter.effect("14.3.1", "The chemical attack gives the Allies nuclear release", restates=True)
def gas_brings_release() -> Term:
    """The first use gives them nuclear release."""
    return (GASSED(NOW) >= 1) & advanced & ~facts.NUCLEAR_RELEASE()
