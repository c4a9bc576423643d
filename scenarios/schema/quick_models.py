"""Parts for pydantic models that are quick to build. A game has dozens of models, and a file needs few of them."""

from __future__ import annotations

from collections.abc import Callable
from copy import deepcopy
from typing import Any

from pydantic import BaseModel, ConfigDict, GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import CoreSchema, core_schema


class LazyModel(BaseModel):
    """A model whose validator is built when a value first needs it, even as a field of another model."""

    model_config = ConfigDict(defer_build=True)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: type[BaseModel], handler: GetCoreSchemaHandler, /) -> CoreSchema:
        if handler.field_name is None:
            return handler(source)
        # Under the model's own reference, a JSON Schema lists it once among its `$defs`.
        reference = f"{cls.__module__}.{cls.__qualname__}:{id(cls)}"
        return core_schema.no_info_plain_validator_function(cls.model_validate, ref=reference)

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: CoreSchema, handler: GetJsonSchemaHandler, /) -> dict[str, Any]:
        if schema["type"] == "function-plain":
            cls.model_rebuild()
            schema = cls.__pydantic_core_schema__
        return handler(schema)


class ReadBy:
    """Annotates a value that a function reads. It is `PlainValidator` and `WithJsonSchema`, with no serializer."""

    def __init__(self, read: Callable[[Any], object], json_schema: dict[str, Any]) -> None:
        self._read, self._json_schema = read, json_schema

    def __get_pydantic_core_schema__(self, source: object, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self._read)

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return deepcopy(self._json_schema)
