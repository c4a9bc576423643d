"""A procedure and its results in words, for the story of a game, a turn's report and the list of rules."""

from __future__ import annotations

from ....model.rulebook.messages import listed
from ...language.source_rule import one_line
from .written import Procedure, Result

_LASTS = {"this-turn": " for this turn", "next-turn": " through the next turn"}


def procedure_in_words(written: Procedure, dice: int, stand_in: bool) -> str:
    def part(words: str, value: object) -> str:
        return words.format(one_line(str(value))) if value else ""

    roll = f"roll {dice}d" if dice else "read"
    rows = "; ".join(f"{one_line(head)}: {result_in_words(result)}" for head, result in written.table.items())
    parts = [
        part("at {}", written.at),
        part("for each {}", written.each),
        part("when {}", written.when),
        part("{} times", written.times),
        part("once in a game", written.once),
        part("on a yes to '{}'", written.asks),
        part("tracing to {}", written.trace_to) + part(" through {}", written.trace_through),
        result_in_words(written.result) if written.result else "",
        f"{roll}{part(' plus {}', written.modifier)} on {rows}" if rows else "",
    ]
    return f"{'Stand-in: ' if stand_in else ''}{written.name or 'Procedure'}: {', '.join(filter(None, parts))}."


def result_in_words(written: Result) -> str:
    """As in `Uprising (Jihad +1, Islamists +2 in a random zone)`."""
    where = {None: "", "random": " in a random zone", "choice": " in a zone of your choice"}
    zone = where.get(written.zone and written.zone.casefold(), f" in {written.zone}")
    amounts = {"NP": written.np, "Jihad": written.jihad, **written.assets}
    local = [
        *(_loss(verb, text) for verb, text in (("reduce", written.reduce), ("eliminate", written.eliminate)) if text),
        *(
            f"{who} {_signed(text)}"
            for who, text in (("Islamists", written.islamists), ("allies", written.allies))
            if text
        ),
        *(f"reveal the {side.replace('isl', 'Isl')}" for side in written.reveal),
    ]
    parts = [
        *(f"{what} {_signed(text)}" for what, text in amounts.items() if text),
        *([listed(local) + zone] if local else []),
        *([f"{listed(written.turn_on)} on{_LASTS.get(written.lasts or '', '')}"] if written.turn_on else []),
        *([f"{listed(written.turn_off)} off"] if written.turn_off else []),
        *([f"then {listed(written.then)}"] if written.then else []),
        *(["played by hand"] if written.says else []),
    ]
    effects = ", ".join(parts)
    return f"{written.name} ({effects})" if written.name and effects else str(written.name or effects or "no effect")


def _signed(text: str) -> str:
    amount = one_line(text)
    if not amount.lstrip("+-−").isalnum():
        return f"by {amount}"
    return amount if amount[0] in "+-−" else f"+{amount}"


def _loss(verb: str, text: str) -> str:
    amount = one_line(text)
    if amount.casefold() in ("unit", "true", "yes"):
        return f"{verb} the unit"
    return f"{verb} {amount} unit{'' if amount == '1' else 's'}"
