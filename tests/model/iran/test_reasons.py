# ruff: noqa: E501 - a case keeps to one line
"""Many orders at once, some within each limit and some over it, with every reason for which one is refused."""

import pytest
from helpers.gulf import check, verdict
from helpers.verdicts import table, unmatched


def wrong(expected, position):
    answer = check(position)
    assert answer.verdict != "undetermined", answer.needs
    return unmatched("" if expected == "legal" else expected, (one.message for one in answer.violations))


def ssms(*sets):
    """Real and dummy markers in the west, then in the east."""
    hexes = [f"{n:02}04" for n in range(1, 31)], [f"{n}15" for n in range(36, 64)]
    sorts = [[True] * real + [False] * dummy for real, dummy in sets]
    return f"ssm: {[{'hex': at, 'real': real} for each in zip(hexes, sorts, strict=True) for at, real in zip(*each, strict=False)]}"


def hide(*hexes, real=True):
    return f"orders: {[{'place_ssm': one, 'real': real} for one in hexes]}"


ROUGH = "hexes: {0204: {road: false}, 3114-3514: {terrain: highland, road: true}, 1007-1907: {terrain: mountain}}"


@table(f"""
    legal | {ssms((4, 6), (6, 4))}
    western set has 10; eastern set has 10; 10 real SSM; 10 dummy SSM; 6 real SSM markers in the western; 6 dummy SSM markers in the western; 6 real SSM markers in the eastern; 6 dummy SSM markers in the eastern | turn: 2, {ssms((7, 7), (7, 7))}
    western set has 10; 10 dummy SSM | turn: 2, {ssms((5, 6), (5, 5))}
    Each set has 10 | {ssms((5, 5), (5, 4))}
    OMZ1 is not a hex; 0204 has no road; 1504 has no path; 3114 is between; 3514 is between | {ROUGH}, {hide("OMZ1", "0204", "1504", "3004", "3114", "3514", "3615")}
    0101 has no path; 0201 has no path | turn: setup, rulings: {{mountain-coast: allowed}}, {ROUGH}, {hide("0101", "0201", "1504")}
    0101 has no path | turn: 2, rulings: {{mountain-coast: allowed}}, ssm: [{{hex: 0101, real: true}}]
    0304 has 2 SSM markers | {hide("0304", "0304", "0404", real=False)}
    short scenarios allocate none | scenario: any-old-port, {hide("4115")}
""")
def test_ssm_sites(expected, position):
    assert wrong(expected, position) == []


def each(verb, place, units, preposition="to"):
    return ", ".join(f"{{{verb}: {unit}, {preposition}: {place}}}" for unit in units.split(", "))


def sized(points, units, more=""):
    return ", ".join(f"{unit}: {{stacking: {points}{more}}}" for unit in units.split(", "))


def dropping(extra):
    units = f"{sized(3 + extra, '11 Gds, 127/Abn')}, {sized(1 + extra, '2e REP, Saudi Arabia 1 Abn')}, {sized(1 + extra, '1/2', ', airborne: true')}"
    bases = "OMZ1: [11 Gds, 127/Abn, 1/2], Diego Garcia: [2e REP], Saudi Arabia: [Saudi Arabia 1 Abn]"
    orders = f"{each('paradrop', 4010, '11 Gds, 2e REP, 1/2')}, {each('paradrop', 4011, '127/Abn, Saudi Arabia 1 Abn')}"
    return f"counters: {{{units}}}, {bases}, orders: [{orders}]"


EVERYONE = "intervention: {Russia: 3, PRC: 3, France: 3, Commonwealth: 3}, gulf: {Oman: full, Qatar: full, UAE: full, Saudi Arabia: full}"
RIVALS = "cannot both intervene"
"""Russia and the PRC are tried together, so each case breaks that rule as well."""
FLYING = sized(1, "25 Cdo, 11 Gds, 127/Abn", ", airmobile: true")
FLIGHTS = f"counters: {{{FLYING}}}, 4010: [25 Cdo, 11 Gds, 127/Abn], orders: [{each('airmobile', 4011, '25 Cdo, 11 Gds, 127/Abn')}]"


def points(what, count, holders="Iran Russia PRC"):
    return f"points: { {holder: {what: count} for holder in holders.split()} }"


@table(
    f"""
    ; | {dropping(0)}
    Russia can drop 3; PRC can drop 3; France can drop 1; Saudi Arabia can drop 1; Iran can drop 1 | {dropping(1)}
    ; | {FLIGHTS}
    Iran has 1 Airmobile; Russia has 1 Airmobile; PRC has 1 Airmobile | {points("airmobile", 1)}, {FLIGHTS}
    no paradrop allowance; SAG is not a unit that is moved; 1/7 is not in play | counters: {{2 RAR: {{airborne: true}}}}, eliminated: [1/7], Diego Garcia: [2 RAR], Indian Ocean: [SAG], orders: [{{paradrop: 2 RAR, to: 4010}}, {{airlift: SAG, to: Oman}}, {{airlift: 1/7, to: Oman}}]
    2 stacking points of air; 2 stacking points of sea | counters: {{{sized(3, "1/2, 2/2")}}}, 3918: [1/2, 2/2], orders: [{{airlift: 1/2, to: 6018}}, {{sealift: 2/2, to: 6218}}]
    ; | counters: {{{sized(3, "1/2, 1/7")}, {sized(8, "2/2, 2/7")}}}, Siri: [1/2, 1/7], 4010: [2/2, 2/7], shared: [4010]
    Siri can hold 3 Allied; Siri can hold 3 non-Allied; 4010 has 9 Allied; 4010 has 9 non-Allied | counters: {{{sized(4, "1/2, 1/7")}, {sized(9, "2/2, 2/7")}}}, Siri: [1/2, 1/7], 4010: [2/2, 2/7], shared: [4010]
    ; | allied: [6218], hexes: {{6218: {{port_capacity: 2}}}}, Diego Garcia: [1/7], Oman: [173 Abn], orders: [{{sealift: 1/7, to: 6218}}, {{airlift: 173 Abn, to: UAE}}, {{airlift: 173 Abn, to: Qatar, turn: 2}}]
    UAE 1 has no road; F-16 1 has rebased already | UAE: [UAE 1], USA/Diego Garcia: [F-16 1], OMZ1: [AH-1 1], orders: [{{overland: UAE 1, to: 4010}}, {{rebase: F-16 1, to: Oman Basing Box}}, {{rebase: F-16 1, to: UAE Basing Box}}, {{rebase: AH-1 1, to: 1507}}]
    has no AMPH | counters: {{{sized(1, "1/7, 2/7, 173 Abn", ", airmobile: true, airmobile_points: 1")}}}, 4018: [1/7, 2/7], 4019: [AMPH 1], UAE: [173 Abn], orders: [{{airmobile: 1/7, to: 4019}}, {{airmobile: 2/7, to: 4119}}, {{airmobile: 173 Abn, to: Siri}}]
    SAG is not a ground unit that; AH-1 1 is a helicopter; 25 Cdo, in 4010, is not beside Siri; SAG is not a ground unit on the map; 173 Abn is not a ground unit on the map | Indian Ocean: [SAG], Oman: [173 Abn], 4010: [AH-1 1, 25 Cdo], 2208: [35 Cdo], 2209: [1/7], Siri: [2/7], orders: [{{attack: SAG, at: 4010}}, {{superiority: AH-1 1}}, {{attack: 25 Cdo, at: Siri}}, {{attack: 35 Cdo, at: 2209}}, {{trace: SAG, path: [4018]}}, {{trace: 173 Abn, path: [4018]}}]
""",
    f"turn: 1, {EVERYONE}",
)
def test_lift_and_stacking(expected, position):
    assert wrong(f"{RIVALS}; {expected}", position) == []


@table("""
    never brings it | scenario: any-old-port, turn: 2, 4010: [71 Ind]
    The port in 3918 can take 3 | scenario: persian-incursion, turn: 6, allied: [3918], seas: {Gulf of Oman: allied, Gulf of Oman Inshore: allied}, hexes: {3918: {port_capacity: 3}}, orders: [{arrive: 1/25, to: 3918}, {arrive: 2/25, to: 3918}]
    A Standard game has no nuclear; Chemical weapons need option 16.8; no nuclear release | scenario: persian-incursion, turn: 2, 4010: [MoM HQ], 4011: [1/7], counters: {MoM HQ: {arrives: 1}}, orders: [{nuclear: allied, at: OMZ1}, {chemical: MoM HQ, at: 4011}]
    has no automatic victory | scenario: qeshm-if-you-can, turn: 2, orders: [{automatic_victory: allied}]
""")
def test_standard_games(expected, position):
    assert wrong(expected, position) == []


@pytest.mark.parametrize(
    ("scenario", "needed"), [("persian-incursion", 90), ("strategic-surprise", 110), ("extended-buildup", 101)]
)
def test_the_lead_for_automatic_victory(scenario, needed):
    roll = f"scenario: {scenario}, turn: 3, ssm: [], orders: [{{automatic_victory: allied}}], vp: {{non_allied: 0, allied: "
    assert wrong("legal", f"{roll}{needed}}}") + wrong(f"a lead of {needed} VP", f"{roll}{needed - 1}}}") == []


def firing(count):
    uses = ("use: control", "use: movement", "use: strike", "use: strike, phase: 2")
    return ", ".join(f"{{ssm: 1004, sea: Persian Gulf, {use}, count: {count}}}" for use in uses)


def boats(gulf, oman):
    return f"patrol_boats: {{Persian Gulf: {gulf}, Gulf of Oman: {oman}}}"


SHIP = "Persian Gulf: [SAG], detected: [Persian Gulf]"
STRAIT = "{mine: Strait of Hormuz, boats: Gulf of Oman}"
STRIKING = "scenario: persian-incursion, points: {US: {strike: 14}}, " + boats("1A", "1A")


@table(
    f"""
    legal | {points("ssm", 4, "Iran")}, {SHIP}, orders: [{firing(1)}]
    Iran has 7 Naval SSM Missile Points, and these orders need 8{"; once in a phase" * 4} | {points("ssm", 7, "Iran")}, {SHIP}, orders: [{firing(2)}]
    1104 has no real SSM; wrong side of the Strait for the Persian Gulf | {points("ssm", 9, "Iran")}, orders: [{{ssm: 1104, sea: Persian Gulf, use: control}}, {{ssm: 4115, sea: Persian Gulf, use: control}}]
    legal | {boats("1A", "1B")}, orders: [{{mine: 1007, boats: Persian Gulf}}, {{mine: 4018, boats: Gulf of Oman}}, {STRAIT}]
    Persian Gulf Patrol Boat marker can drop by 1; Gulf of Oman Patrol Boat marker can drop by 1; mine the Strait once | {boats("1A", "1A")}, orders: [{{mine: 1007, boats: Persian Gulf, count: 2}}, {STRAIT}, {STRAIT}]
    only in their own waters, not in 1007; only in their own waters, not in 4015 | {boats("1A", "2B")}, orders: [{{mine: 1007, boats: Gulf of Oman}}, {{mine: 4015, boats: Gulf of Oman}}]
    legal | {boats("1B", "1B")}, {points("reserves", 1, "Iran")}, orders: [{{shift_boats: 1, to: Gulf of Oman}}, {{reserve_boats: 1, to: Gulf of Oman}}]
    Gulf of Oman Patrol Boat marker can rise by 1; Persian Gulf track takes one reserve | {boats("1B", "2A")}, {points("reserves", 2, "Iran")}, orders: [{{shift_boats: 2, to: Gulf of Oman}}, {{reserve_boats: 2, to: Persian Gulf}}]
    marker for Gulf of Oman Inshore is at 0 | {boats("1A", "0")}, {points("submarines", 1, "Iran")}, Gulf of Oman Inshore: [SAG], 1010: [CVN BG 1], detected: [Gulf of Oman Inshore, 1010], orders: [{{sortie: Gulf of Oman Inshore}}, {{submarine: 1010}}]
    legal | {STRIKING}, orders: [{{strike_points: 6, at: Persian Gulf}}, {{strike_points: 6, at: Gulf of Oman}}]
    on the Persian Gulf track has 7; on the Gulf of Oman track has 7 | {STRIKING}, orders: [{{strike_points: 7, at: Persian Gulf}}, {{strike_points: 7, at: Gulf of Oman}}]
    legal | scenario: persian-incursion, options: [16.13.1, 16.13.2], orders: [{{detect: 1004, count: 5}}]
""",
    "turn: 3, weather: clear, air_supremacy: false, ssm: [{hex: 1004, real: true}, {hex: 1104, real: false}, {hex: 4115, real: true}]",
)
def test_the_coast(expected, position):
    assert wrong(expected, position) == []


AIR = "Qatar Basing Box: [F-16 1, France Rafale 1, Qatar Typh, Qatar Rafale], UAE Basing Box: [UAE F-16], Saudi Arabia Basing Box: [Saudi Arabia Torn], Iran: [Su-34, Russia Su-35, PRC J-10 1]"
FRONT = "4010: [1/2], 4011: [2/2], 4012: [3/2], 4013: [2/7], 4014: [3/7], 4110: [1/7], 4111: [1/4], 4113: [1/HSS], 4114: [2/HSS]"
MISSIONS = {
    4010: "F-16 1, France Rafale 1",
    4011: "Qatar Typh, Qatar Rafale",
    4012: "UAE F-16, Saudi Arabia Torn",
    4013: "Su-34, PRC J-10 1",
    4014: "Russia Su-35",
}


@pytest.mark.parametrize(("ruling", "refused"), [("own-nation", (4012, 4013)), ("alone", (4011, 4012, 4013))])
@pytest.mark.parametrize(("verb", "phase"), [("strike", ""), ("strike", ", phase: 2"), ("support", "")])
def test_who_shares_a_mission(verb, phase, ruling, refused):
    orders = ", ".join(each(verb, f"{at}{phase}", units, "at") for at, units in MISSIONS.items())
    position = f"turn: 2, {EVERYONE}, {AIR}, {FRONT}, rulings: {{coordination: {ruling}}}, orders: [{orders}]"
    assert wrong("; ".join([RIVALS, *(f"share the mission at {at}" for at in refused)]), position) == []


def salvoes(count):
    targets = {"allied": "Siri", "non_allied": "Oman"}
    return f"orders: {[{'ballistic': side, 'at': at, 'count': count, 'phase': n} for side, at in targets.items() for n in (1, 2)]}"


LAUNCHERS = "Russia: [Tu-95 1, H-6 1], orders: [{cruise: Tu-95 1, at: Oman}, {cruise: H-6 1, at: Oman}]"
ARMED = "options: [16.11, 16.12], rulings: {nuclear-rate: phase}"


def nuclear(side, phase, *targets):
    return ", ".join(f"{{nuclear: {side}, at: {at}, phase: {phase}}}" for at in targets)


@table(
    f"""
    ; | {points("ballistic", 10, "US Iran")}, {salvoes(5)}
    US has 11 Ballistic; Iran has 11 Ballistic; The Allied side can fire 5; The non-Allied side can fire 5; The Allied side can fire 5; The non-Allied side can fire 5 | {points("ballistic", 11, "US Iran")}, {salvoes(6)}
    ; | {points("cruise", 1, "Russia PRC")}, {LAUNCHERS}
    Russia has 0 Cruise; PRC has 0 Cruise | {points("cruise", 0, "Russia PRC")}, {LAUNCHERS}
    B-1B 1 is not in play; SAG has launched already; CVN BG 1 cannot reach 2507; CVN BG 2 cannot reach Indian Ocean; Indian Ocean has no enemy ship | {points("cruise", 9, "US")}, eliminated: [B-1B 1], Gulf of Oman: [SAG], Indian Ocean: [CVN BG 1, CVN BG 2], orders: [{{cruise: B-1B 1, at: 2507}}, {each("cruise", "2507, phase: 2", "SAG, SAG, CVN BG 1", "at")}, {{cruise: CVN BG 2, at: Indian Ocean, phase: 2}}]
    4010 has no Detected; 4011 has no Detected; 4012 has no Detected; 4013 has no Detected; 3918 has no Detected | {ARMED}, {points("nuclear", 3, "US Iran")}, nuclear_release: true, detected: [], ssm: [], orders: [{nuclear("non_allied", 1, 4010)}, {nuclear("non_allied", 2, 4011, 3918)}, {nuclear("allied", 1, 4012)}, {nuclear("allied", 2, 4013, 3918)}]
    no nuclear release; one nuclear attack in a Strike Phase; Iran has 1 Nuclear | {ARMED}, {points("nuclear", 1, "US Iran")}, orders: [{nuclear("allied", 2, "OMZ1")}, {nuclear("non_allied", 2, "Siri", "Lavan")}]
""",
    f"turn: 2, {EVERYONE}",
)
def test_missiles_and_warheads(expected, position):
    assert wrong(f"{RIVALS}; {expected}", position) == []


@table(
    """
    2/7 is not; Air Transport needs; Sea Transport needs | eliminated: [2/7], allied: [3918, 6218], out_of_use: [3918], Diego Garcia: [173 Abn, 3/7], orders: [{airlift: 2/7, to: 3918}, {airlift: 173 Abn, to: 6218}, {sealift: 3/7, to: 3918}]
    An amphibious assault goes; no AMPH to carry them | Persian Gulf Inshore: [1/7], orders: [{land: 1/7, to: Siri}]
    AH-1Z 1 has no road | gulf: {UAE: full, Oman: full}, UAE: [AH-1Z 1], orders: [{overland: AH-1Z 1, to: Oman}]
    legal | counters: {AH-1Z 1: {air_transportable: true}}, gulf: {UAE: full, Oman: full}, UAE: [AH-1Z 1], USA/Diego Garcia: [B-52H 2], Siri: [1/7, 1/2], orders: [{airlift: AH-1Z 1, to: Oman}, {strike: B-52H 2, at: 2507}, {attack: 1/7, at: Siri}]
    is not a place to which 1/7; is not a place to which 2/7 | allied: [2507], 1502: [1/7], 2407: [2/7], orders: [{trace: 1/7, path: [1501]}, {trace: 2/7, path: [2507]}]
    2507 is not an Allied port; 4018 is not an Allied port | allied: [2507], air_supremacy: true, patrol_boats: {Gulf of Oman: 0}, 4019: [AMPH 1, 173 Abn], orders: [{msu: 2507}, {land: 173 Abn, to: 4018}, {msu: 4018}]
    No Allied ballistic missile is in range | points: {US: {ballistic: 1}}, gulf: {Oman: full}, Diego Garcia: [173 Abn], orders: [{airlift: 173 Abn, to: Oman}, {ballistic: allied, at: 0101, phase: 2}]
    US has 0 to 10 Nuclear Weapon Points | options: [16.11], nuclear_release: true, orders: [{nuclear: allied, at: OMZ1, count: 11}]
    US has 1 Nuclear; US has 0 Cruise | options: [16.11], nuclear_release: true, points: {US: {nuclear: 1, cruise: 0}}, Gulf of Oman: [SAG], orders: [{nuclear: allied, at: OMZ1, count: 2}, {cruise: SAG, at: 2507}]
""",
    "turn: 2",
)
def test_the_ends_of_a_move_and_the_reach_of_a_weapon(expected, position):
    assert wrong(expected, position) == []


@pytest.mark.parametrize(
    "orders",
    [
        "Gulf of Oman: [SAG], orders: [{cruise: SAG, at: 2507}]",
        "options: [16.11], nuclear_release: true, orders: [{nuclear: allied, at: OMZ1}]",
        "patrol_boats: {Persian Gulf: 0}, orders: [{reserve_boats: 1, to: Persian Gulf}]",
    ],
)
def test_after_turn_1_the_points_in_hand_are_asked_for(orders):
    assert verdict(f"turn: 2, {orders}") == "? points"
