"""All that a release promises to keep: the Python API, the commands, the JSON keys, the files' keys and the rulings.

Run this file to add what is new to `promises.json`. It never takes anything out.
"""

import dataclasses
import inspect
import json
import pkgutil
import sys
from collections import ChainMap
from importlib import import_module
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints

import typer

from staffwork import api
from staffwork.cli.commands.main import app

PINS = Path(__file__).with_name("promises.json")
GAMES = ("enduring-freedom", "next-war-iran", "next-war-insurgency")


def promised():
    return json.loads(PINS.read_text(encoding="utf-8"))


def offered():
    """For each subject, the things that it has today. A field of several types has the keys of them all."""
    found = {}
    for subject, things in (*_python(), *_commands(), *(one for game in GAMES for one in _game(game))):
        found[subject] = list(dict.fromkeys([*found.get(subject, ()), *things]))
    return found


def _python():
    yield "api", sorted(api.__all__)
    modules = [import_module(one.name) for one in pkgutil.walk_packages(api.__path__, f"{api.__name__}.")]
    classes = {name: one for module in modules for name, one in vars(module).items() if dataclasses.is_dataclass(one)}
    for name in sorted(api.__all__):
        thing = getattr(api, name)
        if not inspect.isclass(thing):
            yield f"api {name}()", _parameters(thing)
            continue
        methods = {key: one for key, one in inspect.getmembers(thing, inspect.isfunction) if not key.startswith("_")}
        yield f"api {name}", list(methods)
        yield from ((f"api {name}.{key}()", _parameters(one)) for key, one in methods.items())
        yield from _fields(f"json {name}", thing, classes)


def _parameters(function):
    """Each with its position and default. The required ones come again as a whole, so that none can be added."""
    found = [one for one in inspect.signature(function).parameters.values() if one.name != "self"]
    stars = {inspect.Parameter.VAR_POSITIONAL: "*", inspect.Parameter.VAR_KEYWORD: "**"}
    written = [
        (stars.get(one.kind) or ("" if one.kind is one.KEYWORD_ONLY else f"{at}:"))
        + ("" if one.kind is one.POSITIONAL_ONLY else one.name)
        + ("" if one.default is one.empty else f"={one.default!r}")
        for at, one in enumerate(found)
    ]
    return [*written, f"requires {sum(one.default is one.empty and one.kind not in stars for one in found)}"]


def _fields(subject, kind, classes):
    """The fields of an answer, at any depth, and the words that a field can hold."""
    if get_origin(kind) is Literal:
        yield subject, list(get_args(kind))
    elif dataclasses.is_dataclass(kind):
        own = ChainMap(*(vars(sys.modules[one.__module__]) for one in kind.__mro__))
        hints = get_type_hints(kind, localns={**classes, **own})
        yield subject, [one.name for one in dataclasses.fields(kind)]
        for name, hint in hints.items():
            yield from _fields(f"{subject}.{name}", hint, classes)
    else:
        for part in get_args(kind):
            yield from _fields(subject + "[]" * (get_origin(kind) is list), part, classes)


def _commands():
    program = typer.main.get_command(app)
    for name in program.list_commands(None):
        command = program.get_command(None, name)
        arguments = [one for one in command.params if one.param_type_name == "argument"]
        flags = [one for one in command.params if one.param_type_name == "option"]
        yield (
            f"staffwork {name}",
            [
                *(f"argument {at}" for at in range(len(arguments))),
                f"requires {sum(one.required for one in command.params)}",
                *(flag + ("" if one.is_flag else " VALUE") for one in flags for flag in one.opts),
            ],
        )


def _game(game):
    for ruling in api.rules(game).rulings:
        yield f"{game} ruling {ruling.name}", [*ruling.choices, f"default {ruling.default}"]
    schema = api.schema(game)
    yield from _keys(f"{game} file", schema, schema["$defs"])


def _keys(subject, schema, definitions):
    """The keys of a file at any depth, and the words that a key takes."""
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    if "enum" in schema or "properties" in schema:
        yield subject, list(schema.get("enum") or schema["properties"])
    for key, part in schema.get("properties", {}).items():
        yield from _keys(f"{subject}.{key}", part, definitions)
    for key, step in (("items", "[]"), ("additionalProperties", ".NAME")):
        if isinstance(schema.get(key), dict):
            yield from _keys(subject + step, schema[key], definitions)
    for part in schema.get("anyOf", ()):
        yield from _keys(subject, part, definitions)
    for part in schema.get("oneOf", ()):
        verb = definitions[part["$ref"].rpartition("/")[2]]["required"][0]
        yield from _keys(f"{subject}<{verb}>", part, definitions)


if __name__ == "__main__":
    pins = promised()
    for subject, things in offered().items():
        pins[subject] = list(dict.fromkeys([*pins.get(subject, ()), *things]))
    lines = (f"{json.dumps(subject)}: {json.dumps(things)}" for subject, things in sorted(pins.items()) if things)
    PINS.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
