"""The rulings that settle 8.5 and 8.9 against the rules around them."""

from helpers.table import LEGAL, REVEALED, cases, check, cited, given, mobilize, stage, strike

FULL = given(Port="Jets 1, Jets 2", Gulf="Jets 3")
SWAP = [{"cas": "Jets 1"}, stage("Jets 3", "Port")]
CAVE = given(Gulf="Jets 1, Jets 2, Jets 3", islamists={"Cave": REVEALED})
STRIKES = [strike(f"Jets {number}", "Cave") for number in (1, 2, 3)]


@cases(
    {
        "a slot is kept": (FULL, SWAP, ["8.5(1) 1"]),
        "a slot is freed": (given(FULL, rulings={"aircraft-slots": "freed"}), SWAP, LEGAL),
        "boxes are unlimited": (
            given(Port="Foot, Guards", rulings={"holding-boxes": "unlimited"}),
            [mobilize("Tanks", "Port")],
            LEGAL,
        ),
        "aircraft do not stack": (CAVE, STRIKES, LEGAL),
        "aircraft stack": (given(CAVE, rulings={"air-stacking": "limited"}), STRIKES, ["8.9 0 1 2"]),
        "aircraft stack, within the limit": (given(CAVE, rulings={"air-stacking": "limited"}), STRIKES[:2], LEGAL),
    }
)
def test_each_choice(position, orders, expected):
    assert cited(check(*orders, **position)) == expected
