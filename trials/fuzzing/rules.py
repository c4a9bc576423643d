"""The targets that write house rules, and statements in the rule language."""

import json
import operator

from helpers import harbour

from .cases import PLAN_SECONDS, command, meaning, put
from .damage import damaged
from .expressions import Expressions, Words

FACTS = {
    "unit.combat": 3,
    "unit.heavy": False,
    "unit.elite": True,
    "unit.contingent": "US",
    "unit.type": "sof",
    "origin.kind": "staging",
    "origin.airbase": False,
    "target.name": "Bagram",
    "target.terrain": "desert",
}
OTHER_VALUES = {"unit.contingent": "NATO", "unit.type": "air", "origin.kind": "city", "target.name": "Pakistan"}
SIGNS = {"==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
ONE_ASSAULT = {
    "format": 1,
    "game": "enduring-freedom",
    "components": {
        "base": "none",
        "staging": {"Pakistan": {"capacity": 4}},
        "zones": {"Bagram": {"kind": "region", "terrain": "desert"}},
        "units": {"A": {"contingent": "US", "type": "sof", "combat": 3, "elite": True, "airmobile": True}},
    },
    "position": {"np": 9, "units": {"Pakistan": ["A"]}},
    "orders": [{"assault": "A", "to": "Bagram"}],
}


def condition(rng, depth):
    """A condition's text, and whether it holds of that assault."""
    if depth and rng.random() < 0.7:
        (one, first), (other, second) = condition(rng, depth - 1), condition(rng, depth - 1)
        both, either = (f"({one} and {other})", first and second), (f"({one} OR {other})", first or second)
        return rng.choice((both, either, (f"not {one}", not first)))
    name, value = rng.choice(list(FACTS.items()))
    if isinstance(value, bool):
        return rng.choice(((name, value), (f"{name} == false", not value), (f"{name} != True", not value)))
    if isinstance(value, int):
        sign, number = rng.choice(list(SIGNS)), rng.choice((-1, 2, 3, 4, 2.5, 3.0, 2.999, 3.001))
        return f"{name} {sign} {number}", SIGNS[sign](value, number)
    words = rng.choices((value, value.upper(), OTHER_VALUES.get(name, "mountain")), k=rng.randint(1, 2))
    among = value.upper() in map(str.upper, words)
    return rng.choice(((f"{name} in {words}", among), (f"{name} not in {words}", not among)))


def house_rule(rng):
    when, holds = condition(rng, rng.randint(0, 4))
    if hurt := rng.random() < 0.6:
        when = damaged(rng, when.encode()).decode(errors="surrogateescape")
    rules = {"house_rules": [{"id": "H1", "forbid": "assault", "when": when}]}
    answer = meaning(put("case.json", json.dumps(ONE_ASSAULT | rules).encode()))
    assert hurt or answer["verdict"] == ("illegal" if holds else "legal"), f"misread: {when}"
    return "answered" if answer else "refused"


HARBOUR = Words(
    unit={"truth": ("swims", "tired", "hurt", "side == 'red'"), "number": ("power",)},
    place={"truth": ("port", "name == 'Fort'"), "number": ("height",)},
    verbs=("jump", "walk", "shoot", "rest"),
    units=("Guard 1", "Chief"),
    places=("Quay", "Mill", "Isle"),
)


def rule_language(rng):
    orders = [{"jump": "Guard 1", "to": "Mill"}, {"walk": "Diver", "path": ["Mill", "Fort"]}, {"rest": "Chief"}]
    data = harbour.data(harbour.ANYTHING) | Expressions(rng, HARBOUR).sections() | {"orders": rng.sample(orders, 2)}
    if meaning(name := put("case.json", json.dumps(data).encode())) is None:
        return "refused"
    command(rng.choice(("plan", "plan", "fix")), name, "--time-limit", str(PLAN_SECONDS))
    return "answered"
