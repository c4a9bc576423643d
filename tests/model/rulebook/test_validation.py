"""An ill-formed rule is refused when its game is validated, with the rule's number."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest
from helpers.bare_game import declare

from staffwork import api
from staffwork.model.enduring_freedom import game as enduring_freedom
from staffwork.model.insurgency import game as insurgency
from staffwork.model.iran import game as iran
from staffwork.model.iran.vocabulary import SEGMENTS
from staffwork.model.logic.terms import ONE, TRUE, Range, Texts, all_of, if_, term
from staffwork.model.next_war.segments import with_segments
from staffwork.model.rulebook.chapter import Chapter
from staffwork.model.rulebook.clauses import Ruling
from staffwork.model.rulebook.orders import Kind, Weight
from staffwork.model.rulebook.symbols import (
    NOW,
    OTHER,
    PLACE,
    TARGET,
    UNIT,
    Census,
    Fact,
    Mark,
    Step,
    Tally,
    Thing,
    Value,
)
from staffwork.model.rulebook.validation.validator import RuleError, validate

GAME = declare()[0].game
[CROSS], [CROSSING] = GAME.forms, GAME.steps
LOAD = Fact("load", Range(1, 9), of=(Thing.UNIT,))
CROSSED, WAGONS, FARES = Mark("crossed"), Census("wagons", ONE), Tally("fares", lasting=True)
TERRAIN = Fact("terrain", Texts(("clear", "mountain")), of=(Thing.PLACE,))
THERE = WAGONS(TARGET, CROSSING)


def build(write):
    chapter = Chapter(lambda length: None)
    chapter.charge("5.0", CROSS).adds([Weight(FARES, None, ONE)], "A crossing costs a coin.")
    write(chapter)
    game = replace(GAME, censuses=(WAGONS,), statements=(*GAME.statements, *chapter.statements))
    validate(game)
    return game


def ban(condition, says="No", kind=CROSS, **more):
    return lambda chapter: chapter.ban("9.9", kind, says, **more)(lambda order: condition())


def doubled(chapter):
    value = Value("crowd", (TARGET,), domain=Range(0, 9))
    chapter.case("1.1", value, THERE)(lambda: TRUE)
    ban(lambda: value(TARGET) * THERE > 3)(chapter)


def circular(chapter):
    value = Value("crowd", domain=Range(0, 9))
    chapter.case("1.1", value, value() + 1)(lambda: TRUE)
    ban(lambda: value() > 3)(chapter)


ILL_FORMED = {
    "never 'mountian'. It is one of: clear, mountain": ban(lambda: TERRAIN(TARGET).is_("mountian")),
    "never 'swamp'": ban(lambda: if_(CROSSED(UNIT), TERRAIN(TARGET), "ford").is_("swamp")),
    "load(unit) is a number, and is used as true or false": ban(lambda: ~LOAD(UNIT)),
    "5 is a number, and is used as true or false": ban(lambda: all_of([CROSSED(UNIT), term(5)])),
    "wagons(target, crossing) is a number, and is used as true": ban(lambda: THERE),
    "crossed(unit) is true or false, and is used as a number": ban(lambda: CROSSED(UNIT) + 1 > 1),
    "terrain(target) is a text, and is used as a number": ban(lambda: TERRAIN(TARGET) > 1),
    "is a number, and is used as a text": ban(lambda: LOAD(UNIT).is_("heavy")),
    "True is no term": ban(lambda: True),
    "no solver multiplies two counts, as in wagons": ban(lambda: THERE * FARES(CROSSING) > 3),
    "no solver multiplies two counts, as in crowd": doubled,
    "is defined by itself": circular,
    "adds to fares is itself a count": lambda one: one.charge("9.9", CROSS)(lambda _: [Weight(FARES, None, THERE)]),
    "adds to all is itself a count": ban(lambda: Census("all", FARES(NOW))(TARGET, CROSSING) > 1),
    "terrain(unit) is ill formed: terrain is said of a place": ban(lambda: TERRAIN(UNIT).is_("clear")),
    "terrain() is ill formed": ban(lambda: TERRAIN().is_("clear")),
    "crossed is said of a unit": ban(lambda: CROSSED(TARGET)),
    "wagons is said of a place and a moment, or of a moment": ban(lambda: WAGONS(TARGET) > 1),
    "fares is said of a moment": ban(lambda: FARES(TARGET, CROSSING) > 1),
    "dawn is no step": ban(lambda: FARES(Step("Dawn", "dawn")) > 1),
    "speaks of `other`": ban(lambda: TERRAIN(OTHER).is_("clear")),
    "speaks of `unit`": lambda one: one.limit("9.9", "No")(lambda: (WAGONS(PLACE, NOW), LOAD(UNIT))),
    "3 is a number, and is used as a text": lambda one: one.case("9.9", Value("v", domain=Texts()), 3)(lambda: TRUE),
    "is never 'swmap'": lambda one: one.fault("9.9", "No")(lambda: TERRAIN(PLACE).is_("swmap")),
    "blank {unti}": ban(lambda: TRUE, says="{unti} cannot"),
    "`swim` is not among": ban(lambda: TRUE, kind=Kind("swim", CROSSING)),
    "ruling fog is not among": ban(lambda: TRUE, added_by=Ruling("fog", (), "", {"yes": ""}).chosen("yes")),
}


@pytest.mark.parametrize("problem", ILL_FORMED)
def test_an_ill_formed_rule_is_named(problem):
    with pytest.raises(RuleError, match=r"^Rule 9\.9: ") as raised:
        build(ILL_FORMED[problem])
    assert problem in str(raised.value)


@pytest.mark.parametrize(
    "condition",
    [
        lambda: LOAD(UNIT) * THERE > 3,
        lambda: THERE * (if_(FARES(CROSSING) > 1, 2, 1) + if_(THERE > 1, 1, 0)) > 3,
        lambda: Census("crowded", if_(FARES(CROSSING) > 1, ONE, 0))(TARGET, CROSSING) > 1,
    ],
)
def test_a_count_may_be_multiplied_by_a_fact_or_by_a_choice_of_numbers(condition):
    assert build(ban(condition)).statements[-1].rule == "9.9"


@pytest.mark.parametrize(
    "game",
    [
        enduring_freedom.GAME,
        insurgency.GAME,
        insurgency.COIN_GAME,
        iran.GAME,
        with_segments(iran.GAME, SEGMENTS, 2),
    ],
    ids=lambda game: game.name,
)
def test_the_shipped_games_are_well_formed(game):
    """They are validated here, and not at each start."""
    validate(game)


def test_rule_texts_are_the_same_without_docstrings():
    games = ["enduring-freedom", "next-war-iran", "next-war-insurgency"]
    code = f"import json; from staffwork import api; print(json.dumps([api.rules(one).to_json() for one in {games}]))"
    printed = subprocess.run([sys.executable, "-OO", "-c", code], capture_output=True, text=True, check=True).stdout
    assert json.loads(printed) == [api.rules(game).to_json() for game in games]
