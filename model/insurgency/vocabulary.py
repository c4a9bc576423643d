"""The words in which the rules are written.

Insurgents and breakdown battalions have no names. Each sort is a `Stack`: a count in every hex, which orders add to and
take from. Other COIN units are pieces.
"""

from __future__ import annotations

from collections.abc import Hashable
from functools import cache

from ..logic.terms import ONE, Term, either, if_, total
from ..rulebook.attributes import Attribute
from ..rulebook.orders import Weight
from ..rulebook.parameters import Moment
from ..rulebook.symbols import (
    NAME,
    NOW,
    ORIGIN,
    OTHER,
    PLACE,
    SAME,
    TARGET,
    UNIT,
    Census,
    Fact,
    Gauge,
    Mark,
    Role,
    Step,
    Survey,
    Tally,
    path_roles,
)
from . import facts, fighting
from .components import CENTERS, NOT_ON_THE_GROUND
from .presence import gone

# We lack the supplement's sequence of play (6.1). This order of the parts that it names is ours.
SETTING_UP, SPLITTING = Step("Setup", "setup"), Step("Setup", "breakdowns at setup")
START = Step("Start of the turn", "start")
SPECIAL_FORCES, SOF_RAIDS = Step("Special forces", "sof"), Step("Special forces", "sof raids")
STRIKES = Step("Strikes", "strikes")
MOVEMENT = Step("Insurgent movement", "insurgent movement")
FLIPPING, COMBAT, DEFENCE = (Step("Insurgent combat", name) for name in ("flipping", "insurgent combat", "defence"))
INTERDICTING, COIN_MOVEMENT = Step("COIN movement", "interdicting"), Step("COIN movement", "coin movement")
AFTER_MOVEMENT = Step("Ambush", "after movement")
# A move can set off an ambush (2.4.1.1), and so can an attack (2.4.1.2). So ambushes are judged after both.
STANDING_TO, COIN_COMBAT, AMBUSH, AMBUSH_SUPPORT, EVASION = (
    Step("COIN combat", name) for name in ("standing to", "coin combat", "ambush", "support in an ambush", "evasion")
)
ADVANCING = Step("COIN combat", "advancing")
LATE_FLIPPING, CONTROL = Step("Reorganization", "late flipping"), Step("Reorganization", "hex control")
LAST_FLIPPING = Step("Reinforcement", "last flipping")
PACKETS, REINFORCEMENT = Step("Reinforcement", "packets"), Step("Reinforcement", "reinforcement")
STEPS = (
    *(SETTING_UP, SPLITTING, START, SPECIAL_FORCES, SOF_RAIDS, STRIKES, MOVEMENT, FLIPPING, COMBAT, DEFENCE),
    *(INTERDICTING, COIN_MOVEMENT, AFTER_MOVEMENT, STANDING_TO, COIN_COMBAT, AMBUSH, AMBUSH_SUPPORT, EVASION),
    *(ADVANCING, LATE_FLIPPING, CONTROL, LAST_FLIPPING, PACKETS, REINFORCEMENT),
)
PHASES = {
    "setup": SETTING_UP,
    "start": START,
    "sof": SPECIAL_FORCES,
    "strikes": STRIKES,
    "insurgent-movement": MOVEMENT,
    "insurgent-combat": FLIPPING,
    "coin-movement": INTERDICTING,
    "ambush": AFTER_MOVEMENT,
    "coin-combat": STANDING_TO,
    "reorganization": LATE_FLIPPING,
    "reinforcement": LAST_FLIPPING,
}
"""Where a position can stand, and the first step that is still to come."""

REDUCED, MOVED, ASSAULTED, LEADS, BROKEN_DOWN = map(Mark, ("reduced", "moved", "attacked", "leads", "broken down"))
JUST_ARRIVED, ADVANCED = Mark("just arrived"), Mark("advanced")
TURNS_PASSED = Tally("turns passed", lasting=True)
IP_SPENT, IP_GAINED = Tally("IP spent", lasting=True), Tally("IP gained", lasting=True)
IP_REFUNDED = Tally("IP refunded", lasting=True)
"""Only a house rule gives any."""
VP_PAID, VP_REFUNDED = Tally("VP paid", lasting=True), Tally("VP refunded", lasting=True)
HELD = Tally("held as the turn begins")
SOF_PLACED = Tally("SOF placed")
ZONES_LEFT = Tally("turns that ended with its zone of control gone", lasting=True)

STACKING = 4
"""The most insurgents that any hex holds (2.2.1)."""

first_turn = TURNS_PASSED(SETTING_UP) <= 0
turn = facts.TURN() + TURNS_PASSED(SETTING_UP)


@cache
def gauge(name: str, count: Term) -> Gauge:
    return Gauge(f"{name}s", weight=count, most=STACKING)


class Stack:
    """The nameless counters of one sort in a hex, which the rules count."""

    def __init__(self, name: str, at_first: Fact) -> None:
        self.name = name
        self._held, self._joined, self._left = (Tally(f"{name}s {what}") for what in ("at first", "added", "taken"))
        self.opening = Weight(self._held, PLACE, at_first(PLACE))
        self.carried = Weight(self._held, PLACE, self(PLACE))

    def __call__(self, place: Hashable, moment: Moment = NOW) -> Term:
        return self._held(place, SETTING_UP) + self._joined(place, moment) - self._left(place, moment)

    def gauge(self, place: Hashable, moment: Step) -> Term:
        """The same count, for a rule that tests it against thresholds."""
        return gauge(self.name, self(PLACE, moment))(place, moment)

    def joins(self, role: Role, count: Term = ONE) -> Weight:
        return Weight(self._joined, role, count)

    def leaves(self, role: Role) -> Weight:
        return Weight(self._left, role, ONE)


HIDDEN_DACS, ACTIVE_DACS = Stack("hidden DAC", facts.HIDDEN_DACS), Stack("Active DAC", facts.ACTIVE_DACS)
PACS, BATTALIONS = Stack("PAC", facts.PACS), Stack("breakdown battalion", facts.BATTALIONS)
STACKS = (HIDDEN_DACS, ACTIVE_DACS, PACS, BATTALIONS)


class Unit:
    """The COIN counter that a rule speaks of."""

    def __init__(self) -> None:
        self.nation, self.type, self.size = facts.NATION(UNIT), facts.TYPE(UNIT), facts.SIZE(UNIT)
        self.attack, self.defense, self.allowance = facts.ATTACK(UNIT), facts.DEFENSE(UNIT), facts.ALLOWANCE(UNIT)
        self.er = facts.ER(UNIT)
        self.ground = ~self.type.is_(*NOT_ON_THE_GROUND)
        self.leg = self.type.is_("infantry", "airborne", "airmobile", "marine")
        self.infantry = self.leg | self.type.is_("motorized", "mechanized")
        self.armored = self.type.is_("armor")
        self.us_marine = self.nation.is_("US") & self.type.is_("marine")
        self.ship = self.type.is_("naval")
        self.armed = self.ground & ~facts.UNARMED(UNIT) & (self.infantry | self.armored | (self.attack >= 1))
        self.reduced = REDUCED(UNIT)
        self.withdrawn = gone(SETTING_UP)
        """It went with its packet in an earlier turn."""

    def showing(self, value: Attribute) -> Term:
        """A strength or its ER, on the side that is up."""
        return if_(self.reduced, fighting.REDUCED[value](UNIT), value(UNIT))


unit = Unit()
_AFTER_WITHDRAWALS: dict[Hashable, Census] = {}


def census(name: str, counts: Term) -> Census:
    """Of such units as are in play. A census weighs a unit once in a turn, so a twin takes over after withdrawals."""
    early = Census(name, if_(counts & ~unit.withdrawn, 1, 0))
    _AFTER_WITHDRAWALS[early] = Census(f"{name} left", if_(counts & ~gone(REINFORCEMENT), 1, 0))
    return early


GROUND, ARMED, SHIPS = (
    census("COIN ground units", unit.ground),
    census("armed COIN units", unit.armed),
    census("ships", unit.ship),
)
REAR = census("COIN units that are neither infantry nor armor", ~(unit.infantry | unit.armored))
CENSUSES = (GROUND, ARMED, SHIPS, REAR)


class Place:
    """A hex, the sea, or the box of a reinforcement packet."""

    def __init__(self, which: Hashable) -> None:
        self.which = which
        self.name, self.area = NAME(which), facts.AREA(which)
        self.hex, self.packet = self.area.is_("hex"), self.area.is_("packet")
        self.terrain, self.center = facts.TERRAIN(which), facts.CENTER(which)
        self.at_sea = facts.ALL_SEA(which)
        self.land = self.hex & ~self.at_sea
        self.is_center = self.center.is_(*CENTERS)
        self.airbase, self.port = facts.AIRBASE(which), facts.PORT(which)
        self.installation = facts.INSTALLATION(which) | facts.AIRFIELD(which) | self.airbase | self.port  # 6.2.2
        self.foreign = facts.FOREIGN(which)
        self.zoc = (facts.TROOPS_NEAR(which) & facts.ZOC(which)) | facts.DISTANT_ZOC(which)
        """It is in a COIN zone of control as the position stands."""
        self.held = self.is_center & (HELD(which, SETTING_UP) >= 1)
        """The insurgents control its center as the turn begins."""
        self.marked_attacked = facts.ATTACKED(which) & first_turn
        """The position says that an attack on it is declared, which no order then needs to."""

    def is_(self, other: Place) -> Term:
        return SAME(self.which, other.which)

    def touches(self, other: Place) -> Term:
        return facts.ADJACENT(self.which, other.which)

    def count(self, what: Census | Tally | Stack, moment: Moment = NOW) -> Term:
        late = _AFTER_WITHDRAWALS.get(what) if moment in (REINFORCEMENT, NOW) else None
        return (late or what)(self.which, moment)

    def dacs(self, moment: Moment = NOW) -> Term:
        return self.count(HIDDEN_DACS, moment) + self.count(ACTIVE_DACS, moment)

    def hidden(self, moment: Moment = NOW) -> Term:
        """All that the COIN player can tell of those that are face down."""
        return self.count(HIDDEN_DACS, moment) + self.count(PACS, moment) + facts.UNSEEN(self.which)

    def insurgents(self, moment: Moment = NOW) -> Term:
        return self.hidden(moment) + self.count(ACTIVE_DACS, moment)

    def coin(self, moment: Step = NOW, sort: Census = GROUND) -> Term:
        """A unit without a name is taken to be armed."""
        return facts.COIN(self.which) + self.count(BATTALIONS, moment) + self.count(sort, moment)

    def in_a_zoc(self, moment: Step) -> Term:
        """Zones of control are in the series rules, so while a COIN unit is in or beside it only the file can say."""
        near = self.coin(moment) + troops_around(moment)(self.which, moment) >= 1
        zone = either(ZONES_LEFT(self.which, SETTING_UP) >= 1, facts.ZOC_AGAIN(self.which), facts.ZOC(self.which))
        return (zone & near) | facts.DISTANT_ZOC(self.which)

    def has_lost_its_zoc(self) -> Term:
        """The units have gone from a stated zone of control. Only the player can say whether others make it one."""
        return facts.ZOC_STATED(self.which) & facts.ZOC(self.which) & ~self.in_a_zoc(NOW)

    def sof(self, moment: Moment = NOW) -> Term:
        return if_(first_turn, facts.SOF(self.which), 0) + self.count(SOF_PLACED, moment)

    def by_center(self, chart: Fact) -> Term:
        return total(if_(self.center.is_(center), chart(center), 0) for center in CENTERS)


@cache
def troops_around(moment: Step) -> Survey:
    return Survey("COIN ground units next door", weight=Place(PLACE).coin(moment))


place, last_place = Place(PLACE), Place(OTHER)
"""In a rule on the steps of a path, a step goes from `last_place` to `place`."""


_place_in = cache(Place)
"""Every chapter's orders have the same few roles."""


class Order:
    """An order: its unit, where that starts, and the places that the order names."""

    def __init__(self, length: int) -> None:
        self.unit = unit
        self.origin, self.target = _place_in(ORIGIN), _place_in(TARGET)
        self.path = [_place_in(role) for role in path_roles(length)]
