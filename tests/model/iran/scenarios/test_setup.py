import pytest
from helpers.gulf import check, file, plan, verdict
from helpers.verdicts import table

from staffwork import api
from staffwork.model.iran.book.scenarios import SCENARIOS


@table("""
    legal    | 2606: [1/1 IH]
    17.7     | 2607: [1/1 IH]
    legal    | 2607: [1/92 Arm]
    17.7     | 2707: [1/92 Arm]
    17.7     | 2507: [1/77]
    legal    | 2309: [25 Cdo]
    17.7     | 2309: [25 Cdo], counters: {25 Cdo: {movement: motorized}}
    17.7 2.8 | 2010: [25 Cdo]
    ? hexes  | base: printed, counters: {25 Cdo: {movement: leg}}, 4010: [25 Cdo]
    legal    | scenario: qeshm-if-you-can, 2309: [8 Najaf], 1507: [AH-1 1]
    17.1.1   | scenario: qeshm-if-you-can, 2307: [8 Najaf]
    17.1.1   | scenario: qeshm-if-you-can, 2309: [AH-1 1]
    legal    | scenario: any-old-port, Oman: [173 Abn, 82 Abn 1]
    legal    | scenario: any-old-port, orders: [{place: 173 Abn, to: Oman}]
    17.1     | scenario: any-old-port, Oman: [173 Abn], Qatar: [82 Abn 1]
    17.3.2   | intervention: {Commonwealth: 2}, Diego Garcia: [2 Gurkha]
    legal    | intervention: {Commonwealth: 3}, Diego Garcia: [2 Gurka]
    16.13    | scenario: persian-incursion, Diego Garcia: [2e REP]
    legal    | scenario: persian-incursion, options: [16.13.2], Diego Garcia: [2e REP]
    17.4.1.2 | gulf: {Qatar: bases}, Qatar Basing Box: [Qatar Rafale]
    legal    | gulf: {Qatar: full}, Qatar Basing Box: [Qatar Rafale]
    16.0     | Carrier Basing Box: [USN F-35C 1]
    legal    | options: [16.1.1], Carrier Basing Box: [USN F-35C 1]
    8.1      | 2507: [1/1 IH], orders: [{place: 1/1 IH, to: 2606}]
    17.7     | orders: [{place: 1/1 IH, to: 3918}]
    1.0      | 2507: [1/1 IH, 2/1 IH, 3/1 IH, MoM HQ, IRIN Marine HQ]
    legal    | base: printed, 2507: [1/1 IH, 2/1 IH, 3/1 IH, MoM HQ, IRIN Marine HQ]
""")
def test_who_sets_up_where(expected, position):
    assert verdict(position) == expected


@table("""
    legal        | mines: [1, 1]
    17.7         | mines: [2]
    17.6         | scenario: strategic-surprise, mines: [1, 1]
    4.1          | opening: storm, mines: [1]
    4.1          | weather: storm, mines: [1]
    5.5.5.1      | turn: 3, mines: [1, 1, 1]
    17.1.1       | scenario: qeshm-if-you-can, opening: storm
    17.1.1       | scenario: qeshm-if-you-can, season: dry
    17.1.1       | scenario: qeshm-if-you-can, turn: 3, weather: storm
    17.1.1       | scenario: qeshm-if-you-can, turn: 5
    legal        | scenario: any-old-port, turn: 4
    legal        | scenario: any-old-port, mines: [1]
    legal        | turn: 3, weather: storm, last_weather: overcast
    4.2          | turn: 3, weather: storm, last_weather: storm
    4.2          | turn: 2, weather: storm, opening: storm
""")
def test_weather_mines_and_length(expected, position):
    assert verdict(position) == expected


def sites(west_real=5, east_real=5, first="0304"):
    hexes = [[first, *(f"{n:02}04" for n in range(11, 20))], [f"{n}15" for n in range(41, 51)]]
    each = (
        (one, at < real)
        for some, real in zip(hexes, (west_real, east_real), strict=True)
        for at, one in enumerate(some)
    )
    return f"ssm: [{', '.join(f'{{hex: {one}, real: {real}}}' for one, real in each)}]"


WALL = "hexes: {0105-0905: {terrain: mountain}}"


@table(f"""
    legal         | {sites()}
    legal         | {sites(6, 4)}
    5.5.3.2       | {sites(7, 3)}
    5.5.3         | {sites(6, 5)}
    5.5.3.1       | {sites(first="0305")}, hexes: {{0305: {{road: true}}}}
    5.5.3.1       | {sites()}, hexes: {{0304: {{road: false}}}}
    legal         | {sites(first="0302")}
    5.5.3.1       | {sites(first="0301")}
    5.5.3.1       | {sites()}, {WALL}
    legal         | {sites(first="0305")}, hexes: {{0305: {{terrain: mountain, road: true}}}}
    5.5.3.1       | {sites()}, hexes: {{0107-0907: {{terrain: mountain}}}}
    legal         | {sites()}, hexes: {{0107-0907: {{terrain: mountain}}}}, rulings: {{mountain-coast: allowed}}
    5.5.3.1       | {sites(first="1104")}
    legal         | {sites(first="1104")}, rulings: {{ssm-stacking: any}}
    5.5.3.1       | ssm: [{{hex: 0304, real: true}}]
    legal         | turn: 5, ssm: [{{hex: 0304, real: true}}]
    5.5.3.1       | turn: 5, ssm: [{{hex: 3215, real: true}}], hexes: {{3215: {{terrain: highland, road: true}}}}
    ? hexes       | base: printed, turn: 5, ssm: [{{hex: 0304, real: true}}]
    5.5.3.1       | base: printed, turn: 5, ssm: [{{hex: 3810, real: true}}]
    17.1          | scenario: any-old-port, ssm: [{{hex: 4115, real: true}}]
    legal         | orders: [{{place_ssm: 0304, real: true}}]
    legal         | hexes: {{0305: {{terrain: mountain, road: true}}}}, orders: [{{place_ssm: 0305, real: true}}]
    5.5.3.1       | orders: [{{place_ssm: 0307, real: false}}]
    5.5.3 5.5.3.1 | {sites()}, orders: [{{place_ssm: 0304, real: true}}]
""")
def test_ssm_sites(expected, position):
    assert verdict(position) == expected


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_whole_setup_of_each_scenario_is_legal(scenario):
    allies = "" if SCENARIOS[scenario].one_gulf_box else ", gulf: {Oman: full}"
    text = f"scenario: {scenario}{allies}, hexes: {{0101-2004: {{road: false}}, 4814-6315: {{road: false}}}}"
    orders = []
    for side in ("allied", "non_allied"):
        answer = plan(f"{text}, goals: [{{setup: {side}, seed: 1}}]")
        assert answer.status == "optimal"
        orders += answer.orders
    whole = file(text)
    units, ssms = {}, []
    for order in orders:
        if "place" in order:
            units.setdefault(order["to"], []).append(order["place"])
        else:
            ssms.append({"hex": order["place_ssm"], "real": order["real"]})
    answer = api.check(api.load(whole | {"position": {"units": units, "ssm": ssms}}))
    assert (answer.verdict, answer.to_place) == ("legal", [])
    assert len(ssms) == sum(SCENARIOS[scenario].ssm_markers)


def test_units_left_out_are_listed_by_what_the_choices_bring():
    alone, helped = (set(check(f"intervention: {{France: {level}}}").to_place) for level in (0, 3))
    assert helped - alone == {"France Rafale 1", "2e RPIMa", "2e REP"}


@pytest.mark.parametrize("entry", ["4010: [UNIT]", "orders: [{place: UNIT, to: 4010}]"])
@pytest.mark.parametrize(
    ("scenario", "unit"),
    [("qeshm-if-you-can", "14IH/SoS"), ("any-old-port", "58 Cdo 1"), ("persian-incursion", "71 Ind")],
)
def test_a_reinforcement_that_is_set_up_is_not_also_held_to_its_row(scenario, unit, entry):
    [only] = check(f"scenario: {scenario}, {entry.replace('UNIT', unit)}").violations
    assert "does not set up" in only.message
