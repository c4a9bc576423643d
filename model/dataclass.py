"""The standard `dataclass` decorator, in a fraction of the time.

The standard one compiles up to six methods for each class, and a command defines some two hundred classes as it starts.
Here only `__init__` is compiled, when the first instance is made. The result is a true dataclass, but `frozen` is held
by mypy and not at run time.
"""

import dataclasses
from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from reprlib import recursive_repr
from typing import TYPE_CHECKING, Any

__all__ = ["dataclass"]

if TYPE_CHECKING:
    from dataclasses import dataclass
else:

    def dataclass(cls=None, /, *, frozen=False, eq=True, repr=True, kw_only=False):
        if cls is None:
            return partial(dataclass, frozen=frozen, eq=eq, repr=repr, kw_only=kw_only)
        cls.__doc__ = cls.__doc__ or cls.__name__  # Or else one is worked out from the signature.
        dataclasses.dataclass(cls, init=False, eq=False, repr=False, kw_only=kw_only)
        methods = {"__init__": _first_init(cls)}
        methods |= (_comparing(cls, frozen) if eq else {}) | ({"__repr__": _repr} if repr else {})
        for name in methods.keys() - vars(cls):
            setattr(cls, name, methods[name])
        return cls


def _first_init(cls: Any) -> Callable[..., None]:
    """It puts the standard `__init__` in its own place. A subclass that adds no field is given just that one."""

    def __init__(self: object, /, *args: object, **kwargs: object) -> None:
        twin: Any = type(cls.__name__, (cls,), {"__doc__": cls.__doc__})
        cls.__init__ = dataclasses.dataclass(twin, eq=False, repr=False).__init__
        cls.__init__(self, *args, **kwargs)

    return __init__


def _comparing(cls: type, hashable: bool) -> dict[str, object]:
    fields = dataclasses.fields(cls)
    compared = _values_of([one.name for one in fields if one.compare])
    hashed = _values_of([one.name for one in fields if (one.compare if one.hash is None else one.hash)])

    def equals(self: object, other: object) -> Any:
        return compared(self) == compared(other) if other.__class__ is self.__class__ else NotImplemented

    return {"__eq__": equals, "__hash__": (lambda self: hash(hashed(self))) if hashable else None}


def _values_of(names: Sequence[str]) -> Callable[[object], tuple[object, ...]]:
    """`attrgetter` is quick, but gives a tuple only for several names."""
    return attrgetter(*names) if len(names) > 1 else lambda one: tuple(getattr(one, name) for name in names)


@recursive_repr()
def _repr(self: Any) -> str:
    shown = (f"{one.name}={getattr(self, one.name)!r}" for one in dataclasses.fields(self) if one.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
