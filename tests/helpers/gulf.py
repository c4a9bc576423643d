"""Short ways to put a Next War: Iran position to the checker, on the practice set unless a test says otherwise.

There the coast runs along row 07 in the west and row 18 in the east, with highland and roads three rows behind it.
"""

from ruamel.yaml import YAML

from helpers.verdicts import in_short, sure_effects
from staffwork import api

_SECTIONS = {
    **dict.fromkeys(("intervention", "options", "gulf", "gulf_vp", "variant", "season", "objectives"), "choices"),
    **dict.fromkeys(
        ("base", "facilities", "supply", "hexes", "counters", "other_units", "card", "arrows", "air_defence"),
        "components",
    ),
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


def following(text, *rules):
    """Each sure effect under these rules, as its rule and figures."""
    found = (one for one in effects(text) if one.rule in rules)
    return ", ".join(" ".join([one.rule, *map(str, one.figures.values())]) for one in found) or "nothing"


def chances(text, rule):
    """For each roll under this rule, the tenths of chance of each outcome."""
    answer = check(text)
    assert answer.verdict == "legal", (answer.violations, answer.needs)
    rolls = (one for one in answer.dice if one.rule == rule)
    return ", ".join(" ".join(str(round(each.chance * 10)) for each in one.outcomes) for one in rolls) or "no roll"


def advanced(text):
    """The file that `advance` makes of it."""
    answer = api.advance(api.load(file(text)))
    assert answer.verdict == "legal", (answer.violations, answer.needs)
    return answer
