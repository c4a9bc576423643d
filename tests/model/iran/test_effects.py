# ruff: noqa: E501 - a case keeps to one line
"""What is reported besides a verdict."""

import pytest
from helpers.gulf import check, effects
from helpers.verdicts import table, unmatched

SUPPORT = {
    "Qatar": ("Qatar Basing Box", "Qatar Typh", "Qatar Rafale", "Qatar 1"),
    "UAE": ("UAE Basing Box", "UAE F-16", "UAE Typh", "UAE 1"),
    "Saudi Arabia": ("Saudi Arabia Basing Box", "Saudi Arabia Torn", "Saudi Arabia Typh", "Saudi Arabia 1 Abn"),
    "Iran": ("4510", "AH-1 1", "AH-1 2", "25 Cdo"),
    "Russia": ("Iran", "Su-34", "Russia Su-35", "11 Gds"),
    "PRC": ("Iran", "J-16 1", "J-16 2", "127/Abn"),
}
GULF = "gulf: {Oman: full, Qatar: full, UAE: full, Saudi Arabia: full}"


@pytest.mark.parametrize(
    ("choices", "nations", "halved"),
    [
        (
            "intervention: {Russia: 3}",
            "Qatar, UAE, Saudi Arabia, Iran, Russia",
            "Qatar, UAE, Saudi Arabia, Iran, Russia",
        ),
        ("intervention: {PRC: 3}, options: [16.2]", "Qatar, UAE, Saudi Arabia, Iran, PRC", "Iran, PRC"),
    ],
)
def test_support_is_halved_where_its_nation_has_no_unit_13_5(choices, nations, halved):
    stacks, orders, counters = [], [], {name: {"airmobile_range": 99} for name in ("AH-1 1", "AH-1 2")}
    patron = nations.rpartition(" ")[2]
    for row, nation in enumerate(nations.split(", "), 10):
        base, with_its_own, alone, troops = SUPPORT[nation]
        foes = [f"Troops {row}{letter}" for letter in "abc"]
        sides = ("US", "US", patron if nation == "Iran" else "Iran") if row > 12 else ("Iran", "Iran", "US")
        stacks += [
            f"{base}: [{with_its_own}, {alone}]",
            f"40{row}: [{troops}, {foes[0]}]",
            f"50{row}: [{foes[1]}, {foes[2]}]",
        ]
        counters |= {name: {"nation": of, "arm": "ground", "arrives": 1} for name, of in zip(foes, sides, strict=True)}
        orders += [{"support": with_its_own, "at": f"40{row}"}, {"support": alone, "at": f"50{row}"}]
    stacks.append(f"shared: {[f'{column}{row}' for column in (40, 50) for row in range(10, 15)]}")
    found = effects(f"turn: 2, {GULF}, {choices}, counters: {counters}, {', '.join(stacks)}, orders: {orders}")
    expected = "; ".join(f"{nation} support at 50" for nation in halved.split(", "))
    assert unmatched(expected, (one.text for one in found if one.rule == "13.5")) == []


SHIFT = (
    "weather: clear, patrol_boats: {Persian Gulf: 1B, Gulf of Oman: 0}, orders: [{shift_boats: 1, to: Gulf of Oman}]"
)
SAIL = "allied: [3918], Diego Garcia: [1/7], orders: [{sealift: 1/7, to: 3918}]"
GAS = "options: [16.8], points: {Iran: {chemical: 1}}, 4011: [MoM HQ], 4010: [1/7], orders: [{chemical: MoM HQ, at: 4010}]"
ISLANDS = (
    "weather: clear, air_supremacy: true, seas: {Persian Gulf Inshore: allied}, Siri: [1/7], Lavan: [2/2], 2309: [1/2]"
)


@table(
    f"""
    ; | {SHIFT}
    needs a Contested Sea Movement roll | {SHIFT}, seas: {{Persian Gulf Inshore: contested}}
    Gulf of Oman's inshore waters is contested, with a DRM of +1 | scenario: persian-incursion, patrol_boats: {{Gulf of Oman: 1A}}, {SAIL}
    ; | scenario: persian-incursion, patrol_boats: {{Gulf of Oman: 0}}, {SAIL}
    Allied units in Siri are in supply; units in 2309 are isolated; units on Lavan are isolated; 2309 get no supply; Lavan get no supply | {ISLANDS}
    ; | scenario: persian-incursion, {ISLANDS}, 4010: [173 Abn]
    gives the Allies nuclear release | {GAS}
    ; | scenario: persian-incursion, counters: {{MoM HQ: {{arrives: 1}}}}, {GAS}
    Oman support at 4010 is halved | {GULF}, counters: {{X: {{nation: Oman, arm: helicopter, arrives: 1}}}}, 4011: [X], 4010: [1/2], 4009: [1/7], orders: [{{support: X, at: 4010}}]
    Allied nuclear attack gives the non-Allied side 10 VP if it has full yield, a chance of 95%; A full yield in OMZ1; Collateral Damage | options: [16.11], nuclear_release: true, points: {{US: {{nuclear: 1}}}}, orders: [{{nuclear: allied, at: OMZ1}}]
    ; | 4010: [1/7], 4011: [25 Cdo, 35 Cdo], orders: [{{attack: 25 Cdo, at: 4010}}, {{attack: 35 Cdo, at: 4010}}]
    ; | 4010: [1/7], 4011: [8 Najaf], orders: [{{attack: 8 Najaf, at: 4010}}]
    Petroleum adds 16 | scenario: any-old-port, vp: {{allied: 200, non_allied: 0}}
""",
    "turn: 2",
)
def test_what_follows(expected, position):
    assert unmatched(expected, (one.text for one in effects(position))) == []


def test_a_warhead_in_a_gulf_allys_box_in_the_second_strike_phase():
    answer = check("turn: 1, options: [16.11, 16.12], orders: [{nuclear: non_allied, at: Qatar, phase: 2}]")
    expected = "intervenes in full; a chance of 30%; A full yield in Qatar; Collateral Damage"
    found = unmatched(expected, (one.text for one in answer.effects if one.certain))
    assert (answer.verdict, answer.np_spent, found) == ("legal", 15, [])


@pytest.mark.parametrize(
    ("scenario", "leads"),
    [
        ("persian-incursion", (40, 41, 89, 90, 110)),
        ("strategic-surprise", (25, 26, 109, 110, 130)),
        ("tactical-surprise", (30, 31, 89, 90, 110)),
        ("extended-buildup", (50, 51, 100, 101, 130)),
    ],
)
def test_each_level_of_victory(scenario, leads):
    ended = f"scenario: {scenario}, turn: 16, ssm: [], petroleum: 0, vp: {{non_allied: 0, allied: "
    levels = [one.figures["level"] for lead in leads for one in effects(f"{ended}{lead}}}") if "level" in one.figures]
    assert levels == ["Draw", "Marginal", "Substantive", "Decisive", "Overwhelming"]
