"""No rule is said a second time in Python: without any one statement, or with another ruling, some answer changes."""

from functools import partial
from itertools import chain, islice, repeat

from helpers.playing import ALLY, scenario
from helpers.striking_out import Trial, idle_choices, unnoticed
from helpers.table import COMPONENTS, HIDDEN, REVEALED, assault, buy, march, mobilize, recruit, stage, strike, transfer

from staffwork import api
from staffwork.model.enduring_freedom.rules.setup import ISLAMISTS, NORTHERN_ALLIANCE

PRINTED = "as-written"
GUNS = {"revealed": ["Guns"]}
ASSETS = {"drone": 2, "isr": 2, "iw": 2}


def check(*orders, about="", **position):
    return Trial(scenario(*orders, **position), about=about)


def odds(*orders, about="", **position):
    return Trial(scenario(*orders, **position), api.odds, about)


def play(*orders, counters="", roll="6", about="", **position):
    """One turn, or the setup: `counters` are turned up first, every die shows `roll`, and choices are as suggested."""

    def turn(state):
        return "setup" if state.phase == "Setup" else state.turn

    def story(loaded):
        game, drawn = api.play(loaded, seed=1, ask=True), chain(counters.split(), repeat("1"))
        states = [game.state()]
        while (question := states[-1].question) and turn(states[-1]) == turn(states[0]):
            if question.kind == "islamists":
                states.append(game.answer(", ".join(islice(drawn, question.count))))
            else:
                states.append(game.answer(roll * question.count if question.kind == "roll" else None))
        return [(state.news, state.question) for state in states], states[-1].position

    return Trial(scenario(*orders, **position), story, about)


def setup(trial, *orders, islamists=(), face_down=(), **position):
    """The book's setup, with these zones changed."""
    box = {"base": "printed", "staging": {}, "zones": {}, "roads": [], "borders": [], "charts": {}}
    box["units"] = COMPONENTS["units"] | {"Tribe": ALLY | {"combat": 2, "count": 21}}
    garrisons = {zone: {"hidden": count} for zone, count in ISLAMISTS.items()} | dict(islamists)
    usual = {"turn": "setup", "np": None, "jihad": None, "components": box | {"recruits": {"cost": 1, "count": 22}}}
    return trial(*orders, islamists=garrisons, face_down=NORTHERN_ALLIANCE | dict(face_down), **usual | position)


def next_turn(order):
    return order | {"turn": 3}


def refit(unit):
    return {"refit": unit}


def cas(unit):
    return {"cas": unit}


def each(ruling, choices, trial, *orders, **position):
    """The same trial under each of these choices of a ruling."""
    rulings = (PRINTED if choice == PRINTED else {ruling: choice} for choice in choices.split())
    return [trial(*orders, rulings=one, **position) for one in rulings]


SEVEN_ZONES = {zone: {"revealed": [{"combat": 1}] * ISLAMISTS[zone]} for zone in list(ISLAMISTS)[:7]}
SMALL_CHANGE = {"assets": {"drone": 1, "isr": 1}, "about": "11.3 6.0"}
POSITIONS = [
    check(np=100, turn=8, Town="Jets 1", Gulf="FOB 1, Tanks", reduced=["Tanks"], islamists={"North": HIDDEN}),
    check(np=0, face_down={"Town": 6}, about="4.1"),
    check(turn="setup", np=None, jihad=None, about="6.0"),
    setup(
        check,
        np=50,
        jihad=3,
        Kabul="Foot, FOB 1, Quds",
        reduced=["Foot"],
        islamists=SEVEN_ZONES | {"Herat": {"hidden": 5, **REVEALED}},
        face_down={"Khyber": 3},
        about="6.0",
    ),
    *each("fractions", "by-kind together as-written", lambda **more: setup(check, np=1, **more), **SMALL_CHANGE),
    setup(check, *(mobilize(f"Paras {number}", "Persian Gulf") for number in (1, 2)), assets={"iw": 48}, about="6.0"),
]
MOBILIZATION = [
    check(
        *(mobilize("Foot", "North"), mobilize("Guards", "Gulf"), mobilize("Militia", "Gulf"), mobilize("Quds", "Gulf")),
        *({"demobilize": "FOB 1"}, mobilize("FOB 1", "Town"), mobilize("FOB 2", "Town"), {"demobilize": "Sappers"}),
        *(mobilize("Tanks", "Gulf"), recruit(1, "Vale"), buy("drone", 7), buy("isr", 5), buy("iw", 3)),
        Gulf="Foot",
        Town="Sappers, FOB 1",
        eliminated=["Guards"],
        about="11.1 11.2 11.4 11.5 12.2",
    ),
    check(recruit(9, "Town"), Town="Scouts", np=5, about="5.1"),
    *each("fractions", "together as-written", check, buy("drone"), buy("isr"), about="11.1"),
    check(mobilize("Quds", "Gulf"), rulings={"iranian-mobilization": "staging-area"}, about="9.1"),
    check(
        *map(refit, ("Foot", "Guards", "Staff", "Jets 1", "Tanks", "FOB 2")),
        Gulf="Foot, Jets 1, Tanks",
        Field="Guards",
        Town="Staff",
        reduced=["Foot", "Guards", "Staff", "Jets 1"],
        about="12.0 12.1",
    ),
    *each("aircraft-refit", "tasking-box", check, refit("Jets 1"), Gulf="Jets 1", reduced=["Jets 1"]),
    *each("aircraft-refit", "tasking-box", check, refit("Jets 1"), Gulf="Jets 1", reduced=["Jets 1"], cas=["Jets 1"]),
    check({"isr": "Gulf"}, {"isr": "Town"}, {"iw": 1}, {"cas": "drone"}),
]
TWICE = stage("Foot", "North"), stage("Foot", "Port")
SWAP = cas("Jets 1"), stage("Jets 3", "Port")
BASING = [
    check(*TWICE, stage("Quds", "North"), stage("Tanks", "Gulf"), Gulf="Foot, Quds", Town="Tanks"),
    check(*TWICE, Gulf="Foot", rulings={"staging-moves": "any"}),
    check(stage("Quds", "North"), Gulf="Quds", rulings={"allied-staging": "allowed"}),
    *each("aircraft-slots", "kept freed", check, *SWAP, Port="Jets 1, Jets 2", Gulf="Jets 3", about="8.5 15.0"),
    *each("holding-boxes", "limited unlimited", check, Port="Foot, Guards, Tanks", Cave="Paras 1, Paras 2, Paras 3"),
    check(
        strike("Jets 1", "Cave"),
        strike("Jets 2", "Cave"),
        strike("Jets 3", "Cave"),
        Gulf="Jets 1, Jets 2, Jets 3",
        islamists={"Cave": REVEALED},
        rulings={"air-stacking": "limited"},
    ),
]
LINKED = {"borders": [*COMPONENTS["borders"], ["North", "Vale"]]}
MARCHES = [
    check(
        *(march("Jets 1", "Gate"), march("Foot", "Town", "Field", "Strip"), march("FOB 1", "Vale")),
        *(march("Guards", "Gate", "Town"), march("Tanks", "Vale"), march("Staff", "Town"), march("Quds", "Peak")),
        *(march("Paras 1", "Plain", "Cave"), march("Paras 2", "Peak", "Vale"), march("Militia", "Field")),
        *(march("Paras 3", "Gate"), march("Paras 3", "Town"), march("Sappers", "Field", "Town", "Gate")),
        Port="Jets 1, Guards",
        Gulf="Tanks",
        Gate="Foot",
        Town="Staff, Quds, Paras 1, Militia, Paras 3",
        Field="Paras 2",
        Strip="FOB 1, Sappers",
        islamists={"Plain": HIDDEN},
        about="16.0 16.1 16.2 16.3 16.4 16.5",
    ),
    check(march("Foot", "Peak", "Vale"), Field="Foot", rulings={"mountain-roads": "pass"}),
    check(march("Foot", "Vale"), North="Foot", components=LINKED, rulings={"frontier": "border"}, about="8.5"),
]
LIFT = transfer("Tanks", "Field"), transfer("Foot", "Field"), transfer("Guards", "Field"), assault("Scouts", "Field")
FROM_THE_GULF = {"Gulf": "Tanks, Foot, Guards, Scouts", "about": "19.3 19.8"}
THERE_AND_BACK = assault("Scouts", "Vale"), assault("Scouts", "Gulf"), assault("Paras 1", "North")
FLIGHTS = [
    check(
        *(transfer("Jets 1", "North"), transfer("Foot", "Gulf"), assault("Quds", "Town"), assault("Tanks", "Town")),
        *(assault("Paras 1", "Peak"), transfer("Guards", "Gulf"), assault("Paras 2", "Vale")),
        Gulf="Jets 1, Foot, Quds, Tanks, Paras 1, Paras 2",
        Field="Guards",
        about="19.0 19.1 19.4 19.5 19.7",
    ),
    *each("airlift-cap", "transfers all-flights staging-areas", check, *LIFT, Field="Staff", **FROM_THE_GULF),
    *each("second-fob", "four two", check, *LIFT, Field="FOB 1", **FROM_THE_GULF),
    *each("second-fob", "two", check, *LIFT, Field="FOB 1, FOB 2", **FROM_THE_GULF),
    *each("fob-airlift", "grounded flies", check, transfer("FOB 1", "Strip"), Field="FOB 1", Strip="Foot"),
    *each(
        "assault-bases",
        "disputed-too controlled as-written",
        check,
        *(assault("Paras 1", "Field"), assault("Paras 2", "Gulf"), assault("Paras 3", "Vale")),
        Town="Paras 1, Paras 2",
        Field="Paras 3",
        islamists={"Field": HIDDEN},
    ),
    *each("flights", "one onward", check, *THERE_AND_BACK, assault("Paras 1", "Vale"), Gulf="Scouts, Paras 1"),
    *each(
        "landing-point",
        "this-turn as-written",
        check,
        *(assault("Scouts", "Vale"), next_turn(march("Scouts", "Strip"))),
        Gulf="Scouts",
    ),
    check(
        *(assault("Scouts", "Vale"), assault("Paras 1", "Town"), cas("Jets 1"), {"demobilize": "FOB 1"}),
        *map(next_turn, (assault("Scouts", "Gulf"), cas("Jets 1"), mobilize("FOB 1", "Gate"))),
        Gulf="Scouts, Paras 1, Jets 1",
        Gate="Sappers, FOB 1",
        about="7.2 11.4 17.5",
    ),
    *each("flights", "onward", check, assault("Scouts", "Vale"), next_turn(assault("Scouts", "Gulf")), Gulf="Scouts"),
    *each(
        "face-down-units",
        "count inert",
        check,
        transfer("Foot", "Field"),
        Gulf="Foot",
        face_down={"Field": 1},
        about="3.7 11.2",
    ),
]
MISSIONS = [
    check(cas("Foot"), strike("Jets 1", "North"), cas("Jets 2"), cas("Jets 2"), Gulf="Foot, Jets 1, Jets 2"),
    *each(
        "strike-targets",
        "spotted revealed-first anywhere",
        check,
        *(strike("Jets 1", "Town"), strike("Jets 2", "Vale"), strike("Jets 3", "Gate")),
        Gulf="Jets 1, Jets 2, Jets 3",
        Gate="Foot",
        islamists={"Town": HIDDEN, "Gate": HIDDEN},
    ),
    Trial(
        scenario(
            *(strike("Jets 1", "Town"), strike("Jets 2", "Peak"), strike("drone", "Town")),
            *({"edge": "Town"}, {"edge": "Town"}, {"edge": "Vale"}),
            Gulf="Jets 1, Jets 2",
            Town="Foot",
            assets=ASSETS,
            islamists={"Town": REVEALED, "Peak": REVEALED},
        )
        | {"goals": [{"strike": zone, "strength": 9} for zone in ("Town", "Peak")]},
        about="22.2 22.5 23.4",
    ),
]
FADING = {"units": {"Scouts": COMPONENTS["units"]["Scouts"] | {"reduced": 1, "reduced_elite": False}}}
A_BATTLE = {"Town": "Foot", "islamists": {"Town": REVEALED}}
BOGGED_DOWN = {"Town": "Foot", "islamists": {"Town": {"revealed": ["Guns", "Rabble"]}}}
BOGGED_DOWN["charts"] = {"terrain": {"city": {"heavy": -1, "ties": "coalition"}}}
DRONE = {"assets": ASSETS, "islamists": {"Town": REVEALED}, "about": "18.0 22.2 24.1"}
ODDS = [
    odds(face_down={"Town": 1}, islamists={"Town": REVEALED}, rulings=PRINTED, about="11.2"),
    odds({"iw": 1}, {"isr": "Town"}, {"isr": "underground"}, assets=ASSETS, about="13.1 14.2"),
    *each("drone-collateral", "costs free", odds, strike("drone", "Town"), **DRONE),
    odds(
        strike("Jets 1", "Town"),
        assault("Scouts", "Town"),
        Gulf="Jets 1, Scouts",
        islamists={"Town": GUNS},
        about="3.4 21.0 21.1 22.2 23.3 23.4 7.2",
    ),
    *each(
        "reduced-elite",
        "as-marked kept",
        odds,
        Town="Scouts",
        reduced=["Scouts"],
        components=FADING,
        islamists={"Town": REVEALED},
        about="9.2",
    ),
    odds(
        Town="Staff",
        reduced=["Staff"],
        islamists={"Town": REVEALED},
        about="3.4",
        components={"units": {"Staff": COMPONENTS["units"]["Staff"] | {"elite": True}}},
    ),
    *each("air-defence-weight", "heavy light", odds, **BOGGED_DOWN, about="3.4 21.4"),
    odds(
        face_down={"Town": 1}, islamists={"Town": REVEALED}, rulings={"face-down-battles": "stands-aside"}, about="11.2"
    ),
]
EVERY_SORT = "1 leader Camp terrorists ambush deception rescue spectacular intelligence"
UNDER_FIRE = {"Gulf": "Jets 1", "Town": "Foot", "islamists": {"Town": GUNS}, "about": "7.2 17.1 21.0 21.2"}
GAMES = [
    play(
        Town="Foot",
        jihad=5,
        islamists={"Town": {"hidden": 9}, "Vale": HIDDEN},
        counters=f"{EVERY_SORT} 1 1 spectacular",
        about="10.0 10.2 20.2 23.2",
    ),
    play(Town="Foot", islamists={"Town": HIDDEN}, counters="rescue", about="23.2"),
    play(
        Town="Foot", islamists={"Town": HIDDEN}, counters="spectacular", rulings={"spectaculars": "never"}, about="20.2"
    ),
    setup(play, roll="1", counters="ambush", about="10.3"),
    *each("fire-at-close-support", "cas-phase in-battle", play, cas("Jets 1"), **UNDER_FIRE),
    play(
        cas("Jets 1"),
        transfer("Foot", "North"),
        Gulf="Jets 1, Foot",
        Town="Militia",
        islamists={"Town": GUNS},
        about="17.1 19.1",
    ),
    *each("combat", "optional", play, **A_BATTLE),
    *each("idle-aircraft", "returns stays", play, cas("Jets 1"), Gulf="Jets 1", about="17.5"),
    *each(
        "concealment",
        "everywhere on-the-map as-written",
        play,
        {"isr": "underground"},
        roll="1",
        assets=ASSETS,
        islamists={"Town": REVEALED},
        about="7.2 20.3",
    ),
    play(
        buy("iw"),
        {"iw": 1},
        stage("Foot", "Port"),
        march("Foot", "Gate"),
        {"cas": "drone"},
        Gulf="Foot",
        assets={"drone": 1},
        about="11.2 14.1 15.0 16.0 18.0",
    ),
    *(play(turn=7, np=np, about="5.0") for np in (10, 30, 50, 70, 90)),
]
ANYWHERE = [{"id": f"H{verb}", "permit": verb, "overrides": ["11.2", "16.2"]} for verb in ("mobilize", "march")]
REACHES = [
    Trial(scenario(Gulf="Foot") | {"house_rules": ANYWHERE}, partial(api.reach, unit=unit), "11.2 16.0")
    for unit in ("Foot", "Tanks")
]
TRIALS = [*REACHES, *POSITIONS, *MOBILIZATION, *BASING, *MARCHES, *FLIGHTS, *MISSIONS, *ODDS, *GAMES]


def test_striking_out_any_statement_but_a_note_for_the_audit_changes_an_answer():
    assert unnoticed(TRIALS) == []


def test_each_choice_of_each_ruling_changes_an_answer():
    assert idle_choices(TRIALS) == []
