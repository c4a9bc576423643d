"""Adds to a file's audit what its house rules and rulings take away from the unrevised game."""

from __future__ import annotations

from ...solvers.audit.findings import Results, Search
from ...solvers.audit.review import Entry
from ...solvers.audit.revision.changes import Revision
from ...solvers.audit.revision.goals import lost_goals
from ...solvers.audit.revision.losses import losses
from ...solvers.plan.solver import Solver
from .answers import AuditAnswer
from .findings import books_finding, users_finding
from .subject import Subject


def add_losses(answer: AuditAnswer, own: Subject, solver: Solver) -> None:
    revision = Revision(own.scenario)
    if not revision.changes:
        return
    of_rules = _of_rules(revision, own)
    with solver.clock.stopped_by_ctrl_c():
        of_goals = lost_goals(revision, solver, own.source.with_orders)
    for found in of_rules.findings if not own.is_own_game else ():
        answer.findings.append(books_finding(Entry(found, "search", {}, None, True), own, {}))
    for found in (*(of_rules.findings if own.is_own_game else ()), *of_goals.findings):
        answer.findings.append(users_finding(found, own, "search", invented=False))
    answer.notes += of_rules.notes
    answer.undecided += (*of_rules.undecided, *of_goals.undecided)
    answer.questions[Search.REVISION.value] = (of_rules.asked + of_goals.asked).total()


def _of_rules(revision: Revision, own: Subject) -> Results:
    """A user's game has its own search for orders that cannot be given. A tied rule knows only the file's own units."""
    board = own.scenario.including(own.scenario.omitted_units).board
    if own.is_own_game:
        return losses(revision, [board], {}, units_only=True)
    data = own.definition.audit_data()
    if own.source.sets_read().tied:
        return losses(revision, [board], data["areas"], units_only=True)
    mix = own.read(data["counters"]).scenario
    return losses(revision, [board, mix.including(mix.omitted_units).board], data["areas"])
