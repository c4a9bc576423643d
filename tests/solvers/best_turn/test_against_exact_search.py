"""On tiny games, the best turn ends within 2% of what perfect play does."""

import random
from functools import cache

import pytest
from helpers.naive import campaigns, skirmishes
from helpers.small_games import chosen, plan

WITHIN = 0.02


def played_by_the_best_turn(game):
    """The exact average of the points that it adds, over every way that the dice can fall."""

    @cache
    def value(state):
        return game.value(state, *game.turn_of(state, plan(game.scenario(state)).orders), value)

    return value(game.start)


@pytest.mark.parametrize("seed", [0, 2, 3, 4, 8, 12, 13, 15, 18, 20, 25, 29])
def test_the_first_turn_gives_up_little(seed):
    game = campaigns.Game(random.Random(seed))
    turn = game.turn_of(game.start, plan(game.scenario(game.start)).orders)
    assert game.np + game.value(game.start, *turn, game.best) >= (1 - WITHIN) * (game.np + game.best(game.start))


@pytest.mark.parametrize("seed", [2, 4, 18, 20])
def test_a_whole_game_gives_up_little(seed):
    game = campaigns.Game(random.Random(seed))
    assert game.np + played_by_the_best_turn(game) >= (1 - WITHIN) * (game.np + game.best(game.start))


@pytest.mark.parametrize("seed", [0, 1, 3, 5, 7])
def test_a_last_turn_with_every_kind_of_counter_gives_up_little_and_keeps_within_the_cap(seed):
    data = skirmishes.position(random.Random(seed))
    data["position"]["turn"] = 7
    turns = skirmishes.Turns(data)
    safe = [turns.worth(*one) for one in turns if turns.risk(*one[1:]) <= 0.02]
    answer = plan(data, risk=0.02)
    fights = {zone: turns.fight(answer.orders, zone) for zone in ("Ash", "Crag")}
    if safe:
        assert turns.worth(answer.orders, answer.np_spent, fights) >= max(safe) - WITHIN * (30 + max(safe))
        assert turns.risk(answer.np_spent, fights) <= 0.02
    assert chosen(answer).risk == pytest.approx(turns.risk(answer.np_spent, fights), abs=0.05)
