"""Short ways to put a Next War: Iran position to the checker, on the practice set unless a test says otherwise.

There the coast runs along row 07 in the west and row 18 in the east, with highland and roads three rows behind it.
"""

from ruamel.yaml import YAML

from helpers.verdicts import in_short, sure_effects
from staffwork import api

_SECTIONS = {
    **dict.fromkeys(("intervention", "options", "gulf", "gulf_vp", "variant", "season"), "choices"),
    **dict.fromkeys(("base", "hexes", "counters", "other_units", "card", "arrows", "air_defence"), "components"),
    **dict.fromkeys(("costs", "roads", "highways", "rivers", "water"), "components"),
    **dict.fromkeys(("marching", "stacking_limits", "sequence", "sailing", "sea_tables"), "components"),
    **dict.fromkeys(("scenario", "rulings", "house_rules", "orders", "goals", "budget"), ""),
}


def file(text):
    """One flow mapping, whose keys go to their own sections. Any key that is no such word is a place with its units."""
    data = {"format": 1, "game": "next-war-iran", "scenario": "tactical-surprise", "components": {"base": "practice"}}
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
    return in_short(check(text))


def effects(text):
    return sure_effects(check(text))
