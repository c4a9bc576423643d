"""What is fuzzed. A target gives "answered" or "refused"; whatever it raises is a fault."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from .cases import GAMES
from .files import components, own_game, record, scenario
from .rules import house_rule, rule_language
from .spreadsheets import spreadsheet
from .texts import lint, odds


class Target(NamedTuple):
    run: Callable
    cases: int


TARGETS = {
    **{game: Target(partial(scenario, game), 3000 if game == "enduring-freedom" else 1500) for game in GAMES},
    "components": Target(components, 1000),
    "spreadsheets": Target(spreadsheet, 2000),
    "records": Target(record, 1000),
    "odds": Target(odds, 1000),
    "house-rules": Target(house_rule, 3000),
    "rule-language": Target(rule_language, 2000),
    "own-games": Target(own_game, 1500),
    "lint": Target(lint, 3000),
}
