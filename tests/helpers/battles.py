"""Short forms of an attack's working and of a roll's odds, for tables of cases."""

from staffwork import api

_COMPONENTS = ("crt", "combat", "modifiers", "sequence", "rolls", "infiltration", "support_values", "battalion")


def data_of(game, text):
    """As that game's helper reads the text, with the keys of the charts under `components`."""
    data = game.file(text)
    position = data.get("position", {})
    data["components"] |= {key: position.pop(key) for key in _COMPONENTS if key in position}
    return data


def checked(game, text):
    answer = api.check(api.load(data_of(game, text)), other_rulings=False)
    assert answer.verdict == "legal", (answer.violations, answer.needs)
    return answer


def in_short(battle):
    """As in `6:4 er 5:5 cs 2:0 flat 7.1+1`: the strengths, ERs, any support, the row, and each shift and DRM."""
    ours, theirs = battle.attackers, battle.defenders
    support = [f"cs {ours.support}:{theirs.support}"] if ours.support or theirs.support else []
    shifts = (f"{_named(one)}{'>' if one.amount > 0 else '<'}{abs(one.amount)}" for one in battle.shifts)
    drms = (f"{_named(one)}{one.amount:+}" for one in battle.modifiers)
    lead = f"{ours.strength}:{theirs.strength} er {ours.er}:{theirs.er}"
    return " ".join([lead, *support, battle.row, *shifts, *drms])


def odds_in_short(roll):
    """As in `3.0 x2 -1 60 40`: its rule, how often, its DRM, and each outcome's chance."""
    spans = ("-".join(dict.fromkeys(f"{end * 100:.0f}" for end in (one.least, one.most))) for one in roll.outcomes)
    return " ".join([roll.rule, f"x{roll.times}", "?" if roll.drm is None else f"{roll.drm:+}", *spans])


def _named(modifier):
    return modifier.name if modifier.rule == "series" else modifier.rule
