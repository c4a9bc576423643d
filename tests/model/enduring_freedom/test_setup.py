"""6: setting up, on the printed map."""

import pytest
from helpers.table import COMPONENTS, LEGAL, cases, check, cited, given, mobilize

PRINTED = COMPONENTS | {
    "base": "printed",
    "staging": {"Pakistan": {"capacity": 1}},
    "zones": {},
    "roads": [],
    "borders": [],
    "recruits": {"cost": 1, "count": 30},
}
GULF = "Persian Gulf"


def _by_zone(groups):
    return {zone: count for count, zones in groups.items() for zone in zones.split(", ")}


ISLAMISTS = _by_zone(
    {
        1: "Baghlan, Balkh, Farah, Hazarajat, Turkestan",
        2: "Bagram, Gardez, Ghazni, Helmand, Herat, Jalalabad, Khyber, Lashkargam, Spin Boldak, Zaranj",
        3: "Shah-i-Kot, Tora Bora",
        4: "Kabul, Kandahar, Kunduz, Mazar-i-Sharif",
    }
)
ALLIES = _by_zone(
    {
        1: "Balkh, Khyber",
        2: "Chaghcharan, Fayzabad, Hazarajat, Hindu Kush Central, Hindu Kush East, Hindu Kush West, Turkestan",
        3: "Panjshir, Shebergan",
    }
)
GARRISONS = {zone: {"hidden": count} for zone, count in ISLAMISTS.items()}


def set_up(*orders, islamists=None, face_down=None, **position):
    """Check the book's setup, with these zones changed."""
    position = given(components=PRINTED, turn="setup", np=None) | position
    return check(*orders, islamists=GARRISONS | (islamists or {}), face_down=ALLIES | (face_down or {}), **position)


def revealed(zones):
    return {zone: {"revealed": [{"combat": 1}] * ISLAMISTS[zone]} for zone in list(ISLAMISTS)[:zones]}


@cases(
    {
        "the book's own": ({}, [], LEGAL),
        "as written": (given(rulings="as-written"), [], LEGAL),
        "on the practice set": (given(components={"base": "practice"}), [], LEGAL),
        "Jihad at 9": (given(jihad=9), [], LEGAL),
        "Jihad elsewhere": (given(jihad=8), [], ["6.0(2)"]),
        "an Islamist short": (given(islamists={"Kabul": {"hidden": 3}}), [], ["6.0(3)"]),
        "an Islamist in an unlisted zone": (given(islamists={"Panjshir": {"hidden": 1}}), [], ["6.0(3)"]),
        "an ally too many": (given(face_down={"Khyber": 2}), [], ["6.0(5)"]),
        "an ally in an unlisted zone": (given(face_down={"Kabul": 1}), [], ["6.0(5)"]),
        "a face-up ally counts": (given(face_down={"Khyber": 0}, Khyber="Militia"), [], LEGAL),
        "six zones revealed": (given(islamists=revealed(6)), [], LEGAL),
        "seven zones revealed": (given(islamists=revealed(7)), [], ["6.0(6)"]),
        "Islamists partly revealed": (
            given(islamists={"Herat": {"hidden": 1, "revealed": [{"combat": 1}]}}),
            [],
            ["6.0(6)"],
        ),
        "allies partly revealed": (given(face_down={"Panjshir": 2}, Panjshir="Militia"), [], ["6.0(6)"]),
        "one ally of two revealed": (given(face_down={"Fayzabad": 1}, Fayzabad="Militia"), [], ["6.0(6)"]),
    }
)
def test_the_garrisons(position, orders, expected):
    assert cited(set_up(*orders, **position)) == expected


@pytest.mark.parametrize(("zones", "expected"), [(6, LEGAL), (7, ["6.0(6)"])])
def test_one_die_reveals_allies(zones, expected):
    turned = list(ALLIES)[:zones]
    counters = (f"Militia {number}" for number in range(1, 13))
    units = {zone: [next(counters) for _ in range(ALLIES[zone])] for zone in turned}
    assert cited(set_up(components={"base": "practice"}, units=units, face_down=dict.fromkeys(turned, 0))) == expected


@cases(
    {
        "units are paid for": (given(units={GULF: ["Tanks", "Jets 1"]}, np=44), [], LEGAL),
        "units are not paid for": (given(units={GULF: ["Tanks"]}, np=50), [], ["6.0(7)"]),
        "NP are missing": (given(np=49), [], ["6.0(7)"]),
        "one NP too many": (given(np=51), [], ["6.0(7)"]),
        "assets are paid for": (given(assets={"drone": 4}, np=48), [], LEGAL),
        "over a basing number": (given(Pakistan="Foot, Tanks"), [], ["8.5(2)"]),
        "a unit in Afghanistan": (given(Panjshir="Scouts"), [], ["6.0(7)"]),
        "an Iranian": (given(Pakistan="Quds"), [], ["6.0(7)"]),
        "a reduced unit": (given(Pakistan="Foot", reduced=["Foot"]), [], ["6.0(7)"]),
        "an eliminated unit": (given(eliminated=["Foot"]), [], ["6.0(7)"]),
        "orders are those of turn 1": (given(Pakistan="Foot"), [mobilize("Tanks", GULF)], LEGAL),
    }
)
def test_the_coalition(position, orders, expected):
    assert cited(set_up(*orders, **position)) == expected


@pytest.mark.parametrize(
    ("cost", "orders", "expected"),
    [
        (49, [], LEGAL),
        (50, [], ["5.1"]),
        (46, [mobilize("Tanks", GULF)], LEGAL),
        (47, [mobilize("Tanks", GULF)], ["5.1 0"]),
    ],
)
def test_unstated_np_are_fifty_less_the_price(cost, orders, expected):
    units = PRINTED["units"] | {"Corps": {"contingent": "US", "type": "infantry", "cost": cost}}
    assert cited(set_up(*orders, components=PRINTED | {"units": units}, Pakistan="Corps")) == expected


@pytest.mark.parametrize(
    ("zone", "spelling"),
    [
        ("Kunduz", "Konduz"),
        ("Lashkargam", "Lashkar Gah"),
        ("Jalalabad", "Jallalabad"),
        ("Panjshir", "Panshjir Valley"),
        ("Balkh", "Balch"),
        ("Balkh", "Balgh"),
    ],
)
def test_the_books_other_spellings(zone, spelling):
    islamists, allies = (
        {spelling if name == zone else name: value for name, value in side.items()} for side in (GARRISONS, ALLIES)
    )
    assert cited(check(components=PRINTED, turn="setup", np=None, islamists=islamists, face_down=allies)) == LEGAL


def test_a_setup_needs_the_books_zones():
    assert cited(check(turn="setup", np=None)) == ["6.0"]


@pytest.mark.parametrize(("turn", "expected"), [(0, ["6.1"]), (1, LEGAL), (7, LEGAL), (8, ["6.1"])])
def test_seven_turns(turn, expected):
    assert cited(check(turn=turn)) == expected


def test_no_fob_or_iranian_starts_in_afghanistan():
    assert cited(set_up(Kabul="FOB 1")) == cited(set_up(Kabul="Quds")) == ["6.0(7)"]


@pytest.mark.parametrize(("rulings", "left"), [({}, 47), ({"fractions": "together"}, 48), ("as-written", 48)])
def test_the_assets_that_start_ready_are_rounded_like_any_others(rulings, left):
    ready = {"drone": 3, "isr": 2} if rulings == "as-written" else {"drone": 4, "isr": 1}
    assert cited(set_up(assets=ready, np=left, rulings=rulings)) == LEGAL
