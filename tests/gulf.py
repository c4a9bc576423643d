"""Short ways to put a Next War: Iran position to the checker, on the practice set unless a test says otherwise.

There the coast runs along row 07 in the west and row 18 in the east, with highland and roads three rows behind it.
"""

import pytest
from ruamel.yaml import YAML

from staffwork import api

CAMPAIGN, ADVANCED, SHORT = "persian-incursion", "tactical-surprise", "qeshm-if-you-can"
_SECTIONS = {
    **dict.fromkeys(("intervention", "options", "gulf", "gulf_vp", "variant", "season"), "choices"),
    **dict.fromkeys(("base", "hexes", "counters", "other_units", "card", "arrows", "air_defence"), "components"),
    **dict.fromkeys(("scenario", "rulings", "house_rules", "orders", "goals", "budget"), ""),
}


def file(text):
    """One flow mapping, whose keys go to their own sections. Any key that is no such word is a place with its units."""
    data = {"format": 1, "game": "next-war-iran", "scenario": ADVANCED, "components": {"base": "practice"}}
    for key, value in YAML(typ="base").load(f"{{{text}}}").items():
        if key == "opening":
            data.setdefault("choices", {})["weather"] = value
        elif not key[0].islower():
            data.setdefault("position", {}).setdefault("units", {})[key] = value
        elif section := _SECTIONS.get(key, "position"):
            data.setdefault(section, {})["units" if key == "counters" else key] = value
        else:
            data[key] = value
    return data


def check(text):
    return api.check(api.load(file(text)), other_rulings=False)


def plan(text, **options):
    return api.plan(api.load(file(text)), **options)


def verdict(text):
    """The rules that are broken, or `legal`, or `?` and the keys of the lines that would settle it."""
    answer = check(text)
    if answer.verdict == "undetermined":
        return "? " + " ".join(sorted({need.line.partition(":")[0] for need in answer.needs}))
    return " ".join(sorted({violation.rule for violation in answer.violations})) or "legal"


def effects(text):
    answer = check(text)
    assert answer.verdict == "legal", (answer.violations, answer.needs)
    return [effect for effect in answer.effects if effect.certain]


def table(text, common=""):
    """Parametrize a test over lines of the form `expected | position`. A line's own keys come after the common ones."""
    rows = [[part.strip() for part in line.split("|")] for line in text.strip().splitlines()]
    cases = [(expected, ", ".join(filter(None, [common, position]))) for expected, position in rows]
    return pytest.mark.parametrize(
        ("expected", "position"), cases, ids=[f"{n}: {row[0]}" for n, row in enumerate(rows)]
    )
