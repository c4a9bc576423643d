"""The kinds of order, what each does to the board, and how each is written."""

from ..logic.terms import ONE
from ..rulebook.messages import counted
from ..rulebook.orders import Kind, Order, Weight
from ..rulebook.symbols import TARGET
from . import vocabulary as v
from .components import ASSETS, MOBILIZATION_BOX


def _commits(asset: str) -> Weight:
    return Weight(v.COMMITTED[asset], None, ONE)


def _bills(what: str) -> Weight:
    return Weight(v.ON_THE_BILL[what], None, ONE)


DEMOBILIZE = Kind("demobilize", v.DEMOBILIZATION, aimed=False, sends_to=MOBILIZATION_BOX, gains=(v.DEMOBILIZED,))
MOBILIZE = Kind("mobilize", v.MOBILIZATION, moves=True, loses=(v.REDUCED,))  # 11.2(5)
RECRUIT = Kind(
    "recruit",
    v.MOBILIZATION,
    names_unit=False,
    adds=(Weight(v.RECRUITS, None, ONE), Weight(v.RECRUITS_HERE, TARGET, ONE), _bills("recruit")),
)
BUY = {
    asset: Kind(
        f"buy {asset}",
        v.MOBILIZATION,
        names_unit=False,
        aimed=False,
        adds=(Weight(v.BOUGHT[asset], None, ONE), _bills(asset)),
    )
    for asset in ASSETS
}
REFIT = Kind("refit", v.REFITTING, aimed=False, loses=(v.REDUCED,))
IW = Kind("iw", v.INTELLIGENCE, names_unit=False, aimed=False, adds=(_commits("iw"),))
ISR = Kind("isr", v.INTELLIGENCE, names_unit=False, adds=(_commits("isr"), Weight(v.ISR_MISSIONS, TARGET, ONE)))
STAGE = Kind("stage", v.STAGING, moves=True, gains=(v.STAGED,))
MARCH = Kind("march", v.GROUND_MOVEMENT, walks=True, moves=True, gains=(v.MARCHED,), loses=(v.LANDED,))
TRANSFER = Kind("transfer", v.AIR_MOVEMENT, moves=True, gains=(v.FLOWN, v.LANDED))
ASSAULT = Kind("assault", v.AIR_MOVEMENT, moves=True, gains=(v.FLOWN, v.LANDED))
# Aircraft are tasked in the Staging Phase, but whether a strike has a target is known only after air movement.
STRIKE = Kind("strike", v.AIR_MISSIONS, gains=(v.TASKED,), loses=(v.WAITING,), adds=(Weight(v.SORTIES, TARGET, ONE),))
CAS = Kind("cas", v.TASKING, aimed=False, gains=(v.TASKED, v.WAITING))
DRONE_STRIKE = Kind(
    "drone strike", v.AIR_MISSIONS, names_unit=False, adds=(_commits("drone"), Weight(v.DRONES_STRIKING, TARGET, ONE))
)
DRONE_CAS = Kind("drone cas", v.TASKING, names_unit=False, aimed=False, adds=(_commits("drone"),))
EDGE = Kind("edge", v.GROUND_COMBAT, names_unit=False, counted=False, adds=(Weight(v.EDGES, TARGET, ONE),))

FLIGHTS = (TRANSFER, ASSAULT)
KINDS = (
    *(DEMOBILIZE, MOBILIZE, RECRUIT, *BUY.values(), REFIT, IW, ISR, STAGE, MARCH),
    *(*FLIGHTS, STRIKE, CAS, DRONE_STRIKE, DRONE_CAS, EDGE),
)

_ASSET_BOUGHT = {kind: asset for asset, kind in BUY.items()}
ASSET_NOUNS = {"drone": "drone", "isr": "ISR marker", "iw": "IW marker"}


def spell(order: Order) -> dict[str, object]:
    kind, count = order.kind, order.count
    target = order.path[-1] if order.path else None
    if kind in _ASSET_BOUGHT:
        return {"buy": _ASSET_BOUGHT[kind], "count": count}
    particular: dict[Kind, dict[str, object]] = {
        RECRUIT: {"recruit": count, "to": target},
        IW: {"iw": count},
        ISR: {"isr": target, "count": count},
        MARCH: {"march": order.unit, "path": list(order.path)},
        STRIKE: {"strike": order.unit, "at": target},
        DRONE_STRIKE: {"strike": "drone", "at": target, "count": count},
        DRONE_CAS: {"cas": "drone", "count": count},
        EDGE: {"edge": target},
    }
    return particular.get(kind, {kind.name: order.unit} | ({"to": target} if target else {}))


def describe(order: Order, origin: str | None) -> str:
    kind, unit, count = order.kind, order.unit, order.count
    target = order.path[-1] if order.path else None
    if kind in _ASSET_BOUGHT:
        return f"Buy {counted(count, ASSET_NOUNS[_ASSET_BOUGHT[kind]])}"
    via = f" via {' and '.join(order.path[:-1])}" if len(order.path) > 1 else ""
    route = f": {' > '.join([origin, *order.path])}" if origin else f" to {target}{via}"
    return {
        DEMOBILIZE: f"Demobilize {unit}",
        MOBILIZE: f"Mobilize {unit} in {target}",
        RECRUIT: f"Recruit {counted(count, 'Northern Alliance unit')}, face down, in {target}",
        REFIT: f"Refit {unit}",
        IW: f"Commit {counted(count, 'IW marker')}",
        ISR: f"Commit {counted(count, 'ISR marker')} to {target}",
        STAGE: f"Stage {unit}{route}",
        MARCH: f"March {unit}{route}",
        TRANSFER: f"Air transfer {unit}{route}",
        ASSAULT: f"Air assault {unit}{route}",
        STRIKE: f"Strike {target} with {unit}",
        CAS: f"Hold {unit} for close air support",
        DRONE_STRIKE: f"Strike {target} with {counted(count, 'drone')}",
        DRONE_CAS: f"Hold {counted(count, 'drone')} for close air support",
        EDGE: f"Buy +1 for the tactical edge in {target}",
    }[kind]
