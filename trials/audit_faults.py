"""Plant seeded faults in the shipped books, and count those that the audit finds: `python trials/audit_faults.py`.

Each fault is one change to a book under its default rulings, and the books take turns. The search is given the changed
rules and nothing else. To save time it is asked only the questions that the change touches, so the whole audit would
find as many or more. A fault is found if one of those gives a finding of its kind that the unchanged book does not.
Nothing is screened out: a change that happens to be harmless counts as a miss.
"""

import argparse
import random
from collections import Counter
from copy import copy
from dataclasses import replace
from functools import cache
from itertools import cycle, islice

from staffwork.api.auditing.searching import starts_of
from staffwork.model.engine.game import Enemy, rules_of
from staffwork.model.iran.book.forces import ORDERS_OF_BATTLE
from staffwork.model.iran.book.scenarios import SCENARIOS
from staffwork.model.iran.rules.scenarios import lists
from staffwork.model.logic.evaluate import atoms
from staffwork.model.logic.terms import ONE, TRUE, Range, Sort, Texts, term
from staffwork.model.rulebook.claims import Figure, Purpose, Tabled
from staffwork.model.rulebook.clauses import Case, Charge, Clause, Limit, Strength
from staffwork.model.rulebook.orders import Weight
from staffwork.model.rulebook.user_rules import REFUNDED
from staffwork.scenarios.games import find_game
from staffwork.scenarios.load import load_data
from staffwork.scenarios.text.version import FORMAT
from staffwork.solvers.audit.contradictions import contradictions
from staffwork.solvers.audit.data import Example, examples, rosters
from staffwork.solvers.audit.exploits.searches import exploit_probes
from staffwork.solvers.audit.exploits.twins import prices
from staffwork.solvers.audit.findings import Unsettled
from staffwork.solvers.audit.gaps import gaps
from staffwork.solvers.audit.redundancy import redundancies
from staffwork.solvers.audit.symbolic import SymbolicWorld
from staffwork.solvers.backends.clock import Clock
from staffwork.solvers.check.legality import check
from staffwork.solvers.plan.solver import Solver

GAMES = ("enduring-freedom", "next-war-iran", "next-war-insurgency")
NEW = {"rule": "99.1", "text": "Planted."}


class Book:
    """A shipped book. Each method that is named for a way to plant gives the statements to take out, and to put in."""

    def __init__(self, name):
        definition, head = find_game(name), {"format": FORMAT, "game": name}
        self.name, self.game = name, definition.game
        self.starts, [first, *_] = starts_of(definition)
        self.ground = replace(first.scenario, enemy=Enemy())
        self.worked = [
            Example(rule=one["rule"], text=one["says"], scenario=load_data(head | one["scenario"]).scenario)
            for one in definition.audit_data()["examples"]
        ]
        self.rules = rules_of(self.ground)

    def probes(self, kind, out=(), new=()):
        game = copy(self.ground.game)
        object.__setattr__(game, "statements", (*(one for one in game.statements if one not in out), *new))
        ground = replace(self.ground, game=game)
        rules, solver = rules_of(ground), Solver("cpsat", Clock(300))
        world = SymbolicWorld(rules)
        return {
            "contradiction": lambda: contradictions(world),
            "gap": lambda: gaps(world),
            "example": lambda: examples(rules, ground, self.worked),
            "data": lambda: rosters(rules),
            "redundant": lambda: redundancies(world, ground),
            "exploit": lambda: exploit_probes(world, ground, self.starts, solver),
        }[kind]()

    def _clause(self, rng, strength):
        clause = rng.choice([one for one in self.rules.each(Clause) if one.strength is strength])
        return clause, rng.choice(clause.kinds)

    def _test(self, rng, kind):
        """A random condition on something that the rules on such an order read."""
        read = atoms(self.rules.legal(kind, int(kind.aimed)))
        if not (usable := [one for one in read if getattr(one.symbol.domain, "choices", True)]):
            return TRUE
        atom = rng.choice(usable)
        domain = atom.symbol.domain
        test = (
            atom.is_(rng.choice(domain.choices))
            if isinstance(domain, Texts)
            else atom >= 1
            if isinstance(domain, Range)
            else atom
        )
        return rng.choice([test, ~test])

    def guarantee_against_a_ban(self, rng):
        ban, kind = self._clause(rng, Strength.BAN)
        return [], [Clause(**NEW, strength=Strength.GUARANTEE, kinds=(kind,), holds=ban.holds)]

    def second_value(self, rng):
        case = rng.choice(self.rules.each(Case))
        amount = case.amount
        other = term("other") if amount.sort is Sort.TEXT else ~amount if amount.sort is Sort.TRUTH else amount + 1
        return [], [Case(**NEW, value=case.value, when=case.when, amount=other)]

    def lost_case(self, rng):
        cases = self.rules.each(Case)
        several = Counter(one.value for one in cases)
        return [rng.choice([one for one in cases if several[one.value] > 1])], []

    def swallowed_permission(self, rng):
        """Two bans, neither of which does it alone."""
        permission = rng.choice([one for one in self.rules.each(Clause) if one.strength is Strength.PERMISSION])
        test = self._test(rng, permission.kinds[0])
        halves = (lambda length, half=half: permission.holds(length) & half for half in (test, ~test))
        return [], [Clause(**NEW, strength=Strength.BAN, kinds=permission.kinds, holds=one) for one in halves]

    def narrower_ban(self, rng):
        ban, kind = self._clause(rng, Strength.BAN)
        test = self._test(rng, kind)
        stands = cache(lambda length: self.rules.stands(ban, kind, length) & test)
        return [], [Clause(**NEW, strength=Strength.BAN, kinds=(kind,), holds=stands)]

    def changed_figure(self, rng):
        """A value that a worked sum reads is raised, or else the sum's printed result is."""
        figure = rng.choice([one for one in self.game.statements if isinstance(one, Figure)])
        if figure in self.rules.statements:
            read = {atom.symbol for atom in atoms(figure.subject)}
            cases = [one for one in self.rules.each(Case) if one.value in read]
            return cases, [replace(one, amount=one.amount + rng.randint(1, 3)) for one in cases]
        return [], [replace(figure, dropped_by=None, result=figure.result + rng.randint(3, 9))]

    def ban_on_an_example(self, rng):
        """Of a condition and its opposite, the one that holds of an order in the example."""
        played = rng.choice(
            [one for one in self.worked if one.scenario.orders and check(one.scenario).verdict == "legal"]
        )
        trace, at = check(played.scenario).trace, rng.randrange(len(played.scenario.orders))
        kind = played.scenario.orders[at].kind
        test = self._test(rng, kind)
        holds = test if trace.turn.read(test, trace.bindings[at]) is TRUE else ~test
        return [], [Clause(**NEW, strength=Strength.BAN, kinds=(kind,), holds=lambda length: holds, says="Planted")]

    def _tables(self, scenario=None, lines=ORDERS_OF_BATTLE):
        scenarios = SCENARIOS | ({scenario.name: scenario} if scenario else {})
        old = {(one.rule, one.text): one for one in self.rules.each(Tabled)}
        new = {(one.rule, one.text): one for one in lists.statements(tuple(scenarios.values()), lines)}
        return [old[key] for key in old if key not in new], [new[key] for key in new if key not in old]

    def unit_listed_twice(self, rng):
        scenario = rng.choice([*SCENARIOS.values()])
        row = rng.choice([one for one in scenario.entries if one.units])
        again = replace(row, units=(rng.choice(row.units),), unnamed=None, gains={})
        return self._tables(replace(scenario, entries=(*scenario.entries, again)))

    def unit_left_out(self, rng):
        line = rng.choice(ORDERS_OF_BATTLE)
        gone = rng.choice(line.names)
        short = replace(line, names=tuple(name for name in line.names if name != gone))
        return self._tables(
            lines=[short if one is line else one for one in ORDERS_OF_BATTLE if one is not line or short.names]
        )

    def refund(self, rng):
        """An order with no price pays a point back."""
        kind = rng.choice([one for one in self.game.kinds if not prices(self.rules, one)])
        return [], [Charge(**NEW, kinds=(kind,), weights=(Weight(REFUNDED, None, ONE),))]

    def lost_price(self, rng):
        charge = rng.choice([one for kind in self.game.kinds for one in prices(self.rules, kind)])
        return [charge], []

    def lost_limit(self, rng):
        return [rng.choice([one for one in self.rules.each(Limit) if not one.firm])], []


WAYS = {
    "contradiction": {Book.guarantee_against_a_ban: GAMES, Book.second_value: GAMES},
    "gap": {Book.lost_case: GAMES, Book.swallowed_permission: GAMES},
    "example": {Book.changed_figure: GAMES, Book.ban_on_an_example: GAMES[:1]},
    "data": {Book.unit_listed_twice: GAMES[1:2], Book.unit_left_out: GAMES[1:2]},
    "redundant": {Book.narrower_ban: GAMES},
    "exploit": {Book.refund: GAMES, Book.lost_price: GAMES, Book.lost_limit: GAMES},
}
"""For each kind of fault, the ways to plant one, and the books that have what each needs."""


def symbols(*terms):
    return {atom.symbol for atom in atoms(*terms)}


def touches(book, changed, probe):
    """Whether a question is about the statement, or about an order, value or count that the statement bears on."""
    about = probe.key if isinstance(probe.key, tuple) else (probe.key,)
    if changed in about or getattr(changed, "value", TRUE) is probe.key or isinstance(changed, Tabled | Figure):
        return True
    match changed, about[0]:
        case Clause(strength=Strength.BAN), Clause(strength=Strength.PERMISSION) as way:
            return bool(set(changed.kinds) & set(way.kinds))
        case (Clause(), Example()) | (Case(), Figure()) | (Charge(), "cycle"):
            return True
        case (Charge() | Limit(), "unlimited" | "overdraft") | (Charge(), "unpriced"):
            return True
        case Charge(), "twin" | "free":
            return about[1] in changed.kinds
        case Charge(), Purpose(gain=gain):
            return bool({one.tally for one in changed.weights} & symbols(book.rules.expand(gain)))
        case Limit(), Purpose(gain=gain):
            return bool(symbols(book.rules.expand(changed.load)) & symbols(book.rules.expand(gain)))
    return False


def answer(probe):
    """The summary of what it finds. One that runs out of work has found nothing."""
    try:
        return (found := probe.ask()) and found.summary
    except Unsettled:
        return None


@cache
def as_it_was(book, kind, key):
    """What the unchanged book gives for that question."""
    return next(filter(None, (answer(one) for one in probes_of(book, kind) if one.key == key)), None)


@cache
def probes_of(book, kind):
    return list(book.probes(kind))


def is_found(book, kind, out, new):
    asked = (one for one in book.probes(kind, out, new) if any(touches(book, changed, one) for changed in (*out, *new)))
    if kind == "data":
        known = {found.summary for one in probes_of(book, kind) if (found := one.ask())}
        return any((found := one.ask()) and found.summary not in known for one in asked)
    return any((summary := answer(one)) and summary != as_it_was(book, kind, one.key) for one in asked)


def trial(kind, count, seed, book_of=cache(Book)):  # noqa: B008 - the books are read once
    """For each fault: how it was planted, in which book, and whether it was found."""
    turns = [(way, games[at % len(games)]) for at in range(len(GAMES)) for way, games in WAYS[kind].items()]
    known = {}
    for number, (way, game) in enumerate(islice(cycle(turns), count)):
        out, new = way(book_of(game), random.Random(f"{seed} {kind} {number}"))
        key = fault_key(game, (*out, *new)) if kind == "exploit" else number
        if key not in known:
            known[key] = is_found(book_of(game), kind, out, new)
        yield way.__name__.replace("_", " "), game, known[key], (*out, *new)


def fault_key(game, changed):
    """The same for two exploits that strike out one statement, or that refund one kind of order."""
    return game, *(one.kinds if one.rule == NEW["rule"] and isinstance(one, Charge) else one for one in changed)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=list(WAYS))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=100, help="Of each kind.")
    parser.add_argument("--misses", action="store_true", help="Print each fault that was not found.")
    options = parser.parse_args()
    for kind in options.kinds:
        planted, found = Counter(), Counter()
        different = {}
        for way, game, hit, changed in trial(kind, options.count, options.seed):
            different[fault_key(game, changed)] = hit
            planted.update([kind, way, game])
            found.update([kind, way, game] if hit else [])
            if options.misses and not hit:
                about = (f"{one.rule} {one.text} {getattr(one, 'kinds', '')}" for one in changed[:1])
                print(f"missed in {game}, {way}:", *about, flush=True)
        print("; ".join(f"{row}: {found[row]} of {planted[row]}" for row in planted), flush=True)
        if kind == "exploit":
            print(f"counting a fault that was drawn twice only once: {sum(different.values())} of {len(different)}")


if __name__ == "__main__":
    main()
