"""Reading a game's mapping into an outline: every word is looked up, and every mistake is noted.

What is wrong is mended or left out, so that the rules and the scenario can still be read and checked.
"""

from __future__ import annotations

import keyword
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel

from ...model.dataclass import dataclass
from ...model.rulebook.chapter import CommonFields
from ...model.rulebook.clauses import Ruling
from ...model.rulebook.messages import listed
from ..language.written import Rule
from ..schema.fields import read_name
from ..schema.names import Names, key
from ..schema.validate import Unread, validate
from ..text.errors import InputError, Mistake, closest, note, quoted, suggestion
from ..text.source import Entries, Items, Text, at, mistake
from .schema import DURATIONS, MOST_CHOICES, MOST_VERBS, SHAPES, SORTS, GameRuling, OrderShape, UnderGame

_OTHER_WORDS = {
    **dict.fromkeys(("bool", "boolean", "true", "false", "yes/no", "tick"), "flag"),
    **dict.fromkeys(("int", "integer", "float", "decimal", "fraction"), "number"),
    **dict.fromkeys(("str", "string", "name", "word"), "text"),
    **dict.fromkeys(("permanent", "persistent", "forever"), "lasting"),
    **dict.fromkeys(("turn", "temporary"), "one-turn"),
}
"""What people write for a sort or a duration that looks nothing like the right word."""

_TAKEN = {
    "unit": {"name": "every unit has a `name` already", "count": "`count:` says how many like units there are"},
    "place": {
        word: f"every place has `{word}` already" for word in ("name", "units", "neighbours", "arrivals", "departures")
    },
}
_KEYS_OF_AN_ORDER = ("to", "at", "path", "turn", "count")


@dataclass(frozen=True)
class Verb:
    """An order of the game. `along` and `longest` are a path's."""

    name: str
    phase: str
    shape: str
    gains: tuple[str, ...] = ()
    loses: tuple[str, ...] = ()
    along: tuple[str, ...] = ()
    longest: int | None = None


@dataclass(frozen=True, eq=False)
class Outline:
    """A game whose declarations are well formed. Its rules are compiled later, against each scenario's own names."""

    title: str
    currency: str
    turns: int | None
    unit: Mapping[str, str | tuple[str, ...]]
    """For each attribute, one of `SORTS`, or the texts that it can be."""
    place: Mapping[str, str | tuple[str, ...]]
    links: tuple[str, ...]
    marks: Mapping[str, str]
    """For each mark, one of `DURATIONS`."""
    phases: tuple[str, ...]
    verbs: tuple[Verb, ...]
    rules: tuple[tuple[Rule, CommonFields], ...]
    """Each with the choices that add or drop it."""
    rulings: tuple[Ruling, ...]
    unread: Unread
    """What a mistake kept from being read. Nothing else is then blamed for its absence."""


def read_outline(tree: Entries, mistakes: list[Mistake]) -> Outline:
    """Raises `InputError` if so much is wrong that no scenario could be read."""
    return _OutlineReader(tree, mistakes).outline()


class _OutlineReader:
    def __init__(self, tree: Entries, mistakes: list[Mistake]) -> None:
        self.tree, self.mistakes, self.unread = tree, mistakes, Unread()
        under_game = Entries({at(Text("game"), tree.spot): tree})
        self.game = validate(UnderGame, at(under_game, tree.spot), mistakes, self.unread).game
        self.words: dict[str, dict[str, str]] = {"unit": {}, "place": {}}
        """What has been declared under each word that follows `unit.` or `place.` in a rule."""

    def outline(self) -> Outline:
        game = self.game
        unit, place = self._attributes("unit", game.unit), self._attributes("place", game.place)
        # A game's only link can be called what it is anyway.
        named = (one for one in game.links if game.links == ["neighbours"] or self._declare("place", one, "link"))
        links = tuple(dict.fromkeys(map(str, named)))
        marks = {
            str(name): self._word(duration, DURATIONS, name, f"The mark {quoted(name)}")
            for name, duration in game.marks.items()
            if self._declare("unit", name, "mark")
        }
        Names("phase", self.mistakes).distinct(one.name for one in game.phases)
        phases = {key(one.name): self._without_braces(one.name) for one in game.phases}
        verbs = tuple(self._verbs(phases, self._names("link", links), self._names("mark", marks)))
        rulings, rules = self._rulings()
        if not verbs:
            if not self.mistakes:
                self.complain(self.tree["phases"], "No phase has any `orders:`. Give one, as in `orders: {go: move}`.")
            raise InputError(*self.mistakes)
        return Outline(
            title=str(game.title),
            currency=self._without_braces(game.currency),
            turns=game.turns,
            unit=unit,
            place=place,
            links=links,
            marks=marks,
            phases=tuple(phases.values()),
            verbs=verbs,
            rules=rules,
            rulings=rulings,
            unread=self.unread,
        )

    def complain(self, where: object, message: str) -> None:
        note(self.mistakes, mistake(where, message))

    def _names(self, noun: str, declared: Iterable[str]) -> Names:
        names = Names(noun, self.mistakes, names=declared)
        if self.unread.covers("game", f"{noun}s"):
            names.unread = ("",)
        return names

    def _without_braces(self, name: str) -> str:
        """Such a name goes into messages, where braces mark a blank."""
        if re.search("[{}]", name):
            self.complain(name, f"{quoted(name)} cannot have a brace in it.")
        return re.sub("[{}]", "", name) or "?"

    def _word(self, written: object, choices: Sequence[str], owner: str, subject: str, more: str = "") -> str:
        """One of the choices. After a mistake, it is the likeliest."""
        text = written if isinstance(written, str) else ""
        if found := next((one for one in choices if key(one) == key(text)), None):
            return found
        near = [one for one in [_OTHER_WORDS.get(text.casefold(), "")] if one in choices] or closest(text, choices)
        wanted = listed([*choices, *filter(None, [more])], "or")
        if text:
            hint = f"Did you mean {quoted(near[0])}?" if near else f"Use {wanted}."
            self.complain(written, f"{subject} cannot be {quoted(text)}. {hint}")
        else:
            self.complain(owner, f"{subject} needs to be {wanted}.")
        return (*near, *choices)[0]

    def _declare(self, thing: str, name: str, noun: str) -> bool:
        """Note a mistake unless a rule could write the name after `unit.` or `place.`, and mean nothing else by it.

        Tells whether to go on as if it could, so that the name's uses are not all mistakes too.
        """
        plain = re.sub(r"\W+", "_", unicodedata.normalize("NFKC", name)).strip("_")
        earlier = self.words[thing].get(key(name))
        if earlier:
            problem = f"`{thing}.{name}` is {earlier} already. Rename one of the two"
        elif name.casefold() in _TAKEN[thing]:
            problem = f"{_TAKEN[thing][name.casefold()]}. Choose another name"
        elif keyword.iskeyword(name) or name in ("true", "false") or _is_pydantic_own(name):
            problem = f"the word is reserved. Choose another, such as `{thing}_{name}`"
        elif name != plain or not name.isidentifier():
            example = f", as in `{plain}`" if plain.isidentifier() else ", and start with a letter"
            problem = f"a rule could not write it. Use only letters, digits and _{example}"
        else:
            self.words[thing][key(name)] = f"{'an' if noun[0] == 'a' else 'a'} {noun}"
            return True
        self.complain(name, f"No {noun} can be called {quoted(name)}: {problem}.")
        return name != "count" and name[0].isalnum() and not re.search("[{}]", name) and not _is_pydantic_own(name)

    def _attributes(self, thing: str, written: Mapping[str, object]) -> dict[str, str | tuple[str, ...]]:
        found: dict[str, str | tuple[str, ...]] = {}
        for name, sort in written.items():
            subject = f"The attribute {quoted(name)}"
            if self._declare(thing, name, "attribute"):
                found[str(name)] = (
                    self._choices(name, sort) or "text"
                    if isinstance(sort, Items)
                    else self._word(sort, SORTS, name, subject, "a list of texts such as [foot, tank]")
                )
        return found

    def _choices(self, attribute: str, written: Items) -> tuple[str, ...]:
        if not 0 < len(written) <= MOST_CHOICES:
            self.complain(attribute, f"The attribute {quoted(attribute)} needs 1 to {MOST_CHOICES} texts in its list.")
            return ()
        try:
            choices = [read_name(one) for one in written]
        except ValueError as error:
            self.complain(attribute, f"An entry of {quoted(attribute)} {error}")
            return ()
        names = Names(f"choice for {attribute}", self.mistakes)
        names.distinct(choices)
        return tuple(dict.fromkeys(map(names.declare, choices)))

    def _verbs(self, phases: Mapping[str, str], links: Names, marks: Names) -> Iterator[Verb]:
        first_in: dict[str, str] = {}
        for phase in self.game.phases:
            for name, order in phase.orders.items():
                if len(first_in) == MOST_VERBS:
                    self.complain(name, f"A game can have up to {MOST_VERBS} orders. Remove some.")
                    raise InputError(*self.mistakes)
                if key(name) in first_in:
                    problem = f"{first_in[key(name)]} has it already. A verb belongs to one phase, so rename one"
                elif name in _KEYS_OF_AN_ORDER or _is_pydantic_own(name):
                    problem = "the word is reserved for a key of orders. Choose another"
                elif not re.fullmatch(r"[^\W\d_][\w -]*", name):
                    problem = "a verb starts with a letter, and has only letters, digits, spaces, - and _"
                else:
                    first_in[key(name)] = f"the phase {quoted(phase.name)}"
                    yield self._verb(name, phases[key(phase.name)], order, links, marks)
                    continue
                self.complain(name, f"No order can be called {quoted(name)}: {problem}.")

    def _verb(self, name: str, phase: str, order: OrderShape, links: Names, marks: Names) -> Verb:
        def found(names: Names, written: Sequence[str]) -> tuple[str, ...]:
            advice = "" if any(names) else f"Declare it under `{names.sort}s:`."
            return tuple(dict.fromkeys(filter(None, (names.find(one, advice) for one in written))))

        before = len(self.mistakes)
        shape = self._word(order.shape, SHAPES, name, f"The shape of {quoted(name)}")
        sure = len(self.mistakes) == before
        verb = Verb(str(name), phase, shape, found(marks, order.gains), found(marks, order.loses))
        for mark in (one for one in verb.gains if one in verb.loses):
            self.complain(name, f"The order {quoted(name)} both gains and loses {quoted(mark)}. Remove one.")
        if shape == "path":
            if not any(links) and not links.unread and not order.along:
                self.complain(name, f"The order {quoted(name)} follows links, and the game has no `links:`.")
            return replace(verb, along=found(links, order.along) or tuple(links), longest=order.longest)
        for extra in (one for one in ("along", "longest") if sure and getattr(order, one)):
            advice = "Write `shape: path`, or say where it can go in an `allow` rule."
            self.complain(name, f"The order {quoted(name)} has `{extra}:`, which only a path takes. {advice}")
        return verb

    def _rulings(self) -> tuple[tuple[Ruling, ...], tuple[tuple[Rule, CommonFields], ...]]:
        ids = dict.fromkeys(rule.id for rule in self.game.rules)
        Names("ruling", self.mistakes).distinct(self.game.rulings)
        ruled: dict[str, CommonFields] = {}
        rulings = tuple(self._ruling(name, one, ids, ruled) for name, one in self.game.rulings.items())
        return rulings, tuple((rule, ruled.get(rule.id, CommonFields())) for rule in self.game.rules)

    def _ruling(self, name: str, written: GameRuling, ids: Iterable[str], ruled: dict[str, CommonFields]) -> Ruling:
        """Enters in `ruled` the choices that add or drop each rule."""
        Names(f"choice for {name}", self.mistakes).distinct(written.choices)
        choices: dict[str, str] = {}
        chosen: dict[tuple[Literal["added_by", "dropped_by"], str], list[str]] = {}
        for word, choice in written.choices.items():
            effects = [
                f"{verb} {listed(some)}" for verb, some in (("adds", choice.adds), ("drops", choice.drops)) if some
            ]
            choices[str(word)] = " ".join(choice.says.split()) or f"It {' and '.join(effects) or 'changes no rule'}."
            for rule in choice.adds:
                chosen.setdefault(("added_by", rule), []).append(str(word))
            for rule in choice.drops:
                chosen.setdefault(("dropped_by", rule), []).append(str(word))
                if rule in choice.adds:
                    self.complain(rule, f"The choice {quoted(word)} both adds and drops {rule}. Remove one.")
        numbers = tuple(dict.fromkeys(str(rule) for _, rule in chosen))
        ruling = Ruling(str(name), numbers, " ".join(written.question.split()) or "Which rules apply?", choices)
        for (field, rule), words in chosen.items():
            if rule not in ids and not self.unread.covers("game", "rules", "id"):
                hint = suggestion(rule, ids, "Give the `id` of one under `rules:`.")
                self.complain(rule, f"The ruling {quoted(name)} names {quoted(rule)}, which is no rule. {hint}")
            elif earlier := ruled.setdefault(rule, CommonFields()).get(field):
                done, other = field.removesuffix("_by"), quoted(earlier.ruling.name)
                self.complain(rule, f"Rule {rule} is {done} by the ruling {other} too. Keep it to one ruling.")
            else:
                ruled[rule][field] = ruling.chosen(*words)
        return ruling


def _is_pydantic_own(name: str) -> bool:
    """Each attribute and verb becomes a field of a model, and pydantic keeps these names for itself."""
    return name == "Config" or (name.startswith("model_") and name.startswith(tuple(vars(BaseModel))))
