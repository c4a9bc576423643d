"""Rules that name every nation, option or sea, asked about each in turn."""

from itertools import combinations_with_replacement

import pytest
from helpers.gulf import check, effects

VERBS = pytest.mark.parametrize("verb", ["stand", "place", "arrive"])
PATRONS = {"Commonwealth": "16.13.1", "France": "16.13.2", "Russia": "16.13.3", "PRC": "16.13.4"}
GULF = ("Oman", "Qatar", "Saudi Arabia", "UAE")
IN_FULL = f"gulf: {dict.fromkeys(GULF, 'full')}"


def refused(rules, verb, position, places, counters=None):
    """The units that those rules keep from their places."""
    counters = {unit: (counters or {}).get(unit, {}) | ({"arrives": 2} if verb == "arrive" else {}) for unit in places}
    stacks = {place: [unit for unit in places if places[unit] == place] for place in places.values()}
    standing = ", ".join(f"{place}: {units}" for place, units in stacks.items())
    orders = f"orders: {[{verb: unit, 'to': place} for unit, place in places.items()]}"
    entry = {"stand": standing, "place": orders, "arrive": f"turn: 2, {orders}"}[verb]
    found = [one.message for one in check(f"{position}, counters: {counters}, {entry}").violations if one.rule in rules]
    return {unit for unit in places if any(message.startswith(f"{unit} ") for message in found)}


def jets(nations):
    return {f"{nation} Jet": {"nation": nation, "arm": "air"} for nation in nations}


@VERBS
@pytest.mark.parametrize("joined", [("Commonwealth", "Russia"), ("France", "PRC")], ids=str)
def test_a_standard_game_goes_by_the_option_and_an_advanced_one_by_the_level(verb, joined):
    counters = jets(PATRONS)
    places = {
        name: "Iran" if one["nation"] in ("Russia", "PRC") else "USA/Diego Garcia" for name, one in counters.items()
    }
    taken = [PATRONS[one] for one in joined]
    standard = f"scenario: persian-incursion, options: {taken}, intervention: {dict.fromkeys(PATRONS, 2)}"
    advanced = f"options: {[*PATRONS.values()]}, intervention: {dict.fromkeys(PATRONS, 1) | dict.fromkeys(joined, 2)}"
    others = set(counters) - set(jets(joined))
    assert refused(["16.13"], verb, standard, places, counters) == others
    assert refused(["17.3.2"], verb, advanced, places, counters) == others


@VERBS
@pytest.mark.parametrize("joined", [GULF[:2], GULF[2:]], ids=str)
def test_each_gulf_ally_brings_only_its_own_units_17_4_1_2(verb, joined):
    places = {f"{one} Jet": f"{one} Basing Box" for one in GULF}
    position = f"gulf: {dict.fromkeys(GULF, 'bases') | dict.fromkeys(joined, 'full')}"
    assert refused(["17.4.1.2"], verb, position, places, jets(GULF)) == set(places) - set(jets(joined))


@VERBS
def test_a_gulf_ally_takes_no_troops_of_another_6_3(verb):
    visits = {f"{guest} to {host}": (guest, host) for guest in GULF for host in GULF}
    counters = {name: {"nation": guest, "arm": "ground"} for name, (guest, _) in visits.items()}
    found = refused(["6.3"], verb, IN_FULL, {name: host for name, (_, host) in visits.items()}, counters)
    assert found == {name for name, (guest, host) in visits.items() if guest != host}


OPTIONAL = {"16.1.1": "USN F-35C 1", "16.1.2": "USMC F-35C 3", "16.14": "1 Arm"}


@VERBS
@pytest.mark.parametrize("taken", [("16.1.1",), ("16.1.2", "16.14")], ids=str)
def test_each_option_brings_only_its_own_counters_16_0(verb, taken):
    places = dict.fromkeys(OPTIONAL.values(), "Carrier Basing Box") | {"1 Arm": "Diego Garcia"}
    assert refused(["16.0"], verb, f"options: {[*taken]}", places) == set(places) - {OPTIONAL[one] for one in taken}


HEAVY = {"82 Abn 4": "3918", "3/101": "2507", "1/101": "Oman", "2/101": "UAE"}
MARINES = {"1/7": "3918", "2/7": "2507"}
CUT_OFF = {
    "Gulf of Oman": {"82 Abn 4", "1/101", "2/101", "1/7", "2/7"},
    "Gulf of Oman Inshore": {"82 Abn 4", "2/101", "1/7"},
    "Persian Gulf": {"3/101", "2/101", "2/7"},
    "Persian Gulf Inshore": {"3/101", "2/101", "2/7"},
}


@VERBS
@pytest.mark.parametrize("lost", CUT_OFF)
def test_each_sea_that_ships_must_cross_8_2_1_1_and_8_3(verb, lost):
    seas = {sea: "non-allied" if sea == lost else "allied" for sea in CUT_OFF}
    position = f"scenario: extended-buildup, allied: [3918, 2507], {IN_FULL}, seas: {seas}"
    counters = {unit: {"movement": "motorized", "airborne": "false"} for unit in HEAVY}
    assert refused(["8.2.1.1", "8.3"], verb, position, HEAVY | MARINES, counters) == CUT_OFF[lost]


@pytest.mark.parametrize("ruling", ["own-nation", "alone"])
@pytest.mark.parametrize("mission", [{"strike": 1}, {"strike": 2}, {"support": None}], ids=str)
def test_every_pair_of_nations_on_one_mission_13_4(mission, ruling):
    [(verb, phase)] = mission.items()
    sides = (("US", "Qatar", "Saudi Arabia", "UAE"), ("Iran", "Russia", "PRC"))
    flights = [(one,) for side in sides for one in side]
    flights += [pair for side in sides for pair in combinations_with_replacement(side, 2)]
    counters, bases, orders, expected = {}, {}, [], set()
    for column, flight in enumerate(flights, 10):
        for seat, nation in enumerate(flight):
            name = f"Jet {column}-{seat}"
            counters[name] = {"nation": nation, "arm": "air", "arrives": 1}
            base = "Iran" if nation in sides[1] else f"{'Oman' if nation == 'US' else nation} Basing Box"
            bases.setdefault(base, []).append(name)
            orders.append({verb: name, "at": f"{column}02"} | ({"phase": phase} if phase else {}))
        counters[f"Foe {column}"] = {"nation": "US" if flight[0] in sides[1] else "Iran", "arm": "ground", "arrives": 1}
        counters[f"Friend {column}"] = {"nation": flight[0], "arm": "ground", "arrives": 1}
        bases[f"{column}02"] = [f"Foe {column}", f"Friend {column}"]
        if len(set(flight)) > 1 or (ruling == "alone" and len(flight) > 1 and flight[0] != "US"):
            expected.add(f"{column}02")
    standing = ", ".join(f"{base}: {units}" for base, units in bases.items())
    answer = check(
        f"turn: 2, {IN_FULL}, rulings: {{coordination: {ruling}}}, counters: {counters}, {standing}, orders: {orders}"
    )
    assert {orders[one.orders[0]]["at"] for one in answer.violations if one.rule == "13.4"} == expected


def test_a_standard_game_halves_no_support_13_5():
    nations = ("US", "Iran", *GULF[1:])
    counters = {f"{nation} Gunship": {"nation": nation, "arm": "helicopter", "arrives": 1} for nation in nations}
    orders = [{"support": name, "at": "4010"} for name in counters]
    standing = f"4011: {[*counters]}, 4010: [Omanis], 4009: [Chinese]"
    counters |= {
        name: {"nation": of, "arm": "ground", "arrives": 1} for name, of in (("Omanis", "Oman"), ("Chinese", "PRC"))
    }
    position = f"turn: 2, {IN_FULL}, counters: {counters}, {standing}, orders: {orders}"
    games = ("scenario: persian-incursion, options: [16.13.4]", "intervention: {PRC: 4}")
    assert [sum(one.rule == "13.5" for one in effects(f"{game}, {position}")) for game in games] == [0, len(nations)]


@pytest.mark.parametrize(
    "scenario",
    [
        "qeshm-if-you-can",
        "any-old-port",
        "persian-incursion",
        "strategic-surprise",
        "tactical-surprise",
        "extended-buildup",
    ],
)
def test_a_reinforcement_is_kept_out_of_the_setup_and_only_of_that(scenario):
    counters = {
        name: {"nation": "Iran", "arm": "ground", "arrives": 1} for name in ("Off", "Lost", "Standing", "Placed")
    }
    game = f"scenario: {scenario}, counters: {counters}, OMZ1: [Standing]"
    early = check(f"{game}, orders: [{{place: Placed, to: OMZ1}}]").violations
    assert [one.message.partition(" in ")[0] for one in early] == ["Standing does not set up", "Placed does not set up"]
    assert check(f"{game}, turn: 2, eliminated: [Lost]").verdict == "legal"
