"""A game in progress and its copy. The record holds every fact that it uses, so it replays with no copy at all."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ...model.rulebook.messages import counted
from ..load import Document, components_of
from ..record import with_components
from ..schema.layers import EntryChange
from ..schema.names import key
from ..text.errors import InputError, first_few
from ..text.source import Entries
from .scenario import told
from .store import RENAMED, Copy, base_of, is_invented, most_of


class CopyInPlay:
    """Passes facts both ways between a game and its copy. Trouble with the copy is told, and never stops the game."""

    def __init__(self, copy: Copy) -> None:
        self.copy, self._layers = copy, copy.definition.layers
        self.notes: list[str] = []
        """What has passed since they were last cleared."""
        self._seen: bytes | None = None

    @property
    def has_news(self) -> bool:
        return self.copy.version() != self._seen

    def give(self, before: Document, after: Document) -> list[EntryChange]:
        """Offer the copy what one start of the game has changed in another. Gives the changes that it made."""
        components = components_of(after)
        if is_invented(base_of(components)) or is_invented(base_of(components_of(before))):
            return []
        made = self._offer(self._layers.changes(components_of(before), components), components)
        if any(one.new and not one.old for one in made):
            self.notes.insert(0, f"Kept in your copy, {self.copy.path.name}.")
        return made

    def take_back(self, made: Sequence[EntryChange]) -> list[EntryChange]:
        """Reverse some changes, as the game goes back to another start. Gives the changes that this made."""
        self._seen = None
        return self._offer([one.reversed() for one in made], None)

    def caught_up(self, start: Document, replays: Callable[[Document], bool]) -> Document | None:
        """The start with what the copy has since learnt, as far as the game `replays` from it. None if that is nothing.

        Where the game has a value already, it keeps its own.
        """
        self._seen = self.copy.version()
        if is_invented(base_of(own := components_of(start))):
            return None
        try:
            news = self._news(own)
        except InputError as error:
            self.notes.append(f"Your copy cannot be read, so the game goes on without it. {error}")
            return None

        def fits(some: list[EntryChange]) -> bool:
            try:
                return replays(with_news(some))
            except InputError:
                return False

        def with_news(some: list[EntryChange]) -> Document:
            return with_components(start, self._layers.changed(Entries(), some), beneath=True)

        taken = most_of(news, fits) if news else []
        if left := [", ".join(one.entry.trail[:2]) for one in news if one not in taken]:
            why = "since the game so far does not fit it"
            self.notes.append(f"This game does without some of your copy, {why}: {first_few([*dict.fromkeys(left)])}.")
        if not taken or not self._layers.changes(own, components_of(grown := with_news(taken))):
            return None
        facts = counted(sum(one.entry.sort != "row" for one in taken), "fact")
        self.notes.append(f"The game has taken {facts} from your copy, {self.copy.path.name}.")
        return grown

    def _news(self, own: Entries) -> list[EntryChange]:
        """A counter that the game has under a former name is not a new one."""
        components, have = self.copy.read(), self._layers.entries(own)
        if is_invented(base_of(components)):
            return []
        renamed = components.get(RENAMED)
        rows = {identity[1] for identity, entry in have.items() if entry.sort == "row"}
        held = (
            {key(str(now)) for was, now in renamed.items() if key(was) in rows} if isinstance(renamed, Entries) else ()
        )
        return [
            one
            for one in self._layers.changes(own, components)
            if not one.old and one.identity[0] not in ("base", RENAMED) and set(one.identity[1:2]).isdisjoint(held)
        ]

    def _offer(self, changes: Sequence[EntryChange], like: Entries | None) -> list[EntryChange]:
        try:
            outcome = self.copy.offer(changes, like)
        except InputError as error:
            self.notes.append(f"That holds in this game, but could not be kept in your copy. {error}")
            return []
        self.notes += told(outcome, self.copy.path.name, "this game")
        return outcome.made
