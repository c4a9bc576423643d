"""4 and 5.1: the NP track, and catastrophe."""

from helpers.table import LEGAL, buy, cases, check, cited, given, march, mobilize

TANKS = mobilize("Tanks", "Gulf")


@cases(
    {
        "the top of the track": (given(np=99), [], LEGAL),
        "off the top": (given(np=100), [], ["4.1"]),
        "the last point": (given(np=1), [], LEGAL),
        "zero": (given(np=0), [], ["5.1"]),
        "below zero": (given(np=-2), [], ["5.1"]),
        "spending all but one": (given(np=4), [TANKS], LEGAL),
        "spending all": (given(np=3), [TANKS], ["5.1 0"]),
        "a fraction takes a whole point": (given(np=1), [buy("drone")], ["5.1 0"]),
        "free orders need no points": (given(np=1, Gate="Foot"), [march("Foot", "Town")], LEGAL),
        "only spenders are blamed": (given(np=4, Gate="Foot"), [TANKS, march("Foot", "Town"), buy("iw")], ["5.1 0 2"]),
        "phases share one purse": (given(np=4, Gulf="Foot", reduced=["Foot"]), [{"refit": "Foot"}, TANKS], ["5.1 0 1"]),
        "unstated, with nothing spent": (given(np=None), [], LEGAL),
        "as written": (given(np=3, rulings="as-written"), [TANKS], ["5.1 0"]),
    }
)
def test_the_track(position, orders, expected):
    assert cited(check(*orders, **position)) == expected


def test_spending_asks_for_the_np_in_hand():
    answer = check(TANKS, np=None)
    assert (answer.verdict, [need.line for need in answer.needs]) == ("undetermined", ["np: NUMBER"])
