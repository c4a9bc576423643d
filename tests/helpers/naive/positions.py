"""Invented positions, house rules and orders. Each generator draws only on the `random.Random` that it is given."""

from .referee import PHASES, Turn, judge

AREAS = ("Persian Gulf", "Pakistan", "Central Asia")
ASSETS = ("drone", "isr", "iw")
GROUND_TYPES = ("infantry", "infantry", "airborne", "airborne", "armor", "sof", "sof", "engineer", "hq", "fob")
SHEET = {
    "infantry": [(2, 3)],
    "marine": [(3,)],
    "airborne": [(3,), "airmobile"],
    "air-assault": [(4,), "airmobile"],
    "sof": [(3,), "airmobile", "elite"],
    "mechanized": [(4,), "heavy"],
    "armor": [(5,), "heavy"],
    "engineer": [(1,)],
    "hq": [(1,)],
    "fob": [(1,)],
}
"""For each type of ground unit, the factors that it comes in, and its marks."""


def position(rng, zones=28, ground=44, air=14, allies=11, goals=12, required=0):
    """A legal scenario without orders. The first `required` of its goals have no worth."""
    components = _map(rng, zones, ground)
    components["units"] = _counters(rng, ground, air, allies)
    most = 2 + zones // 7
    components["assets"] = {
        asset: {"cost": rng.choice(["1/3", "1/2", "2/3", "3/2", 1]), "count": rng.randint(1, most)} for asset in ASSETS
    }
    components["assets"]["drone"]["combat"] = rng.randint(1, 3)
    scenario = {"format": 1, "game": "enduring-freedom", "components": components}
    scenario["position"] = _deployment(rng, components)
    scenario["goals"] = [_goal(rng, scenario, worth=index >= required) for index in range(goals)]
    if rng.random() < 0.25:
        scenario["budget"] = rng.randint(0, 3 + ground // 2)
    return scenario


def contested(rng, goals=12, scale=1):
    """A full-size position, times `scale`, that is harder to plan: the goals compete for a few enemy-held zones, each
    is worth about what it takes, and money and basing are short. Counters of one type are alike, as on a real sheet.
    """
    components = _map(rng, 28 * scale, 44)
    for area, capacity in zip(AREAS, (10, 4, 3), strict=True):
        components["staging"][area]["capacity"] = capacity * scale
        if area != AREAS[0]:
            components["staging"][area]["roads"] = rng.sample(list(components["zones"]), 2 * scale)
    for zone in components["zones"].values():
        zone |= {"stacking": zone["stacking"] + 2} if "stacking" in zone else {}
    sheet = [*rng.choices(list(SHEET), k=44 * scale), *["air"] * 14 * scale]
    units = [*(_printed(rng, kind) for kind in sheet), *(_ally(rng) for _ in range(11 * scale))]
    components["units"] = {f"{unit['type']}-{number}": unit for number, unit in enumerate(units, 1)}
    components["assets"] = {"drone": {"cost": 1, "count": 4 * scale, "combat": 2}}
    standing = _deployment(rng, components) | {"np": min(45 * scale, 99)}
    hostile = rng.sample(list(components["zones"]), 15 * scale)
    standing["islamists"] = {zone: rng.choice([{"hidden": 3}, {"revealed": [{"combat": 2}]}]) for zone in hostile}
    wanted = ((rng.choice(["ground", "ground", "strike"]), rng.randint(3, 13)) for _ in range(goals))
    aims = [{verb: rng.choice(hostile), "strength": n, "worth": n + rng.randint(-1, 6)} for verb, n in wanted]
    return {"format": 1, "game": "enduring-freedom", "components": components, "position": standing, "goals": aims}


def _printed(rng, kind):
    factors, *marks = SHEET.get(kind, [(2, 3, 4, 5)])
    combat = rng.choice(factors)
    unit = {"contingent": rng.choice(["US", "US", "NATO"]), "type": kind, "combat": combat, "cost": max(combat - 1, 1)}
    return unit | ({"reduced": (combat + 1) // 2} if combat > 1 else {}) | dict.fromkeys(marks, True)


def _map(rng, size, ground):
    zones = {}
    for index in range(size):
        zone = zones[f"Zone {index + 1}"] = {"kind": rng.choice(["region"] * 4 + ["city", "city", "stronghold"])}
        if zone["kind"] == "region" and rng.random() < 0.5:
            zone["terrain"] = rng.choice(["mountain", "mountain", "desert"])
        if rng.random() < (0.7 if zone["kind"] == "city" else 0.2):
            zone["airbase"] = True
        if rng.random() < 0.3:
            zone["stacking"] = rng.randint(1, 3)

    names = list(zones)
    borders = []
    for index in range(1, size):
        earlier = names[max(0, index - 6) : index]
        borders += [[other, names[index]] for other in rng.sample(earlier, min(index, rng.randint(1, 2)))]
    roads = [rng.sample(pair, 2) for pair in borders if rng.random() < 0.7]

    staging = {}
    for area in AREAS[: 2 if size <= 3 else 3]:
        staging[area] = {"capacity": rng.randint(1 + ground // 16, 2 + ground // 5)}
        if area != AREAS[0]:
            staging[area]["roads"] = rng.sample(names, min(size, rng.randint(1, 2)))
    return {"base": "none", "staging": staging, "zones": zones, "borders": borders, "roads": roads}


def _counters(rng, ground, air, allies):
    units = {}
    for count, invent in ((ground, _ground_unit), (air, _aircraft), (allies, _ally)):
        made = []
        for _ in range(count):
            made.append(dict(rng.choice(made)) if made and rng.random() < 0.3 else invent(rng))
            units[f"{made[-1]['type']}-{len(units) + 1}"] = made[-1]
    return units


def _western(rng, kind):
    unit = {"contingent": rng.choice(["US", "US", "NATO"]), "type": kind}
    unit.update(combat=rng.randint(1, 5), cost=rng.randint(1, 3))
    if kind != "fob" and rng.random() < 0.8:
        unit["reduced"] = rng.randint(0 if kind == "air" else 1, max(1, unit["combat"] - 1))
    return unit


def _ground_unit(rng):
    kind = rng.choice(GROUND_TYPES)
    chances = {
        "heavy": 0.9 if kind == "armor" else 0.15,
        "airmobile": 0.9 if kind in ("airborne", "sof") else 0.15,
        "elite": 0.7 if kind == "sof" else 0.2,
    }
    marks = {mark: True for mark, chance in chances.items() if kind != "fob" and rng.random() < chance}
    return _western(rng, kind) | marks


def _aircraft(rng):
    return _western(rng, "air")


def _ally(rng):
    contingent = "Iranian" if rng.random() < 0.15 else "Northern Alliance"
    return {"contingent": contingent, "type": "militia", "combat": rng.randint(1, 3), "cost": rng.randint(1, 2)}


def _deployment(rng, components):
    staging, zones, units = components["staging"], components["zones"], components["units"]
    placed, reduced, eliminated, face_down = {}, [], [], {}
    # Units gather in a few zones, so that stacks, airheads and road bonuses are common.
    camps = rng.sample(list(zones), 1 + len(zones) // 4)

    def has_room(place, air):
        limit = staging[place]["capacity"] if place in staging else zones[place].get("stacking", len(units))
        alike = [name for name in placed.get(place, []) if (units[name]["type"] == "air") == air]
        return len(alike) + face_down.get(place, 0) < limit

    for name, unit in units.items():
        air, ally = unit["type"] == "air", unit["type"] == "militia"
        if air or (unit["type"] != "fob" and rng.random() < (0.05 if ally else 0.35)):
            place = rng.choice(list(staging))
        else:
            place = rng.choice(camps if rng.random() < 0.6 else list(zones))
        fate = rng.random()
        if fate < 0.06:
            eliminated.append(name)
        elif fate < (0.5 if unit["type"] == "fob" else 0.3) or not has_room(place, air):
            continue
        elif fate < 0.45 and unit["contingent"] == "Northern Alliance" and place in zones:
            face_down[place] = face_down.get(place, 0) + 1
        else:
            placed.setdefault(place, []).append(name)
            if "reduced" in unit and rng.random() < 0.3:
                reduced.append(name)

    islamists = {}
    for zone in zones:
        if rng.random() < 0.35:
            islamists[zone] = {"hidden": rng.randint(1, 4)}
        if rng.random() < 0.2:
            islamists.setdefault(zone, {})["revealed"] = [
                {"combat": rng.randint(1, 3)} for _ in range(rng.randint(1, 3))
            ]
    return {
        "turn": rng.randint(1, 7),
        "np": rng.randint(1, 6) if rng.random() < 0.25 else rng.randint(15, 99),
        "jihad": rng.randint(3, 9),
        "units": placed,
        "reduced": reduced,
        "eliminated": eliminated,
        "face_down": face_down,
        "assets": {asset: rng.randint(0, mix["count"]) for asset, mix in components["assets"].items()},
        "islamists": islamists,
    }


def _goal(rng, scenario, worth):
    components, hostile = scenario["components"], list(scenario["position"]["islamists"])
    strength = rng.randint(1, min(12, 2 + len(components["units"])))
    if hostile and rng.random() < 0.35:
        goal = {"strike": rng.choice(hostile), "strength": strength}
    else:
        goal = {"ground": rng.choice(list(components["zones"])), "strength": strength}
    if worth:
        goal["worth"] = rng.randint(2, 8 + strength)
    return goal


UNIT_TESTS = (
    "unit.heavy",
    "unit.elite",
    "unit.airmobile",
    "unit.combat >= 3",
    "unit.combat < 3",
    "unit.contingent == 'US'",
    "unit.type in ['sof', 'airborne', 'engineer']",
)
PLACE_TESTS = (
    "{}.airbase",
    "{}.kind == 'staging'",
    "{}.kind in ['city', 'stronghold']",
    "{}.terrain == 'mountain'",
    "{}.terrain != 'clear'",
    "{}.name == 'Pakistan'",
)
PERMITS = (
    ("march", ["16.4"]),
    ("transfer", ["19.3"]),
    ("assault", ["19.3"]),
    ("assault", ["19.5"]),
    ("assault", ["19.7"]),
    ("assault", ["19.5", "19.7"]),
)


def house_rules(rng):
    """One to three bans and permits that suit any position. None asks about the origin of a unit being mobilized."""
    rules = []
    for index in range(rng.randint(1, 3)):
        if rng.random() < 0.5:
            rule = {"forbid": rng.choice(["mobilize", "stage", "march", "transfer", "assault"])}
        else:
            kind, overrides = rng.choice(PERMITS)
            rule = {"permit": kind, "overrides": list(overrides)}
        ends = ["target"] if rule.get("forbid") == "mobilize" else ["origin", "target"]
        tests = [rng.choice(UNIT_TESTS), *(rng.choice(PLACE_TESTS).format(end) for end in ends)]
        tests = [f"not ({test})" if rng.random() < 0.3 else test for test in tests]
        first, *others = rng.sample(tests, rng.randint(1, len(tests)))
        when = first + "".join(rng.choice([" and ", " or "]) + test for test in others)
        rules.append({"id": f"H{index + 1}", **rule, "when": when})
    return rules


def orders(rng, scenario):
    """A shuffled order list: legal about half the time, and otherwise one order away from a legal list."""
    chosen, refused = _legal_orders(rng, scenario)
    if rng.random() < 0.53:
        # Drawing the rule first keeps the rare faults from being swamped by the easy ones.
        spoiled = {rule: [*chosen, rng.choice(culprits)] for rule, culprits in refused.items()}
        if chosen:
            index = rng.randrange(len(chosen))
            spoiled["repeated"] = [*chosen, dict(chosen[index])]
            spoiled["dropped"] = chosen[:index] + chosen[index + 1 :]
        attempts = rng.sample(list(spoiled.values()), len(spoiled))
        chosen = next((each for each in attempts if not judge({**scenario, "orders": each}).legal), chosen)
    rng.shuffle(chosen)
    return chosen


def _legal_orders(rng, scenario):
    """A legal list, grown at random, and the orders refused on the way for breaking just one rule, by that rule."""
    turn, chosen, refused = Turn(scenario), [], {}
    for phase, (propose, effort) in zip(PHASES, PROPOSERS, strict=True):
        kept = []
        for _ in range(rng.randint(1, 3 + int(effort * len(turn.units)))):
            # Two orders at once let full places trade units.
            batch = [propose(rng, turn) for _ in range(2 if rng.random() < 0.2 else 1)]
            broken = turn.after(phase, kept + batch).broken
            if not broken:
                kept += batch
            elif len(broken) == len(batch) == 1:
                refused.setdefault(broken.pop(), []).extend(batch)
        turn = turn.after(phase, kept)
        chosen += kept
    return chosen, refused


def _pick(rng, among, suits):
    """Usually one that suits, and now and then any."""
    among = list(among)
    suitable = [each for each in among if suits(each)]
    return rng.choice(suitable if suitable and rng.random() < 0.88 else among)


def _place(rng, turn, suits):
    return _pick(rng, [*turn.staging, *turn.zones], suits)


def _mobile(turn, name):
    return name in turn.where and turn.type(name) not in ("air", "fob")


def _occupied_by(turn, kind):
    return {place for name, place in turn.where.items() if turn.type(name) == kind}


def _mobilization(rng, turn):
    kind = rng.choice(["mobilize"] * 5 + ["buy", "buy", "recruit", "recruit", "demobilize"])
    if kind == "buy":
        return {"buy": rng.choice(ASSETS), "count": rng.randint(1, 3)}
    if kind == "recruit":
        return {"recruit": rng.randint(1, 2), "to": _place(rng, turn, _occupied_by(turn, "sof").__contains__)}
    if kind == "demobilize":
        return {"demobilize": _pick(rng, turn.units, lambda name: turn.type(name) == "fob")}
    name = _pick(rng, turn.units, lambda name: name not in turn.where or turn.type(name) == "fob")
    sites = _occupied_by(turn, "engineer") if turn.type(name) == "fob" else turn.staging
    return {"mobilize": name, "to": _place(rng, turn, lambda place: place in sites)}


def _refit(rng, turn):
    return {"refit": _pick(rng, turn.units, lambda name: name in turn.reduced)}


def _intelligence(rng, turn):
    if rng.random() < 0.3:
        return {"iw": rng.randint(1, 2)}
    return {"isr": _place(rng, turn, turn.hostile), "count": rng.randint(1, 2)}


def _stage(rng, turn):
    name = _pick(rng, turn.units, lambda name: turn.where.get(name) in turn.staging)
    return {"stage": name, "to": _place(rng, turn, lambda to: to in turn.staging and to != turn.where.get(name))}


def _march(rng, turn):
    name = _pick(rng, turn.units, lambda name: _mobile(turn, name))
    route = [turn.where.get(name)]
    links = turn.roads if rng.random() < 0.5 else turn.borders
    exits = {frozenset([area, zone]) for area, spec in turn.staging.items() for zone in spec.get("roads", [])}
    length = rng.choice([1, 1, 1, 2] if route[0] in turn.staging else [1, 1, 2, 2, 3, 3, 3, 4])
    careful = rng.random() < 0.7
    for step in range(1, length + 1):
        near = {place for link in (*links, *exits) if route[-1] in link for place in link} - {route[-1]}
        if careful and step < length:
            zones = near & set(turn.zones)
            near = {zone for zone in zones if turn.terrain(zone) == "clear" and not turn.hostile(zone)} or zones
        route.append(_place(rng, turn, near.__contains__))
    return {"march": name, "path": route[1:]}


def _flight(rng, turn):
    occupied = {*turn.where.values(), *turn.face_down}
    bases = {*turn.staging, *filter(turn.airbase, occupied)}
    if rng.random() < 0.5:
        name = _pick(rng, turn.units, lambda name: _mobile(turn, name) and turn.where[name] in bases)
        return {"transfer": name, "to": _place(rng, turn, lambda to: to in bases and to != turn.where.get(name))}
    name = _pick(rng, turn.units, lambda name: _mobile(turn, name) and turn.units[name].get("airmobile"))
    return {"assault": name, "to": _place(rng, turn, lambda to: to in bases or rng.random() < 0.5)}


def _mission(rng, turn):
    name = _pick(rng, turn.units, lambda name: name in turn.where and turn.type(name) == "air")
    zone = _pick(rng, turn.zones, turn.hostile)
    strike = {"strike": name, "at": zone}
    return rng.choice([strike, strike, {"cas": name}, {"strike": "drone", "at": zone, "count": rng.randint(1, 2)}])


def _edge(rng, turn):
    return {"edge": _pick(rng, turn.zones, turn.hostile)}


# For each phase: what proposes an order, and the most proposals for each counter in the game.
PROPOSERS = (
    (_mobilization, 0.4),
    (_refit, 0.1),
    (_intelligence, 0.03),
    (_stage, 0.2),
    (_march, 0.8),
    (_flight, 0.8),
    (_mission, 0.3),
    (_edge, 0.05),
)
