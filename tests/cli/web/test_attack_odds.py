"""A Next War attack on the page: a pasted table, a look-up of one column, and the odds."""

import json

from helpers import gulf

from staffwork.scenarios.editing.forms.pasting import read_pasted
from staffwork.scenarios.games import find_game

ATTACK = "turn: 2, 4017: [1/7, 2/7], 4018: [25 Cdo], orders: [{attack: 1/7, at: 4018}]"


def test_a_pasted_table_and_one_answer_give_the_odds(client, folder):
    pasted = read_pasted(find_game("next-war-iran"), "Flat\t1:2\t1:1\n0\t\t-/1R\n1\t\t1/1\n", None, [])
    data = gulf.file(ATTACK)
    data["components"] |= pasted
    (folder / "a.json").write_text(json.dumps(data))
    [need] = client.change("open", name="a.json")["dice_needs"]
    assert "column 1" in need["question"]
    table = client.change("look up", section=need["section"], line=need["line"], answers=["-/1R 1/-"])
    [battle] = table["check"]["battles"]
    assert {one["result"]: one["chance"] for one in battle["results"]} == {"-/1R": 0.1, "1/-": 0.9}
