"""Saving from the page changes only what has changed."""

import json
import random
import re

import pytest

from staffwork import api
from staffwork.api.files import example_text
from staffwork.scenarios.text.rewrite import gist, rewritten
from staffwork.scenarios.text.source import to_data
from staffwork.scenarios.text.syntax import parse

ODD = """\
# head
a:   # after a key
  - one  # first
  - {x: 1, y: [1, 2]}
  - x: 2   # in a block
    y: 3
b: {p, q: , r: 1,}  # flow
c:  # blank
d: [
  1,  # in brackets
  2
]
e:
- 1
- 2
...
"""


def read(text):
    return to_data(parse(text, "", []))


def meddle(data, luck):
    node = data
    while (
        inner := [one for one in (node.values() if isinstance(node, dict) else node) if isinstance(one, dict | list)]
    ) and luck.random() < 0.75:
        node = luck.choice(inner)
    value = luck.choice([3, "no", "0212", "a: b", [], [1, "x"], {"k": {"m": [[1, 2]]}}, True])
    keys, act = list(node) if isinstance(node, dict) else range(len(node)), luck.random()
    if keys and act < 0.3 and node is not data:
        del node[luck.choice(keys)]
    elif keys and act < 0.6:
        node[luck.choice(keys)] = value
    elif isinstance(node, dict):
        node[f"new {luck.randrange(99)}"] = value
    else:
        node.insert(luck.randint(0, len(node)), value)


@pytest.mark.parametrize(
    "text",
    [
        ODD,
        ODD.replace("\n", "\r\n"),
        api.new("enduring-freedom"),
        example_text("airlift.yaml"),
        json.dumps(read(ODD), indent=2),
    ],
    ids=["odd", "CRLF", "starter", "example", "JSON"],
)
def test_any_change_reads_back_with_every_comment(text):
    assert rewritten(text, read(text)) == text
    for seed in range(25):
        luck, data = random.Random(seed), read(text)
        for _ in range(luck.randint(1, 5)):
            meddle(data, luck)
        edited = rewritten(text, data)
        assert gist(json.loads(edited) if text[0] == "{" else read(edited)) == gist(data)
        assert [one for one in re.findall(r"#[^\r\n]*", text) if one not in edited] == []
        assert edited[:6] == text[:6] or text[0] == "{", "it was written afresh"
        assert ("\r" in edited) == ("\r" in text)


def test_only_the_changed_lines_differ():
    text = "np: 50  # mine\norders:\n  - {refit: A}  # why\n  - {refit: B}  # because\n"
    assert rewritten(text, {"np": 41, "orders": [{"refit": "B"}, {"iw": 1}]}) == (
        "np: 41  # mine\norders:\n  # was: - {refit: A}  # why\n  - {refit: B}  # because\n  - {iw: 1}\n"
    )


def test_a_change_to_one_of_two_aliases_leaves_the_other():
    text = "a: &same {x: 1}  # note\nb: *same\n"
    for data in ({"a": {"x": 2}, "b": {"x": 1}}, {"a": {"x": 1}, "b": {"x": 2}}):
        assert read(rewritten(text, data)) == data
        assert "# note" in rewritten(text, data)
