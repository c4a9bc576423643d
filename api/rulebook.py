"""What is encoded of a game's rulebook."""

from __future__ import annotations

import re
from pathlib import Path

from ..model.engine.game import Game
from ..model.rulebook.clauses import Clause, RulingChoice, Statement, bare, falls_under, rule_order
from ..model.rulebook.messages import listed
from ..scenarios.games import find_game
from ..scenarios.named_files import is_a_path
from ..scenarios.text.errors import quoted, refusal
from . import answers
from .files import PathLike, Scenario, document_at

_SORTS = {
    "Case": "value",
    "Charge": "value",
    "Limit": "limit",
    "Fault": "position",
    "Figure": "example",
    "Omission": "left out",
    "Statement": "meaning",
    "StandingLimit": "limit",
    "Carry": "income",
    "Setting": "value",
    "OwnerProcedure": "procedure",
}


def rules(game: PathLike | Scenario, number: str | None = None) -> answers.RulesAnswer:
    """The encoded statements in our own words, the rulings on them, and what is left out: all, or under one number.

    A game's own file can stand for the game. So can a scenario, whose house rules are then listed too.
    """
    if isinstance(game, str) and not is_a_path(game, Path()):
        definition = find_game(game)
        encoded = definition.game.statements
    else:
        document = game._document if isinstance(game, Scenario) else document_at(Path(game))
        definition, scenario = document.definition, document.scenario
        encoded = (*scenario.game.statements, *scenario.house_rules)

    def asked(*numbers: str) -> bool:
        return number is None or any(falls_under(one, number) for one in numbers)

    said = dict.fromkeys((one.rule, _sort(one), one.text, _ruled_by(one)) for one in encoded if one.text)
    statements = [
        *(answers.Rule(*one) for one in said),
        *(answers.Rule(rule, "component", text, "") for rule, text in definition.printed_facts()),
    ]
    answer = answers.RulesAnswer(
        game=definition.game.title,
        rules=sorted((one for one in statements if asked(one.rule)), key=lambda one: rule_order(bare(one.rule))),
        rulings=[one for one in rulings_of(definition.game) if asked(*one.rules)],
        not_encoded={
            span: what for span, what in definition.game.not_encoded.items() if not number or _within(number, span)
        },
    )
    if not (answer.rules or answer.rulings or answer.not_encoded):
        example = "such as 19 or 19.3" if definition.mapping is None else "or a rule's id"
        advice = f"Give a number {example}; `staffwork rules {definition.game.name}` lists them."
        raise refusal(f"Nothing is encoded under {quoted(number)}. {advice}")
    return answer


def rulings_of(game: Game) -> list[answers.Ruling]:
    return [
        answers.Ruling(one.name, list(one.rules), one.question, one.default, dict(one.choices)) for one in game.rulings
    ]


def _sort(statement: Statement) -> str:
    sort = type(statement).__name__
    return statement.strength.value if isinstance(statement, Clause) else _SORTS.get(sort, sort.lower())


def _ruled_by(statement: Statement) -> str:
    def ruled(choice: RulingChoice) -> str:
        choices = (f"{one} (the default)" if one == choice.ruling.default else one for one in choice.choices)
        return f"{choice.ruling.name}: {listed(choices, 'or')}"

    if statement.added_by:
        return f"added by {ruled(statement.added_by)}"
    return f"as printed, but dropped by {ruled(statement.dropped_by)}" if statement.dropped_by else ""


def _within(number: str, spans: str) -> bool:
    """Whether a rule number touches a list such as "4.2, 5.0" or "21 to 24.2"."""
    for span in re.sub(r" ?\(.*?\)", "", spans).split(", "):
        first, _, last = span.partition(" to ")
        if falls_under(first, number) or falls_under(number, last or first):
            return True
        if last and rule_order(first) <= rule_order(number) <= rule_order(last):
            return True
    return False
