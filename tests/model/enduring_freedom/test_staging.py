"""15: moving between Staging Areas."""

from helpers.table import LEGAL, cases, check, cited, given, march, stage

TWICE = [stage("Foot", "North"), stage("Foot", "Port")]
ALLIES = [stage("Militia", "Gulf"), stage("Quds", "Gulf")]


@cases(
    {
        "ground and air": (given(Gulf="Tanks, Jets 1"), [stage("Tanks", "Port"), stage("Jets 1", "Port")], LEGAL),
        "it takes no lift": (given(Gulf="Tanks, Foot"), [stage("Tanks", "Port"), stage("Foot", "Port")], LEGAL),
        "from a zone": (given(Field="Foot"), [stage("Foot", "Gulf")], ["15.0 0"]),
        "to a zone": (given(Gulf="Foot"), [stage("Foot", "Field")], ["15.0 0"]),
        "to where it is": (given(Gulf="Foot"), [stage("Foot", "Gulf")], ["15.0 0"]),
        "then marching": (given(Gulf="Foot"), [march("Foot", "Gate"), stage("Foot", "Port")], LEGAL),
        "twice": (given(Gulf="Foot"), TWICE, ["15.0 1"]),
        "twice, by ruling": (given(Gulf="Foot", rulings={"staging-moves": "any"}), TWICE, LEGAL),
        "twice, as written": (given(Gulf="Foot", rulings="as-written"), TWICE, LEGAL),
        "allies": (given(Port="Militia, Quds"), ALLIES, ["15.0 0", "15.0 1"]),
        "allies, by ruling": (given(Port="Militia, Quds", rulings={"allied-staging": "allowed"}), ALLIES, LEGAL),
        "allies, as written": (given(Port="Militia, Quds", rulings="as-written"), ALLIES, LEGAL),
    }
)
def test_staging(position, orders, expected):
    assert cited(check(*orders, **position)) == expected
