"""The kinds of order, what each does to the board, and how each is written."""

from ..logic.terms import ONE
from ..rulebook.forms import Blank, Forms
from ..rulebook.orders import Weight
from ..rulebook.parameters import Parameter
from ..rulebook.symbols import TARGET
from . import vocabulary as v
from .components import ASSETS, MOBILIZATION_BOX

ASSET_NOUNS = {"drone": "drone", "isr": "ISR marker", "iw": "IW marker"}
FORMS = Forms(writes_defaults=True)
_kind = FORMS.kind
_UNIT, _AT, _COUNT = Blank.UNIT, Blank.TARGET, Blank.COUNT


def _commits(asset: str) -> Weight:
    return Weight(v.COMMITTED[asset], None, ONE)


DEMOBILIZE = _kind(
    "demobilize",
    v.DEMOBILIZATION,
    "Demobilize {unit}",
    {"demobilize": _UNIT},
    sends_to=MOBILIZATION_BOX,
    gains=(v.DEMOBILIZED,),
)
MOBILIZE = _kind(  # 11.2(5)
    "mobilize",
    v.MOBILIZATION,
    "Mobilize {unit} in {target}",
    {"mobilize": _UNIT, "to": _AT},
    moves=True,
    loses=(v.REDUCED,),
)
RECRUIT = _kind(
    "recruit",
    v.MOBILIZATION,
    "Recruit {count:Northern Alliance unit}, face down, in {target}",
    {"recruit": _COUNT, "to": _AT},
    adds=(
        Weight(v.RECRUITS, None, ONE),
        Weight(v.RECRUITS_HERE, TARGET, ONE),
        Weight(v.ON_THE_BILL["recruit"], None, ONE),
    ),
)
_ASSET = Parameter("asset", {asset: ASSET_NOUNS[asset] for asset in ASSETS})
BUY = FORMS.verb(
    _ASSET.picks({asset: f"buy {asset}" for asset in ASSETS}),
    v.MOBILIZATION,
    "Buy {count:{asset}}",
    {"buy": _ASSET, "count": _COUNT},
    adds=(*_ASSET.adds(v.BOUGHT), *_ASSET.adds({asset: v.ON_THE_BILL[asset] for asset in ASSETS})),
)
REFIT = _kind("refit", v.REFITTING, "Refit {unit}", {"refit": _UNIT}, loses=(v.REDUCED,))
IW = _kind("iw", v.INTELLIGENCE, "Commit {count:IW marker}", {"iw": _COUNT}, adds=(_commits("iw"),))
ISR = _kind(
    "isr",
    v.INTELLIGENCE,
    "Commit {count:ISR marker} to {target}",
    {"isr": _AT, "count": _COUNT},
    adds=(_commits("isr"), Weight(v.ISR_MISSIONS, TARGET, ONE)),
)
STAGE = _kind("stage", v.STAGING, "Stage {unit}{route}", {"stage": _UNIT, "to": _AT}, moves=True, gains=(v.STAGED,))
MARCH = _kind(
    "march",
    v.GROUND_MOVEMENT,
    "March {unit}{route}",
    {"march": _UNIT, "path": Blank.PATH},
    moves=True,
    gains=(v.MARCHED,),
    loses=(v.LANDED,),
)
TRANSFER, ASSAULT = FLIGHTS = tuple(
    _kind(
        verb,
        v.AIR_MOVEMENT,
        f"Air {verb} {{unit}}{{route}}",
        {verb: _UNIT, "to": _AT},
        moves=True,
        gains=(v.FLOWN, v.LANDED),
    )
    for verb in ("transfer", "assault")
)
# Aircraft are tasked in the Staging Phase, but whether a strike has a target is known only after air movement.
STRIKE = _kind(
    "strike",
    v.AIR_MISSIONS,
    "Strike {target} with {unit}",
    {"strike": _UNIT, "at": _AT},
    gains=(v.TASKED,),
    loses=(v.WAITING,),
    adds=(Weight(v.SORTIES, TARGET, ONE),),
)
CAS = _kind("cas", v.TASKING, "Hold {unit} for close air support", {"cas": _UNIT}, gains=(v.TASKED, v.WAITING))
DRONE_STRIKE = _kind(
    "drone strike",
    v.AIR_MISSIONS,
    "Strike {target} with {count:drone}",
    {"strike": "drone", "at": _AT, "count": _COUNT},
    adds=(_commits("drone"), Weight(v.DRONES_STRIKING, TARGET, ONE)),
)
DRONE_CAS = _kind(
    "drone cas",
    v.TASKING,
    "Hold {count:drone} for close air support",
    {"cas": "drone", "count": _COUNT},
    adds=(_commits("drone"),),
)
EDGE = _kind(
    "edge",
    v.GROUND_COMBAT,
    "Buy +1 for the tactical edge in {target}",
    {"edge": _AT},
    adds=(Weight(v.EDGES, TARGET, ONE),),
)
