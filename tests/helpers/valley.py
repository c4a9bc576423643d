"""Short ways to put a Next War: Insurgency position to the checker, on the practice scenario unless a test says not.

There 0604 is Urban, 0104 and 0906 are cities, and 0303, 0407, 0502 and 0802 are towns. Rows 01 and 02 are hills, and
column 10 is abroad. A road runs along row 04 from 0104 to 0604.
"""

from ruamel.yaml import YAML

from helpers.verdicts import in_short, sure_effects
from staffwork import api

_COMPONENTS = ("base", "map", "counters", "roads", "water", "costs", "cadres", "safe_stacking", "center_vp", "turns")
_COMPONENTS += ("replacement_vp", "first_player", "on_call", "supply")
_RENAMED = {"map": "hexes", "counters": "units", "on_call": "packets"}
_TOP = ("rulings", "house_rules", "orders", "goals", "budget")


def file(text):
    """One flow mapping, whose keys go to their own sections. A hex has what stands in it, or a list of COIN units."""
    position = {"phase": "start", "turn": 2, "ip": 0, "pool": 9, "pacs": 0, "hexes": {}, "units": {}}
    data = {"format": 1, "game": "next-war-insurgency", "components": {"base": "practice"}, "position": position}
    for key, value in YAML(typ="base").load(f"{{{text}}}").items():
        if not key[0].islower():
            position["units" if isinstance(value, list) else "hexes"][key.rstrip("+")] = value
        elif key in _COMPONENTS:
            data["components"][_RENAMED.get(key, key)] = value
        else:
            (data if key in _TOP else position)[key] = None if value == "unknown" else value
    return data


def check(text):
    return api.check(api.load(file(text)), other_rulings=False)


def plan(text, **options):
    return api.plan(api.load(file(text)), **options)


def verdict(text):
    return in_short(check(text))


def following(text, *rules):
    """Each effect under these rules, as its rule and figures."""
    found = (one for one in sure_effects(check(text)) if one.rule in rules)
    return ", ".join(" ".join([one.rule, *map(str, one.figures.values())]) for one in found) or "nothing"
