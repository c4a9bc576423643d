"""Parts for pydantic models that are quick to build. A game has dozens of models, and a file needs few of them."""

from __future__ import annotations

from collections.abc import Callable
from copy import deepcopy
from typing import Any

from pydantic import BaseModel, ConfigDict, GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import CoreSchema, core_schema

_STANDS_FOR = "stands for"


class LazyModel(BaseModel):
    """A model whose validator is built when a value first needs it, even as a field of another model."""

    model_config = ConfigDict(defer_build=True)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: type[BaseModel], handler: GetCoreSchemaHandler, /) -> CoreSchema:
        if handler.field_name is None:
            return handler(source)
        return core_schema.no_info_plain_validator_function(cls.model_validate, metadata={_STANDS_FOR: cls})

    @classmethod
    def model_json_schema(cls, *args: Any, **options: Any) -> dict[str, Any]:
        return super().model_json_schema(*args, **{"schema_generator": _DescribingAll, **options})


class _DescribingAll(GenerateJsonSchema):
    """Writes a JSON Schema as if every model had been built."""

    def generate_inner(self, schema: Any) -> dict[str, Any]:
        return super().generate_inner(_built(schema))

    def field_title_should_be_set(self, schema: Any) -> bool:
        return super().field_title_should_be_set(_built(schema))


def _built(schema: Any) -> Any:
    if (model := schema.get("metadata", {}).get(_STANDS_FOR)) is None:
        return schema
    model.model_rebuild()
    return model.__pydantic_core_schema__


class ReadBy:
    """Annotates a value that a function reads. It is `PlainValidator` and `WithJsonSchema`, with no serializer."""

    def __init__(self, read: Callable[[Any], object], json_schema: dict[str, Any]) -> None:
        self._read, self._json_schema = read, json_schema

    def __get_pydantic_core_schema__(self, source: object, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self._read)

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return deepcopy(self._json_schema)
