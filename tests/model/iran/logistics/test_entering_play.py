# ruff: noqa: E501 - a case keeps to one line
"""A rule on where a unit may be judges alike a position, an order that sets it up, and one that brings it on."""

import pytest
from helpers.gulf import check
from helpers.verdicts import unmatched

HEAVY = "counters: {82 Abn 4: {movement: motorized, airborne: false}, 3/101: {movement: mechanized}}"
SETUPS = {
    "intervention: {Commonwealth: 2, France: 3, PRC: 2}, gulf: {Oman: full, UAE: full, Qatar: bases}, options: [16.1.1]": """
        legal      | F-16 1        | Qatar Basing Box
        17.4.1.1   | F-16 2        | Saudi Arabia Basing Box
        13.6       | F-15C 1       | Carrier Basing Box
        legal      | 82 Abn 1      | Oman
        17.4.1.2   | 173 Abn       | Qatar
        legal      | UAE 2         | UAE
        6.3        | UAE 1         | Oman
        legal      | UAE F-16      | UAE Basing Box
        17.4.1.2   | Qatar Rafale  | Qatar Basing Box
        legal      | 2e REP        | Diego Garcia
        17.3.2     | 2 Gurkha      | Diego Garcia
        legal      | USN F-35C 1   | Carrier Basing Box
        16.0       | USMC F-35C 3  | Carrier Basing Box
        legal      | CVN BG 1      | Indian Ocean
        8.3        | SAG           | Persian Gulf
        8.3        | 1/7           | 4012
        3.3        | PRC SAG       | Indian Ocean
        17.7 6.2.1 | 25 Cdo        | Diego Garcia
        17.7       | 1/77          | 4010
    """,
    f"scenario: extended-buildup, intervention: {{Russia: 2}}, opening: clear, {HEAVY}": """
        legal   | 82 Abn 4  | Diego Garcia
        8.2.1.1 | 3/101     | 4018
        legal   | 1/101     | Diego Garcia
        8.2.1.2 | 2/101     | 3918
        8.2.1.3 | AH-64/101 | 4011
        8.3     | 1/7       | 3918
        legal   | Su-34     | Iran
        legal   | 1/1 IH    | 2507
        17.8    | 2/1 IH    | 2607
        17.8    | 3/30      | 4010
    """,
    "scenario: strategic-surprise, intervention: {Russia: 2}, counters: {Tu-160: {range: unlimited}}": """
        8.4.5 | Russia Tu-160 | Iran
        legal | 14IS/MoM | OMZ1
        17.6  | 2IS/MoM  | OMZ1
        17.6  | 25 Cdo   | 4010
    """,
    "scenario: persian-incursion, options: [16.13.2]": """
        legal  | 2e REP   | Diego Garcia
        16.13  | 2 Gurkha | Diego Garcia
        16.13  | 11 Gds   | 4010
        legal  | 3 AH     | 6218
        17.1.3 | 1/HSS    | 6218
        17.1.3 | 71 Ind   | OMZ3
    """,
    "scenario: any-old-port": """
        legal  | 1/2    | 3918
        17.1.2 | 2/2    | 6018
        17.1.2 | 45 Cdo | OMZ4
    """,
    "scenario: qeshm-if-you-can": """
        legal  | 1/1 IH  | 2606
        legal  | 173 Abn | Qatar
        17.1.1 | 2/1 IH  | 2607
        17.1.1 | 25 Cdo  | 4010
    """,
}
LATE = "1/2, 2/2, 2 Gurkha, 2e REP, Qatar 1, UAE 1, PRC SAG, 1 Arm"
ON_THE_CARD = f"turn: 2, counters: { {unit: {'arrives': 2} for unit in LATE.split(', ')} }"
ARRIVALS = {
    f"{ON_THE_CARD}, intervention: {{Commonwealth: 2, France: 3, PRC: 2}}, gulf: {{UAE: full}}": """
        17.3.2   | 2 Gurkha | Diego Garcia
        legal    | 2e REP   | Diego Garcia
        17.4.1.2 | Qatar 1  | Diego Garcia
        legal    | UAE 1    | UAE
        3.3      | PRC SAG  | Indian Ocean
        16.0     | 1 Arm    | Diego Garcia
        17.7 8.1 | 3/2      | 6018
    """,
    f"{ON_THE_CARD}, scenario: strategic-surprise, intervention: {{PRC: 2}}": """
        17.3.2   | 2e REP  | Diego Garcia
        legal    | PRC SAG | Persian Gulf
        17.6 8.1 | 3/2     | 6018
    """,
    "turn: 2, scenario: extended-buildup": """
        17.8 8.1 | 3/2 | 6018
        8.1      | 2/2 | 3918
    """,
    "turn: 2, scenario: persian-incursion, options: [16.13.2, 16.14]": """
        legal | 1 RCP   | Diego Garcia
        16.13 | 1/1 Aus | Diego Garcia
        legal | 1 Arm   | Diego Garcia
        legal | 3/3     | Diego Garcia
        legal | 48FI/Kar | OMZ1
    """,
    "turn: 1, scenario: any-old-port": """
        legal  | 58 Cdo 1    | OMZ4
        17.1.2 | 41 Sar/Quds | OMZ3
    """,
    "turn: 1, scenario: qeshm-if-you-can": """
        legal  | 18aG/SoS | 1507
        17.1.1 | 14IH/SoS | 2309
    """,
}


def rows(text):
    return [[part.strip() for part in line.split("|")] for line in text.strip().splitlines()]


def by_unit(answer, units):
    def rules(unit):
        return " ".join(sorted({one.rule for one in answer.violations if one.message.startswith(f"{unit} ")}))

    assert all(one.message.startswith(tuple(units)) for one in answer.violations), answer.violations
    return {unit: rules(unit) or "legal" for unit in units}


@pytest.mark.parametrize(
    ("verb", "choices", "text"),
    [
        *((verb, *setup) for setup in SETUPS.items() for verb in ("stand", "place")),
        *(("arrive", *arrival) for arrival in ARRIVALS.items()),
    ],
    ids=lambda text: text if text.isalpha() else "",
)
def test_where_units_may_be(verb, choices, text):
    expected, stacks = {unit: rules for rules, unit, _ in rows(text)}, {}
    for _, unit, place in rows(text):
        stacks.setdefault(place, []).append(unit)
    standing = ", ".join(f"{place}: {units}" for place, units in stacks.items())
    orders = f"orders: {[{verb: unit, 'to': place} for _, unit, place in rows(text)]}"
    assert by_unit(check(f"{choices}, {standing if verb == 'stand' else orders}"), expected) == expected


@pytest.mark.parametrize(
    ("scenario", "turns", "mines", "calm"),
    [
        ("qeshm-if-you-can", 4, 2, True),
        ("any-old-port", 4, 1, True),
        ("persian-incursion", 16, 2, False),
        ("strategic-surprise", 16, 1, False),
        ("tactical-surprise", 16, 2, False),
        ("extended-buildup", 16, 2, False),
    ],
)
def test_each_scenarios_length_mines_and_weather(scenario, turns, mines, calm):
    late = check(f"scenario: {scenario}, turn: {turns + 1}, mines: [2, 2], weather: storm, last_weather: clear")
    expected = f"has {turns} turns;" + "a storm that is rolled is overcast" * calm
    assert unmatched(expected, (one.message for one in late.violations)) == []
    early = check(f"scenario: {scenario}, mines: [2], season: dry")
    expected = f"up to {mines} mine marker;" + "starts clear, in the wet season" * calm
    assert unmatched(expected, (one.message for one in early.violations)) == []
