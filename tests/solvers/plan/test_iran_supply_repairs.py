"""`fix` on the paths that a unit traces without moving: against isolation (10.1), and for supply (11.1)."""

import pytest
from helpers.gulf import file

from staffwork import api


def repair(position):
    answer = api.fix(api.load(file(f"turn: 3, {position}")))
    assert (answer.status, answer.changes, answer.verdict) == ("optimal", 1, "legal")
    return answer.orders


@pytest.mark.parametrize(
    ("position", "path"),
    [
        ("1503: [1/2], orders: [{trace: 1/2, path: [1501]}]", ["1502", "1501"]),
        ("2307: [1/2], orders: [{supply: 1/2, path: [2507]}]", ["2507"]),
    ],
)
def test_a_broken_path_is_drawn_again_and_not_dropped(position, path):
    [order] = repair(position)
    assert len(order["path"]) == 2
    assert order["path"][-len(path) :] == path


def test_a_path_is_mended_where_any_hex_on_it_could_come_to_be_blocked():
    [order] = repair("2606: [1/2], 2805: [173 Abn], orders: [{trace: 1/2, path: [2605, 2706, 2805]}]")
    assert not {"2706", "2805"} & set(order["path"])
