"""Wishes laid over the best turn: each is met and priced, or left out with the reason."""

import pytest
from helpers.small_games import chosen, game, load, plan, unit

from staffwork import api
from staffwork.cli.reports import briefing, plan_report
from staffwork.cli.reports.screen import Rows

ROW = ("West", "Camp", "East")


def fork(turn=7, **more):
    """With no dice. One unit is between a prize of 5 and one of 2, and NATO can fly in for 1 NP to take either."""
    units = {"Rangers": unit("sof"), "Paras": unit("airborne", cost=1, airmobile=True, contingent="NATO")}
    zones = {"West": 5, "Camp": 0, "East": 2, "Isle": 0}
    return game(zones, units, {"turn": turn, "units": {"Camp": ["Rangers"]}}, ROW, **more)


def siege(prize=0):
    position = {"turn": 5, "units": {"Camp": ["Foot 1", "Foot 2"]}, "islamists": {"East": {"revealed": [2]}}}
    charts = {"jihad": {1: {"number": 0}, 12: {"number": 0}}}
    iw = {"assets": {"iw": {"cost": 1, "count": 3}}}
    return game({"West": 5, "Camp": 0, "East": prize}, {"Foot": unit(count=2)}, position, ROW, charts, iw)


def text_of(answer):
    lines = plan_report.plan(answer)
    each = ("\n".join(map(" ".join, one.rows)) if isinstance(one, Rows) else getattr(one, "text", one) for one in lines)
    return "\n".join(each)


@pytest.mark.parametrize(
    ("wish", "final"),
    [
        ("buy nothing from NATO", 25),
        ("Buy no paras.", 25),
        ("keep the SOF out of it", 24),
        ("stay out of West", 22),
        ("hold Isle", 24),
        ("want: \"places['Isle'].controlled\"", 24),
        ("mobilize: Paras, to: Pakistan", 26),
    ],
)
def test_a_wish_costs_what_it_takes_off_the_best_result(wish, final):
    answer = plan(fork(wishes=[wish]))
    [result] = answer.best_turn.wishes
    assert (result.status, result.cost, chosen(answer).outlook.final) == ("met", 26 - final, final)
    assert result.margin == 0 or answer.status == "feasible"
    assert api.check(load(fork(), orders=answer.orders)).verdict == "legal"


def test_wishes_that_are_met_already_change_nothing():
    free, answer = plan(fork(6)), plan(fork(6), wishes=["hold West by turn 7", "keep Rangers out of Isle", "jihad 7"])
    assert (answer.orders, answer.score, answer.status) == (free.orders, free.score, free.status)
    assert [(one.changed, one.cost, one.margin) for one in answer.best_turn.wishes] == [(False, 0, 0)] * 3


def test_a_ban_binds_the_later_turns_too():
    answer = plan(fork(5), wishes="buy nothing from NATO")
    assert (answer.best_turn.wishes[0].cost, list(chosen(answer).intent.itineraries)) == (1, ["Rangers"])


def test_a_unit_that_is_to_be_kept_out_of_its_own_zone_leaves():
    data = fork()
    data["position"]["units"] = {"West": ["Rangers"]}
    answer = plan(data, wishes="keep Rangers out of West")
    assert {"march": "Rangers", "path": ["Camp", "East"]} in answer.orders and chosen(answer).outlook.final == 26


def test_the_costs_add_up_and_the_flag_follows_the_file():
    answer = plan(fork(wishes=["buy nothing from NATO"]), wishes=["keep Rangers out of West"])
    assert [one.cost for one in answer.best_turn.wishes] == [1, 3] and answer.best_turn.without_wishes == 26
    assert "It costs 3.0" in text_of(answer)


def test_an_impossible_wish_has_its_rule_and_the_rest_are_still_met():
    answer = plan(fork(), wishes=["march: Rangers, path: [Isle]", "buy nothing from NATO", "hold Isle"])
    march, ban, hold = answer.best_turn.wishes
    assert (answer.status, march.status, ban.status, hold.status) == ("impossible", "impossible", "met", "impossible")
    assert march.conflict.rules == ["16.3"] and "wish 2" in hold.conflict.rules
    assert answer.orders == [{"march": "Rangers", "path": ["West"]}]

    assert "In the way:" in text_of(answer) and "--time-limit" not in text_of(answer)
    march.conflict.reasons = []
    assert "waiving a rule would not help" in text_of(answer) and "--time-limit" not in text_of(answer)
    march.conflict.complete = False
    assert "A longer --time-limit may find the rules" in text_of(answer)


def test_a_wish_for_a_later_turn_is_steered_to_and_is_never_called_impossible():
    answer = plan(siege(), wishes=["hold East 90% by turn 6", "hold East 100% by turn 7"])
    met, missed = answer.best_turn.wishes
    assert (met.status, met.exact, missed.status, answer.status) == ("met", False, "unknown", "unknown")
    assert met.chance >= 0.9 and met.cost > 0 and met.margin > 0 and 0.9 < missed.chance < 1


@pytest.mark.parametrize(
    "goal", [{"hold": "East", "chance": 0.9}, {"clear": "East", "chance": 0.6}, {"jihad": 6, "chance": 0.6}]
)
def test_a_wish_for_this_turn_has_the_chance_that_check_gives(goal):
    answer = plan(siege(), wishes=[goal])
    [result], [checked] = answer.best_turn.wishes, api.check(load(siege(), orders=answer.orders, goals=[goal])).goals
    assert checked.met and result.changed and result.exact and result.chance == pytest.approx(checked.achieved)


@pytest.mark.parametrize(("worth", "status", "final"), [(1, "declined", 26), (3, "met", 24)])
def test_a_wish_with_a_worth_is_met_only_if_it_costs_no_more(worth, status, final):
    answer = plan(fork(), wishes=[{"hold": "Isle", "worth": worth}])
    [result] = answer.best_turn.wishes
    assert (result.status, result.cost, chosen(answer).outlook.final) == (status, 2, final)
    assert answer.status in ("optimal", "feasible")


@pytest.mark.parametrize(
    ("wish", "words"),
    [
        ("hold Wets", "West"),
        ("keep the Rangrs out of West", "Rangers"),
        ("win the war", "is no wish"),
        ("buy nothing from Iran", "no Iranian unit"),
        ("{keep: Rangers, at: West}", "out_of"),
        ("hold West 150%", "chance"),
    ],
)
def test_a_mistaken_wish_is_reported_on_its_line(tmp_path, wish, words):
    (path := tmp_path / "a.yaml").write_text(
        "".join(f"{key}: {value}\n" for key, value in fork().items()) + f"wishes:\n  - hold East\n  - '{wish}'\n"
    )
    with pytest.raises(api.InputError) as error:
        api.load(path)
    assert [(one.line, words in one.message) for one in error.value.mistakes] == [(7, True)]


def test_a_file_with_goals_keeps_its_meaning():
    with pytest.raises(api.InputError, match="under `wishes`"):
        plan(fork(goals=[{"hold": "East"}]), wishes="hold West")
    with pytest.raises(api.InputError, match="later turn"):
        plan(fork(5), wishes="jihad 5 by turn 6")


def test_advance_keeps_the_wishes_that_still_stand():
    standing = ["buy nothing from NATO", "hold West", {"hold": "East", "by": 6}]
    march = {"march": "Rangers", "path": ["West"]}
    data = fork(5, wishes=[march, *standing, {"ground": "West", "strength": 1}, "hold West by turn 5"], orders=[march])
    answer = api.advance(load(data))
    assert answer.scenario["wishes"] == standing and sum("wish is over" in note for note in answer.notes) == 3


def test_a_game_keeps_its_wishes_across_a_restart_until_their_turn_is_over(tmp_path):
    record = tmp_path / "a.game.yaml"
    session = api.play(load(fork(5, wishes=["buy nothing from NATO"])), record=record, seed=1)
    session.finish_turn(ask=False)
    session.wish("march: Rangers, path: [East]")
    session = api.play(record)
    assert len(session.wishes()) == 2 and session.plan().orders == [{"march": "Rangers", "path": ["East"]}]
    session.finish_turn(ask=False)
    assert session.wishes() == ["buy nothing from NATO"] and session.unwish(0) == []
    session.undo()
    assert session.wishes() == ["buy nothing from NATO"]


def test_the_report_and_the_map_tell_the_plan():
    answer = plan(siege(prize=9))
    text, end, aims = text_of(answer), chosen(answer).outlook, briefing.aims(answer, chosen(answer))
    assert text.startswith(f"Expected final NP: {end.final:.0f} ({end.low} to {end.high} in nine games of ten)")
    assert "not proved best" in text and "Take East" in text and "Hold West" in text
    assert aims["East"][-1].startswith("take T") and aims["East"][-1].endswith("9 NP")


def test_the_report_says_when_there_is_nothing_to_plan_with():
    assert text_of(plan(game({"Town": 5}, {}, {"turn": 3}))).startswith("There is nothing to plan with")
