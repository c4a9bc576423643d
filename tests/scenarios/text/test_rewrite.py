"""The editor changes only what has changed."""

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
ANCHORS = """\
# head
base: &base {x: 1, y: [a, b]}  # shared
near: {<<: *base, x: 2}  # merged
block:
  <<: *base
  z: &z 5  # five
list: &list
  # above
  - *z
  - {k: *z}  # alias
again: *list
"""
BRACES = "# head\n{a: [1, 2  # two\n  , 3], # list\n # above\n b: {c: [[1], {d: 2}]},\n}\n"


def read(text):
    return to_data(parse(text, "", []))


def sorted_gist(data):
    return gist(json.loads(json.dumps(data, sort_keys=True)))


def meddle(data, luck):
    node = data
    while (
        inner := [one for one in (node.values() if isinstance(node, dict) else node) if isinstance(one, dict | list)]
    ) and luck.random() < 0.75:
        node = luck.choice(inner)
    value = luck.choice([3, "no", "0212", "a: b", [], [1, "x"], {"k": {"m": [[1, 2]]}}, True])
    keys, act = list(node) if isinstance(node, dict) else range(len(node)), luck.random()
    if isinstance(node, list) and act > 0.85:
        luck.shuffle(node)
    elif keys and act < 0.3 and node is not data:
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
        ANCHORS,
        BRACES,
        api.new("enduring-freedom"),
        example_text("airlift.yaml"),
        json.dumps(read(ODD), indent=2),
    ],
    ids=["odd", "CRLF", "anchors", "braces", "starter", "example", "JSON"],
)
@pytest.mark.parametrize("amend_items", [True, False])
def test_any_change_reads_back_with_every_comment(text, amend_items):
    assert rewritten(text, read(text)) == text
    for seed in range(15):
        luck, data = random.Random(seed), read(text)
        for _ in range(luck.randint(1, 5)):
            meddle(data, luck)
        edited = rewritten(text, data, amend_items=amend_items)
        assert sorted_gist(json.loads(edited) if text[0] == "{" else read(edited)) == sorted_gist(data)
        assert [one for one in re.findall(r"#[^\r\n]*", text) if one not in edited] == []
        assert edited[:6] == text[:6] or text[0] == "{", "it was written afresh"
        assert ("\r" in edited) == ("\r" in text)


@pytest.mark.parametrize(
    ("head", "order", "foot"),
    [
        ("orders:\n", "  # above {0}\n  - {{move: A, to: z{0}}}  # beside {0}\n", ""),
        ("orders: &all\n", "# above {0}\n- move: A\n  to: z{0}  # beside {0}\n", "np: 1\n"),
        ("orders: [\n", "  # above {0}\n  {{move: A, to: z{0}}},  # beside {0}\n", "]\n"),
    ],
    ids=["dashes", "blocks", "brackets"],
)
def test_an_item_that_stays_keeps_its_comments_wherever_it_goes(head, order, foot):
    text = head + "".join(map(order.format, range(5))) + foot
    for seed in range(30):
        luck = random.Random(seed)
        wanted = luck.sample(range(8), luck.randint(0, 6))
        data = read(text) | {"orders": [{"move": "A", "to": f"z{one}"} for one in wanted]}
        edited = rewritten(text, data, amend_items=False)
        assert gist(read(edited)) == gist(data)
        assert edited.startswith(head)
        for one in range(5):
            assert order.format(one) in edited if one in wanted else re.search(f"# was: .*z{one}.*beside {one}", edited)


def test_a_merge_key_stays_and_only_a_broken_alias_is_written_out():
    data = read(ANCHORS)
    data["near"]["x"] = 3
    assert rewritten(ANCHORS, data) == ANCHORS.replace("x: 2", "x: 3")
    text = "a: &a 1\nb: *a\nlist:\n- &one {x: 1}\n- *one\n"
    edited = rewritten(text, read(text) | {"list": [{"x": 2}, {"x": 2}, {"x": 1}]})
    assert edited.startswith("a: &a 1\nb: *a\nlist:\n")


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
