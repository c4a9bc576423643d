"""What a strike, a missile or support needs at the place that it is aimed at."""

from itertools import product

from ....logic.terms import FALSE, Term, if_, total
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.parameters import STEP, Moment, Verb
from ....rulebook.symbols import NOW, PLACE, TARGET, Survey
from ... import facts
from ...book import places
from ...orders import BALLISTIC, CHEMICAL, CRUISE, SIDE, STRIKE, SUPPORT
from ...vocabulary import COMBAT, FORCES, GROUND, SHIPS, STRIKES, Order, Place, unit
from ..naval.patrol_boats import patrolled
from ..naval.ssm_use import located, markers_left
from ..scenarios.joining import HOSTS_STRUCK

chapter = Chapter(Order)

_AROUND = {side: Survey(f"{side} ground units nearby", census(PLACE, COMBAT)) for side, census in GROUND.items()}
_NO_COMBAT = "No combat can be fought in {target}, which needs ground units there and their enemy in or beside it"


def _no_combat(where: Place) -> Term:
    there = {side: where.count(census, COMBAT) >= 1 for side, census in GROUND.items()}
    near = {side: there[side] | (_AROUND[side](where.which, COMBAT) >= 1) for side in GROUND}
    met = (there["allied"] & near["non_allied"]) | (there["non_allied"] & near["allied"])
    return ~((where.hex | where.island) & met)


@chapter.ban("13.5", SUPPORT, _NO_COMBAT)
def support_in_a_combat(order: Order) -> Term:
    """Support is given to a combat, so the two sides' ground units meet there."""
    return _no_combat(order.target)


@chapter.ban("16.8", CHEMICAL, _NO_COMBAT)
def gas_in_a_combat(order: Order) -> Term:
    """A chemical marker goes on a combat, so the two sides' ground units meet there."""
    return _no_combat(order.target)


def _either(allied: Term, if_allied: Term, if_not: Term) -> Term:
    return (allied & if_allied) | (~allied & if_not)


def enemy_units(target: Place, step: Moment, allied: Term) -> Term:
    return _either(allied, target.count(FORCES["non_allied"], step) >= 1, target.count(FORCES["allied"], step) >= 1)


def _own_ground(target: Place, step: Moment, allied: Term) -> Term:
    """The side that fires has the place, or has troops there and no installation that it might mean to wreck."""
    held = _either(allied, target.allied | target.holding_box | target.gulf_box, target.off_map_zone)
    troops = _either(allied, target.count(GROUND["allied"], step) >= 1, target.count(GROUND["non_allied"], step) >= 1)
    return held | (troops & target.hex & ~target.built_on)


def _aimed(rule: str, kinds: Verb, allied: Term, at_boats: bool = False) -> None:
    """The rules for one way to strike. `allied` tells whether it is the Allies who do."""

    @chapter.ban(rule, kinds, "{target} is held by the side that would strike it, and has no enemy unit")
    def not_at_friends(order: Order) -> Term:
        """No side strikes a place of its own where there is no enemy."""
        target = order.target
        an_enemy_site = allied & (markers_left(target) >= 1)
        return _own_ground(target, STEP, allied) & ~enemy_units(target, STEP, allied) & ~an_enemy_site

    @chapter.ban(rule, kinds, f"{{target}} has no enemy ship{' or patrol boat' if at_boats else ''} to strike")
    def not_at_open_water(order: Order) -> Term:
        """A strike at sea is on an enemy ship, or by air on a Patrol Boat Track (5.5.2.3.1)."""
        target = order.target
        boats = allied & patrolled(target) if at_boats else FALSE
        return (target.sea_box | target.charted_sea) & ~enemy_units(target, STEP, allied) & ~boats

    @chapter.ban("5.5.3.3.3", kinds, "The SSM marker in {target} is not Detected, and nothing else is there to strike")
    def not_at_a_hidden_ssm(order: Order) -> Term:
        """An SSM marker is attacked only once it is Detected, as it is by troops in its hex or by SOF (5.5.3.3.2)."""
        target = order.target
        alone = ~enemy_units(target, STEP, allied) & ~target.has_an_installation
        return allied & (markers_left(target) >= 1) & alone & ~located(target, STEP)

    @chapter.charge("17.4.2", kinds)
    def at_a_host(order: Order) -> list[Weight]:
        """Strikes on a Gulf Ally that has granted only airbases are counted."""
        host = order.target.gulf_box & facts.GULF_STANDING_HERE(TARGET).is_("bases", "bases-only")
        struck = ((tally, facts.OWNER(TARGET).is_(ally)) for ally, tally in HOSTS_STRUCK.items())
        return [Weight(tally, None, if_(~allied & host & there, 1, 0)) for tally, there in struck]


def _strikes_on_the_boats(phase: int, sea: str) -> None:
    target = Place(TARGET)
    at_boats = unit.allied & target.on_the(sea) & (target.sea_box | target.charted_sea)
    weight = if_(at_boats & (target.count(SHIPS["non_allied"], STRIKES[phase]) <= 0), 1, 0)
    name = f"strikes on the {sea} track in Strike Phase {phase}"
    joint, lone = (
        chapter.tally("5.5.2.3.1", f"{sort} {name}", STRIKE.where(phase=phase, alone=alone), None, weight)
        for sort, alone in (("joint", False), ("lone", True))
    )
    chapter.limit(
        "5.5.2.3.1", f"One mission can strike the {sea} patrol boats in a Strike Phase, not {{load}}"
    ).at_most(
        if_(joint(NOW) >= 1, 1, 0) + lone(NOW),
        1,
        f"One mission strikes the {sea} Patrol Boat Track in Strike Phase {phase}.",
    )


_aimed("13.3", STRIKE, unit.allied, at_boats=True)
_aimed("14.0", CRUISE, unit.allied)
_aimed("14.2", BALLISTIC, SIDE.is_("allied"))
for _phase, _sea in product(STRIKES, places.SEAS):
    _strikes_on_the_boats(_phase, _sea)


@chapter.ban(
    "6.2.6",
    (STRIKE, CRUISE),
    "{target} has no installation to strike. Aim at the hex, Holding Box or Off Map Zone that has the airbase, or at "
    "the ship",
)
def not_at_a_basing_box(order: Order) -> Term:
    """A Basing Box is no target. A Gulf Ally's stands for the airbases in its Holding Box."""
    return order.target.basing_box & ~order.target.gulf_box


@chapter.ban("6.2.7.1", STRIKE, "Only cruise missiles can attack Diego Garcia")
def diego_garcia_is_far(order: Order) -> Term:
    """No air strike reaches Diego Garcia."""
    return ~unit.allied & order.target.name.is_(places.DIEGO_GARCIA)


@chapter.effect(
    "17.4.2", "A Gulf Ally whose airbases are struck enters the war. Its forces come in that turn's Reinforcement Phase"
)
def a_host_is_roused() -> Term:
    """Such a strike on its airbases brings it in with all its forces, for no VP."""
    return total(tally(NOW) for tally in HOSTS_STRUCK.values()) >= 1
