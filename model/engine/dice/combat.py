"""What a game with dice tells the solvers: where it fights, with what, against what, and for how many points."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

from ...chance.dice import Event, Odds, Stage
from ...logic.terms import Atom, Term
from ..turn import Turn

Member: TypeAlias = Hashable
"""A sort of thing that a force can have more or fewer of: a class of like units, or a bought advantage."""
Force: TypeAlias = tuple[tuple[Member, int], ...]
"""A force, as the count of each member that it has."""

CLEARED = "cleared"
"""The event that no enemy is left after our attack."""
HELD = "held"
"""The event that the place is ours at the end of the turn."""
DEMORALIZED = "demoralized"
"""The event that our attacks on the enemy's morale leave it at some level or below."""


class TooLarge(ValueError):
    """A fight has too many counters for its odds to be worked out."""


class Opening(NamedTuple):
    """One way for a fight to begin: our side, and which of the engagement's `enemies` it meets."""

    chance: float
    ours: Hashable
    enemy: Hashable


class Engagement(Hashable, Protocol):
    """The dice of one place for one turn. Like places share one."""

    @property
    def attack(self) -> Sequence[Stage]:
        """Ends by reckoning `CLEARED`."""

    @property
    def reaction(self) -> Sequence[Stage]:
        """What follows the attack. Ends by reckoning `HELD`."""

    def openings(self, force: Force) -> Sequence[Opening]: ...

    def enemies(self, enemy: Hashable) -> Odds[Any]:
        """What their side may turn out to be."""


class CombatModel(Hashable, Protocol):
    """A position's fights. Whatever is unknown is taken at its worst."""

    shared: Collection[Member]
    """The members that are in every force at once. They start no fight."""
    largest_force: int
    """The odds of a force with more members are refused."""

    @property
    def observed(self) -> tuple[Term, ...]:
        """Terms over the unit that tell members apart."""

    @property
    def fronts(self) -> Sequence[str]:
        """The places where there is an enemy."""

    def engagement(self, place: str) -> Engagement:
        """A hidden counter of which nothing is known is taken to be one unit, though it could be worse."""

    def at_worst(self, place: str, force: Force = ()) -> Engagement:
        """No missing fact can lower its chance of `CLEARED` or `HELD`, or add to the losses of this `force`.

        It is the `engagement` itself wherever that is so already.
        """

    def members(self, turn: Turn, place: str) -> Mapping[Member, Term]:
        """What the turn's orders bring to bear there."""

    def punch(self, member: Member) -> int:
        """Roughly how much one more helps. It only steers a search."""

    def helpful(self, members: Collection[Member]) -> Collection[Member]:
        """In any force made of these, the ones of which one more never lowers the chance of `CLEARED` or `HELD`."""

    def attacks_on_morale(self, turn: Turn) -> Term:
        """How many the orders of all turns so far make."""

    def morale_after(self, attacks: int) -> Odds[int]:
        """The odds of each level. It is empty if nothing is known of them."""

    @property
    def unknown_morale(self) -> Sequence[Atom]:
        """The missing facts that those odds hang on."""

    def prize(self, place: str) -> int:
        """The points for holding it."""

    def loss(self, event: Event) -> Odds[int]:
        """The points that an event takes off the track."""

    def unknowns(self, place: str) -> Sequence[Atom]:
        """The missing facts that its odds hang on."""

    def provisos(self, place: str, members: Mapping[Member, Term]) -> Sequence[str]:
        """Why `helpful` may not be quite true there, each in words that can qualify a claim of proof."""

    def caveats(self, places: Sequence[str], scored: bool, estimated: bool = False) -> tuple[str, list[str]]:
        """The line on any stand-ins behind the odds in these places, and notes on what they assume or leave out.

        An answer is `estimated` if it is not taken `at_worst`.
        """
