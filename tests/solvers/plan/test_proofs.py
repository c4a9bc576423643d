"""A proof covers all that the checker allows: repeated orders, every kind of order, every hex and every path."""

import pytest
from helpers import covering, gulf, valley
from helpers.covered_games import GAMES, WITH_HOUSE_RULES

from staffwork import api
from staffwork.model.engine.game import rules_of
from staffwork.model.engine.turn import Turn
from staffwork.model.insurgency.components import TERRAINS
from staffwork.model.logic.evaluate import atoms
from staffwork.model.rulebook.symbols import NOW, OPENING, Count
from staffwork.scenarios import games
from staffwork.scenarios.games import find_game
from staffwork.solvers.check.legality import check
from staffwork.solvers.encoding.reductions.routes import read_of_units

BRIGADE = "phase: reinforcement, battalions: 4, replacements: {US: 2, ROK: 0, Commonwealth: 0}, 0604: [Rifle Brigade]"
HOPPER = "scenario: persian-incursion, counters: {1/101: {airmobile_range: 6}}, turn: 3, 4002: [1/101], allied: [4002]"


def open_country(side, start, **sections):
    middle = f"{side // 2:02}" * 2
    components = {
        "hexes": {f"0101-{side:02}{side:02}": {"terrain": "flat"}, middle: {"center": "city"}},
        "roads": [],
        "costs": {"insurgent": {"flat": 1, "zoc": 1, "road": 1}},
        "cadres": {"movement": 3, "fow_er": 4},
        "safe_stacking": {"city": 1},
        "center_vp": {"city": 3},
    }
    position = {"phase": "insurgent-movement", "ip": 0, "pool": 0, "pacs": 0, "hexes": {start: {"dacs": 1}}}
    return api.load(
        {"format": 1, "game": "next-war-insurgency", "components": components, "position": position} | sections
    )


def test_every_game_is_covered():
    assert GAMES.keys() == games.GAMES.keys()


@pytest.mark.parametrize(
    ("game", "seed"), [(game, seed) for game in GAMES for seed in ((2, 4, 5) if game == "next-war-iran" else range(6))]
)
def test_plan_matches_random_legal_orders_and_fix_undoes_one_fault_in_one_change(game, seed):
    status, fault, _ = covering.trial(GAMES[game], seed)
    assert status != "feasible"
    assert fault


@pytest.mark.parametrize(("game", "seed"), [("enduring-freedom", 1), ("next-war-insurgency", 1)])
def test_the_planner_covers_the_checker_under_house_rules(game, seed):
    assert covering.trial(WITH_HOUSE_RULES[game], seed)[0] != "feasible"


@pytest.mark.parametrize("seed", [639, 957])
def test_an_order_helps_a_goal_on_what_it_is_excused_from(seed):
    assert covering.trial(GAMES["enduring-freedom"], seed)[0] == "optimal"


@pytest.mark.parametrize("game", GAMES)
def test_no_clause_reads_the_other_orders_of_its_own_step(game):
    """The planner takes a step's orders together, so their sequence in a file must not matter to a clause."""
    scenario = api.load({"format": 1, "game": game})._document.scenario
    rules = rules_of(scenario)
    steps = (OPENING, *find_game(game).game.steps, NOW)
    for kind in rules.game.kinds:
        read = [*read_of_units(Turn(rules, scenario.board), kind), *(weight.amount for weight in rules.weights(kind))]
        late = {
            atom.symbol
            for atom in atoms(*read)
            if isinstance(atom.symbol, Count) and steps.index(atom.things[-1]) > steps.index(kind.step)
        }
        added = {
            weight.tally for other in rules.game.kinds if other.step is kind.step for weight in rules.weights(other)
        }
        assert late.isdisjoint(added), kind


@pytest.mark.parametrize("engine", ["cpsat", "z3"])
@pytest.mark.parametrize("given", ["", "{raise: Rifle Brigade}", "{raise: Rifle Brigade}, {raise: Rifle Brigade}"])
def test_a_unit_takes_one_order_twice(engine, given):
    answer = valley.plan(f"{BRIGADE}, goals: [{{garrison: 0604, count: 5}}], orders: [{given}]", engine=engine)
    assert (answer.status, answer.score, answer.orders) == ("optimal", -4, [{"raise": "Rifle Brigade"}] * 2)


@pytest.mark.usefixtures("no_reasons")
def test_an_order_that_could_be_repeated_still_needs_its_unit():
    answer = valley.plan(f"{BRIGADE}, goals: [{{garrison: 0906, count: 2}}]")
    assert answer.status == "impossible"


def test_a_unit_marches_as_often_as_a_house_rule_lets_it():
    permit = "house_rules: [{id: H1, permit: march, overrides: ['6.1']}]"
    position = "phase: coin-movement, counters: {Guns: {movement: 1}}, 0204: [Guns], battalions: 0"
    answer = api.reach(api.load(valley.file(f"{position}, {permit}, map: {{0101-1008: {{terrain: flat}}}}")), "Guns")
    assert answer.complete
    assert {way.place: len(way.orders) for way in answer.ways}["0908"] > 3


def test_a_plan_uses_any_kind_of_order_that_helps():
    hexes = "0505: {dacs: 1, attacked: true}, 0502: {control: insurgent, dacs: 1, active: 1}, 0605: {coin: 1}"
    answer = valley.plan(f"phase: coin-combat, pool: 0, {hexes}, goals: [{{dacs: 0502, count: 2}}]")
    assert (answer.status, answer.orders) == ("optimal", [{"disperse": "0505"}, {"reconstitute": "0502"}])


def test_a_walk_across_open_country():
    scenario = open_country(16, "0802", goals=[{"control": "0808", "worth": 10}])
    assert (answer := api.plan(scenario, turns=2)).score == answer.bound == 10
    assert [one.status for one in api.plan(scenario, soonest=True).horizons][:2] == ["impossible", "optimal"]


def test_hops_through_hexes_that_the_file_never_names():
    answer = gulf.plan(f"{HOPPER}, goals: [{{ground: [6202], points: 2, by: 6}}]")
    assert answer.status == "optimal"
    assert [order.get("airmobile") for order in answer.orders] == ["1/101"] * 4


def test_a_place_that_is_one_hop_too_far_is_proved_to_be():
    answer = gulf.plan(f"{HOPPER}, goals: [{{ground: [5602], points: 2, by: 4, worth: 9}}]")
    assert (answer.status, answer.score, answer.bound) == ("optimal", 0, 0)


def test_reach_lists_hexes_that_the_file_never_names():
    answer = api.reach(api.load(gulf.file(HOPPER)), "1/101", time_limit=600)
    places = {way.place for way in answer.ways}
    assert answer.complete
    assert ("4602" in places, "4702" in places) == (True, False)


def test_a_plan_gives_the_enemy_no_orders():
    position = "turn: 4, allied: [3918], 3918: [173 Abn], 2606: [25 Cdo]"
    answer = gulf.plan(f"{position}, goals: [{{ground: [2606], points: 2, worth: 5}}]", turns=2)
    assert "25 Cdo" not in str(answer.orders)


def test_a_plan_that_needs_a_die_is_shown_beside_the_sure_one():
    hexes = "0405: {dacs: 1, coin: 1, zoc: true}, 0406: {zoc: true}"
    answer = valley.plan(f"phase: insurgent-movement, {hexes}, goals: [{{dacs: 0406, worth: 5}}]")
    assert (answer.status, answer.orders, answer.bound) == ("feasible", [], 5)
    assert (answer.gamble.score, answer.gamble.best_without) == (5, True)
    assert [next(iter(order)) for order in answer.gamble.orders] == ["infiltrate"]
    required = valley.plan(f"phase: insurgent-movement, {hexes}, goals: [{{dacs: 0406}}]")
    assert (required.status, required.orders) == ("feasible", answer.gamble.orders)


@pytest.mark.usefixtures("no_reasons")
def test_a_path_that_the_files_own_orders_leave_open():
    """Were the DAC to flip, the way would be interdicted. Since that is only an order, the planner must look at it."""
    position = "phase: insurgent-combat, 0204: [Rifle Brigade], 0403: {dacs: 1}, battalions: 0"
    goal = "goals: [{garrison: 0604}]"
    assert valley.plan(f"{position}, {goal}").status == "optimal"
    assert valley.plan(f"{position}, {goal}, orders: [{{flip: 0403}}]").orders[-1]["path"][0] == "0305"
    answer = valley.plan(f"{position}, 0406: {{dacs: 1, active: 1}}, {goal}, orders: [{{flip: 0403}}]")
    assert (answer.status, answer.conflict.goals, answer.conflict.orders) == ("impossible", [0], [0])


def test_an_unknown_that_is_harmless_whichever_way_it_falls():
    costs = {"insurgent": dict.fromkeys([*(one for one in TERRAINS if one != "sea"), "zoc", "road"], 1)}
    data = valley.file("phase: insurgent-movement, 0101: {dacs: 1}, goals: [{dacs: 0102, worth: 4}]")
    data["components"] = {"costs": costs, "cadres": {"movement": 1}, "roads": []}
    move = {"move": "dac", "from": "0101", "path": ["0102"]}
    assert api.check(api.load(data | {"orders": [move]})).verdict == "legal"
    assert api.plan(api.load(data)).orders == [move]


def test_fix_keeps_a_units_second_order():
    position = "options: [16.8], turn: 4, weather: clear, allied: [3918], 3918: [173 Abn], 4018: [88 Arm/SE HQ]"
    orders = "{attack: 88 Arm/SE HQ, at: 3918}, {chemical: 88 Arm/SE HQ, at: 3918}, {paradrop: 173 Abn, to: 3918}"
    answer = api.fix(api.load(gulf.file(f"{position}, points: {{Iran: {{chemical: 3}}}}, orders: [{orders}]")))
    assert (answer.status, [edit.order for edit in answer.edits]) == ("optimal", [2])


@pytest.mark.parametrize("goals", ["", ", goals: [{troops: 1, worth: 1}]"])
def test_fix_adds_whatever_saves_a_change_whatever_the_goals(goals):
    moves = ", ".join(f"{{move: battalion, from: 0604, path: [{to}], turn: 3}}" for to in ("0504", "0705", "0603"))
    position = "battalions: 4, replacements: {US: 0, ROK: 0, Commonwealth: 0}, 0604: [Capital Division]"
    answer = api.fix(api.load(valley.file(f"{position}, orders: [{moves}]{goals}")))
    assert (answer.status, answer.changes, answer.verdict) == ("optimal", 1, "legal")


def test_fix_counts_an_order_with_a_count_as_one():
    orders = "{move: dac, from: 0505, path: [0707], count: 2}, {flip: 0506, count: 2}"
    answer = api.fix(api.load(valley.file(f"phase: insurgent-movement, 0505: {{dacs: 2}}, orders: [{orders}]")))
    assert (answer.changes, answer.orders[0]) == (1, {"move": "dac", "from": "0505", "path": ["0506"], "count": 2})


def test_fix_does_not_trade_a_sure_fault_for_a_doubt():
    """Six points are too many, whatever the third unit weighs. Less one brigade, the rest would only perhaps fit."""
    units = "counters: {173 Abn: {stacking: 3}, 82 Abn 1: {stacking: 3}}, Diego Garcia: [173 Abn, 82 Abn 1, 82 Abn 2]"
    orders = ", ".join(f"{{sealift: {unit}, to: 3918}}" for unit in ("173 Abn", "82 Abn 1", "82 Abn 2"))
    position = "base: printed, scenario: persian-incursion, turn: 2, allied: [3918]"
    data = gulf.file(f"{position}, {units}, orders: [{orders}]")
    assert api.check(api.load(data)).verdict == "illegal"
    answer = api.fix(api.load(data))
    doubts = check(api.load(data | {"orders": answer.orders})._document.scenario).trace.breaches
    assert answer.changes and "5.2.2" not in {one.rule for one in doubts}


def test_fix_leaves_the_orders_alone_that_were_only_in_doubt():
    orders = "orders: [{reconstitute: 0502}, {reconstitute: 1001}]"
    position = "phase: reinforcement, ip: 20, pool: unknown, 0502: {control: insurgent, dacs: 1, active: 1}"
    answer = api.fix(api.load(valley.file(f"{position}, {orders}")))
    assert (answer.status, answer.changes, answer.orders) == ("optimal", 1, [{"reconstitute": "0502"}])


def test_one_more_counter_in_the_pool_is_a_bottleneck():
    position = "phase: reinforcement, ip: 20, pool: 1, 0502: {control: insurgent, dacs: 1, active: 1}"
    answer = valley.plan(f"{position}, goals: [{{dacs: 0502, count: 3, worth: 20}}]", bottlenecks=True)
    assert [(one.what, one.gain) for one in answer.bottlenecks.gains] == [("pool DAC", 16)]


def test_so_is_a_limit_that_has_no_unit_of_its_own():
    answer = valley.plan("phase: reinforcement, goals: [{troops: 3, worth: 30}]", bottlenecks=True)
    assert [(one.rule, one.gain) for one in answer.bottlenecks.gains] == [("5.2", 18)]


def test_orders_that_a_count_would_merge_are_not_called_the_fewest():
    position = "phase: reinforcement, ip: 20, 0502: {control: insurgent, dacs: 1, active: 1}"
    answer = valley.plan(f"{position}, goals: [{{dacs: 0502, count: 3}}]")
    assert (answer.status, len(answer.orders), answer.fewest_orders) == ("optimal", 2, False)


def test_why_not_a_later_order_leaves_the_goals_where_they_were():
    answer = valley.plan(
        "0905: {dacs: 1}, 0705: {dacs: 1}, goals: [{dacs: 0205, worth: 9}]", why_not="{flip: 0905, turn: 3}"
    )
    assert answer.why_not.cost == 0


def test_no_house_rule_moves_a_counter_that_is_not_there():
    permit = "house_rules: [{id: H1, permit: move, overrides: ['2.2']}]"
    assert valley.verdict(f"{permit}, orders: [{{move: dac, from: 0505, path: [0506]}}]") == "2.2"


def test_a_number_that_is_unknown_and_read_both_ways():
    zones = {"Kabul": {"kind": "city", "airbase": True}, "Ghazni": {"kind": "region", "terrain": "mountain"}}
    units = {"Foot": {"contingent": "US", "type": "infantry"}, "Jets": {"contingent": "US", "type": "aircraft"}}
    data = {
        "format": 1,
        "game": "enduring-freedom",
        "components": {"base": "none", "staging": {"Gulf": {"capacity": 9}}, "zones": zones, "units": units},
        "position": {"turn": 2, "np": 9, "units": {"Kabul": ["Foot"], "Gulf": ["Jets"]}},
        "house_rules": [
            {"id": "H1", "forbid": "march", "when": "unit.combat >= 3"},
            {"id": "H2", "permit": "march", "when": "unit.combat >= 2", "overrides": ["H1"]},
        ],
    }
    data["components"]["roads"] = [["Kabul", "Ghazni"]]
    assert "Ghazni" in {way.place for way in api.reach(api.load(data), "Foot").ways}
    data["position"]["islamists"] = {"Ghazni": {"revealed": [2]}}
    assert api.plan(api.load(data | {"goals": [{"strike": "Ghazni", "strength": 1, "worth": 1}]})).score == 0


def test_the_nearest_turn_names_the_orders_that_it_drops():
    answer = valley.plan("phase: reinforcement, ip: 0, orders: [{reconstitute: 0505}], goals: [{dacs: 0505}]")
    assert (answer.status, answer.nearest.dropped) == ("impossible", ["Reconstitute a DAC in 0505"])
