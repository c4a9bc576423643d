"""The words that fit where the caret is, in a rule or a goal that is being typed.

An unfinished expression cannot be parsed, so this reads only the chain of names before the caret, and each `for`.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from ...model.dataclass import dataclass
from ...model.logic.terms import choices_of
from ...model.rulebook.clauses import bare
from ...model.rulebook.user_rules import Setting
from ...scenarios.editing.forms.form_fields import EXPRESSIONS
from ...scenarios.editing.forms.rule_forms import ABOUT_ORDERS, FilledForm, procedure_form
from ...scenarios.language.meanings import EVERYWHERE, Flags
from ...scenarios.language.syntax import MAX_LENGTH
from ...scenarios.language.vocabulary import Word
from .. import answers
from ..files import Scenario
from ..vocabulary import described, words

MOST_OFFERED = 80
_LONGEST_CHAIN = 5
_FLAGS = "flag for each name"

_TEXT = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_CHAIN = r"(?<![\w.])[^\W\d]\w*+(?:\[[^\[\]]*+\])?+(?:\.\w++)*+"
_COMPARED = re.compile(rf"({_CHAIN})\s*(?:[=!]=|(?:not\s+)?in\s*[\[(](?:\s*(?:{_TEXT})\s*,)*+)\s*$")
_AFTER_A_VALUE = re.compile(r"""(?:[)\]'"]|\b(?!(?:and|or|not|in|if|else|for)\b)\w++)\s+$""")
_FUNCTIONS = {
    "count": "count(u for u in SET if CONDITION)",
    "sum": "sum(NUMBER for u in SET if CONDITION)",
    "any": "any(CONDITION for u in SET)",
    "all": "all(CONDITION for u in SET)",
    "min": "min(A, B)",
    "max": "max(A, B)",
    "abs": "abs(A)",
}
_JOINTS = ("and", "or", "==", "!=", "<", "<=", ">", ">=", "in", "not in", "for", "if", "else")
_USUAL_VARIABLES = {"u": "unit", "v": "unit", "p": "place", "q": "place", "n": "place", "o": "order"}


@dataclass(frozen=True)
class WordOffer:
    """A word that could come next in a rule that is being typed."""

    word: str
    insert: str
    about: str = ""


@dataclass(frozen=True)
class Completion:
    """To take an offer is to put its `insert` between the head and the tail."""

    head: str
    typed: str
    """The start of the word, which stands between the head and the caret."""
    tail: str
    offers: Sequence[WordOffer]


class Completer:
    """Offers the words of one scenario."""

    def __init__(self, scenario: Scenario) -> None:
        self._document, known = scenario._document, words(scenario)
        self._verbs = known.verbs
        self._words = {one.word: one for one in known.words}
        own = self._document.scenario
        for case in (one for one in (*own.game.statements, *own.house_rules) if isinstance(one, Setting)):
            if (word := self._words[case.word]).sort == "text":
                word.choices = list(dict.fromkeys([*word.choices, *choices_of(case.amount)]))
        self._words["order.kind"] = answers.Word("order.kind", "text", known.verbs, "Its verb.", False)
        for name, sort in (("unit", "unit"), ("origin", "place"), ("target", "place")):
            self._words[f"order.{name}"] = answers.Word(f"order.{name}", sort, [], "", False)

    def complete(self, form: FilledForm, key: str, caret: int) -> Completion:
        text = form.texts.get(key, "")
        before, after = text[:caret], text[caret:]
        holds = next((one.holds for one in form.fields(self._document.definition) if one.key == key), "plain")
        if len(text) > MAX_LENGTH or holds in ("plain", "choice"):
            return Completion(before, "", after, [])
        if holds in EXPRESSIONS:
            return self._in_an_expression(form, key, holds == "value", before, after)
        if holds == "message":
            opened = re.search(r"\{(\w*)$", before)
            of_a_procedure = [one for one in ("unit", "place") if one in self._own_words(form, key)]
            known = of_a_procedure if form.among == "procedures" else _blanks(form.statement)
            blanks = (WordOffer(one, f"{one}}}") for one in known if opened)
            return _fitting(before, opened[1] if opened else "", re.sub(r"^\w*\}", "", after), blanks)
        if holds == "word":
            settable = (WordOffer(one.word, one.word, _about(one)) for one in self._words.values() if one.settable)
            return _fitting(before, before.lstrip(), "", settable)
        own = self._document.scenario
        numbers = (bare(one.rule) for one in (*own.game.statements, *own.house_rules) if one.text)
        names = self._verbs if holds == "verbs" else sorted(set(numbers) - {form.old.get("id", "")}, key=_naturally)
        if holds == "names":
            names = list(procedure_form(self._document.definition).names(self._document, key.rpartition(".")[2]))
        *earlier, typed = (one.lstrip() for one in before.split(","))
        offers = (WordOffer(one, one) for one in names if one not in earlier)
        return _fitting(before, typed, re.sub(r"^[^,]*", "", after), offers)

    def _in_an_expression(self, form: FilledForm, key: str, is_a_value: bool, before: str, after: str) -> Completion:
        scope = self._scope(self._own_words(form, key), _blanked(before + after), len(before))
        opened = re.search(r"""['"]""", _blanked(before, "_"))
        typed = before[opened.end() :] if opened else re.split(r"\W", before)[-1]
        head = before[: opened.start() if opened else len(before) - len(typed)]
        lead, tail = _blanked(head), re.sub(r"^\w*", "", after)
        lists = "|".join(["units", "places", *(name for name, one in scope.items() if one.sort == _FLAGS)])
        picked = re.search(rf"\b({lists})\s*\[\s*$", lead)
        if picked and picked[1] not in EVERYWHERE:
            texts: Sequence[str] = scope[picked[1]].choices
        elif picked:
            texts = self._names(picked[1].removesuffix("s"))
        elif compared := _COMPARED.search(lead):
            texts = self._choices(self._word_at(compared[1], scope))
        else:
            starts_a_value = is_a_value and re.search(r"(^|\belse)\s*$", lead)
            texts = self._choices(self._words.get(form.text("set").casefold())) if starts_a_value else []
        quoted = [WordOffer(one, f"{one!r}{']' if picked else ''}") for one in texts]
        if opened or picked:
            if opened:
                is_closed = after.count(opened[0]) % 2 == 1
                tail = after.partition(opened[0])[2] if is_closed else after
            return _fitting(head + typed, typed, tail.removeprefix("]") if picked else tail, quoted)
        if typed[:1].isdecimal():
            return Completion(before, "", after, [])
        return _fitting(before, typed, tail, quoted if quoted and not typed else [*quoted, *self._next(lead, scope)])

    def _next(self, lead: str, scope: dict[str, answers.Word]) -> Iterator[WordOffer]:
        """What can follow this, other than a text in quotes."""
        if lead.endswith("."):
            owner = re.search(rf"({_CHAIN})\.$", lead)
            sort = self._sort_of(owner[1], scope) if owner else None
            owned = (one for one in self._words.values() if one.word.startswith(f"{sort}."))
            names = ((one.word.partition(".")[2], one) for one in owned)
            yield from (WordOffer(name, name, _about(one)) for name, one in names)
        elif re.search(r"\bfor\s+\w+\s+$", lead):
            yield WordOffer("in", "in ")
        elif _AFTER_A_VALUE.search(lead):
            yield from (WordOffer(one, f"{one} ") for one in _JOINTS)
        elif not re.search(r"\bfor\s+$", lead):
            needs_a_set = re.search(r"\bin\s+$", lead)
            named = (one for one in scope.values() if not needs_a_set or one.sort not in ("number", "flag", "unit"))
            for one in named:
                brackets = ("['…']", "['") if one.sort == _FLAGS else ("", "")
                yield WordOffer(one.word + brackets[0], one.word + brackets[1], _about(one))
            for thing in ("place", "unit"):
                yield WordOffer(f"{thing}s['…']", f"{thing}s['", f"A {thing}, by its name.")
            if not needs_a_set:
                yield from (WordOffer(name, f"{name}(", usage) for name, usage in _FUNCTIONS.items())
                yield from (WordOffer("not", "not "), WordOffer("true", "true"), WordOffer("false", "false"))

    def _own_words(self, form: FilledForm, key: str) -> dict[str, answers.Word]:
        """The names that this statement, or this key of a procedure, has besides those of every expression."""
        if form.among != "procedures":
            return {name: self._words[name] for name in _own_names(form) if name in self._words}
        procedures, found = procedure_form(self._document.definition), {}
        for name, meaning in procedures.scope(self._document, form.texts, key).items():
            if isinstance(meaning, Flags):
                found[name] = answers.Word(name, _FLAGS, list(procedures.names(self._document, name)), "", False)
            else:
                found[name] = (
                    described(name, meaning) if isinstance(meaning, Word) else answers.Word(name, name, [], "", False)
                )
        return found

    def _scope(self, own: dict[str, answers.Word], line: str, caret: int) -> dict[str, answers.Word]:
        """The variable of each `for` whose brackets the caret is in, and then the names that the statement has."""
        scope = own | {name: self._words[name] for name in EVERYWHERE if name in self._words}
        for found in re.finditer(rf"\bfor\s+(\w+)\s+in\s+\[?({_CHAIN})", line):
            start, end = _brackets_around(line, found.start())
            if start < caret <= end and not found.start(2) <= caret <= found.end(2):
                sort = (self._sort_of(found[2], scope) or "").removeprefix("set of ").removesuffix("s")
                scope = {found[1]: answers.Word(found[1], sort, [], "", False)} | {
                    name: word for name, word in scope.items() if name != found[1]
                }
        return scope

    def _sort_of(self, chain: str, scope: dict[str, answers.Word]) -> str | None:
        """A variable is typed before its `for`, so until then its initial is taken for a hint."""
        if (word := self._word_at(chain, scope)) and word.sort:
            return word.sort
        if picked := re.fullmatch(r"(unit|place)s\[.*\]", chain):
            return picked[1]
        return _USUAL_VARIABLES.get(chain[0]) if chain.isidentifier() and chain not in self._words else None

    def _word_at(self, chain: str, scope: dict[str, answers.Word]) -> answers.Word | None:
        owner, _, name = chain.rpartition(".")
        if chain.count(".") > _LONGEST_CHAIN:
            return None
        return self._words.get(f"{self._sort_of(owner, scope)}.{name}") if owner else scope.get(name)

    def _choices(self, word: answers.Word | None) -> Sequence[str]:
        if word and word.word.endswith(".name"):
            return self._names(word.word.partition(".")[0])
        return word.choices if word else []

    def _names(self, thing: str) -> list[str]:
        own, vocabulary = self._document.scenario, self._document.vocabulary()
        if thing == "place":
            names, find = [*own.board.places, *own.omitted_places], vocabulary.find_place
        else:
            names, find = [*(one.name for one in own.board.pieces), *own.omitted_units], vocabulary.find_unit
        found = set()
        for name in names:
            with suppress(ValueError):  # A face-down counter has no name that a rule can use.
                found.add(find(name))
        return sorted(found, key=_naturally)


def _own_names(form: FilledForm) -> Sequence[str]:
    if form.statement in ABOUT_ORDERS:
        return "unit", "origin", "target", "path", "via"
    if form.statement == "set":
        return ["unit" if form.text("set").casefold().startswith("unit") else "place"]
    if form.statement in ("warn", "never", "possible"):
        return "unit", "place"
    return ["place"] if form.statement == "limit" else []


def _blanks(statement: str) -> Sequence[str]:
    if statement in ABOUT_ORDERS:
        return "unit", "origin", "target"
    return {"limit": ("place", "load", "bound"), "warn": ("unit", "place")}.get(statement, ())


def _blanked(text: str, quote: str = "'") -> str:
    """In lower case and of the same length, with nothing but `_` in each closed pair of quotes."""
    lower = re.sub("[A-Z]", lambda found: found[0].lower(), text)
    return re.sub(_TEXT, lambda found: f"{quote}{'_' * (len(found[0]) - 2)}{quote}", lower)


def _brackets_around(line: str, index: int) -> tuple[int, int]:
    """Where the innermost pair opens and closes. The ends of the line stand in for any that is missing."""
    opened = [-1]
    for at, sign in enumerate(line):
        if sign in "([":
            opened.append(at)
        elif sign in ")]" and len(opened) > 1 and (start := opened.pop()) < index < at:
            return start, at
    return max(at for at in opened if at < index), len(line)


def _fitting(before: str, typed: str, tail: str, offers: Iterable[WordOffer]) -> Completion:
    """Those that start with what has been typed, and then those with a later word that does."""
    start = typed.casefold()
    later = re.compile(rf"[\W_]{re.escape(start)}")
    every = list(offers)
    first = [one for one in every if one.word.casefold().startswith(start)]
    fit = dict.fromkeys([*first, *(one for one in every if later.search(one.word.casefold()))])
    exact_first = sorted(fit, key=lambda one: one.word.casefold() != start)
    return Completion(before[: len(before) - len(typed)], typed, tail, exact_first[:MOST_OFFERED])


def _about(word: answers.Word) -> str:
    sort = f"{'An' if word.sort == 'order' else 'A'} {word.sort}." if word.sort else ""
    return f"{sort} {word.about}".strip()


def _naturally(name: str) -> list[str]:
    """A key that puts 9 before 10."""
    return [part.zfill(9) if part.isdecimal() else part for part in re.split(r"(\d+)", name.casefold())]
