"""The kinds of order, what each does to the board, and how each is written."""

from ..core.orders import Kind, Order, Weight
from ..logic.terms import ONE
from . import facts
from . import vocabulary as v
from .book.options import INTERVENTION_VP, OPTIONS

CHOOSE = {
    rule: Kind(f"option {rule}", v.CHOOSING, names_unit=False, aimed=False, adds=(Weight(v.TAKEN[rule], None, ONE),))
    for rule in OPTIONS
}
INTERVENE = {
    (nation, level): Kind(
        f"{nation} at level {level}",
        v.CHOOSING,
        names_unit=False,
        aimed=False,
        adds=(
            Weight(v.LEVELS_ADDED[nation], None, level - facts.LEVEL(nation)),
            Weight(v.LEVELS_SET[nation], None, ONE),
        ),
    )
    for nation, prices in INTERVENTION_VP.items()
    for level in range(1, len(prices))
}
PLACE = Kind("place", v.SETTING_UP, moves=True)
AIRLIFT, SEALIFT, PARADROP = (
    Kind(name, v.MOVEMENT, moves=True, gains=(v.MOVED,)) for name in ("airlift", "sealift", "paradrop")
)
ARRIVE = Kind("arrive", v.REINFORCEMENT, moves=True)

LIFTS = (AIRLIFT, SEALIFT, PARADROP)
MOVES = (PLACE, *LIFTS, ARRIVE)
KINDS = (*INTERVENE.values(), *CHOOSE.values(), *MOVES)

_OPTION_OF = {kind: rule for rule, kind in CHOOSE.items()}
_LEVEL_OF = {kind: pair for pair, kind in INTERVENE.items()}


def spell(order: Order) -> dict[str, object]:
    if rule := _OPTION_OF.get(order.kind):
        return {"option": rule} | ({"count": order.count} if order.count > 1 else {})
    if pair := _LEVEL_OF.get(order.kind):
        return {"intervene": pair[0], "level": pair[1]}
    return {order.kind.name: order.unit, "to": order.path[-1]}


def describe(order: Order, origin: str | None) -> str:
    kind, unit = order.kind, order.unit
    if rule := _OPTION_OF.get(kind):
        return f"Take option {rule}, {OPTIONS[rule].title}" + f", {order.count} times" * (order.count > 1)
    if pair := _LEVEL_OF.get(kind):
        return f"Bring {pair[0]} in at level {pair[1]}"
    target = order.path[-1]
    route = f": {origin} > {target}" if origin else f" to {target}"
    return {
        PLACE: f"Set up {unit} in {target}",
        AIRLIFT: f"Air transport {unit}{route}",
        SEALIFT: f"Sea transport {unit}{route}",
        PARADROP: f"Paradrop {unit}{route}",
        ARRIVE: f"Bring {unit} on in {target}",
    }[kind]
