"""Games in the rule language to time: a seeded campaign of any size, and three classic puzzles."""

SORTS = {
    "Infantry": {"arm": "foot", "strength": 2, "weight": 1, "hold": 0, "price": 1},
    "Guards": {"arm": "foot", "strength": 3, "weight": 1, "hold": 0, "price": 2, "elite": True},
    "Armour": {"arm": "tank", "strength": 5, "weight": 2, "hold": 0, "price": 3},
    "Battery": {"arm": "gun", "strength": 1, "weight": 2, "hold": 0, "price": 2},
    "Transport": {"arm": "ship", "strength": 0, "weight": 0, "hold": 3, "price": 2},
}
SHARES = {"Infantry": 22, "Guards": 10, "Armour": 12, "Battery": 8, "Transport": 8}
"""Of sixty units."""
ASHORE = "u for u in place.units if u.arm != 'ship'"
RULES = [
    {"allow": "raise", "when": "origin.name == 'Reserve' and target.depot"},
    {"forbid": "raise", "when": "unit.arm == 'ship' and not target.port"},
    {"charge": "raise", "amount": "unit.price"},
    {"limit": "count(o for o in place.arrivals if o.kind == 'raise')", "to": 3},
    {"allow": "refit", "when": "unit.worn and (origin.depot or origin.port)"},
    {"charge": "refit", "amount": 1},
    {"allow": "sail", "when": "target in origin.lane"},
    {"forbid": "sail", "when": "unit.arm == 'ship' and unit.worn"},
    *(
        {
            "limit": f"sum(o.unit.weight for o in place.{end} if o.kind == 'sail')",
            "to": f"sum(o.unit.hold for o in place.{end} if o.kind == 'sail')",
        }
        for end in ("departures", "arrivals")
    ),
    {"allow": "entrain", "when": "target in origin.rail and unit.arm != 'ship'"},
    {"limit": "sum(o.unit.weight for o in orders if o.kind == 'entrain')", "to": 6},
    {"charge": "entrain", "amount": 0.5},
    {"allow": "march", "when": "unit.arm != 'ship'"},
    {"set": "unit.pace", "to": 2},
    {"set": "unit.pace", "to": 3, "when": "unit.arm == 'tank' and not unit.worn", "overrides": ["15"]},
    {"forbid": "march", "when": "sum(2 if p.terrain == 'hill' else 1 for p in path) > unit.pace"},
    {"forbid": "march", "when": "any(p.terrain == 'marsh' for p in via)"},
    {"forbid": "march", "when": "unit.carried and count(p for p in path) > 1"},
    {"forbid": "march", "when": "target.enemy > 0 and unit.worn"},
    {"allow": "shell", "when": "unit.arm == 'gun' and target in origin.neighbours and target.enemy > 0"},
    {"charge": "shell", "amount": 1},
    {"limit": f"count({ASHORE})", "to": "place.room", "when": "place.name != 'Reserve'"},
    {"set": "place.held", "to": "sum(u.strength for u in place.units) > place.enemy"},
    {"income": "count(p for p in places if p.port and p.held)"},
]


def campaign(rng, columns=6, rows=5, units=60, goals=8):
    """A grid of places, one of which is the reserve, under 25 rules."""
    names = {(x, y): f"{chr(65 + x)}{y + 1}" for x in range(columns) for y in range(rows)}
    del names[0, 0]
    places = {
        name: {
            "terrain": rng.choice(["plain", "plain", "plain", "hill", "marsh"]),
            "port": y in (0, rows - 1) and rng.random() < 0.7,
            "depot": x < columns / 2 and rng.random() < 0.25,
            "room": rng.randint(3, 5),
            "enemy": rng.randint(1, 6) if x >= columns / 2 and rng.random() < 0.5 else 0,
        }
        for (x, y), name in names.items()
    }
    places["B1"] |= {"port": True, "depot": True}
    near = (
        (name, names.get((x + dx, y + dy))) for (x, y), name in names.items() for dx, dy in [(1, 0), (0, 1), (1, 1)]
    )
    ports = [name for name, place in places.items() if place["port"]]
    links = {
        "road": [[one, other] for one, other in near if other and rng.random() < 0.8],
        "rail": _some_pairs(rng, list(places), len(places) // 3),
        "lane": _some_pairs(rng, ports, len(ports) * 2),
    }
    counts = {sort: share * units // 60 for sort, share in SHARES.items()}
    stacks = {"Reserve": []}
    rear = [name for (x, _), name in names.items() if x <= columns / 2 and not places[name]["enemy"]]
    for sort, count in counts.items():
        for number in range(count):
            place = rng.choice(ports if sort == "Transport" else rear)
            full = sort != "Transport" and len(stacks.get(place, [])) >= places[place]["room"]
            stacks.setdefault("Reserve" if full or rng.random() < 0.2 else place, []).append(f"{sort} {number + 1}")
    wants = [
        f"sum(u.strength for u in places['{place}'].units) >= {rng.randint(6, 14)}"
        for place in rng.sample(list(places), goals - 2)
    ]
    shelled = "count(p for p in places if any(o.kind == 'shell' and o.target == p for o in orders))"
    places["Reserve"] = {"terrain": "plain", "room": 0, "enemy": 0}
    return {
        "format": 1,
        "game": {
            "title": "Campaign",
            "currency": "supplies",
            "turns": 8,
            "unit": {"arm": ["foot", "tank", "gun", "ship"], "elite": "flag"}
            | dict.fromkeys(["strength", "weight", "hold", "price"], "number"),
            "place": {"terrain": ["plain", "hill", "marsh"], "port": "flag", "depot": "flag"}
            | dict.fromkeys(["room", "enemy"], "number"),
            "links": list(links),
            "marks": {"worn": "lasting", "carried": "one-turn"},
            "phases": [
                {"name": "Muster", "orders": {"raise": "move", "refit": {"shape": "act", "loses": ["worn"]}}},
                {
                    "name": "Transport",
                    "orders": {verb: {"shape": "move", "gains": ["carried"]} for verb in ("sail", "entrain")},
                },
                {"name": "March", "orders": {"march": {"shape": "path", "along": ["road"], "longest": 3}}},
                {"name": "Fire", "orders": {"shell": "aim"}},
            ],
            "rules": _numbered(RULES),
        },
        "components": {
            "places": places,
            "links": links,
            "units": {sort: SORTS[sort] | {"count": count} for sort, count in counts.items()},
        },
        "position": {
            "turn": 1,
            "funds": 12,
            "units": stacks,
            "marks": {"worn": [unit for stack in stacks.values() for unit in stack if rng.random() < 0.15]},
        },
        "goals": [
            *({"want": want, "worth": rng.randint(3, 9)} for want in wants),
            {"each": "count(p for p in places if p.held and p.name != 'Reserve')", "worth": 1},
            {"each": shelled, "worth": 2},
        ],
    }


def _some_pairs(rng, names, count):
    return [list(pair) for pair in sorted({tuple(sorted(rng.sample(names, 2))) for _ in range(count)})]


def _numbered(rules):
    return [{"id": str(number)} | rule for number, rule in enumerate(rules, 1)]


def _puzzle(title, declared, rules, components, stacks, want):
    """Each has the one verb, `move`, and takes a move a turn."""
    game = {"title": title, "currency": "moves", "turns": 40, "phases": [{"name": "Move", "orders": {"move": "move"}}]}
    return {
        "format": 1,
        "game": game | declared | {"rules": _numbered(rules)},
        "components": components,
        "position": {"turn": 1, "units": stacks},
        "goals": [{"want": want}],
    }


def missionaries():
    """It takes eleven crossings."""
    aboard, boat = (
        "count(o for o in orders if o.unit.role != 'boat')",
        "count(o for o in orders if o.unit.role == 'boat')",
    )
    count = "count(u for u in place.units if u.role == '{}')".format
    rules = [
        {"allow": "move", "when": "any(u.role == 'boat' for u in origin.units)"},
        {"limit": aboard, "to": f"2 * {boat}"},
        {"limit": boat, "to": aboard},
        {"limit": count("cannibal"), "to": count("missionary"), "when": f"{count('missionary')} > 0"},
        {"charge": "move", "amount": 1, "when": "unit.role == 'boat'"},
    ]
    people = {name: {"role": name.lower(), "count": 3} for name in ("Missionary", "Cannibal")}
    components = {"places": {"Near": {}, "Far": {}}, "units": people | {"Boat": {"role": "boat"}}}
    stacks = {"Near": ["Boat", *(f"{name} {number}" for name in people for number in (1, 2, 3))]}
    declared = {"unit": {"role": ["missionary", "cannibal", "boat"]}}
    return _puzzle("Missionaries", declared, rules, components, stacks, "count(u for u in places['Far'].units) == 7")


def hanoi(discs):
    """It takes two to the power of the discs, less one."""
    rules = [
        {"allow": "move", "when": "all(u.size >= unit.size for u in origin.units)"},
        {"forbid": "move", "when": "any(u.size < unit.size for u in target.units)"},
        {"limit": "count(o for o in orders)", "to": 1},
        {"charge": "move", "amount": 1},
    ]
    units = {f"Disc {size}": {"size": size} for size in range(1, discs + 1)}
    components = {"places": {"Left": {}, "Middle": {}, "Right": {}}, "units": units}
    want = "all(u in places['Right'].units for u in units)"
    return _puzzle("Hanoi", {"unit": {"size": "number"}}, rules, components, {"Left": list(units)}, want)


def sliding_tiles(rng, slides):
    """Eight tiles on nine squares, shuffled by so many slides."""
    pairs = [[one, other] for one in range(9) for other in range(one) if one - other == (1 if one % 3 else 3)]
    pairs += [[one, one - 3] for one in range(3, 9) if one % 3]
    tiles, gaps = {square: square for square in range(1, 9)}, [None, 0]
    for _ in range(slides):
        gaps.append(rng.choice([sum(pair) - gaps[-1] for pair in pairs if gaps[-1] in pair and gaps[-2] not in pair]))
        tiles[gaps[-2]] = tiles.pop(gaps[-1])
    rules = [
        {"allow": "move", "when": "target in origin.side and count(u for u in target.units) == 0"},
        {"limit": "count(o for o in orders)", "to": 1},
        {"charge": "move", "amount": 1},
    ]
    components = {
        "places": {f"Square {square}": {"number": square} for square in range(9)},
        "links": {"side": [[f"Square {square}" for square in pair] for pair in pairs]},
        "units": {f"Tile {tile}": {"home": tile} for tile in range(1, 9)},
    }
    declared = {"unit": {"home": "number"}, "place": {"number": "number"}, "links": ["side"]}
    stacks = {f"Square {square}": [f"Tile {tile}"] for square, tile in tiles.items()}
    want = "all(all(u.home == p.number for u in p.units) for p in places)"
    return _puzzle("Sliding tiles", declared, rules, components, stacks, want)
