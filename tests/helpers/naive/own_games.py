"""Seeded tiny games that use the whole rule language, with orders for them."""

import math
from copy import deepcopy

from .own_brute import legal_orders
from .own_referee import Game, Order, View

ARMS = ["foot", "horse", "gun"]
GROUNDS = ["open", "wood"]
PLACES = ["Ash", "Birch", "Cedar", "Dell", "Elm"]
VERBS = {"move": ["ship", "fly"], "path": ["march", "ride"], "aim": ["shell", "scout"], "act": ["dig", "rest"]}
MARKS = {"tired": "one-turn", "dug": "lasting"}
NUMBERS = {"unit": ["size", "power"], "place": ["room", "height"]}
FLAGS = {"unit": ["fast"], "place": ["town"]}
CHOICES = {"unit": ("arm", ARMS), "place": ("ground", GROUNDS)}


class Writer:
    """Writes random expressions. A scope maps each name that they may read to `unit`, `place`, `order` or `path`."""

    def __init__(self, rng, data):
        game = Game(data)
        self.rng, self.data = rng, data
        self.places, self.units, self.verbs = list(game.places), list(game.in_play), list(game.verbs)
        self.states = [game.opening, *(_after_a_lawless_turn(rng, game) for _ in range(7))]
        self.values = {(sort, of): [] for sort in ("unit", "place") for of in ("number", "flag")}
        """The words that `set` statements have made so far."""

    def one_of(self, *makers):
        return self.rng.choice(makers)()

    def constant(self):
        return self.rng.choice([0, 1, 1, 1, 2, 2, 3, -1, 0.5, 1.5])

    def thing(self, sort, scope):
        near = [name for name, its in scope.items() if its == sort]
        ends = ["unit"] if sort == "unit" else ["origin", "target"]
        near += [f"{name}.{end}" for name, its in scope.items() if its == "order" for end in ends]
        if near and self.rng.random() < 0.93:
            return self.rng.choice(near)
        return f"{sort}s[{self.rng.choice(self.units if sort == 'unit' else self.places)!r}]"

    def subject(self, scope):
        """A thing and its sort: more often than not, the innermost."""
        names = [name for name, sort in scope.items() if sort != "path"]
        if not names:
            sort = self.rng.choice(["unit", "place"])
            return self.thing(sort, scope), sort
        name = names[-1] if self.rng.random() < 0.55 else self.rng.choice(names)
        if scope[name] != "order":
            return name, scope[name]
        end = self.rng.choice(["unit", "unit", "origin", "target"])
        return f"{name}.{end}", "unit" if end == "unit" else "place"

    def set_of(self, sort, scope):
        place = self.thing("place", scope)
        paths = [name for name, its in scope.items() if its == "path"] * 3
        return self.rng.choice(
            {
                "unit": ["units", *[f"{place}.units"] * 4],
                "place": ["places", f"{place}.neighbours", f"{place}.road", f"{place}.rail", *paths],
                "order": ["orders", f"{place}.arrivals", f"{place}.departures"],
            }[sort]
        )

    def over(self, function, scope, depth):
        sort = self.rng.choice(["unit", "unit", "place", "order", *(["place"] * 2 if "path" in scope else [])])
        name = f"{sort[0]}{len(scope)}"
        inner = scope | {name: sort}
        body = name if function == "count" else (self.number if function == "sum" else self.truth)(inner, depth - 1)
        test = f" if {self.truth(inner, depth - 1)}" if self.rng.random() < 0.5 else ""
        return f"{function}({body} for {name} in {self.set_of(sort, scope)}{test})"

    def printed(self, scope):
        thing, sort = self.subject(scope)
        return f"{thing}.{self.rng.choice(NUMBERS[sort])}"

    def number(self, scope, depth):
        def word():
            thing, sort = self.subject(scope)
            return f"{thing}.{self.rng.choice(NUMBERS[sort] + self.values[sort, 'number'] * 2)}"

        def part():
            return self.number(scope, depth - 1)

        if depth <= 0:
            return self.one_of(*[word] * 8, *[lambda: str(self.constant())] * 3, lambda: "turn")
        return self.one_of(
            *[lambda: self.total(scope, depth)] * 6,
            *[part] * 2,
            lambda: f"({part()} {self.rng.choice('+-')} {part()})",
            lambda: f"({self.constant()} * {part()})",
            lambda: f"{self.rng.choice(['min', 'max'])}({part()}, {part()})",
            lambda: f"({part()} if {self.truth(scope, depth - 1)} else {part()})",
        )

    def total(self, scope, depth):
        return self.over(self.rng.choice(["count", "sum"]), scope, depth)

    def test(self, scope):
        """A condition with no set of its own."""
        rng, (thing, sort) = self.rng, self.subject(scope)
        word, choices = CHOICES[sort]
        flags = FLAGS[sort] + self.values[sort, "flag"] * 2 + (list(MARKS) if sort == "unit" else [])
        orders = [name for name, its in scope.items() if its == "order"]
        same = rng.choice(["==", "!="])
        return self.one_of(
            *[lambda: f"{rng.choice(['', 'not '])}{thing}.{rng.choice(flags)}"] * 5,
            lambda: f"{thing}.{word} {same} {rng.choice(choices)!r}",
            lambda: f"{thing}.{word} in {rng.sample(choices, 2)}",
            lambda: f"{thing}.{word} {same} {self.thing(sort, scope)}.{word}",
            lambda: f"{thing}.name {same} {rng.choice(self.units if sort == 'unit' else self.places)!r}",
            lambda: f"{thing} {same} {self.thing(sort, {name: its for name, its in scope.items() if name != thing})}",
            lambda: f"{thing} {rng.choice(['in', 'not in'])} {self.set_of(sort, scope)}",
            *[lambda: self.comparison(scope, 0)] * 3,
            *[lambda: f"{rng.choice(orders)}.kind {same} {rng.choice(self.verbs)!r}"] * (5 if orders else 0),
        )

    def comparison(self, scope, depth):
        other = self.number(scope, depth - 1) if self.rng.random() < 0.5 else self.constant()
        return f"{self.number(scope, depth)} {self.rng.choice(['<', '<=', '>', '>=', '==', '!='])} {other}"

    def truth(self, scope, depth):
        def part():
            return self.truth(scope, depth - 1)

        if depth <= 0:
            return f"({self.test(scope)})"
        return self.one_of(
            *[lambda: self.over(self.rng.choice(["any", "any", "all"]), scope, depth)] * 3,
            *[lambda: f"({self.comparison(scope, depth)})"] * 2,
            lambda: f"({part()} {self.rng.choice(['and', 'or'])} {part()})",
            lambda: f"(not {part()})",
            part,
        )

    def depth(self):
        return self.rng.choice([0, 1, 1, 1, 2, 2])

    def maybe(self, scope, chance):
        return {"when": self.varied(self.truth, scope, self.depth())} if self.rng.random() < chance else {}

    def varied(self, write, scope, depth):
        """Most random expressions always come to the same, so several are tried."""
        game = Game(self.data)
        views = [View(game, state) for state in self.states]
        for _ in range(6):
            text = write(scope, depth)
            if len({view.read(text, **self._things(view, scope)) for view in views}) > 1:
                break
        return text

    def _things(self, view, scope):
        unit = self.rng.choice(self.units)
        path = tuple(self.rng.sample(self.places, self.rng.randint(1, 2)))
        roles = view.roles(Order("", unit, path, 0))
        return {name: roles.get(name, roles["target"]) for name in scope}


def scenario(rng, more_units=0):
    """A game with a position and goals, and how many turns to plan it for."""
    turns = rng.choice([1, 1, 1, 2, 2, 3])
    places = PLACES[: rng.choice([3, 3, 4, 5] if turns == 1 else [2, 3, 3])]
    components = _components(rng, places, rng.choice([2, 3, 3] if turns == 1 else [2, 2, 3]))
    if more_units:
        components["units"]["Band"]["count"] = components["units"]["Band"].get("count", 1) + more_units
    units = list(Game(_bare(components)).units)
    position = {"turn": rng.choice([1, 1, 2]), "units": {}, "marks": {}}
    units = units[:-1] if len(units) > 2 and rng.random() < 0.1 else units
    for unit in units:
        position["units"].setdefault(rng.choice(places[: rng.choice([1, 5])]), []).append(unit)
    position["marks"] = {mark: [unit for unit in units if rng.random() < 0.15] for mark in MARKS}
    position |= {"funds": rng.choice([0, 1, 2, 2.5, 4])} if rng.random() < 0.5 else {}
    phases = _phases(rng, rng.choice([1, 2, 2, 3] if turns == 1 else [1, 1, 2]))
    game = {"title": "Tiny", "currency": "coins", "turns": 6, "links": ["road", "rail"], "marks": MARKS}
    for sort, (word, choices) in CHOICES.items():
        game[sort] = {word: choices} | dict.fromkeys(NUMBERS[sort], "number") | dict.fromkeys(FLAGS[sort], "flag")
    game |= {"phases": phases, "rules": []}
    data = {"format": 1, "game": game, "components": components, "position": position, "house_rules": []}
    writer = Writer(rng, data)
    _add_values(writer, data)
    _add_clauses(writer, data)
    _add_limits(writer, data)
    data["goals"] = [_goal(writer, position["turn"], turns) for _ in range(rng.randint(2, 4))]
    return data, turns


def _after_a_lawless_turn(rng, game):
    state = game.opening
    for phase in game.phases:
        verbs, now = [name for name, verb in game.verbs.items() if verb.phase == phase], []
        for unit, place in zip(game.in_play, state.where, strict=True):
            offers = [Order(verb, unit, path, state.turn) for verb in verbs for path in game.paths(verb, place)]
            now += [rng.choice(offers)] if offers and rng.random() < 0.7 else []
        state = game.after(state, now, 0)
    return state


def _bare(components):
    return {"game": {"phases": [], "rules": []}, "components": components, "position": {"turn": 1, "units": {}}}


def _components(rng, places, count):
    def values(sort):
        word, choices = CHOICES[sort]
        first, second = NUMBERS[sort]
        numbers = {first: rng.randint(0, 3), second: rng.choice([0, 1, 2, 3, -1, -2, 0.5, 1.5])}
        return {word: rng.choice(choices)} | numbers | {flag: True for flag in FLAGS[sort] if rng.random() < 0.5}

    like = rng.choice([1, 2, 2, count])
    units = {"Band": values("unit") | ({"count": like} if like > 1 else {})}
    units |= {name: values("unit") for name in ["Red", "Blue"][: count - like]}
    pairs = [[one, other] for at, one in enumerate(places) for other in places[:at]]
    links = {link: [pair for pair in pairs if rng.random() < share] for link, share in (("road", 0.7), ("rail", 0.3))}
    return {"places": {place: values("place") for place in places}, "units": units, "links": links}


def _phases(rng, count):
    unused = {shape: list(names) for shape, names in VERBS.items()}
    phases = []
    for number in range(count):
        orders = {}
        for _ in range(rng.choice([1, 1, 2])):
            shape = rng.choice([one for one in ["move", "move", "path", "path", "aim", "act"] if unused[one]])
            verb = {"shape": shape}
            if shape == "path":
                verb |= {"along": rng.choice([["road"], ["road", "rail"]]), "longest": rng.randint(1, 4)}
            for key, mark in zip(rng.sample(["gains", "loses"], 2), MARKS, strict=True):
                verb |= {key: [mark]} if rng.random() < 0.35 else {}
            orders[unused[shape].pop(0)] = verb if len(verb) > 1 else shape
        phases.append({"name": f"Phase {number + 1}", "orders": orders})
    return phases


def _add(data, rule, house=False):
    """Gives the rule's id."""
    rules = data["house_rules"] if house else data["game"]["rules"]
    rules.append({"id": f"{'H' if house else 'R'}{len(rules) + 1}"} | rule)
    return rules[-1]["id"]


def _add_values(writer, data):
    rng = writer.rng
    for word in ["merit", "grade"][: rng.choice([0, 0, 1, 2])]:
        sort, of = rng.choice(list(writer.values))
        write, cases = writer.number if of == "number" else writer.truth, []
        for number in range(rng.randint(1, 3)):
            case = {"set": f"{sort}.{word}", "to": write({sort: sort}, rng.choice([0, 1]))}
            case |= writer.maybe({sort: sort}, 1) if number else {}
            if number and rng.random() < 0.3:
                _add(data, case, house=True)
                break
            cases.append(_add(data, case | ({"overrides": list(cases)} if cases else {})))
        writer.values[sort, of].append(word)
    if rng.random() < 0.15:
        sort = rng.choice(["unit", "place"])
        when = rng.choice([f"{sort}.{FLAGS[sort][0]}", "turn >= 2", "unit.dug" if sort == "unit" else "turn == 1"])
        _add(data, {"set": f"{sort}.{NUMBERS[sort][0]}", "to": rng.randint(0, 3), "when": when}, house=True)


def _add_clauses(writer, data):
    rng, shapes, bans = writer.rng, {name: verb.shape for name, verb in Game(data).verbs.items()}, []

    def some_verbs():
        verbs = rng.sample(writer.verbs, min(rng.choice([1, 1, 2]), len(writer.verbs)))
        return (verbs if verbs[1:] else verbs[0]), scope_of(verbs)

    def scope_of(verbs):
        paths = {"path": "path", "via": "path"} if all(shapes[verb] == "path" for verb in verbs) else {}
        return paths | dict(rng.sample([("unit", "unit"), ("origin", "place"), ("target", "place")], 3))

    for verb in writer.verbs:
        for _ in range(rng.choice([0, *[1] * 15, 2, 2, 2])):
            _add(data, {"allow": verb} | writer.maybe(scope_of([verb]), 0.5))
    for _ in range(rng.choice([0, 1, 1, 2])):
        verbs, scope = some_verbs()
        bans.append(_add(data, {"forbid": verbs} | writer.maybe(scope, 0.95), house=rng.random() < 0.2))
    if rng.random() < 0.3:
        verbs, scope = some_verbs()
        lifted = {"overrides": [rng.choice(bans)]} if bans else {}
        _add(data, {"permit": verbs} | writer.maybe(scope, 1) | lifted, house=any(one[0] == "H" for one in bans))
    if (printed := [one for one in bans if one[0] == "R"]) and rng.random() < 0.1:
        _add(data, {"drop": [rng.choice(printed)]}, house=True)
    for _ in range(rng.choice([0, 1, 1, 2])):
        verbs, scope = some_verbs()
        charge = {"charge": verbs, "amount": writer.varied(writer.number, scope, rng.choice([0, 0, 1, 2]))}
        _add(data, charge | writer.maybe(scope, 0.3), house=rng.random() < 0.2)
    for verb in (verb for verb in writer.verbs if shapes[verb] == "path" and rng.random() < 0.6):
        test = writer.varied(writer.truth, {"unit": "unit", "origin": "place", "p": "place"}, rng.choice([0, 0, 1]))
        measure = rng.choice(
            [f"count(p for p in via if {test})", "sum(p.height for p in path)", "count(p for p in via)"]
        )
        ban = {"forbid": verb, "when": f"{measure} {rng.choice(['==', '!=', '<', '>'])} {rng.randint(0, 2)}"}
        _add(data, rng.choice([ban, {"charge": verb, "amount": measure}]))
    if rng.random() < 0.5:
        _add(data, {"income": writer.varied(writer.number, {}, rng.choice([0, 1, 2]))})
    if rng.random() < 0.2:
        sort = rng.choice(["unit", "place"])
        _add(data, {"warn": writer.truth({sort: sort}, writer.depth()), "says": "Take care"})


def _add_limits(writer, data):
    """Most are given a bound that the opening position just keeps."""
    rng = writer.rng
    for _ in range(rng.choice([0, 1, 1, 2])):
        scope = {"place": "place"} if rng.random() < 0.7 else {}
        load = writer.varied(writer.total if rng.random() < 0.7 else writer.number, scope, rng.choice([1, 1, 2]))
        limit = {"limit": load, "to": writer.number(scope, rng.choice([0, 0, 1]))} | writer.maybe(scope, 0.3)
        limit |= {"at": "turn-end"} if rng.random() < 0.3 else {}
        game = Game(data)
        excess = View(game, game.opening).excess(limit) or 0
        if rng.random() < (0.5 if "at" in limit else 0.97):
            limit["to"] += f" + {math.ceil(excess) + rng.choice([0, 0, 1])}"
        _add(data, limit, house=rng.random() < 0.2)


def _goal(writer, first, turns):
    rng = writer.rng
    there = f"places[{rng.choice(writer.places)!r}].units"
    by = {"by": first + rng.randrange(turns)} if turns > 1 and rng.random() < 0.3 else {}
    if rng.random() < 0.4:
        each = rng.choice(
            [f"sum(u.power for u in {there})", *[writer.varied(writer.total, {}, rng.choice([1, 2]))] * 2]
        )
        return {"each": each, "worth": rng.choice([1, 2, 3, 0.5, -1, -2])}
    plain = [f"units[{rng.choice(writer.units)!r}] in {there}", f"count(u for u in {there}) >= 2"]
    want = rng.choice([*plain, *[writer.varied(writer.truth, {}, rng.choice([1, 2]))] * 2])
    game = Game(writer.data)
    want = f"not ({want})" if View(game, game.opening).read(want) and rng.random() < 0.8 else want
    return {"want": want} | by | ({"worth": rng.choice([1, 2, 5, 2.5])} if rng.random() < 0.88 else {})


def orders(rng, data, turns, slips=0.15):
    """As a file writes them. Each is legal by itself, but for a share of `slips`."""
    game, found = Game(data), []
    view = View(game, game.opening)
    for _ in range(turns):
        for phase in game.phases:
            now, verbs = [], [name for name, verb in game.verbs.items() if verb.phase == phase]
            for unit in [*game.in_play, *(one for one in game.in_play if rng.random() < slips / 8)]:
                offers = legal_orders(view, phase, unit)
                if rng.random() < slips:
                    verb = rng.choice(verbs)
                    length = {"act": 0, "path": rng.randint(1, 3)}.get(game.verbs[verb].shape, 1)
                    wild = tuple(rng.choices(list(game.places), k=length))
                    path = rng.choice([wild, *game.paths(verb, view.where[unit])])
                    offers = [Order(verb, unit, path, view.state.turn)]
                now += [rng.choice(offers)] if offers and rng.random() < 0.6 else []
            view, found = View(game, game.after(view.state, now, 0)), found + now
        view = View(game, game.next_turn(view))
    rng.shuffle(found)
    return [game.write_order(one) for one in found]


def with_blanks(rng, data):
    """The scenario with a value or two left out, and a sample of the ways to fill them in. The first is as it was."""
    blank, fillings = deepcopy(data), [data]
    for _ in range(rng.choice([1, 1, 2])):
        sort = rng.choice(["unit", "place"])
        things = blank["components"][f"{sort}s"]
        # The members of a counted unit could be taken to share an unknown, or each to have its own.
        if names := [name for name, values in things.items() if "count" not in values]:
            name, word = rng.choice(names), rng.choice([*NUMBERS[sort], CHOICES[sort][0]])
            if word in NUMBERS[sort] and things[name].get(word, 0) < 0:
                continue  # A number that is left out is taken not to be negative.
            things[name].pop(word, None)
            values = [0, 1, 2, 3, 7, 50] if word in NUMBERS[sort] else CHOICES[sort][1]
            fillings += [_filled(one, sort, name, word, value) for one in fillings for value in values]
    return blank, fillings


def _filled(data, sort, name, word, value):
    components = deepcopy(data["components"])
    components[f"{sort}s"][name][word] = value
    return data | {"components": components}
