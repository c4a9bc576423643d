"""The `orders` of a file, read by the forms that their game declares."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import reduce
from operator import or_
from typing import Annotated, Any

from pydantic import BaseModel, Field, create_model

from ...model.rulebook.forms import Blank, Form, Forms
from ...model.rulebook.orders import Order
from ..text.errors import Mistake
from ..text.source import Items, Node, mistake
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
    """`spellings` are other ways to write the forms' fixed words."""

    def __init__(self, forms: Forms, example: str, spellings: Mapping[str, str] | None = None) -> None:
        self._forms, self._spellings = forms, spellings or {}
        verbs = dict.fromkeys(form.verb for form in forms.values())
        self._models = {verb: self._model(verb) for verb in verbs}
        self.entry: Any = Annotated[reduce(or_, self._models.values()), ByVerb(example)]

    def read(
        self,
        written: list[Any],
        tree: Node,
        unit: Callable[[str], str],
        place: Callable[[str], str],
        calendar: Calendar,
        mistakes: list[Mistake],
    ) -> list[Order]:
        """`tree` is the list as the file has it. `unit` and `place` look a name up."""
        orders = []
        for at, entry in enumerate(written):
            verb = next(verb for verb, model in self._models.items() if type(entry) is model)
            fitting = [kind for kind, form in self._forms.items() if form.verb == verb and _fits(form, entry)]
            if not fitting:
                where = tree[at] if isinstance(tree, Items) and len(tree) == len(written) else tree
                mistakes.append(mistake(where, f"No `{verb}` order has these values together. Leave one of them out."))
                continue
            kind = min(fitting, key=lambda one: one.aimed)
            filled = {blank: getattr(entry, name) for name, blank in self._forms[kind].keys.items()}
            path = filled.get(Blank.PATH) or ([filled[Blank.TARGET]] if kind.aimed else [])
            name = unit(filled[Blank.UNIT]) if kind.names_unit else None
            origin = place(filled[Blank.ORIGIN]) if kind.sets_out else None
            order = Order(kind, name, tuple(map(place, path)), filled.get(Blank.COUNT, 1), origin=origin)
            orders.append(calendar.dated(order, entry.turn))
        return orders

    def _model(self, verb: str) -> type[BaseModel]:
        forms = [form for form in self._forms.values() if form.verb == verb]
        fields: dict[str, Any] = {
            name: (self._type([form.keys[name] for form in forms]), self._forms.unsaid.get(name, ...))
            for name in forms[0].keys
        }
        return create_model(verb.title().replace("_", ""), __base__=AnyOrder, **fields)

    def _type(self, values: list[Blank | str | int | bool]) -> Any:
        if blank := next((one for one in values if isinstance(one, Blank)), None):
            return _BLANKS[blank]
        if isinstance(values[0], bool):
            return Tick
        if numbers := [one for one in values if isinstance(one, int)]:
            return Annotated[int, Within(min(numbers), max(numbers))]
        choices = tuple(dict.fromkeys(map(str, values)))
        words = OneOf(choices, {other: word for other, word in self._spellings.items() if word in choices})
        return Annotated[str, words]


def _fits(form: Form, entry: object) -> bool:
    fixed = ((getattr(entry, name), value) for name, value in form.keys.items() if not isinstance(value, Blank))
    return all(key(str(given)) == key(str(value)) for given, value in fixed)
