"""The reports of check, fix, reach, rules and examples."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import groupby
from pathlib import Path

from ...api import Scenario, answers
from ...api.answers import counted
from ...api.questions import summary_lines
from . import dice_report, parts
from .screen import Line, Rows, heading, section

_MOST_TOLD_APART = 30


def check(answer: answers.CheckAnswer, scenario: Scenario) -> Iterator[Line]:
    yield from _verdict(answer, scenario)
    yield from parts.caveats(answer)


def _verdict(answer: answers.CheckAnswer, scenario: Scenario, edited: bool = False) -> Iterator[Line]:
    """Orders that have been `edited` are no longer on the file's lines."""
    if answer.verdict == "legal":
        cost = f"{counted(len(answer.orders), 'order')}, for {parts.figure(answer.np_spent)} {answer.currency}"
        yield heading(f"Legal: {cost}." if answer.orders else "Legal: the position breaks no rule.", "green")
        yield from parts.phases(answer)
        yield from parts.goals(answer) if answer.orders else ()
    elif answer.verdict == "illegal":
        yield heading(f"Illegal: {counted(len(answer.violations), 'violation')}.", "red")
        texts = {step.order: step.text for phase in answer.phases for step in phase.steps}
        for orders, violations in groupby(answer.violations, lambda violation: violation.orders):
            yield ""
            yield Rows([["*", violation.message] for violation in violations], indent=0)
            yield Rows([[_label(index, None if edited else scenario), texts[index]] for index in orders], indent=5)
    else:
        yield heading("Undetermined: it hangs on facts that neither the rulebook nor the file states.", "yellow")
        yield from parts.needs(answer.needs, "Look up")
    yield from summary_lines(scenario, answer)
    if answer.to_place:
        yield Rows([[f"Still to place ({len(answer.to_place)}):", ", ".join(answer.to_place)]], indent=0)
    yield from dice_report.dice(answer.battles, answer.dice)
    yield from _effects(answer.effects, answer.needs)
    yield from parts.at_risk(answer)
    yield from parts.other_rulings(answer.other_rulings)


def _effects(effects: list[answers.Effect], asked: list[answers.Need]) -> Iterator[Line]:
    if effects:
        yield heading("What follows")
        yield Rows([["*", one.text] for one in effects if one.certain])
        yield Rows([["Perhaps:", one.text] for one in effects if not one.certain])
        needs = {need.question: need for one in effects for need in one.needs if need not in asked}
        yield from parts.needs(list(needs.values()), "Look-ups that would settle what follows")


def _label(order: int, scenario: Scenario | None) -> str:
    line = scenario.line_of(order) if scenario else None
    return f"line {line}:" if line else f"order {order + 1}:"


def fix(answer: answers.FixAnswer, scenario: Scenario) -> Iterator[Line]:
    if answer.status == "impossible":
        yield heading("No change of orders can help: the position is illegal, or no orders can keep its limits.", "red")
    elif answer.status == "unknown":
        yield heading("Time ran out before a repair was found. Try a longer --time-limit.", "yellow")
    elif not answer.edits:
        yield heading(
            "No order needs changing." if answer.verdict == "legal" else "No order is known to need changing."
        )
    else:
        proof = "no fewer would do" if answer.status == "optimal" else "it is not proved that fewer would not do"
        yield heading(f"{counted(len(answer.edits), 'change')}, and {proof}.")
        rows = []
        for edit in answer.edits:
            if edit.order is not None:
                rows.append([_label(edit.order, scenario), "change" if edit.new else "drop", edit.old or ""])
            if edit.new:
                rows.append(["", "add" if edit.order is None else "to", edit.new])
        yield Rows(rows)
    yield ""
    yield from _verdict(answer, scenario, edited=bool(answer.edits))
    yield from parts.caveats(answer)


def reach(answer: answers.ReachAnswer) -> Iterator[Line]:
    yield heading(f"From {answer.origin}, {answer.unit} can end the turn in {counted(len(answer.ways), 'place')}.")
    for alone, title in ((True, "By itself"), (False, "With other units' help")):
        if ways := [way for way in answer.ways if way.alone == alone]:
            yield heading(title)
            rows = []
            for way, *likewise in _alike(ways):
                first, *later = way.steps or ["Stay"]
                cost = "" if way.np == 0 else f" ({parts.figure(way.np)} {answer.currency})"
                rows += [[way.place + cost, first], *(["", step] for step in later)]
                rows += [["", f"Likewise to {', '.join(one.place for one in likewise)}"]] if likewise else []
            yield Rows(rows)
    yield from parts.needs(answer.needs, "Look-ups that could let it move")
    yield from parts.caveats(answer)


def _alike(ways: list[answers.Way]) -> list[list[answers.Way]]:
    """Where a great many ways differ only in their place, as a paradrop's do, they are told together."""
    groups: dict[tuple[object, ...], list[answers.Way]] = {}
    for way in ways:
        groups.setdefault((way.np, *(step.removesuffix(way.place) for step in way.steps)), []).append(way)
    many = {group[0].place: group for group in groups.values() if len(group) > _MOST_TOLD_APART}
    folded = {way.place for group in many.values() for way in group[1:]}
    return [many.get(way.place, [way]) for way in ways if way.place not in folded]


def rules(answer: answers.RulesAnswer) -> Iterator[Line]:
    if answer.rules:
        yield heading(f"{answer.game}: what is encoded, in our own words")
        yield Rows(
            [[one.rule, one.sort, one.text + (f" [{one.standing}]" if one.standing else "")] for one in answer.rules]
        )
    if answer.rulings:
        yield from section("Rulings. A file departs from a default with: rulings: {NAME: CHOICE}")
    for ruling in answer.rulings:
        yield Rows([[f"{ruling.name} ({', '.join(ruling.rules)}). {ruling.question}"]])
        choices = ruling.choices.items()
        yield Rows(
            [[name + (" (default)" if name == ruling.default else ""), text] for name, text in choices], indent=6
        )
    if answer.not_encoded:
        yield from section("Not encoded")
        yield Rows([list(entry) for entry in answer.not_encoded.items()])


def words(answer: answers.WordsAnswer) -> Iterator[Line]:
    yield heading(f"{answer.game}: the words for rules and goals")
    rows = []
    for one in answer.words:
        choices = f"One of: {', '.join(one.choices)}." if one.choices else ""
        rows.append([one.word + ("*" if one.settable else ""), one.sort, f"{one.about} {choices}".strip()])
    yield Rows(rows)
    yield ""
    yield "* A `set` rule can change it, or make a new word such as place.supplied."
    yield from section("Orders, for allow, forbid, permit and charge")
    yield Rows([[", ".join(answer.verbs)]])


def examples(listed: Mapping[str, str], folder: Path | None) -> Iterator[Line]:
    yield Rows([[str(Path(folder or "", name)), text] for name, text in listed.items()], indent=0)
    yield ""
    yield "Each file starts with the command to try." if folder else "To copy them: staffwork examples --copy examples"
