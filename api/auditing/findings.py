"""Turns what a search found, or what a game's file of notes holds, into the finding that a user reads."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ...model.engine.board import Board, PartialBoard
from ...model.engine.situation import WitnessFile
from ...model.rulebook.clauses import bare
from ...model.rulebook.messages import listed
from ...scenarios.witnesses import in_words
from ...solvers.audit.findings import Finding as Found
from ...solvers.audit.findings import FoundBy
from ...solvers.audit.review import Entry
from ...solvers.check.legality import check
from .answers import Finding, Witness
from .subject import Subject

INVENTED = "The units, places and values in a witness are invented, except in that of an exploit."


def books_finding(entry: Entry, own: Subject, sources: dict[Board, dict[str, Any]]) -> Finding:
    found, book = entry.finding, own.definition.game
    sections = None
    if found.scenario and not any(order.turn for order in found.scenario.orders):
        board = found.scenario.board
        source = sources[board.source if isinstance(board, PartialBoard) else board]
        sections = source | {"orders": [book.spell(order) for order in found.scenario.orders]}
        verdict = own.verdict(sections)
        sections = sections if verdict and (verdict.verdict == "legal") == (found.sort == "exploit") else None
    elif found.situation and found.refused_by and (sections := own.sections_for(found.situation)):
        verdict = own.verdict(sections)
        cited = verdict and any(one.rule == found.refused_by and one.orders for one in verdict.violations)
        sections = sections if cited else None
    rulings = {ruling.name: ruling for ruling in book.rulings}
    readings = [f"{rulings[name].question} {rulings[name].choices[choice]}" for name, choice in entry.reading.items()]
    readings += [statement.reading for statement in found.statements if statement.reading]
    as_printed = own.scenario.rulings is None and not own.scenario.readings
    ruling, choice = entry.settled_by or (None, "")
    return Finding(
        kind=found.sort,
        rules=list(dict.fromkeys(bare(statement.rule) for statement in found.statements)),
        summary=found.summary,
        witness=Witness(list(found.witness), own.file(sections) if sections else None),
        reading=" ".join(readings) or ("As printed." if as_printed else "The file's rulings."),
        settled_by=f"{ruling.name}: {choice}" if ruling else None,
        by_default=bool(ruling and choice == ruling.default),
        missing=next((statement.missing for statement in found.statements if statement.missing), None),
        own=entry.own,
        found_by=entry.found_by,
        bound=found.bound or None,
    )


def noted_findings(own: Subject, rulings: Mapping[str, str] | None) -> list[Finding]:
    """Those in the game's `noted.yaml` that these rulings, or else the file's readings of the book, leave standing."""
    defaults = {one.name: one.default for one in own.definition.game.rulings}
    chosen = own.scenario.readings if rulings is None else {**defaults, **rulings}
    in_force = {f"{name}: {choice}" for name, choice in chosen.items()}
    by_default = {f"{name}: {choice}" for name, choice in defaults.items()}
    return [
        Finding(
            kind=one["kind"],
            rules=one["rules"],
            summary=one["summary"],
            witness=Witness(one.get("facts", []), None),
            reading=one.get("reading", "As printed."),
            settled_by=next(iter(one.get("settled_by", ())), None),
            by_default=not by_default.isdisjoint(one.get("settled_by", ())),
            missing=one.get("missing"),
            own=False,
            found_by="noted",
        )
        for one in own.definition.noted()
        if in_force.isdisjoint(one.get("settled_by", ()))
    ]


def users_finding(found: Found, own: Subject, found_by: FoundBy, invented: bool) -> Finding:
    facts, file = list(found.witness), found.file
    if file and invented:
        facts = [*in_words(file.data, " ".join(one.text for one in found.statements)), *orders_in(file), *facts]
    return Finding(
        kind=found.sort,
        rules=list(dict.fromkeys(statement.rule for statement in found.statements)),
        summary=found.summary,
        witness=Witness(facts, file.data if file else None),
        reading=_rulings_in_force(own),
        settled_by=None,
        by_default=False,
        missing=None,
        own=True,
        found_by=found_by,
        bound=found.bound or None,
    )


def _rulings_in_force(own: Subject) -> str:
    """In a user's game, each choice. A shipped book has too many, so only those that are not the default."""
    chosen, rulings = own.scenario.rulings, own.scenario.game.rulings
    if readings := own.scenario.readings:
        return f"As written, but for {listed(f'`{name}: {choice}`' for name, choice in readings.items())}."
    if chosen is None:
        return "As written, with no ruling." if rulings else ""
    choices = [(one, chosen.get(one.name, one.default)) for one in rulings]
    said = [f"`{one.name}: {choice}`" for one, choice in choices if own.is_own_game or choice != one.default]
    return f"With {listed(said)}." if said else "With the default rulings." if rulings else ""


def orders_in(file: WitnessFile) -> list[str]:
    origins = check(file.scenario).trace.origins
    return [file.scenario.describe(order, origins.get(at)) for at, order in enumerate(file.scenario.orders)]
