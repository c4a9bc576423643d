"""14.0 to 14.2 and 6.4: cruise and ballistic missiles."""

from ....logic.terms import ONE, Term, any_of, if_
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.parameters import STEP
from ....rulebook.symbols import NOW, UNIT, Tally
from ... import facts
from ...book.places import DIEGO_GARCIA, INDIAN_OCEAN, SEAS
from ...orders import BALLISTIC, CRUISE, PHASE, SIDES, TRANSPORTS
from ...vocabulary import FIRED, SHIPS, STRIKES, Order, advanced, unit
from ..points import HOLDER, within_points
from ..scenarios.joining import has_left, in_full

chapter = Chapter(Order)

BALLISTIC_IN_A_PHASE = 5
_CRUISE_USED = {holder: Tally(f"{holder} cruise missiles", lasting=True) for holder in ("US", "Russia", "PRC")}
_LANDED, _AT_THE_UAE = Tally("Allied landings", lasting=True), Tally("missiles at the UAE")


@chapter.premise("14.0", CRUISE, "{unit} is not in play")
def in_play(order: Order) -> Term:
    """A launcher is in play."""
    return ~order.origin.in_play


@chapter.ban("14.0", (CRUISE, BALLISTIC), "A Standard game has no cruise or ballistic missiles")
def advanced_only(order: Order) -> Term:
    """These missiles belong to the Advanced game."""
    return ~advanced


_A_READY_BOMBER_AND_A_TARGET = ("3.5", "5.5.3.3.3", "6.2.6", "8.4.1", "13", "14.0", "17")


@chapter.assurance(
    "14.0", CRUISE, "{unit} cannot launch cruise missiles from {origin}", saving=_A_READY_BOMBER_AND_A_TARGET
)
def bombers(order: Order) -> Term:
    """The Tu-95, H-6, B-52, B-1 and B-2 launch cruise missiles, at any target (14.1.1)."""
    return unit.aircraft & unit.type.is_("Tu-95", "H-6", "B-52H", "B-1B", "B-2A")


@chapter.permission("14.0", CRUISE)
def ships(order: Order) -> Term:
    """So do US ships and the PRC's SAG, outside a port."""
    return unit.naval & unit.nation.is_("US", "PRC") & (order.origin.sea_box | order.origin.all_sea)


@chapter.charge("14.0", CRUISE)
def from_its_nations_points(order: Order) -> list[Weight]:
    """A launch takes one of its own nation's points."""
    return [Weight(used, None, if_(unit.nation.is_(holder), 1, 0)) for holder, used in _CRUISE_USED.items()]


chapter.states(
    *(within_points("14.0", used, one, "cruise", "Cruise Missile point") for one, used in _CRUISE_USED.items())
)


@chapter.ban("14.0", CRUISE, "{unit} has launched already in this Strike Phase")
def once_in_a_phase(order: Order) -> Term:
    """A ship launches one in each Strike Phase."""
    return unit.naval & PHASE.select(lambda phase: FIRED[phase](UNIT))


@chapter.ban("14.1.1", CRUISE, "From {origin}, {unit} cannot reach {target}")
def a_ships_range(order: Order) -> Term:
    """From either gulf a ship reaches all but Diego Garcia. From the Indian Ocean it reaches enemy ships there,
    and the PRC's reaches Diego Garcia."""
    ocean, island = order.origin.name.is_(INDIAN_OCEAN), order.target.name.is_(DIEGO_GARCIA)
    nearby = order.target.name.is_(INDIAN_OCEAN) & order.target.holds(SHIPS, STEP, own=False)
    return unit.naval & ((ocean & ~(nearby | (island & unit.nation.is_("PRC")))) | (~ocean & island))


def _salvoes(side: str, name: str) -> None:
    used = Tally(f"{name} ballistic missiles", lasting=True)
    chapter.states(within_points("14.2", used, HOLDER[side], "ballistic", "Ballistic Missile point"))
    for phase in STRIKES:
        kind = BALLISTIC.one(side=side, phase=phase)
        salvo = Tally(f"{name} ballistic missiles in Strike Phase {phase}")
        weights = (Weight(used, None, ONE), Weight(salvo, None, ONE))
        chapter.charge("14.2", kind).adds(weights, f"Each {kind.name} takes a point.")
        chapter.limit(
            "14.2", f"The {name} side can fire {{bound}} ballistic missiles in a Strike Phase, not {{load}}"
        ).at_most(
            salvo(NOW),
            BALLISTIC_IN_A_PHASE,
            f"The {name} side fires up to {BALLISTIC_IN_A_PHASE} in Strike Phase {phase}.",
        )


@chapter.permission("14.2.2", BALLISTIC.where(side="allied"), "No Allied ballistic missile is in range of {target}")
def from_iran(order: Order) -> Term:
    """With Allied ground units on the map or an island, theirs reach any hex or island."""
    ashore = facts.ALLIES_ASHORE() | (_LANDED(STEP) >= 1)
    return ashore & (order.target.hex | order.target.island)


@chapter.permission("14.2.2", BALLISTIC.where(side="allied"))
def from_a_gulf_ally(order: Order) -> Term:
    """From a Gulf Ally in full, they reach five hexes inland: Oman's east of the Strait, Saudi Arabia's and
    Qatar's west of it and the islands, and the UAE's all of those."""
    gulf, oman = (facts.NEAR_THE_COAST(order.target.which, sea) for sea in SEAS)
    west = order.target.island | gulf
    reach = {"Oman": oman, "UAE": west | oman, "Saudi Arabia": west, "Qatar": west}
    return any_of(in_full(ally, STEP) & ~has_left(ally) & holds for ally, holds in reach.items())


for _side, _name in SIDES.items():
    _salvoes(_side, _name)


@chapter.charge("14.2.2", TRANSPORTS)
def going_ashore(order: Order) -> list[Weight]:
    """An Allied ground unit that reaches the map or an island brings the missiles with it."""
    return [Weight(_LANDED, None, if_(unit.allied & unit.ground & (order.target.hex | order.target.island), 1, 0))]


@chapter.permission("14.2.2", BALLISTIC.where(side="non_allied"), "No non-Allied ballistic missile reaches {target}")
def irans_range(order: Order) -> Term:
    """Non-Allied ones reach the map, the islands and the Gulf Allies' Holding Boxes."""
    target = order.target
    return target.hex | target.island | target.gulf_holding_box


@chapter.charge("6.4", (CRUISE, BALLISTIC))
def aimed_at_the_uae(order: Order) -> list[Weight]:
    """Missiles that are aimed at the UAE are counted."""
    return [Weight(_AT_THE_UAE, None, if_(facts.OWNER(order.target.which).is_("UAE"), 1, 0))]


@chapter.effect("6.4", "Each missile strike on the UAE has a DRM of +{drm}", {"drm": ONE})
def thaad() -> Term:
    """Each of them is at +1."""
    return _AT_THE_UAE(NOW) >= 1
