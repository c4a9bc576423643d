"""Tiny games whose best result follows from the rules, with no dice that matter. Each is played to its end."""

import pytest
from helpers.small_games import ally, chosen, game, plan, unit

from staffwork import api

AIRBASE = {"airbase": True}
PARAS, FOB = unit("airborne", airmobile=True), unit("fob", 1, None, 1)
HARMLESS = {"islamists": {"Militia": {"combat": 0, "count": 20}}}
ROAD_TO_A = {"staging": {"Pakistan": {"capacity": 2, "roads": ["A"]}}}
ISR = {"assets": {"isr": {"cost": 1, "count": 2}}}


def revealed(count, combat=0):
    return {"revealed": [{"combat": combat}] * count}


def income(amount):
    return [{"id": "H1", "income": amount}]


def procedure(at, **keys):
    return {"procedures": [{"id": "40.1", "at": at} | keys]}


def sustainment(result):
    unfed = "not place.airbase and not any(u.type == 'fob' for u in place.units)"
    return procedure("sustainment", each="unit", when=unfed, result=result)


def lone_unit(zones, turn, start="A", position=None, **more):
    return game(zones, {"Foot": unit()}, {"turn": turn, "units": {start: ["Foot"]}} | (position or {}), zones, **more)


GAMES = {
    "a FOB that can be built only next turn holds a second city": (
        20 - 1 + 5 + 5,
        game(
            {"A": 5, "B": 5},
            {"Sappers": unit("engineer"), "FOB": FOB},
            {"turn": 6, "units": {"Pakistan": ["Sappers"]}},
            "AB",
            components=ROAD_TO_A,
        ),
    ),
    "special forces are bought to leave a recruit in each city": (
        20 - 2 - 2 + 15,
        game(
            {"A": 5, "B": 5, "C": 5},
            {"Team": unit("sof", airmobile=True), "Allies": ally(count=3)},
            {"turn": 5},
            "ABC",
            components={"recruits": {"cost": 1}},
        ),
    ),
    "a recruit that stands aside in battle still holds a city": (
        20 - 1 + 10 + 10,
        game(
            {"A": 10, "B": 10},
            {"Team": unit("sof"), "Allies": ally(count=2)},
            {"turn": 7, "units": {"A": ["Team"]}},
            "AB",
            components={"recruits": {"cost": 1}},
            rulings={"face-down-battles": "stands-aside"},
        ),
    ),
    "one unit clears the crossroads, and another comes up to pass it": (
        20 + 10 + 10,
        game(
            {"A": 0, "B": 0, "C": 10, "D": 10},
            {"Tanks": unit(combat=6), "Foot": unit()},
            {"turn": 6, "units": {"A": ["Tanks"], "Pakistan": ["Foot"]}, "islamists": {"B": revealed(1)}},
            components=HARMLESS | ROAD_TO_A | {"borders": [["A", "B"], ["B", "C"], ["B", "D"]]},
        ),
    ),
    "a unit that would die on the way takes the lesser city": (
        20 + 4,
        game(
            {"N": 4, "A": 0, "B": 0, "C": 0, "D": 10},
            {"Cooks": unit(combat=0, reduced=None)},
            {"turn": 6, "units": {"A": ["Cooks"]}, "islamists": {"B": revealed(1, 6)}},
            "NABCD",
            components={"islamists": {"Guards": {"combat": 6, "count": 4}}},
        ),
    ),
    "two drones pay, though one does not": (
        20 - 2 + 10,
        game(
            {"A": 0, "B": 10},
            {"Cooks": unit(combat=0, reduced=None)},
            {"turn": 7, "units": {"A": ["Cooks"]}, "islamists": {"B": revealed(2)}},
            "AB",
            components=HARMLESS | {"assets": {"drone": {"cost": 1, "count": 3, "combat": 6}}},
            rulings={"drone-collateral": "free"},
        ),
    ),
    "a unit that sustainment would eliminate stays at its base": (
        20 + 4,
        lone_unit({"A": AIRBASE | {"np": 4}, "B": 10}, 6, components=sustainment("eliminate")),
    ),
    "a refit lets a unit outlast sustainment": (
        20 - 1 - 1 + 10,
        lone_unit(
            {"A": AIRBASE | {"np": 4}, "B": 10}, 7, position={"reduced": ["Foot"]}, components=sustainment("reduce")
        ),
    ),
    "a FOB supplies itself": (
        20 - 1 + 10,
        game(
            {"A": AIRBASE, "B": 10},
            {"Sappers": unit("engineer"), "FOB": FOB},
            {"turn": 7, "units": {"B": ["Sappers"]}},
            "AB",
            components=sustainment("eliminate"),
        ),
    ),
    "an income needs two zones": (
        20 + 4,
        game(
            {"A": 0, "B": 0, "C": 0},
            {"Foot": unit(count=2)},
            {"turn": 6, "units": {"B": ["Foot 1", "Foot 2"]}},
            "ABC",
            house_rules=income("4 if places['A'].controlled and places['C'].controlled else 0"),
        ),
    ),
    "the income of a zone that is held already counts once": (
        20 + 3,
        lone_unit({"A": 0, "B": 0}, 6, house_rules=income("3 if places['A'].controlled else 0")),
    ),
    "a procedure scores only as the game ends": (
        20 + 10,
        lone_unit(
            dict.fromkeys("ABCD", 0),
            6,
            components=procedure("admin", when="turn == 7 and places['D'].controlled", result={"np": 10}),
        ),
    ),
    "a Loya Jirga is called on the way to a city": (
        20 + 5 + 3,
        lone_unit(
            {"A": 0, "B": 0, "C": 3},
            6,
            "C",
            components=procedure("civil-military", when="places['A'].controlled", once=True, result={"np": 5}),
        ),
    ),
    "a march that cannot be paid for to its end is not begun": (
        2,
        lone_unit(
            {"A": 0, "B": 0, "C": 0, "D": 30},
            6,
            position={"np": 2},
            house_rules=[{"id": "H1", "charge": "march", "amount": 1}],
        ),
    ),
    "under a ruling, a unit flies home and out again": (
        20 + 10,
        game(
            {"A": 0, "B": 10}, {"Paras": PARAS}, {"turn": 7, "units": {"A": ["Paras"]}}, rulings={"flights": "onward"}
        ),
    ),
}


@pytest.mark.parametrize("name", GAMES)
def test_the_best_result_is_foreseen_and_reached(name):
    best, data = GAMES[name]
    session = api.play(api.load(data), seed=1)
    answer = session.plan()
    assert chosen(answer).outlook.final == pytest.approx(best, abs=0.01)
    assert answer.bound is None or data["position"]["np"] + answer.bound >= best
    while not (state := session.finish_turn(ask=False)).result:
        session.plan()
    assert state.np == best


def test_a_spotter_and_aircraft_are_bought_together():
    units = {"Team": unit("sof", 0, cost=1, airmobile=True), "Jets": unit("air", 5, 4, cost=1, count=3)}
    data = game({"A": 15}, units, {"turn": 7, "islamists": {"A": {"hidden": 2}}})
    forced = [{"mobilize": name, "to": "Pakistan"} for name in ("Team", "Jets 1", "Jets 2", "Jets 3")]
    assert plan(data).score >= plan(data | {"orders": [*forced, {"assault": "Team", "to": "A"}]}).score - 0.01 > 5


def test_an_ally_marches_only_as_often_as_isr_reveals_it():
    position = {"turn": 6, "face_down": {"A": 1}, "assets": {"isr": 2}}
    data = game({"A": 0, "B": 10}, {"Allies": ally()}, position, "AB", components=ISR)
    assert chosen(plan(data)).outlook.final == pytest.approx(20 + 10 * 3 / 4)


def test_nothing_is_proved_while_a_counter_is_face_down():
    position = {"turn": 6, "face_down": {"A": 1}, "assets": {"isr": 1}}
    assert plan(game({"A": 0, "B": 10}, {"Foot": unit()}, position, "AB", components=ISR)).bound is None


def test_sure_kills_make_a_sure_victory():
    position = {"turn": 7, "np": 79, "units": {"A": ["Tanks"]}, "islamists": {"B": revealed(2)}}
    data = game({"A": 0, "B": 0}, {"Tanks": unit(combat=6)}, position, "AB", {"np": {"fighters": 1}}, HARMLESS)
    outlook = chosen(plan(data, victory="strategic")).outlook
    assert (outlook.low, outlook.high, outlook.results["a strategic victory"]) == (81, 81, 1)


def test_a_levy_that_empties_the_track_is_a_risk():
    data = lone_unit({"A": 30}, 6, position={"np": 2}, house_rules=income("0 - 3"))
    assert chosen(plan(data)).risk == 1


def with_events(turn, np=20, **keys):
    return chosen(plan(lone_unit({"A": 0, "B": 0}, turn, position={"np": np}, components=procedure("admin", **keys))))


def test_the_range_and_the_chance_of_victory_take_in_the_dice_of_events():
    outlook = with_events(6, 50, table={"1-5": "nothing", "6": {"np": 20}}).outlook
    assert (outlook.low, outlook.high) == (50, 70)
    assert outlook.results["a strategic victory"] == pytest.approx(1 / 36, abs=0.001)


def test_the_range_takes_in_the_dice_of_an_event_in_a_zone_that_is_still_to_be_taken():
    outlook = with_events(7, when="places['B'].controlled", once=True, result={"np": "1d"}).outlook
    assert (outlook.low, outlook.final, outlook.high) == (21, pytest.approx(23.5), 26)


def test_an_event_that_happens_only_once_is_not_counted_in_every_turn():
    windfall = {"name": "Windfall", "once": True, "np": 16}
    outlook = with_events(4, table={"1-3": "nothing", "4-6": windfall}).outlook
    assert outlook.final == pytest.approx(20 + 16 * (1 - 1 / 2**4), abs=0.01)
    assert (outlook.low, outlook.high) == (20, 36)


def test_an_event_that_can_empty_the_track_is_a_risk():
    assert with_events(7, 4, table={"1-3": "nothing", "4-6": {"np": "-1d"}}).risk == pytest.approx(1 / 2 * 1 / 2)


def test_a_position_without_np_says_what_is_taken_for_them():
    data = lone_unit({"A": 5}, 7)
    del data["position"]["np"]
    assert any("gives no NP" in note for note in plan(data).notes)
