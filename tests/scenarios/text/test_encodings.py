"""Bytes to text: Unicode is read exactly, and anything else is a guess that the answer owns up to."""

import pytest

from staffwork import api
from staffwork.scenarios.text.source import MAX_BYTES, decode

NAMES = ["Légion", "Köln", "Mazār", "España", "Straße", "Ali’s", "½", "Łódź", "Кабул", "كابل", "团", "a\xa0b", "é"]
FILES = ["{}", "Unit,Cost\n{},1\n", "format: 1\ngame: enduring-freedom\n# coding: latin-1\n# {}\n"]


@pytest.mark.parametrize("name", NAMES)
def test_short_utf_8_with_few_accents_is_read_right_and_needs_no_note(name):
    notes = []
    for text in (one.format(name) for one in FILES):
        assert decode(text.encode(), "t", notes) == decode(text.encode("utf-8-sig"), "t", notes) == text
    assert notes == []


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le"])
def test_wide_unicode(encoding):
    text = "Unit,Cost\nLégion,1\n"
    assert decode(text.encode(encoding), "t") == text


@pytest.mark.parametrize("text", ["", "a: ~{abcd~} C+AOk-b", "1.0 Moving\n\f2.0 Fighting\n"])
def test_ascii_is_not_taken_for_escapes(text):
    assert decode(text.encode(), "t") == decode(text.encode() + b"\x1a", "t") == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_one_accent_at_the_end_of_the_largest_file(encoding):
    text = "Rangers,US,sof\n" * (MAX_BYTES // 15 - 2) + "Légion,NATO\n"
    assert decode(text.encode(encoding), "t") == text


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("cp1252", "Légion étrangère"),
        ("cp1252", "Fallschirmjäger"),
        ("mac-roman", "Légion étrangère"),
        ("cp1250", "Brygada Pościgowa Żołnierzy"),
        ("cp1251", "Спецназ Горная бригада"),
        ("cp1256", "كابل قندهار"),
        ("gb18030", "第一装甲师"),
    ],
)
def test_older_encodings_are_read_with_a_note(load, tmp_path, encoding, name):
    (tmp_path / "u.csv").write_bytes(f"Unit;Contingent;Type\r\n{name};NATO;infantry\r\n".encode(encoding))
    assert name in api.import_components("u.csv", notes=[])
    notes = api.check(load("format: 1\ngame: enduring-freedom\ncomponents: {units: u.csv}")).notes
    assert notes[0].startswith("u.csv is not in UTF-8.") and "line 2 has" in notes[0]


def test_a_scenario_and_a_rulebook_have_the_note_too(load, tmp_path):
    scenario = load("format: 1\ngame: enduring-freedom\n# Légion\n".encode("cp1252"))
    assert "in which line 3 has 'Légion'" in api.check(scenario).notes[0]
    (tmp_path / "r.txt").write_bytes("1.0 Moving\nThe Légion moves.\n2.0 Fighting\nRoll.\n".encode("cp1252"))
    assert "line 2 has 'Légion'" in api.lint("r.txt").notes[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_in_the_middle_of_a_character(encoding):
    with pytest.raises(api.InputError, match=r"t:2: A character in this line is damaged|not a text file"):
        decode("Légion\nHérat é".encode(encoding)[:-1], "t")
