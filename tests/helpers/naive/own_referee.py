"""A referee for games written in the rule language. Python itself evaluates their expressions, on plain objects.

It takes a scenario as the mapping that a file holds. Every value must be known, and each `set` value must have just
one case that stands.
"""

import ast
from collections import namedtuple
from fractions import Fraction
from functools import cache, cached_property
from itertools import pairwise, permutations

Order = namedtuple("Order", "verb unit path turn")
"""The path holds the places that it names. The turn is the game turn."""
Verb = namedtuple("Verb", "phase shape gains loses along longest")
State = namedtuple("State", "turn where marks done funds")
"""`where` has a place for each unit in play, `marks` pairs of a unit and a mark, and `done` this turn's orders."""
Done = namedtuple("Done", "kind unit origin target marks")
"""An order that has been carried out. Its unit keeps the marks that it bore as it took the order."""


class _Exact(ast.NodeTransformer):
    def visit_Constant(self, node):
        return ast.parse(f"Fraction('{node.value}')", mode="eval").body if isinstance(node.value, float) else node


@cache
def _compiled(text):
    return compile(ast.unparse(_Exact().visit(ast.parse(text, mode="eval"))), text, "eval")


def exact(value):
    return Fraction(str(value)) if isinstance(value, float) else value


def listed(one_or_more):
    return one_or_more if isinstance(one_or_more, list) else [one_or_more]


@cache
def _names_in(text):
    return {node.id for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Name)}


def reads(rule, name):
    return any(name in _names_in(str(rule[key])) for key in ("limit", "to", "warn", "when") if key in rule)


def falls_under(rule, numbers):
    return any(rule["id"] == number or rule["id"].startswith(f"{number}.") for number in listed(numbers))


class Things(dict):
    """Both the set `places` and the table `places['Quay']`."""

    def __iter__(self):
        return iter(self.values())

    def __contains__(self, thing):
        return thing in self.values()


class Thing:
    def __init__(self, view, name):
        self.view, self.name = view, name

    def __getattr__(self, word):
        value = self.view.value_of(self, word)
        setattr(self, word, value)
        return value


class Unit(Thing):
    sort = "unit"

    def __init__(self, view, name, marks):
        super().__init__(view, name)
        self.marks = marks

    def __eq__(self, other):
        return self.name == other.name

    def __hash__(self):
        return hash(self.name)


class Place(Thing):
    sort = "place"


class View:
    """One state, as the objects that expressions read."""

    def __init__(self, game, state):
        self.game, self.state = game, state
        self.units = Things({name: Unit(self, name, state.marks) for name in game.in_play})
        self.places = Things({name: Place(self, name) for name in game.places})
        self.orders = [
            Done(one.kind, Unit(self, one.unit, one.marks), self.places[one.origin], self.places[one.target], None)
            for one in state.done
        ]
        self._words = {"units": self.units, "places": self.places, "orders": self.orders, "turn": state.turn}
        self._words |= {"true": True, "false": False, "Fraction": Fraction, "count": lambda some: sum(1 for _ in some)}

    def read(self, expression, **things):
        if not isinstance(expression, str):
            return exact(expression)
        return eval(_compiled(expression), self._words | things)

    def holds(self, rule, **things):
        return self.read(rule.get("when", True), **things)

    def value_of(self, thing, word):
        game, own = self.game, {thing.sort: thing}
        for rules in (game.house_rules, game.own_rules):
            cases = [one for one in rules if one.get("set") == f"{thing.sort}.{word}" and self.holds(one, **own)]
            beaten = [number for one in cases for number in one.get("overrides", [])]
            if values := {self.read(one["to"], **own) for one in cases if not falls_under(one, beaten)}:
                [value] = values
                return value
        declared = game.declared.get(thing.sort, {})
        if word in declared:
            values = (game.units if thing.sort == "unit" else game.places)[thing.name]
            return values.get(word, False) if declared[word] == "flag" else exact(values[word])
        if thing.sort == "unit":
            assert word in game.marks, word
            return (thing.name, word) in thing.marks
        if word == "units":
            return [unit for unit, at in zip(self.units, self.state.where, strict=True) if at == thing.name]
        if word in ("arrivals", "departures"):
            moves = [one for one in self.orders if game.verbs[one.kind].shape in ("move", "path")]
            return [one for one in moves if (one.target if word == "arrivals" else one.origin) is thing]
        links = game.links if word == "neighbours" else [word]
        return [place for place in self.places if game.joined(thing.name, place.name, links)]

    @cached_property
    def where(self):
        return dict(zip(self.game.in_play, self.state.where, strict=True))

    def roles(self, order):
        origin, path = self.places[self.where[order.unit]], [self.places[name] for name in order.path]
        target = path[-1] if path else origin
        return {"unit": self.units[order.unit], "origin": origin, "target": target, "path": path, "via": path[:-1]}

    def refusals(self, order):
        """The ids of the bans that one order breaks. `shape` and `allow` stand for the faults that have none."""
        game, verb, roles = self.game, self.game.verbs[order.verb], self.roles(order)
        found = set() if order.path in game.paths(order.verb, self.where[order.unit]) else {"shape"}
        assert verb.shape == "path" or len(order.path) == (verb.shape != "act")
        allows, permits, bans = (
            [one for one in game.about(word, order.verb) if self.holds(one, **roles)]
            for word in ("allow", "permit", "forbid")
        )
        lifted = [number for one in permits for number in one.get("overrides", [])]
        found |= {one["id"] for one in bans if not falls_under(one, lifted)}
        return found if allows or permits else found | {"allow"}

    def price(self, order):
        roles = self.roles(order)
        charges = (one for one in self.game.about("charge", order.verb) if self.holds(one, **roles))
        return sum(self.read(one["amount"], **roles) for one in charges)

    def each_subject(self, rule):
        if reads(rule, "unit"):
            return [{"unit": unit} for unit in self.units]
        return [{"place": place} for place in self.places] if reads(rule, "place") else [{}]

    def excess(self, limit):
        """The most by which a limit is passed anywhere, or None if it applies nowhere."""
        subjects = (one for one in self.each_subject(limit) if self.holds(limit, **one))
        return max((self.read(limit["limit"], **one) - self.read(limit["to"], **one) for one in subjects), default=None)

    def broken_limits(self, turn_ends=False):
        limits = (one for one in self.game.each("limit") if turn_ends or one.get("at") != "turn-end")
        broken = {one["id"] for one in limits if (self.excess(one) or 0) > 0}
        return broken | {"funds"} if self.state.funds is not None and self.state.funds < 0 else broken

    def warnings(self):
        """The id of each warning that holds, once for each place or unit of which it does."""
        each = ((one, subject) for one in self.game.each("warn") for subject in self.each_subject(one))
        return sorted(one["id"] for one, it in each if self.holds(one, **it) and self.read(one["warn"], **it))

    def worth(self, last):
        """Of the goals that are judged as this turn ends. None if one that must be met is not."""
        worth = 0
        for goal in self.game.goals:
            if goal.get("by", last) == self.state.turn:
                amount = self.read(goal.get("want", goal.get("each")))
                if "worth" not in goal and not amount:
                    return None
                worth += amount * exact(goal.get("worth", 0))
        return worth


class Game:
    """A scenario: its game, components, position and goals."""

    def __init__(self, data):
        self.declared = game = data["game"]
        components, position = data["components"], data["position"]
        self.places, self.units = components["places"], {}
        for name, values in components["units"].items():
            count = values.get("count", 1)
            self.units |= {f"{name} {n + 1}": values for n in range(count)} if count > 1 else {name: values}
        self.links = {link: components.get("links", {}).get(link, []) for link in game.get("links", [])}
        self.marks, self.phases, self.verbs = game.get("marks", {}), range(len(game["phases"])), {}
        for phase in self.phases:
            for name, verb in game["phases"][phase]["orders"].items():
                verb = {"shape": verb} if isinstance(verb, str) else verb
                marks = verb.get("gains", []), verb.get("loses", [])
                self.verbs[name] = Verb(phase, verb["shape"], *marks, verb.get("along"), verb.get("longest"))
        self.house_rules, self.goals = data.get("house_rules", []), data.get("goals", [])
        dropped = [number for one in self.house_rules + game["rules"] for number in listed(one.get("drop", []))]
        self.own_rules = [
            one for one in game["rules"] if not (one.keys() & {"forbid", "limit"} and falls_under(one, dropped))
        ]
        self.in_play = {unit: place for place, units in position["units"].items() for unit in units}
        marks = frozenset((unit, mark) for mark, units in position.get("marks", {}).items() for unit in units)
        self.opening = State(position["turn"], tuple(self.in_play.values()), marks, (), exact(position.get("funds")))
        self.each, self.about, self.paths = cache(self._each), cache(self._about), cache(self._paths)

    def _each(self, word):
        return [one for one in self.own_rules + self.house_rules if word in one]

    def _about(self, word, verb):
        return [one for one in self.each(word) if verb in listed(one[word])]

    def joined(self, one, other, links):
        return any({one, other} == set(pair) for link in links for pair in self.links[link])

    def _paths(self, name, origin):
        """All that the verb's shape lets an order name."""
        verb, others = self.verbs[name], [place for place in self.places if place != origin]
        if verb.shape != "path":
            return {"act": [()], "aim": [(at,) for at in self.places], "move": [(to,) for to in others]}[verb.shape]
        paths = (path for length in range(verb.longest) for path in permutations(others, length + 1))
        return [path for path in paths if all(self.joined(*step, verb.along) for step in pairwise((origin, *path)))]

    def read_order(self, written):
        [verb] = written.keys() & self.verbs.keys()
        path = written.get("path") or [written[key] for key in ("to", "at") if key in written]
        return Order(verb, written[verb], tuple(path), written.get("turn", self.opening.turn))

    def write_order(self, order):
        written = {order.verb: order.unit} | ({"turn": order.turn} if order.turn != self.opening.turn else {})
        key = {"move": "to", "aim": "at", "path": "path"}.get(self.verbs[order.verb].shape)
        return written | ({key: list(order.path) if key == "path" else order.path[0]} if key else {})

    def after(self, state, orders, price):
        """The state once a phase's orders have all happened."""
        where, marks, done = dict(zip(self.in_play, state.where, strict=True)), set(state.marks), list(state.done)
        for order in orders:
            verb, origin = self.verbs[order.verb], where[order.unit]
            done.append(Done(order.verb, order.unit, origin, order.path[-1] if order.path else origin, state.marks))
            if verb.shape in ("move", "path"):
                where[order.unit] = order.path[-1]
            marks -= {(order.unit, mark) for mark in verb.loses}
            marks |= {(order.unit, mark) for mark in verb.gains}
        funds = None if state.funds is None else state.funds - price
        return State(state.turn, tuple(where.values()), frozenset(marks), tuple(done), funds)

    def next_turn(self, view):
        state = view.state
        income = sum(view.read(one["income"]) for one in self.each("income") if view.holds(one))
        marks = frozenset(one for one in state.marks if self.marks[one[1]] == "lasting")
        return State(state.turn + 1, state.where, marks, (), None if state.funds is None else state.funds + income)


Ruling = namedtuple("Ruling", "broken spent score view")
"""`broken` has the first rules to be broken. Only if it is empty do the others mean anything."""


def referee(game, orders, turns=1):
    """Play the orders out. The score is None if a goal that must be met is not."""
    view, spent, worths = View(game, game.opening), 0, []
    last = max([game.opening.turn + turns - 1, *(one.turn for one in orders), *(g.get("by", 0) for g in game.goals)])
    if broken := view.broken_limits():
        return Ruling(broken, None, None, view)
    while True:
        for phase in game.phases:
            now = [one for one in orders if (one.turn, game.verbs[one.verb].phase) == (view.state.turn, phase)]
            broken = {rule for one in now for rule in view.refusals(one)}
            if broken or len({one.unit for one in now}) < len(now):
                return Ruling(broken or {"one order"}, None, None, view)
            price = sum(map(view.price, now))
            view, spent = View(game, game.after(view.state, now, price)), spent + price
            if broken := view.broken_limits(turn_ends=phase == game.phases[-1]):
                return Ruling(broken, None, None, view)
        worths.append(view.worth(last))
        if view.state.turn == last:
            return Ruling(set(), spent, None if None in worths else sum(worths) - spent, view)
        view = View(game, game.next_turn(view))
