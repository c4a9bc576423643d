"""A shipped set of components, and a file's own laid over it."""

from __future__ import annotations

from collections.abc import Sequence
from importlib.resources import files
from typing import Any, TypeVar

from ..text.errors import InputError, Mistake
from ..text.syntax import parse
from .fields import Section
from .validate import validate

S = TypeVar("S", bound=Section)


def shipped(model: type[S], package: str, name: str) -> S:
    mistakes: list[Mistake] = []
    read = validate(model, parse(files(package).joinpath(name).read_text(encoding="utf-8"), name, mistakes), mistakes)
    if mistakes:
        raise InputError(*mistakes)
    return read


def stated(section: Section) -> dict[str, Any]:
    """Its keys that the file gives."""
    return {key: getattr(section, key) for key in section.model_fields_set}


def last_stated(layers: Sequence[Section], key: str) -> Any:
    return next((value for layer in reversed(layers) if (value := getattr(layer, key)) is not None), None)
