"""One scenario, saved in many ways; and files that are too big, too deep or no text."""

import json
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from staffwork import api
from staffwork.scenarios.text.source import MAX_BYTES, MAX_VALUES, from_data
from staffwork.scenarios.text.syntax import parse

SAMPLES = {
    name: Path(__file__).parent.with_name("samples").joinpath(name).read_text("utf-8")
    for name in ("turn.yaml", "turn.json")
}
DATA = json.loads(SAMPLES["turn.json"])
FORMS = {
    **{
        code: lambda text, code=code: text.encode(code)
        for code in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
    },
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "crcrlf": lambda text: text.replace("\n", "\r\r\n"),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "no last newline": str.rstrip,
    "dos end mark": lambda text: text + "\x1a",
    "trailing blanks": lambda text: text.replace("\n", " \t\n"),
    "tab after colon": lambda text: text.replace(": ", ":\t"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "zero-width spaces": lambda text: text.replace("\n", "\n\u200b"),
    "indented": lambda text: re.sub("(?m)^", "  ", text),
    "decomposed accent": lambda text: text.replace("é", "e\u0301", 1),
}


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("form", FORMS)
def test_a_file_reads_alike_however_it_is_saved(load, name, form):
    scenario = load(FORMS[form](SAMPLES[name]), name)
    answer = api.check(scenario)
    assert (answer.verdict, answer.np_spent) == ("legal", 2)
    assert scenario._document.scenario.orders[2].unit == "007"
    assert scenario.line_of(1) == load(SAMPLES[name], name).line_of(1) > 20


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(DATA, separators=(",", ":")),
        json.dumps(DATA, indent="\t", sort_keys=True),
        json.dumps(DATA, separators=("\n,", "\n:\n")),
        json.dumps({"$schema": "schema.json", **DATA}).replace("1/3", "1\\/3"),
        f"%YAML 1.1\n---\n{SAMPLES['turn.yaml']}...\n---\n",
    ],
)
def test_other_writers(load, text):
    assert api.check(load(text, "t.txt")).np_spent == 2


def test_scalars_stay_text_and_merges_are_followed():
    tree = parse("a: &a {x: 0212, y: no}\nb: {<<: *a, y: 16.10, z: ~}", "t", [])
    assert tree["b"] == {"x": "0212", "y": "16.10", "z": None}


BOMB = "a: &a [x, x, x, x, x, x]\n" + "".join(
    f"{b}: &{b} [{f'*{a}, ' * 9}]\n" for a, b in zip("abcdefg", "bcdefgh", strict=True)
)
REFUSED = {
    "empty": ("# nothing\n", "t.json:1: The file is empty"),
    "binary": (b"PK\x03\x04\x00\x00\x81", "not a text file"),
    "rich text": ("{\\rtf1\\ansi format: 1}", "rich text"),
    "big": (" " * (MAX_BYTES + 1), "over the limit of 2,000,000 bytes"),
    "deep yaml": ("a: " + "[" * 5000, "nested over 20 deep"),
    "deep json": ('{"a":' * 30 + "1" + "}" * 30, "nested over 20 deep"),
    "very deep json": ('{"a":' * 100_000, "nested over 20 deep"),
    "long yaml": ("- a\n" * (MAX_VALUES + 1), "over 100,000 values"),
    "long json": (json.dumps({"a": [1] * MAX_VALUES}), "over 100,000 values"),
    "aliases": (BOMB, "t.json:6: The file has over 100,000 values"),
    "own alias": ("a: &a [*a]", "has no anchor before it"),
    "two documents": ("a: 1\n---\nb: 2", "t.json:3: A second document"),
    "missing comma": ('{"a": 1,\n"b": 2 2}', "t.json:2: This is not valid JSON"),
    "last comma": ('{"a": [1,\n2,\n]}', "t.json:2: This is not valid JSON"),
    "comment": ('// mine\n{"a": 1}', "JSON has no comments"),
    "later format": ("game: x\nformat: 2", "t.json:2: This Staffwork reads format 1, not '2'"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_refusals(load, case):
    content, message = REFUSED[case]
    with pytest.raises(api.InputError, match=re.escape(message)):
        load(content, "t.json")


def test_python_data_has_the_same_limits():
    data = ["x"]
    for _ in range(15):
        data = [data] * 9
    with pytest.raises(api.InputError, match="over 100,000 values"):
        api.load({"a": data})


TEXTS = st.text(st.characters(exclude_categories=["Cs"]), max_size=5)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | TEXTS,
    lambda inner: st.lists(inner) | st.dictionaries(TEXTS, inner),
    max_leaves=8,
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(VALUES, st.sampled_from([None, 1, "\t"]))
def test_json_reads_as_the_standard_library_reads_it(value, indent):
    assert parse(json.dumps({"a": value}, indent=indent), "t.json", []) == from_data({"a": value}, "", [])


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.sampled_from(list(SAMPLES)),
    st.integers(0, 700),
    st.integers(0, 12),
    st.text("[]{}:,-#&*!|'\" \n\t\\0a9é", max_size=3),
)
def test_a_damaged_file_is_judged_or_refused(tmp_path_factory, name, start, length, new):
    path = tmp_path_factory.getbasetemp() / name
    path.write_text(SAMPLES[name][:start] + new + SAMPLES[name][start + length :], encoding="utf-8")
    with suppress(api.InputError):
        assert api.check(api.load(path)).verdict in ("legal", "illegal", "undetermined")
