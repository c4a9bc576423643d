"""What the book leaves to the player, or says is possible or makes no difference. The audit tests each of these.

A permission that is just as firm is an `assurance` in its own chapter.
"""

from ...rulebook.chapter import Chapter
from ...rulebook.symbols import TARGET
from .. import facts, orders
from .. import vocabulary as v
from ..presence import in_play
from ..vocabulary import Order

chapter = Chapter(Order)
target = Order(1).target

for _kind in (*orders.REFUSE.where(sort="dac"), *orders.RETREAT.where(sort="dac")):
    chapter.regardless("2.3.3", _kind, facts.ZOC(TARGET), facts.DISTANT_ZOC(TARGET)).always(
        f"COIN zones of control make no difference to the {_kind.name}."
    )
chapter.regardless("6.2.1.2", orders.ARRIVE, v.HELD(TARGET, v.SETTING_UP)).always(
    "COIN units can use an airbase or a port whoever controls the center in its hex."
)
chapter.promise("2.4.1", orders.MARCH).when(
    target.is_center & (target.count(v.ACTIVE_DACS, v.COIN_MOVEMENT) >= 1),
    "COIN units can move into a center whose insurgents are Active.",
)
chapter.promise("2.4.1", orders.MARCH).when(
    ~target.is_center & (target.hidden(v.COIN_MOVEMENT) >= 1), "They can move into any other hex among hidden ones."
)
chapter.promise("5.2.1", orders.CALL).when(
    facts.CHOSEN(TARGET) & ~in_play(TARGET, v.PACKETS), "A packet that was withdrawn can be called again."
)
