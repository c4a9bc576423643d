"""Turns what a search found, or what a game's file of notes holds, into the finding that a user reads."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ...model.engine.board import Board, PartialBoard
from ...model.engine.situation import WitnessFile
from ...model.rulebook.clauses import Clause, Strength, bare
from ...model.rulebook.messages import listed
from ...scenarios.auditing.sample_boards import in_words
from ...scenarios.language.rulings import as_pairs
from ...solvers.audit.findings import Finding as Found
from ...solvers.audit.findings import FoundBy, cite, worded
from ...solvers.audit.review import Entry
from .advice import fix_for, severity_of, trial_for
from .answers import Finding, Witness
from .subject import Subject
from .witnesses import Replay, written_witness

INVENTED = "The units, places and values in a witness are invented, except in that of an exploit."
AS_PRINTED = "As printed."


def books_finding(entry: Entry, own: Subject, sources: dict[Board, dict[str, Any]]) -> Finding:
    found, replay = entry.finding, _replayed(entry, own, sources)
    rules = list(dict.fromkeys(bare(statement.rule) for statement in found.statements))
    rulings = {ruling.name: ruling for ruling in own.definition.game.rulings}
    readings = [f"{rulings[name].question} {rulings[name].choices[choice]}" for name, choice in entry.reading.items()]
    readings += [statement.reading for statement in found.statements if statement.reading]
    as_printed = own.scenario.rulings is None and not own.scenario.readings
    ruling, choice = entry.settled_by or (None, "")
    severity, why = severity_of(found, bool(entry.reading))
    example = _example(found, list(found.witness))
    if replay and found.situation:
        example = [*replay.set_up(), *replay.orders(), *replay.refusals(rules)]
    elif replay:
        example = [*replay.set_up(), *example]
    return Finding(
        kind=found.sort,
        rules=rules,
        summary=found.summary,
        witness=replay.witness(found.witness, rules) if replay else Witness(list(found.witness), None),
        reading=" ".join(readings) or (AS_PRINTED if as_printed else "The file's rulings."),
        settled_by=f"{ruling.name}: {choice}" if ruling else None,
        by_default=bool(ruling and choice == ruling.default),
        missing=next((statement.missing for statement in found.statements if statement.missing), None),
        own=entry.own,
        found_by=entry.found_by,
        severity=severity,
        why=why,
        title=found.sort.capitalize(),
        example=example,
        fix=fix_for(found, entry.own, entry.settled_by),
        says=_says(found),
        bound=found.bound or None,
    )


def _replayed(entry: Entry, own: Subject, sources: dict[Board, dict[str, Any]]) -> Replay | None:
    """Its witness as a file, if one can be set up of which `check` says what the search did."""
    found = entry.finding
    rulings = as_pairs(own.sections.get("rulings"))
    read_so = {"rulings": {**rulings, **entry.reading}} if entry.reading and isinstance(rulings, dict) else {}
    if played := found.scenario:
        source = sources[played.board.source if isinstance(played.board, PartialBoard) else played.board]
        replay = Replay.of(own, source | read_so | {"orders": [played.spell(order) for order in played.orders]})
        return replay if replay and replay.is_legal == (found.sort == "exploit") else None
    if found.situation and found.refused_by and (sections := own.sections_for(found.situation)):
        replay = Replay.of(own, sections | read_so)
        claim = found.statements[0]
        is_a_permit = entry.own and isinstance(claim, Clause) and claim.strength is Strength.GUARANTEE
        if replay and replay.refuses_an_order(found.refused_by) and (not is_a_permit or replay.is_permitted_by(claim)):
            return replay
    return None


def noted_entries(own: Subject, rulings: Mapping[str, str] | None) -> list[dict[str, Any]]:
    """Those in the game's `noted.yaml` that these rulings, or else the file's readings of the book, leave standing."""
    defaults = {one.name: one.default for one in own.definition.game.rulings}
    chosen = own.scenario.readings if rulings is None else {**defaults, **rulings}
    in_force = {f"{name}: {choice}" for name, choice in chosen.items()}
    return [one for one in own.definition.noted() if in_force.isdisjoint(one.get("settled_by", ()))]


def noted_finding(entry: Mapping[str, Any], own: Subject) -> Finding:
    by_default = {f"{one.name}: {one.default}" for one in own.definition.game.rulings}
    return Finding(
        kind=entry["kind"],
        rules=entry["rules"],
        summary=entry["summary"],
        witness=written_witness(own, entry, entry["rules"]),
        reading=entry.get("reading", AS_PRINTED),
        settled_by=next(iter(entry.get("settled_by", ())), None),
        by_default=not by_default.isdisjoint(entry.get("settled_by", ())),
        missing=entry.get("missing"),
        own=False,
        found_by="noted",
        severity=entry["severity"],
        title=entry["title"],
        example=[entry["example"]],
        fix=entry["fix"],
        worded_by_a_model=True,
        target=entry.get("target"),
    )


def users_finding(found: Found, own: Subject, found_by: FoundBy, invented: bool) -> Finding:
    rules = list(dict.fromkeys(statement.rule for statement in found.statements))
    facts, file = list(found.witness), found.file
    witness, example = Witness(facts, None), _example(found, facts)
    if file:
        replay = Replay(file.data, file.scenario)
        if invented:
            facts = [*in_words(file.data, " ".join(one.text for one in found.statements)), *replay.orders(), *facts]
            example = [*facts, *replay.refusals(rules)]
        else:
            example = ["Set up the file's position.", *facts]
        witness = replay.witness(facts, rules, " ".join(found.witness) if invented else "")
    severity, why = severity_of(found)
    return Finding(
        kind=found.sort,
        rules=rules,
        summary=found.summary,
        witness=witness,
        reading=_rulings_in_force(own),
        settled_by=None,
        by_default=False,
        missing=None,
        own=True,
        found_by=found_by,
        severity=severity,
        why=why,
        title=found.sort.capitalize(),
        example=example,
        fix=fix_for(found, own=True),
        says=_says(found),
        bound=found.bound or None,
    )


def _example(found: Found, facts: list[str]) -> list[str]:
    """A finding that is proved of every position has no facts to set up, and so gets something to try."""
    proved = all(fact.startswith("Proved") for fact in facts)
    return [trial_for(found), *facts] if proved else facts


def _says(found: Found) -> list[str]:
    """The text of each rule, but for those that the summary has already. A list or a figure needs none."""
    unsaid = (one for one in found.statements if worded(one).removesuffix(".") not in found.summary)
    return [] if found.sort == "data" else list(dict.fromkeys(f"{cite(one)}: {worded(one)}" for one in unsaid))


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
    return Replay(file.data, file.scenario).orders()
