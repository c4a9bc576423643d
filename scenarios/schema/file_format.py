"""The format of a game's files: the pydantic models that follow from its attributes."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from functools import cache, cached_property
from importlib.resources import files
from inspect import isfunction
from typing import Annotated, Any, Literal, TypeAlias, TypeVar, get_args

from pydantic import BaseModel, Field, create_model

from ...model.dataclass import dataclass
from ...model.engine.game import Game
from ...model.logic.caching import cached_method
from ...model.logic.terms import Range, Texts
from ...model.rulebook.attributes import (
    COUNT,
    POSITIVE,
    TURN_OR_SETUP,
    Attribute,
    ByName,
    Declarations,
    Group,
    Links,
    Listed,
    Members,
    NameSet,
    Shape,
    Special,
)
from ...model.rulebook.symbols import LARGEST
from ..language.written import EachGoal, WantGoal
from ..text.errors import InputError, Mistake
from ..text.source import Entries, Node
from ..text.yaml_reader import YamlReader
from . import fields
from .fields import Amount, ByVerb, Name, NameList, OneOf, Section, Within
from .orders import OrderReader
from .sections import AnyFile
from .validate import validate

Model = TypeVar("Model", bound=BaseModel)
Source = Literal["printed", "stand-in", "own"]
"""Who states a value: the rulebook, a set that we invented, or the user."""
Layer: TypeAlias = tuple[Source, BaseModel | Mapping[str, Any]]
"""A set of components, and who states it."""

_WHOLE_NUMBERS = {COUNT: fields.Count, POSITIVE: fields.Positive, Range(-LARGEST, LARGEST): fields.Signed}


@dataclass(frozen=True, eq=False)
class FileFormat:
    """What the files of one game can say."""

    game: Game
    declared: Declarations
    orders: OrderReader
    goal: Any = None
    """The union of the game's own sorts of goal, annotated with a `ByVerb`. Every game also has `want` and `each`."""
    budget: str = ""
    """The description of that key."""
    bases: Callable[[str], Sequence[Layer]] = lambda base: ()
    """For each choice of `components: base`, what a file's own components are laid over."""
    stand_ins: str = ""
    """The line that every answer carries on the base `practice`."""
    special: Mapping[Special, Any] = field(default_factory=dict)
    """The pydantic type of each value with a syntax of its own, or a function that makes it from that of its `like`."""
    more: Mapping[str, Any] = field(default_factory=dict)
    """The pydantic fields of any other sections."""
    _models: dict[Group, type[BaseModel]] = field(default_factory=dict, init=False)

    @property
    def file(self) -> type[BaseModel]:
        return self._file(self.orders.verbs)

    def file_like(self, tree: Node) -> type[BaseModel]:
        """A model for this file. It is slow to build one, so the orders that the file lacks are left out."""
        return self._file(self.orders.verbs_for(tree.get("orders") if isinstance(tree, Entries) else None))

    @cached_method
    def _file(self, verbs: tuple[str, ...]) -> type[BaseModel]:
        orders: Any = list[self.orders.entry(verbs)]  # type: ignore[misc]
        own, by_verb = get_args(self.goal) or (WantGoal, ByVerb("{want: CONDITION, worth: 5}"))
        goals: Any = list[Annotated[own | WantGoal | EachGoal, by_verb]]  # type: ignore[valid-type]
        budget = Field(default=None, description=self.budget or None)
        keys: dict[str, Any] = self._fields(self.declared.file) | {"orders": (orders, []), "goals": (goals, [])}
        keys |= {"budget": (Amount | None, budget), **self.more}
        return create_model("File", __base__=AnyFile, __doc__=f"A Staffwork scenario for {self.game.title}.", **keys)

    @cached_property
    def components(self) -> type[BaseModel]:
        return self.model(self.declared.components)

    def model(self, group: Group) -> type[BaseModel]:
        if group not in self._models:
            keys = self._fields(group)
            self._models[group] = create_model(group.name, __base__=Section, __doc__=group.help or None, **keys)
        return self._models[group]

    def _fields(self, group: Group) -> dict[str, Any]:
        return {key: self._field(attribute) for key, attribute in group.attributes.items()}

    def _field(self, attribute: Attribute) -> tuple[Any, Any]:
        shape, default = attribute.shape, attribute.default
        kind, most = self._type(shape), None
        if attribute.required:
            default = ...
        elif isinstance(shape, ByName):
            default, most = None if shape.optional else {}, shape.most
        elif isinstance(shape, Group) and not any(one.required for one in shape.attributes.values()):
            default = kind.model_construct()
        elif default == () or (isinstance(shape, Members | Links) and not shape.optional):
            default = []
        nullable = not attribute.required and (default is None or shape is bool)
        return kind | None if nullable else kind, Field(default, description=attribute.help or None, max_length=most)

    def _type(self, shape: Shape) -> Any:
        match shape:
            case Special():
                kind = fields.TurnOrSetup if shape is TURN_OR_SETUP else self.special[shape]
                return kind(self._type(shape.like)) if isfunction(kind) else kind
            case Group():
                return self.model(shape)
            case ByName():
                return dict[Name, self._type(shape.values)]  # type: ignore[misc]
            case Members() | Listed(item=NameSet() | Texts(choices=())):
                return NameList
            case Listed():
                return list[self._type(shape.item)]  # type: ignore[misc]
            case Links():
                return list[Annotated[list[Name], Field(min_length=2, max_length=None if shape.chains else 2)]]
            case Range(whole=False):
                return fields.Price
            case Range():
                return _WHOLE_NUMBERS.get(shape) or Annotated[int, Within(shape.low, shape.high)]
            case Texts(choices=choices) if choices:
                return Annotated[str, OneOf.of(shape)]
        return fields.Tick if shape is bool else Name


@cache
def shipped(model: type[Model], package: str, name: str) -> Model:
    """A file that comes with a game."""
    mistakes: list[Mistake] = []
    text = files(package).joinpath(name).read_text(encoding="utf-8")
    read = validate(model, YamlReader(name, mistakes).read(text, shipped=True), mistakes)
    if mistakes:
        raise InputError(*mistakes)
    return read
