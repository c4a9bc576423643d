"""Each rule of the dice alone, through `odds`."""

from itertools import chain, combinations

import pytest
from helpers.playing import scenario
from helpers.seeded import read
from helpers.table import COMPONENTS
from pytest import approx

from staffwork import api
from staffwork.model.enduring_freedom import facts
from staffwork.model.enduring_freedom.battle import fog
from staffwork.model.enduring_freedom.battle.combat import ZoneCombat, stand_ins
from staffwork.model.enduring_freedom.battle.draws import draw
from staffwork.model.enduring_freedom.battle.engagement import ISR_MISSION, IW_ATTACK
from staffwork.model.enduring_freedom.battle.forces import CoalitionForce, Fighter, Side, ground_hit
from staffwork.model.enduring_freedom.charts import JihadLevel
from staffwork.model.enduring_freedom.components import Islamist, Islamists
from staffwork.model.enduring_freedom.vocabulary import Unit
from staffwork.model.engine.game import rules_of
from staffwork.model.engine.judge import judge
from staffwork.model.rulebook.symbols import Piece


def using(rulings=None, position=None, **components):
    sections = {"components": COMPONENTS | components, "rulings": rulings or {}, "position": position or {}}
    return api.load({"format": 1, "game": "enduring-freedom", **sections})


def battle(coalition, islamists, **options):
    [only] = api.odds(coalition, islamists, **{"ties": "islamists"} | options).battles
    return only


@pytest.mark.parametrize(
    ("coalition", "islamists", "options", "ways"),
    [
        ("3", "2", {}, 15),
        ("3", "2", {"ties": "coalition"}, 21),
        ("3e 3e", "2", {}, 21),
        ("3", "2e 2e", {}, 10),
        ("3", "1l", {}, 10),
        ("3e", "2", {"buy_edge": True}, 26),
        ("3", "2", {"jihad": "fanatic"}, 10),
        ("3", "2", {"jihad": "dismal"}, 21),
        ("3 6a", "0 0", {}, 15),
        ("3", "2", {"using": using(charts={"terrain": {"clear": {"edge": -1}}})}, 10),
        ("3", "2", {"using": using(position={"jihad": 12})}, 15),
        ("3", "2", {"using": using(position={"jihad": 12}, charts={"jihad": {1: {}, 11: {"mood": "fanatic"}}})}, 10),
    ],
)
def test_the_edge_23_4(coalition, islamists, options, ways):
    assert battle(coalition, islamists, **options).edge == approx(ways / 36)


def test_mountains_give_ties_to_the_islamists_and_elsewhere_it_is_a_range():
    mountain, clear = (api.odds("3", "2", terrain=terrain).battles[0] for terrain in ("mountain", "clear"))
    assert (mountain.edge, mountain.at_best) == (approx(15 / 36), None)
    assert (clear.edge, clear.at_best.edge) == approx((15 / 36, 21 / 36))


def test_losses_thin_the_return_fire():
    assert battle("6", "6").clear == approx(15 / 36)


def test_a_reduced_unit_fires_with_its_back():
    assert battle("6/3", "6").clear == approx(15 / 36 + 21 / 36 / 2)


def test_air_defence_can_cost_a_unit_its_elite_status_before_the_edge():
    assert (battle("3e/2f", "6a").edge, battle("3/2ef", "6a").edge) == approx((15 / 36, 21 / 36))


def test_air_defence_fires_at_fliers_alone_21():
    assert battle("6a", "3a").steps_lost == approx([0.5, 0.5])
    assert battle("6d", "6a").clear == approx(1)
    assert battle("6", "6a").clear == approx(15 / 36)
    assert battle("6f", "6a").clear == 0


def test_a_reduced_aircraft_strikes_at_its_reduced_factor_21_3():
    assert battle("6/3a", "6a").clear == approx(0.5)


@pytest.mark.parametrize(
    ("terrain", "aircraft"), [("clear", 4), ("desert", 4), ("city", 4), ("mountain", 3), ("stronghold", 3)]
)
def test_cover_counts_against_aircraft_and_not_drones_22_5(terrain, aircraft):
    assert [battle(flier, "2", terrain=terrain).clear for flier in ("4a", "4d")] == approx([aircraft / 6, 4 / 6])


def test_each_six_costs_a_point_22_2():
    assert battle("4a 2d", "2").collateral == approx(2 / 6)
    assert battle("4a 2d", "2", using=using({"drone-collateral": "free"})).collateral == approx(1 / 6)


def test_a_strike_with_no_revealed_target_rolls_nothing_17_2():
    mix = using(islamists={"Taliban": {"combat": 2, "count": 5}})
    unseen, sought = (battle("6a", "?", using=mix, isr=markers) for markers in (0, 2))
    assert (unseen.clear, unseen.collateral, sought.clear, sought.collateral) == approx((0, 0, 3 / 4, 3 / 4 / 6))


def test_terrorists_fall_after_a_battle_and_not_after_a_strike_10_2():
    assert (battle("0", "2t").clear, battle("0a", "2t").clear) == approx((1, 0))


def test_hits_take_the_strongest_islamist_and_flip_before_they_eliminate():
    assert battle("6d 0", "0 6").steps_lost == approx([1, 0])
    assert battle("6/6 6", "6 0").clear == approx(1)


def test_hidden_counters_are_drawn_without_replacement_from_those_unseen():
    mix = {"Decoy": {"type": "deception", "count": 2}, "Taliban": {"combat": 2, "count": 2}}
    assert battle("0", "? ?", using=using(islamists=mix)).clear == approx(1 / 6)
    assert battle(
        "0", "? ?", using=using(islamists=mix, position={"islamists_eliminated": ["Taliban"]})
    ).clear == approx(1 / 3)


def test_an_ambush_brings_as_many_as_the_track_says_10_2():
    mix = {"Ambush": {"type": "ambush"}, "Taliban": {"combat": 0, "count": 3}}
    without, tracked = (using(islamists=mix, charts=charts) for charts in ({}, {"jihad": {9: {"number": 2}}}))
    assert battle("6 6", "?", using=without).islamists_lost == approx([1 / 4, 3 / 4])
    assert battle("6 6", "?", using=tracked).islamists_lost == approx([0, 3 / 4, 1 / 4])


@pytest.mark.parametrize(("ruling", "isr", "ways"), [("on-contact", 0, 10), ("never", 0, 15), ("on-contact", 1, 12.5)])
def test_a_spectacular_aids_the_edge_only_if_troops_reveal_it_10_2(ruling, isr, ways):
    mix = using({"spectaculars": ruling}, islamists={"Terror": {"type": "spectacular"}})
    assert battle("3", "2 ?", using=mix, isr=isr).edge == approx(ways / 36)


def test_with_no_mix_the_range_runs_from_a_chain_of_ambushes_to_nothing():
    found = battle("3", "?")
    assert (found.clear, found.no_ambush.clear, found.at_best.clear) == approx((0, 10 / 36 / 2, 1))
    assert found.steps_lost == approx([0, 1])


@pytest.mark.parametrize("number", [0, 1, 2])
@pytest.mark.parametrize(("force", "isr"), [("5e/4 5/3", 0), ("5a/4 5a/4", 3)])
def test_no_mix_does_worse_than_the_worst_case_without_one(number, force, isr):
    def outlook(**mix):
        components = {"charts": {"jihad": {1: {"number": number}}}, **mix}
        file = api.load({"format": 1, "game": "enduring-freedom", "components": components, "position": {"jihad": 1}})
        return battle(force, "1e ?", using=file, isr=isr)

    worst, guns = outlook(), {"type": "air defence", "combat": 6, "elite": True, "count": 4}
    for events in ({"type": "ambush", "count": 20}, {"type": "spectacular", "count": 20}):
        real = outlook(islamists={"Guns": guns, "Events": events, "Seen": {"combat": 1, "elite": True}})
        assert real.no_ambush is None
        assert worst.clear <= real.clear + 1e-9
        assert worst.counterattack.held <= real.counterattack.held + 1e-9
        assert (worst.edge or 0) <= (real.edge or 0) + 1e-9
    assert (worst.clear > 0) == (number < (1 if isr else 2))


def test_the_odds_say_what_the_counterattack_leaves_out():
    assert any("counterattack leaves out" in note for note in api.odds("3", "2").notes)
    assert not any("counterattack" in note for note in api.odds(iw=1).notes)


def test_face_down_allies_are_drawn_from_their_own_mix():
    assert battle("?", "0", using=using()).clear == approx(1 / 6)
    assert battle("?", "0", using=using({"face-down-battles": "stands-aside"})).clear == 0


def test_the_counterattack_is_a_second_battle_with_no_bought_edge():
    assert battle("3", "0", buy_edge=True).counterattack.held == approx(3 / 4)
    assert battle("6", "6 6").counterattack.held == 0


def test_the_users_chart_can_weaken_heavy_units_23_1():
    chart = using(charts={"terrain": {"desert": {"heavy": -2}}})
    assert [battle(unit, "0", terrain="desert", using=chart).clear for unit in ("5h", "5")] == approx([3 / 6, 5 / 6])


def test_the_edge_is_worth_its_point_only_when_enough_hangs_on_it():
    dear = using(charts={"np": {"fighters": 5, "elimination": 5}})
    cheap, worthwhile = battle("6", "6").buying_the_edge, battle("6", "6", using=dear).buying_the_edge
    assert (cheap.worth_it, cheap.gain, cheap.break_even) == (False, approx(3 / 6), approx(3))
    assert (worthwhile.worth_it, worthwhile.gain) == (True, approx(10 / 6))


def test_isr_and_iw_13_14():
    answer = api.odds(isr=2, iw=2)
    assert answer.isr[0].chance == approx(3 / 4)
    assert answer.jihad == approx({"-2": 9 / 36, "-1": 12 / 36, "+0": 10 / 36, "+1": 4 / 36, "+2": 1 / 36})


def test_ordered_iw_moves_the_mood_of_this_turns_battles():
    track = {"jihad": {8: {}, 9: {"mood": "fanatic"}}}
    position = {
        "np": 9,
        "jihad": 9,
        "assets": {"iw": 1},
        "units": {"Town": ["Foot"]},
        "islamists": {"Town": {"revealed": [2]}},
    }
    sections = {"components": COMPONENTS | {"charts": track}, "position": position, "orders": [{"iw": 1}]}
    answer = api.odds(api.load({"format": 1, "game": "enduring-freedom", **sections}))
    assert (answer.edge, answer.jihad) == (approx(12.5 / 36), approx({"-1": 0.5, "+0": 0.5}))


def test_a_mood_does_not_pin_the_jihad_marker():
    assert api.odds(iw=1, jihad="fanatic").jihad == approx({"-1": 1 / 2, "+0": 1 / 3, "+1": 1 / 6})


def test_isr_does_not_show_what_an_ambush_brings_10_2():
    mix = using(
        islamists={"Ambush": {"type": "ambush"}, "Taliban": {"combat": 0}}, charts={"jihad": {9: {"number": 1}}}
    )
    assert battle("6d 6d", "?", using=mix, isr=1).clear == approx(1 / 4)


def test_a_revealed_unit_of_unknown_factor_runs_from_a_sure_shot_to_nothing():
    position = {"np": 9, "units": {"Town": ["Guards"]}, "islamists": {"Town": {"revealed": [{"type": "fighters"}]}}}
    [found] = api.odds(using(position=position)).battles
    assert (found.steps_lost[0] < 1, found.at_best.steps_lost[0]) == (True, approx(1))


def test_a_hit_flips_a_unit_that_stays_elite_before_one_that_does_not():
    keeps, loses = (Fighter("ground", (Side(3, True), Side(2, back))) for back in (True, False))
    _, (event,) = ground_hit(CoalitionForce.of([loses, keeps]))
    assert event.unit == keeps


@pytest.mark.parametrize(
    ("track", "enemy", "counted"),
    [
        ({1: {}}, {"revealed": ["Rabble"]}, False),
        ({1: {}, 9: {"mood": "fanatic"}}, {"revealed": ["Rabble"]}, True),
        ({1: {}, 10: {"mood": "fanatic"}}, {"revealed": ["Rabble"]}, False),
        ({1: {}, 9: {"number": 2}}, {"revealed": ["Rabble"]}, False),
        ({1: {}, 9: {"number": 2}}, {"hidden": 1}, True),
    ],
)
def test_iw_is_part_of_a_force_only_where_it_could_change_the_fight_14_2(track, enemy, counted):
    made = read(scenario({"iw": 1}, charts={"jihad": track}, jihad=8, assets={"iw": 1}, islamists={"Town": enemy}))
    members = ZoneCombat(made, scored=True).members(judge(rules_of(made), made.board, made.orders).turn, "Town")
    assert (IW_ATTACK in members) == counted


def test_only_the_figures_that_are_not_entered_are_called_stand_ins():
    none, some = (stand_ins(read(scenario(charts={"np": np})).board.components.charts) for np in ({}, {"fighters": 1}))
    assert ("the NetWar Points Table" in none, "the NP for" in some, "fighters" in some) == (True, True, False)


def test_the_rarest_hands_are_left_uncounted():
    found = draw({"common": 3, "rare": 1}, 1, {}, 0, most=1)
    assert found == ({("common",): approx(3 / 4)}, approx(1 / 4))


def test_a_hand_too_rare_to_count_is_as_large_as_an_ambush_could_make_it_10_2(monkeypatch):
    monkeypatch.setattr(fog, "_MOST_HANDS", 1)
    pool = {Islamist("ambush"): 1, Islamist("fighters", 2): 5}
    stacks = fog.Fog(ZoneCombat(read(scenario()), scored=False).rolls, pool, 5, {}, hopeful=False).stacks(
        Islamists(hidden=1), fog.Sight("battle", by_troops=True), JihadLevel(number=3)
    )
    assert {len(stack.units): chance for stack, chance in stacks.items()} == approx({1: 5 / 6, 3: 1 / 6})


def test_isr_does_not_drive_off_a_spectacular_that_troops_have_revealed_10_2():
    made = read(scenario(Town="Foot", islamists={"Town": {"revealed": ["Rabble", "spectacular"]}}))
    fight = ZoneCombat(made, scored=True).engagement("Town")
    openings = fight.openings(((Fighter("ground", (Side(3),)), 1), (ISR_MISSION, 1)))
    assert {stack.spectacular for one in openings for stack in fight.enemies(one.enemy)} == {True}


def test_a_force_is_its_units_at_their_factors_and_one_bought_edge_23_4():
    made = read(scenario({"edge": "Town"}, Town="Foot, Tanks", islamists={"Town": {"revealed": ["Rabble"]}}))
    combat_model = ZoneCombat(made, scored=True)
    members = combat_model.members(judge(rules_of(made), made.board, made.orders).turn, "Town")
    assert sorted((combat_model.punch(one), count.value) for one, count in members.items()) == [(1, 1), (3, 1), (5, 1)]


def test_an_aircraft_is_exposed_only_where_air_defence_may_be_21_0():
    combat_model = ZoneCombat(read(scenario(Gulf="Jets 1")), scored=True)
    assert [combat_model.fighter(Piece("Jets 1"), under_fire).exposed for under_fire in (True, False)] == [True, False]


def test_sof_are_told_apart_only_where_a_rescue_is_scored_10_2():
    assert [Unit().sof in ZoneCombat(read(scenario()), scored).observed for scored in (True, False)] == [True, False]


def test_a_proof_is_qualified_only_if_hands_go_uncounted_before_any_ambush(monkeypatch):
    combat_model = ZoneCombat(read(scenario(islamists={"Town": {"hidden": 2}})), scored=False)
    assert combat_model.provisos("Town", {}) == []
    monkeypatch.setattr(fog, "_MOST_HANDS", 1)
    assert combat_model.provisos("Town", {}) == ["with the rarest hidden stacks taken at their worst"]


def test_a_mix_that_is_all_in_one_stack_leaves_nothing_to_ask():
    made = scenario(components={"islamists": {"Rabble": {"combat": 1, "count": 2}}}, islamists={"Town": {"hidden": 2}})
    assert ZoneCombat(read(made), scored=True).unknowns("Town") == []


@pytest.mark.parametrize("most", [1, 6])
def test_the_best_end_of_a_range_is_the_same_whether_only_the_rare_hands_are_fought_again_or_all(monkeypatch, most):
    monkeypatch.setattr(fog, "_MOST_HANDS", most)

    def at_best():
        found = api.odds("4e 3/2f 3/1a", "2 3x?", using="practice").battles[0].at_best
        lists = (found.islamists_lost, found.steps_lost, found.counterattack.islamists_lost)
        return [found.edge, found.clear, found.collateral, found.counterattack.held, *chain(*lists)]

    quickly = at_best()
    monkeypatch.setattr(ZoneCombat, "unknowns", lambda self, place: [facts.JIHAD()])
    assert quickly == approx(at_best(), abs=1e-12)


def test_hands_are_drawn_alike_from_a_mix_with_too_many_sorts_for_one_machine_word():
    hands, uncounted = draw(dict.fromkeys(range(70), 1), 2, {}, 0, most=10_000)
    assert (hands, uncounted) == (approx(dict.fromkeys(combinations(range(70), 2), 1 / 2415)), 0)
