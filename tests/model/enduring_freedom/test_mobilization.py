"""11: mobilizing units, building FOBs, recruiting allies and buying assets."""

from helpers.table import COMPONENTS, HIDDEN, LEGAL, buy, cases, check, cited, given, march, mobilize, recruit, stage

BUILD = mobilize("FOB 1", "Town")
REMOVE = {"demobilize": "FOB 1"}
IRANIANS = given(rulings={"iranian-mobilization": "staging-area"})
IRANIAN_FOB = COMPONENTS | {
    "units": COMPONENTS["units"] | {"Post": {"contingent": "Iranian", "type": "fob", "cost": 2}}
}
TOGETHER = given(rulings={"fractions": "together"})


@cases(
    {
        "US, NATO and air": (
            {},
            [mobilize("Foot", "Gulf"), mobilize("Tanks", "Port"), mobilize("Jets 1", "North")],
            LEGAL,
        ),
        "into a zone": (given(Field="Guards"), [mobilize("Foot", "Field")], ["11.2(1) 0"]),
        "an aircraft onto an airbase": (given(Field="Guards"), [mobilize("Jets 1", "Field")], ["11.2(1) 0"]),
        "already in play": (given(Town="Foot"), [mobilize("Foot", "Gulf")], ["11.5 0"]),
        "twice": ({}, [mobilize("Foot", "Gulf"), mobilize("Foot", "Port")], ["11.5 1"]),
        "eliminated": (given(eliminated=["Foot"]), [mobilize("Foot", "Gulf")], ["12.2 0"]),
        "a chosen ally": (given(Town="Scouts"), [mobilize("Militia", "Town")], ["11.2(4) 0"]),
        "an Iranian": ({}, [mobilize("Quds", "Gulf")], ["11.2(1) 0"]),
        "an Iranian, as written": (given(rulings="as-written"), [mobilize("Quds", "Gulf")], ["11.2(1) 0"]),
        "an Iranian, by ruling": (IRANIANS, [mobilize("Quds", "Gulf")], LEGAL),
        "an Iranian into a zone, by ruling": (IRANIANS, [mobilize("Quds", "Town")], ["11.2(1) 0"]),
        "it arrives at full strength": (
            given(reduced=["Foot"]),
            [mobilize("Foot", "Gulf"), {"refit": "Foot"}],
            ["12.0 1"],
        ),
        "it acts at once": ({}, [march("Foot", "Gate"), stage("Foot", "Port"), mobilize("Foot", "North")], LEGAL),
        "a refused order brings no echo": ({}, [mobilize("Foot", "Town"), march("Foot", "Field")], ["11.2(1) 0"]),
    }
)
def test_units(position, orders, expected):
    assert cited(check(*orders, **position)) == expected


@cases(
    {
        "beside an engineer": (given(Town="Sappers"), [BUILD], LEGAL),
        "of any contingent": (given(Town="Sappers", components=IRANIAN_FOB), [mobilize("Post", "Town")], LEGAL),
        "in a disputed zone": (given(Town="Sappers", islamists={"Town": HIDDEN}), [BUILD], LEGAL),
        "with no engineer": (given(Town="Foot"), [BUILD], ["11.2(2) 0"]),
        "before the engineer arrives": (given(Gate="Sappers"), [march("Sappers", "Town"), BUILD], ["11.2(2) 1"]),
        "in a Staging Area": (given(Gulf="Sappers"), [mobilize("FOB 1", "Gulf")], ["11.2(2) 0"]),
        "standing in a Staging Area": (given(Gulf="FOB 1"), [], ["11.2(2)"]),
        "removed": (given(Town="FOB 1"), [REMOVE], LEGAL),
        "only FOBs are removed": (given(Town="Foot"), [{"demobilize": "Foot"}], ["11.4 0"]),
        "removed and rebuilt": (given(Gate="FOB 1", Town="Sappers"), [REMOVE, BUILD], ["11.4 1"]),
        "removal comes first": (given(Town="Sappers"), [BUILD, REMOVE], ["11.4 0", "8.7 1"]),
        "removal makes room": (given(Cave="Sappers, FOB 1"), [mobilize("FOB 2", "Cave"), REMOVE], LEGAL),
    }
)
def test_fobs(position, orders, expected):
    assert cited(check(*orders, **position)) == expected


@cases(
    {
        "beside SOF": (given(Town="Scouts"), [recruit(5, "Town")], LEGAL),
        "with no SOF": (given(Town="Foot"), [recruit(1, "Town")], ["11.2(4) 0"]),
        "before the SOF arrive": (given(Gate="Scouts"), [march("Scouts", "Town"), recruit(1, "Town")], ["11.2(4) 1"]),
        "in a Staging Area": (given(Gulf="Scouts"), [recruit(1, "Gulf")], ["11.2(4) 0"]),
        "past the mix": (given(Town="Scouts"), [recruit(3, "Town"), recruit(3, "Town")], ["11.5 0 1"]),
        "the last counter": (given(Town="Scouts, Militia", face_down={"Gate": 3}), [recruit(1, "Town")], LEGAL),
        "those on the map are drawn": (
            given(Town="Scouts, Militia", face_down={"Gate": 3}),
            [recruit(2, "Town")],
            ["11.5 0"],
        ),
        "so are the eliminated": (given(Town="Scouts", eliminated=["Militia"]), [recruit(5, "Town")], ["11.5 0"]),
    }
)
def test_recruits(position, orders, expected):
    assert cited(check(*orders, **position)) == expected


@cases(
    {
        "the whole mix": ({}, [buy("drone", 6), buy("isr", 4), buy("iw", 2)], LEGAL),
        "a drone too many": ({}, [buy("drone", 4), buy("isr"), buy("drone", 3)], ["11.5 0 2"]),
        "an ISR marker too many": (given(assets={"isr": 4}), [buy("isr")], ["11.5 0"]),
        "an IW marker too many": (given(assets={"iw": 1}), [buy("iw", 2)], ["11.5 0"]),
        "using one frees none this turn": (given(assets={"iw": 2}), [{"iw": 1}, buy("iw")], ["11.5 1"]),
        "too many ready": (given(assets={"drone": 7}), [], ["11.5"]),
    }
)
def test_assets(position, orders, expected):
    assert cited(check(*orders, **position)) == expected


@cases(
    {
        "units": ({}, [mobilize("Foot", "Gulf"), mobilize("Jets 1", "Gulf")], 5),
        "a FOB": (given(Town="Sappers"), [BUILD], 2),
        "no refund": (given(Town="FOB 1"), [REMOVE], 0),
        "recruits": (given(Town="Scouts"), [recruit(3, "Town")], 3),
        "three thirds": ({}, [buy("drone"), buy("drone", 2)], 1),
        "four thirds": ({}, [buy("drone", 4)], 2),
        "each kind is rounded": ({}, [buy("drone"), buy("isr")], 2),
        "not rounded, as written": (given(rulings="as-written"), [buy("drone"), buy("isr")], 5 / 6),
        "rounded together": (TOGETHER, [buy("drone"), buy("isr")], 1),
        "rounded together, and up": (TOGETHER, [buy("drone", 2), buy("isr")], 2),
    }
)
def test_prices(position, orders, expected):
    answer = check(*orders, **position)
    assert (answer.verdict, answer.np_spent) == ("legal", expected)
