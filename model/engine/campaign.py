"""What a game tells the best turn about the turns that remain: its fights in figures, the enemy's arrivals, the score.

How units move and what orders cost is not here. The solvers read that from the rules in force.
"""

from __future__ import annotations

from collections.abc import Collection, Hashable, Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple, Protocol, TypeAlias

from ..chance.dice import Odds
from ..logic.terms import Atom, Term
from ..rulebook.orders import Kind
from ..rulebook.symbols import Piece
from .board import Board
from .turn import Turn

KILLS, PLACES, STAKES, INCOME = "kills", "zones", "stakes", "income"
SPENDING, LOSSES, COLLATERAL, UNITS, CAP = "spending", "losses", "collateral", "units", "cap"
"""The parts of the score."""


class Task(IntEnum):
    """What a unit or an asset does in a place."""

    TROOPS = 0
    STRIKE = 1
    SUPPORT = 2
    """Fires before the counterattack."""
    EDGE = 3
    SCOUT = 4
    MOVING_ON = 5
    """Marks one of the troops as wanted elsewhere later."""
    LANDING = 6
    """Marks one of the troops as having flown in."""


class Loss(NamedTuple):
    """One hit on a fighter of ours."""

    rank: int
    """Of all the hits that a force could take, the lowest in rank comes first."""
    chance: float
    """That the fighter scores a hit, before it takes this one."""
    elite: bool
    points: float
    worth: float
    """The share of the unit's price that goes with it."""


class Fire(NamedTuple):
    """A fighter's dice in one sort of place."""

    losses: tuple[Loss, ...]
    collateral: float = 0
    """The points that one strike loses on average."""
    exposed: bool = False
    """It can be fired at as it strikes."""


class Foe(NamedTuple):
    """An enemy unit, or the average of those that a hidden one may be."""

    chance: float
    elite: float
    points: float
    """For eliminating it."""
    flak: float
    """The chance that it hits a flier."""
    rolled: float = 0
    """The chance that its points are rolled for."""


class EnemyForce(NamedTuple):
    """The enemy in a place."""

    known: tuple[Foe, ...]
    """The last to fall comes first."""
    hidden: int
    unknown: Foe


class Level(NamedTuple):
    """What one level of the enemy's morale does in a turn."""

    arrivals: float
    """Counters, on the whole map."""
    mood: Hashable
    points: float
    """What events bring on average."""
    next: Odds[int]


class Asset(NamedTuple):
    """Something that is paid for each time that it is used."""

    noun: str
    paid_by: Kind
    """The order that buys one. It may be the one that uses it."""
    ready: int = 0


class AssetUse(NamedTuple):
    """An order that puts an asset to work."""

    kind: Kind
    asset: Asset
    task: Task
    fighter: Hashable = None


class Upkeep(NamedTuple):
    """What it costs on average to end a turn somewhere: in points, and in the unit's own worth."""

    points: float = 0
    worth: float = 0
    reduced: float = 0
    eliminated: float = 0
    """The chance of each."""


TurnEnd: TypeAlias = tuple[tuple[str, ...], frozenset[tuple[Piece, str]]]
"""The places that are cleared of the enemy, and where our units stand."""


class Campaign(Protocol):
    """A position, with the rest of its game. Turns count from 0, and whatever is unknown is taken at its worst."""

    parts: Mapping[str, str]
    """The name of each part of the score, and what it counts."""
    most: int
    """The top of the track."""
    results: Mapping[str, int]
    """The least final score for each level of victory, from the worst up."""
    missions: Mapping[Kind, Task]
    """The orders by which a flier acts on a place."""
    uses: Sequence[AssetUse]
    influence: tuple[Kind, Asset]
    """The order that attacks the enemy's morale."""
    level: int
    levels: Sequence[int]
    battles: Sequence[bool]
    """Whether a turn has an attack, arrivals, and a counterattack."""
    battles_left: Sequence[bool]
    """The same, of what is left of this turn."""
    has_upkeep: bool
    has_income: bool
    """The owner's own rules add points or take them, other than by a unit's upkeep."""
    has_events: bool
    """Some of those rules are procedures, which may roll dice."""
    without_dice: bool
    """Nothing that is left to chance can bear on the score, whatever the orders."""
    left_out: str

    @property
    def observed(self) -> tuple[Term, ...]:
        """Terms over the unit that tell fighters apart."""

    @property
    def all_in_sight(self) -> Board:
        """The board with an enemy showing in every zone, on which to ask where a later mission may go."""

    @property
    def zones(self) -> Sequence[str]: ...

    @property
    def unknown_prices(self) -> Sequence[Atom]: ...

    def fighter(self, piece: Piece) -> Hashable: ...

    def flies(self, piece: Piece) -> bool:
        """It acts by missions, and not by standing in a place."""

    def face_down(self) -> tuple[Piece | None, Hashable, Mapping[str, int]]:
        """Our nameless counters: a piece that moves as they will, their fighter, and how many are where."""

    def is_base(self, place: str) -> bool: ...

    def ground(self, place: str) -> Hashable:
        """It is equal for places whose dice are the same."""

    def fire(self, place: str, fighters: Sequence[Hashable]) -> Mapping[Hashable, Fire]: ...

    def enemy(self, place: str) -> EnemyForce: ...

    def units_among(self, counters: int) -> Odds[int]:
        """How many units so many hidden counters turn out to be."""

    def chance_of_the_edge(self, place: str, elite: bool, bought: bool, their_elite: bool, mood: Hashable) -> float: ...

    def chance_to_reveal(self, scouts: int) -> float: ...

    def can_be_supported(self, troops: Sequence[Hashable]) -> bool: ...

    @property
    def surprise(self) -> Odds[int]:
        """The points that may be lost by turning up one hidden counter."""

    def stakes(self, place: str, fighters: Sequence[Hashable]) -> float:
        """What hangs on which troops end this turn there."""

    def share_of_arrivals(self, place: str) -> float: ...

    def at_level(self, level: int, turn: int) -> Level: ...

    def influenced(self, level: int, attacks: int) -> Odds[int]: ...

    def prize(self, place: str, turn: int) -> float:
        """The points for holding the place as that turn ends."""

    def income(self, place: str, turn: int) -> float:
        """What holding it adds by the owner's own rules."""

    @property
    def event_zones(self) -> Sequence[str]:
        """The few zones whose control bears most on the points from events."""

    def event_points(self, turn: int, level: int, held: Collection[str], alone: bool = False) -> Odds[int]:
        """The odds of the points from events in a turn, if these of the `event_zones` are held.

        What can happen only once is counted in the last turn, unless this turn is taken `alone`.
        """

    def other_income(self, ends: Sequence[TurnEnd]) -> list[float]:
        """What those rules bring in turns that end so, beyond what `income` and `at_level` count."""

    def open_income(self, turns: Sequence[Turn]) -> Term:
        """All that they bring in these turns, whose orders are still to be chosen. It may be rough."""

    def without_enemy(self, places: Collection[str]) -> Board: ...

    def projected(self, turn: int, cleared: Sequence[str], units: Sequence[tuple[Piece, str]]) -> Turn:
        """The end of a turn, with these places cleared of the enemy and our units standing so."""

    def upkeep_sort(self, piece: Piece) -> Hashable:
        """It is equal for pieces whose upkeep is the same."""

    def upkeep(self, turn: Turn, pieces: Sequence[Piece], places: Sequence[str]) -> Mapping[tuple[Piece, str], Upkeep]:
        """For each piece and place that has any."""
