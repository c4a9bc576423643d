"""Random legal orders on a front line. Whatever chance an attack of theirs has, `plan` must match it as cheaply."""

import random

from helpers import covering, gulf, seeded, valley
from staffwork.model.engine.dice.attacks import attacks
from staffwork.solvers.check.legality import check


def iran(rng):
    allied = rng.sample(["1/7", "2/7", "173 Abn", "3-LAR", "Qatar 1", "Qatar 1 Arm"], 4)
    iranian = rng.sample(["1/88 Arm", "25 Cdo", "72 Ind/SW", "1/92 Arm", "3 AH"], 3)
    data = gulf.file(f"turn: 2, weather: clear, gulf: {{Qatar: full}}, options: [{rng.choice(['', '16.3'])}]")
    west, east = rng.choice([(("4017", "4118", "4216"), ("4018", "3917")), (("2208", "2207"), ("2209", "2309"))])
    units = data["position"]["units"] = {"Qatar Basing Box": ["F-16 1", "Qatar Rafale"]}
    for names, places in ((allied, west), (iranian, east)):
        for name in names:
            units.setdefault(rng.choice(places), []).append(name)
    values = {name: {key: rng.randint(2, 7) for key in ("attack", "defense", "er")} for name in allied + iranian}
    data["components"] |= {"units": values, "combat": {"remainder": rng.choice([0, -1])}}
    return data, ["march", "attack", "attack", "attack", "attack", "support", "support"]


def insurgency(rng):
    here = rng.choice(["0307", "0303", "0604"])
    there = {"0307": "0308", "0303": "0302", "0604": "0504"}[here]
    data = valley.file(
        f"support: {{air: 2, helicopter: 1, hq: 0, artillery: 1}}, {here}: [Rifle Brigade], 0407: [Tank Brigade], "
        f"{there}: {{dacs: 3, active: {rng.randint(0, 3)}, attack: {rng.randint(2, 6)}, er: {rng.randint(4, 8)}}}"
    )
    data["position"]["hexes"] |= {"0101-1008": {"zoc": False}, there: data["position"]["hexes"].pop(there)}
    return data, ["attack", "attack", "attack", "support", "march", "assault", "assault", "support", "support"]


FRONTS = {"next-war-iran": iran, "next-war-insurgency": insurgency}


class _Drawing(covering.Drawing):
    def add_one(self, verb):
        before = len(self.orders)
        for kind in self._shuffled([kind for kind, form in self.scenario.game.forms.items() if form.verb == verb]):
            if len(self.orders) == before:
                self._add(kind, 0)


def trial(game, seed):
    """The plan's status, or that the orders gave no chance to aim for."""
    rng = random.Random(seed)
    data, verbs = FRONTS[game](rng)
    if check(scenario := seeded.read(data)).verdict != "legal":
        return "no legal position"
    drawing = _Drawing(rng, scenario)
    for verb in verbs:
        drawing.add_one(verb)
    turn = check(scenario.with_orders(drawing.orders)).trace.turn
    goals = []
    for attack, place in attacks(turn):
        chances = attack.assess(turn, place).chances
        if attack.chosen and (chance := sum(one for result, one in chances.items() if result.defender)):
            goals.append({"attack": place, "side": attack.side, "inflict": 1, "chance": str(chance)})
    if not goals:
        return "no chance"
    return covering.plans_a_players_goals(seeded.read(data | {"goals": [rng.choice(goals)]}), drawing.orders)
