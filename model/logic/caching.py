"""Memoization for the objects that build terms."""

from collections.abc import Callable
from functools import cache, cached_property
from types import MethodType
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")


def cached_method(method: Callable[Concatenate[Any, P], T]) -> "cached_property[Callable[P, T]]":
    """Like `functools.cache`, but each object has its own cache.

    The cache refers back to the object, so the two wait for the garbage collector. Keep it off anything that holds a
    solver or a thread.
    """
    return cached_property(lambda self: cast("Callable[P, T]", cache(MethodType(method, self))))
