"""The `orders` of a file, read by the forms that their game declares."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import reduce
from operator import or_
from typing import Annotated, Any

from pydantic import BaseModel, Field, create_model

from ...model.logic.caching import cached_method
from ...model.rulebook.forms import Blank, Forms, OrderForm
from ...model.rulebook.orders import Kind, Order
from ..text.errors import Mistake
from ..text.source import Entries, Items, Node, mistake
from .fields import ByVerb, Name, NameList, OneOf, Positive, Tick, Within
from .names import key
from .sections import AnyOrder
from .turns import Calendar

_BLANKS: dict[Blank, Any] = {
    Blank.UNIT: Name,
    Blank.TARGET: Name,
    Blank.ORIGIN: Name,
    Blank.PATH: Annotated[NameList, Field(min_length=1, max_length=99)],
    Blank.COUNT: Positive,
}


class OrderReader:
    """Makes the schema of a game's orders, and turns the entries that pass it into orders.

    `spellings` are other ways to write the forms' fixed words, and `blanks` are a game's own types for some blanks.
    `misplaced` says, by key, what is wrong where an entry has a key that only another form of its verb takes.
    `more_keys` are fields for the verbs of some kinds, which the game's reader reads itself.
    """

    def __init__(
        self,
        forms: Forms,
        example: str,
        spellings: Mapping[str, str] | None = None,
        blanks: Mapping[Blank, Any] | None = None,
        misplaced: Mapping[str, str] | None = None,
        more_keys: Mapping[Kind, Mapping[str, Any]] | None = None,
    ) -> None:
        self._more_keys = {forms[kind].verb: keys for kind, keys in (more_keys or {}).items()}
        self._forms, self._misplaced = forms, misplaced or {}
        self._spellings, self._blanks = spellings or {}, {**_BLANKS, **(blanks or {})}
        self._standard = {key(other): key(word) for other, word in self._spellings.items()}
        self._verbs: dict[type[BaseModel], str] = {}
        self.verbs = tuple(dict.fromkeys(form.verb for form in forms.values()))
        self.example = example

    def verbs_for(self, orders: Node) -> tuple[str, ...]:
        """Those that a file's list has. An entry with none is told what it might have meant, which takes them all."""
        entries = [one if isinstance(one, Entries) else () for one in orders] if isinstance(orders, Items) else []
        used = tuple(verb for verb in self.verbs if any(verb in one for one in entries))
        return used if all(any(verb in one for verb in used) for one in entries) else self.verbs

    def entry(self, verbs: tuple[str, ...]) -> Any:
        """The type of an order that has one of these verbs."""
        return Annotated[reduce(or_, map(self._model, verbs)), ByVerb(self.example)] if verbs else Any

    def read(
        self,
        written: list[Any],
        tree: Node,
        unit: Callable[[str], str],
        place: Callable[[str], str],
        calendar: Calendar,
        mistakes: list[Mistake],
        targets: Mapping[Kind, Callable[[str], str]] | None = None,
    ) -> list[Order]:
        """`tree` is the list as the file has it. `unit` and `place` look a name up, as `targets` do for some kinds."""
        orders = []
        for at, entry in enumerate(written):
            verb = self._verbs[type(entry)]
            fitting = [kind for kind, form in self._forms.items() if form.verb == verb and self._fits(form, entry)]
            if not fitting:
                where = tree[at] if isinstance(tree, Items) and len(tree) == len(written) else tree
                mistakes.append(mistake(where, f"No `{verb}` order has these values together. Leave one of them out."))
                continue
            # A fixed word, such as `drone`, is never taken for the name of a unit or a place.
            kind = min(fitting, key=lambda one: one.aimed + one.names_unit)
            keys = self._forms[kind].keys
            for name, value in entry:
                if name not in keys and value != self._forms.defaults.get(name, value):
                    message = self._misplaced.get(name, f"This `{verb}` order takes no `{name}`. Leave it out.")
                    mistakes.append(mistake(getattr(entry, verb), message))
            filled = {blank: getattr(entry, name) for name, blank in keys.items()}
            path = filled.get(Blank.PATH) or ([filled[Blank.TARGET]] if kind.aimed else [])
            mover = unit(filled[Blank.UNIT]) if kind.names_unit else None
            origin = place(filled[Blank.ORIGIN]) if kind.sets_out else None
            places = tuple(map((targets or {}).get(kind, place), path))
            orders.append(
                calendar.dated(Order(kind, mover, places, filled.get(Blank.COUNT, 1), origin=origin), entry.turn)
            )
        return orders

    def _fits(self, form: OrderForm, entry: object) -> bool:
        fixed = ((getattr(entry, name), value) for name, value in form.keys.items() if not isinstance(value, Blank))
        return all(key(str(value)) in (word := key(str(given)), self._standard.get(word)) for given, value in fixed)

    @cached_method
    def _model(self, verb: str) -> type[BaseModel]:
        values: dict[str, list[Blank | str | int | bool]] = {}
        for form in self._forms.values():
            for name, value in form.keys.items() if form.verb == verb else ():
                values.setdefault(name, []).append(value)
        fields: dict[str, Any] = {
            name: (self._type(each), self._forms.defaults.get(name, ...)) for name, each in values.items()
        }
        name = verb.title().replace("_", "")
        model = create_model(name, __base__=AnyOrder, **fields, **self._more_keys.get(verb, {}))
        self._verbs[model] = verb
        return model

    def _type(self, values: list[Blank | str | int | bool]) -> Any:
        if blank := next((one for one in values if isinstance(one, Blank)), None):
            return self._blanks[blank]
        if isinstance(values[0], bool):
            return Tick
        if numbers := [one for one in values if isinstance(one, int)]:
            return Annotated[int, Within(min(numbers), max(numbers))]
        choices = tuple(dict.fromkeys(map(str, values)))
        words = OneOf(choices, {other: word for other, word in self._spellings.items() if word in choices})
        return Annotated[str, words]
