"""13 and 14: committing ISR and InfoWar markers."""

from helpers.table import LEGAL, buy, cases, check, cited, given

READY = given(assets={"isr": 2, "iw": 1})


@cases(
    {
        "ISR to any zone": (READY, [{"isr": "Peak", "count": 2}], LEGAL),
        "ISR to the Underground": (READY, [{"isr": "Islamist Underground"}, {"isr": "underground"}], LEGAL),
        "ISR to a Staging Area": (READY, [{"isr": "Gulf"}], ["13.1 0"]),
        "ISR with no marker": ({}, [{"isr": "Town"}], ["13.2 0"]),
        "an ISR mission too many": (READY, [{"isr": "Town"}, {"iw": 1}, {"isr": "Peak", "count": 2}], ["13.2 0 2"]),
        "ISR bought this turn": (READY, [{"isr": "Town", "count": 3}, buy("isr")], LEGAL),
        "IW": (READY, [{"iw": 1}], LEGAL),
        "IW with no marker": (given(assets={"isr": 2}), [{"iw": 1}], ["14.3 0"]),
        "an IW attack too many": (READY, [{"iw": 1}, {"iw": 1}], ["14.3 0 1"]),
        "IW bought this turn": (READY, [{"iw": 2}, buy("iw")], LEGAL),
    }
)
def test_committing(position, orders, expected):
    assert cited(check(*orders, **position)) == expected


def test_ready_markers_are_already_paid_for():
    assert check({"isr": "Town"}, {"iw": 1}, **READY).np_spent == 0
