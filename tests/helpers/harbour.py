"""A small game of our own, and short ways to put rules and expressions to it."""

from ruamel.yaml import YAML

from staffwork import api

_SCENARIO = """
format: 1
game:
  turns: 4
  unit: {side: [red, blue], power: number, swims: flag}
  place: {height: number, port: flag}
  links: [road, ferry]
  marks: {tired: one-turn, hurt: lasting}
  phases:
    - {name: Movement, orders: {jump: {shape: move, gains: [tired]}, walk: {shape: path, along: [road], longest: 3}}}
    - {name: Action, orders: {shoot: aim, rest: {shape: act, loses: [hurt]}}}
components:
  places: {Quay: {height: 0, port: true}, Mill: {height: 2}, Fort: {height: 5}, Isle: {height: -1, port: true}}
  links: {road: [[Quay, Mill], [Mill, Fort]], ferry: [[Quay, Isle]]}
  units:
    Guard: {side: red, power: 2, count: 2}
    Diver: {side: blue, power: -1, swims: true}
    Chief: {side: blue, power: 3.5}
position: {turn: 2, funds: 3, units: {Quay: [Guard 1, Guard 2, Diver], Fort: [Chief]}, marks: {hurt: [Chief]}}
"""
ANYTHING = "{id: A, allow: [jump, walk, shoot, rest]}"


def _read(text):
    return YAML(typ="base", pure=True).load(text)


_DATA = _read(_SCENARIO)


def data(*rules):
    return _DATA | {"game": _DATA["game"] | {"rules": [_read(rule) for rule in rules if rule]}}


def load(*rules, orders="", goals="", house="", allowing=ANYTHING):
    """Each rule is a YAML mapping, and the others are the insides of YAML lists."""
    lists = {"orders": orders, "goals": goals, "house_rules": house}
    return api.load(data(allowing, *rules) | {key: _read(f"[{text}]") for key, text in lists.items()})


def cited(*rules, **sections):
    return [one.rule for one in api.check(load(*rules, **sections)).violations]


def value(expression, *rules, orders=""):
    """What a number comes to after the orders."""
    [goal] = api.check(load(*rules, orders=orders, goals=f'{{each: "{expression}"}}')).goals
    return goal.achieved
