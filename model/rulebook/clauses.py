"""The statements of a rulebook that bear on orders and positions, each with its number, and the rulings on them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import field
from enum import Enum

from ..dataclass import dataclass
from ..logic.terms import TRUE, Term
from .orders import Kind, Weight
from .path_rules import PathRule
from .symbols import Fact, Value


class Strength(Enum):
    """How a clause bears on an order, which needs a permission or a guarantee, and no standing premise or ban."""

    PREMISE = "premise"
    """What the order means at all, such as that its unit is in play. Refuses like a ban, but yields to nothing."""
    PERMISSION = "permission"
    """One way for an order to be legal."""
    BAN = "ban"
    """An "only" or a "cannot". It narrows permissions silently."""
    GUARANTEE = "guarantee"
    """A "regardless". It permits, lifts what it overrides, and contradicts any other ban or limit that it meets."""
    EXEMPTION = "exemption"
    """A "no limit": a guarantee that speaks of limits alone, at one place, and permits nothing."""
    EXCEPTION = "exception"
    """Lifts what it overrides, and claims nothing else."""
    DUTY = "duty"
    """A "must". It needs a permission, and contradicts any ban or option that it meets."""
    OPTION = "option"
    """A "need not"."""


@dataclass(frozen=True, eq=False)
class Ruling:
    """A disputed point, and the ways to settle it. The first choice is the default.

    Where the book is `silent`, no choice is more "as written" than another, so the audit tries each.
    """

    name: str
    rules: tuple[str, ...]
    question: str
    choices: dict[str, str]
    silent: bool = False

    @property
    def default(self) -> str:
        return next(iter(self.choices))

    def chosen(self, *choices: str) -> RulingChoice:
        if not set(choices) <= set(self.choices):
            raise ValueError(f"{self.name} has no choice among {choices}")
        return RulingChoice(self, choices)


@dataclass(frozen=True)
class RulingChoice:
    """A condition on a ruling, which adds or drops a statement: it is settled in one of these ways."""

    ruling: Ruling
    choices: tuple[str, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Statement:
    """One thing that a rulebook says, under its rule number. It stands as written, unless a ruling drops it."""

    rule: str
    text: str
    """What it says, in our words."""
    added_by: RulingChoice | None = None
    dropped_by: RulingChoice | None = None
    restates: bool = False
    """It only says again, or the other way round, what another statement says."""
    reading: str = ""
    """Where the book's words can be taken another way, how this statement takes them."""
    missing: str = ""
    """A part of the game that we lack, and that might settle a fault in this statement."""
    instance_of: Statement | None = None
    """The statement that was written, if this is what it says for one choice of an order's parameters."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Clause(Statement):
    """A statement about one order. `holds` gives its condition for a path of some length."""

    strength: Strength
    kinds: tuple[Kind, ...]
    holds: Callable[[int], Term]
    says: str = ""
    """The refusal: for a premise or ban where it holds, for a permission where none does."""
    figures: Callable[[int], dict[str, Term]] = lambda length: {}
    overrides: tuple[Statement | str, ...] = ()
    """Statements, or every ban and limit under a rule number."""
    saving: tuple[str, ...] = ()
    """The numbers of the rules that an exemption, a duty or an assured permission leaves standing."""
    assured: bool = False
    """A permission that the book gives as a guarantee. `check` reads it as any other, and the audit as a guarantee."""
    path_rule: PathRule | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Case(Statement):
    """One case of a value that the rules fix: where `when` holds, the value is `amount`."""

    value: Value | Fact
    when: Term
    amount: Term


@dataclass(frozen=True, eq=False, kw_only=True)
class Charge(Statement):
    """What orders cost or use up: each order of these kinds adds these weights to their tallies."""

    kinds: tuple[Kind, ...]
    weights: tuple[Weight, ...]


@dataclass(frozen=True)
class Hint:
    """A change that would raise a limit: its wording, and the atom that it would give this value."""

    says: str
    atom: Term
    value: Term


@dataclass(frozen=True, eq=False, kw_only=True)
class Limit(Statement):
    """At the end of every phase, the load may not pass the bound: at each place `where`, or overall if it has none."""

    load: Term
    bound: Term
    where: Term = TRUE
    """A formula over facts alone."""
    says: str
    hint: Hint | None = None
    firm: bool = False
    """Like a premise, it says what the orders mean at all, such as that their counters exist. Nothing lifts it."""
    unit: str = ""
    """The name of one of what it limits, if reports should show its use and what one more would gain."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Fault(Statement):
    """Something that a position must not show: overall, at any place, or of any unit, as its roles say."""

    holds: Term
    says: str
    figures: dict[str, Term] = field(default_factory=dict)


@dataclass(frozen=True, eq=False, kw_only=True)
class Effect(Statement):
    """Something that follows from the position and the orders, such as a modifier. It is reported, and refuses nothing.

    Like a fault it is said overall, of any place, or of any unit, and it is read as the turn ends.
    """

    holds: Term
    says: str
    figures: dict[str, Term] = field(default_factory=dict)
    only_if_sure: bool = False
    """It is too seldom true to be worth a question."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Omission(Statement):
    """A rule that is not encoded, and could bear on an order of these kinds where `holds`. The answer then says so."""

    kinds: tuple[Kind, ...]
    holds: Callable[[int], Term]
    limits: bool = False
    """It is all that limits how many such orders a turn can have."""


def overrides(clause: Clause, statement: Statement) -> bool:
    """Whether the clause names the statement, or its rule number, among those that it overrides."""
    return any(
        falls_under(statement.rule, named) if isinstance(named, str) else named in (statement, statement.instance_of)
        for named in clause.overrides
    )


def bare(rule: str) -> str:
    """A rule's number without its part: 19.3 for 19.3(2)."""
    return rule.partition("(")[0]


def falls_under(rule: str, number: str) -> bool:
    """Whether `rule` is `number` or a part of it. A chapter, written 19 or 19.0, holds all of its rules."""
    stem = number.removesuffix(".0")
    return rule == number or (rule.startswith(stem) and rule[len(stem) : len(stem) + 1] in ("", ".", "("))


def rule_order(rule: str) -> tuple[tuple[int, ...], str]:
    """A sort key that puts 8.9 before 11.1, and house rules last."""
    pieces = bare(rule).split(".")
    return (tuple(map(int, pieces)) if all(piece.isdecimal() for piece in pieces) else (10**9,)), rule
