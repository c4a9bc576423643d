"""What a position keeps from one turn to the next.

Where the pieces stand, and their marks, follow from the turn itself. A game declares only its tracks: for each key of
a position that play can change, the term that the rules read it by.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..dataclass import dataclass
from ..logic.evaluate import atoms
from ..logic.terms import FALSE, TRUE, Atom, Const, Term
from ..rulebook.attributes import Attribute, Derived
from ..rulebook.book import Rulebook
from ..rulebook.clauses import Limit
from ..rulebook.orders import Kind, Order
from ..rulebook.symbols import NOW, PLACE, Step, Tally, roles_in
from ..rulebook.user_rules import CHARGED, EARNED, FORFEITED, REFUNDED
from .board import Board
from .judge import CheckTrace
from .turn import Turn


class FileValue(NamedTuple):
    """A value to write in a file. None takes the key out."""

    attribute: Attribute
    names: tuple[str, ...]
    value: object


@dataclass(frozen=True)
class Track:
    """A key of the file, and what it `shows` as a turn begins. A term over `PLACE` is read at each place."""

    attribute: Attribute
    shows: Term
    names: tuple[str, ...] = ()

    def readings(self, turn: Turn, places: Iterable[str]) -> Iterator[tuple[tuple[str, ...], Term]]:
        shows = turn.here(turn.rules.expand(self.shows))
        if PLACE in roles_in(self.shows):
            yield from (((*self.names, place), turn.read(shows, {PLACE: place})) for place in places)
        else:
            yield self.names, turn.read(shows)

    def was_never_known(self, reading: Term) -> bool:
        """The reading hangs on what this very key would say, and so there is nothing to write."""
        sources = (one.symbol.source if isinstance(one.symbol, Derived) else one.symbol for one in atoms(reading))
        return self.attribute in sources


@dataclass(frozen=True)
class Reminder:
    """Something that a turn leaves to the dice or the enemy, with the keys of the position that it can change.

    It arises where `holds` may be true as the turn ends, and if it has `kinds`, only where such an order was aimed.
    """

    rule: str
    text: str
    keys: tuple[str, ...]
    holds: Term = TRUE
    kinds: Sequence[Kind] = ()
    to_come: Callable[[Board], bool] = lambda board: True
    """False of a position that is already past it."""
    of_the_setup: bool = False

    def places(self, turn: Turn, orders: Sequence[Order], origins: Mapping[int, str]) -> list[str] | None:
        """Where it arises, which may be nowhere in particular; or None if it does not."""
        names = {kind.name for kind in self.kinds}  # A kind keeps its name where a file repeats its step.
        own = [(*order.path[-1:], origins.get(at))[0] for at, order in enumerate(orders) if order.kind.name in names]
        holds = turn.here(turn.rules.expand(self.holds))
        if (self.kinds and not own) or not self.to_come(turn.board):
            return None
        places = list(dict.fromkeys(filter(None, own)))
        if PLACE not in roles_in(self.holds):
            return None if turn.read(holds) is FALSE else places
        among = places if self.kinds else turn.board.places
        return [one for one in among if turn.read(holds, {PLACE: one}) is not FALSE] or None


@dataclass(frozen=True, kw_only=True)
class Carryover:
    """How a game's setup, or one of its turns, becomes the next position."""

    tracks: Sequence[Track]
    markers: Callable[[Sequence[Order], CheckTrace], Iterable[FileValue]] = lambda orders, trace: ()
    """What no term can show, such as a list. A value that is a term is one that a missing fact leaves unknown."""
    at_the_start: Sequence[FileValue] = ()
    """What any position says as a turn begins."""
    assumed: Sequence[FileValue] = ()
    """What orders for later turns take for granted. It is written if there are any, and the file does not say."""
    rolled_each_turn: Sequence[Attribute] = ()
    """What a die decides anew as a turn begins. Unless it is corrected, the answer warns that it is assumed."""
    left_play: Term = FALSE
    """Of a unit: it has left the game, although no order moved it."""
    setup: Sequence[Step] = ()
    """The steps that come before the first turn."""
    before_play: Callable[[Board], bool] = lambda board: False
    """Whether all of a board's orders come before the first turn, whatever their steps."""
    setup_goals: Sequence[str] = ()
    """The sorts of goal that end with the setup."""
    ended_by: Callable[[Board], str | None]
    """The rule that gives the game's last turn, if it has one."""
    reminders: Sequence[Reminder] = ()


class MissingFacts(Exception):
    """The next position hangs on facts that the file does not state."""

    def __init__(self, facts: Iterable[Atom]) -> None:
        super().__init__()
        self.facts = tuple(dict.fromkeys(facts))


def purse(funds: Term, spent: Term) -> Term:
    """What is left of the funds, with the income and the charges of users' rules."""
    return funds + EARNED(NOW) - FORFEITED(NOW) - spent - CHARGED(NOW) + REFUNDED(NOW)


def stocks(book: Rulebook, *attributes: Attribute) -> list[Track]:
    """The tracks of what is used up for good. Each is the bound of a limit on a lasting tally, less its load."""
    tracks: dict[Atom, Track] = {}
    for limit in (one for one in book.statements if isinstance(one, Limit)):
        if isinstance(load := limit.load, Atom) and isinstance(load.symbol, Tally) and load.symbol.lasting:
            for atom in atoms(limit.bound):
                if isinstance(key := atom.symbol, Attribute) and key in attributes:
                    tracks[atom] = Track(key, limit.bound - load, tuple(map(str, atom.things)))
    return list(tracks.values())


def differences(tracks: Iterable[Track], ended: Turn, other: Turn) -> Iterator[FileValue]:
    """The entries that would make the tracks of the `other` turn show what they do in the one that has `ended`."""
    places, missing = ended.board.places, list[Atom]()
    for track in tracks:
        for (names, value), (_, old) in zip(track.readings(ended, places), track.readings(other, places), strict=True):
            if value is old:
                continue
            if isinstance(value, Const):
                yield FileValue(track.attribute, names, value.value)
            elif not track.was_never_known(value):
                missing += atoms(value)
    if missing:
        raise MissingFacts(missing)
