"""`odds` for a game whose rules state their own dice: attacks on a table of results, and single rolls."""

from __future__ import annotations

from ...model.engine.dice.attacks import attacks
from ...model.engine.game import Game, Scenario
from ...model.rulebook.rolls import Diced
from ...scenarios.schema.names import key
from ...scenarios.text.errors import quoted, refusal, suggestion
from ...solvers.check.replay import Replay
from ..answers.dice import Attack, Roll
from ..convert.attacks import answer_for
from ..convert.rolls import rolls
from .additions import one_more


def states_its_dice(game: Game) -> bool:
    return any(isinstance(one, Diced) for one in game.statements)


def table_odds(scenario: Scenario, played: Replay, only: str | None) -> tuple[list[Attack], list[Roll]]:
    """Of this turn's orders, perhaps `only` in one place."""
    trace, dice = played.verdict.trace, rolls(scenario, played)
    fought = list(attacks(trace.turn))
    if only is not None:
        places = list(dict.fromkeys([*(place for _, place in fought), *(one.place for one in dice if one.place)]))
        if key(only) not in map(key, places):
            raise refusal(f"The orders bring no attack or roll in {quoted(only)}. {suggestion(only, places)}".strip())
        fought = [(attack, place) for attack, place in fought if key(place) == key(only)]
        dice = [one for one in dice if key(one.place or "") == key(only)]
    battles = [answer_for(attack.assess(trace.turn, place)) for attack, place in fought]
    for battle, (attack, place) in zip(battles, fought, strict=True):
        battle.one_more += one_more(scenario, trace, attack, place) if battle.results or not battle.needs else ()
    return battles, dice
