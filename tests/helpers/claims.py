"""Ways to ask about the statements that no order in a file can reach, which the audit and the dice read.

A situation is a flow mapping from the names of facts to their values. Whatever it leaves out is false, zero or blank.
A name such as `area of target` is the fact for that role alone. The key `rulings` is as in a file.
"""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import chain

from ruamel.yaml import YAML

from helpers.seeded import read
from staffwork.model.engine.game import rules_of
from staffwork.model.engine.judge import judge
from staffwork.model.logic.evaluate import atoms, evaluate
from staffwork.model.logic.terms import TRUE, Range, Texts, term
from staffwork.model.rulebook.claims import Datum, Purpose
from staffwork.model.rulebook.clauses import Case, Clause, Statement, Strength, bare
from staffwork.model.rulebook.symbols import ORIGIN, PLACE, UNIT, Role
from staffwork.solvers.audit.contradictions import contradictions
from staffwork.solvers.audit.data import examples, rosters
from staffwork.solvers.audit.gaps import gaps
from staffwork.solvers.audit.symbolic import SymbolicWorld


@cache
def _bare_scenario(game):
    return read({"format": 1, "game": game, **({"scenario": "tactical-surprise"} if game == "next-war-iran" else {})})


def in_force(game, rulings="as-written", *house_rules, readings=None):
    rulings = None if rulings == "as-written" else rulings
    return rules_of(replace(_bare_scenario(game), rulings=rulings, readings=readings or {}, house_rules=house_rules))


def _names(atom):
    return [*(f"{atom.symbol.name} of {one.name}" for one in atom.things if isinstance(one, Role)), atom.symbol.name]


def _situation(game, text):
    given = YAML(typ="safe").load(f"{{{text}}}")
    rules = in_force(game, given.pop("rulings", {}))

    def lookup(atom):
        domain = atom.symbol.domain
        blank = 0 if isinstance(domain, Range) else "" if isinstance(domain, Texts) else False
        return term(next((given[name] for name in _names(atom) if name in given), blank))

    def read_all(subjects):
        subjects = [*map(rules.expand, subjects)]
        assert set(given) <= {name for atom in atoms(*subjects) for name in _names(atom)}
        return [evaluate(one, lookup) for one in subjects]

    return rules, read_all


def answers(game, value, situation):
    """What each case that holds gives for the value of that name, or `silent`."""
    rules, read_all = _situation(game, situation)
    cases = [case for case in rules.each(Case) if case.value.name == value]
    found = read_all(part for case in cases for part in (case.when, case.amount))
    pairs = zip(found[::2], found[1::2], strict=True)
    return " and ".join(str(amount.value) for when, amount in pairs if when is TRUE) or "silent"


def said_of(game, kind, situation, steps=1):
    """The strength and rule of each clause on such an act that stands."""
    rules, read_all = _situation(game, situation)
    clauses = [one for one in rules.clauses(kind, *Strength) if one.strength is not Strength.EXCEPTION]
    found = read_all(rules.stands(one, kind, steps) for one in clauses)
    standing = (f"{one.strength.value} {one.rule}" for one, holds in zip(clauses, found, strict=True) if holds is TRUE)
    return ", ".join(sorted(standing)) or "nothing"


def allowed_by(game, kind, situation):
    """The rules that permit or guarantee such an order, whether or not another bans it."""
    said = (one.partition(" ") for one in said_of(game, kind, situation).split(", "))
    return " ".join(sorted(rule for strength, _, rule in said if strength in ("permission", "guarantee"))) or "nothing"


def flaws(rules, number):
    """The contradictions and gaps that involve a rule, each as its rule numbers."""

    def concerns(key):
        if isinstance(key, tuple):
            return any(map(concerns, key))
        cases = [one for one in rules.statements if getattr(one, "value", None) is key]
        return any(bare(one.rule) == number for one in ([key] if isinstance(key, Statement) else cases))

    world = SymbolicWorld(rules)
    found = (probe.ask() for probe in chain(contradictions(world), gaps(world)) if concerns(probe.key))
    return {f"{one.sort} {' '.join(dict.fromkeys(bare(s.rule) for s in one.statements))}" for one in found if one}


def banning(kind, holds):
    """A house rule, numbered H."""
    return Clause(rule="H", text="New.", strength=Strength.BAN, kinds=(kind,), holds=lambda length: holds)


def discrepancies(rules):
    """What the searches of lists and figures find, a line to each."""
    found = (probe.ask() for probe in rosters(rules))
    return sorted(_in_short(*one.statements) for one in found if one)


def _in_short(first, *others):
    if isinstance(first, Datum):
        return " / ".join(f"{one.rule}: {one.value}" for one in (first, *others))
    if others:
        extra = ((one.rule, ", ".join(name for name in one.members if name not in first.members)) for one in others)
        return f"{first.rule} lacks " + " / ".join(f"{rule}: {names}" for rule, names in extra)
    repeated = [name for name, times in Counter(first.members).items() if times > 1]
    return f"{first.rule} " + (f"repeats {', '.join(repeated)}" if repeated else f"lists {len(first.members)}")


def sums(rules):
    """Each worked sum whose result the rules do not give, as its rule and the printed result."""
    found = (probe.ask() for probe in examples(rules, None, ()))
    return [f"{one.statements[0].rule}: {one.statements[0].result}" for one in found if one]


def defeated(data, without=None):
    """By rule, whether a file's orders defeat its purpose, once any statement with those words is struck out."""
    scenario = read(data)
    [struck] = [one for one in scenario.game.statements if without in one.text] if without else [None]
    rules = rules_of(scenario, struck=struck)
    trace = judge(rules, scenario.board, scenario.orders, scenario.turns)
    assert not trace.breaches, [one.message() for one in trace.breaches]
    turn, starts = trace.turn, {piece.name: place for piece, place in scenario.board.pieces.items()}
    ends = [{UNIT: one, ORIGIN: starts[one.name], PLACE: at} for at, stack in turn.stock.items() for one in stack]
    gains = {one.rule: rules.expand(one.gain) > 0 for one in rules.each(Purpose)}
    return {rule: any(turn.read(gain, binding) is TRUE for binding in ends) for rule, gain in gains.items()}
