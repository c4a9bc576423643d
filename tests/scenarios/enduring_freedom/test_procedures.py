"""Reading an owner's procedures."""

from itertools import product
from pathlib import Path

import pytest
from helpers.procedures import STORM, event, scenario

from staffwork import api
from staffwork.scenarios.auditing.source import Source
from staffwork.scenarios.enduring_freedom.procedures.spans import Span, faults, read_span

HEAD = """\
format: 1
game: enduring-freedom
position: {turn: 2, np: 30, jihad: 9}
components:
  base: practice
  house_rules: [{id: Storm, forbid: assault}]
  procedures:
    - id: 29.1
      at: jihad-events
"""


def mistakes(tmp_path, lines, head=HEAD):
    (tmp_path / "a.yaml").write_text(head + "".join(f"      {line}\n" for line in lines.split("\n")))
    with pytest.raises(api.InputError) as refused:
        api.load(tmp_path / "a.yaml")
    assert all(one.file.endswith("a.yaml") for one in refused.value.mistakes)
    return [(one.line, one.message) for one in refused.value.mistakes]


@pytest.mark.parametrize(
    ("lines", "line", "message"),
    [
        ("table:\n  1-2: nothing\n  5-6: nothing", 12, "no row between '1-2' and '5-6' has 3 to 4"),
        ("table:\n  1-3: nothing\n  3-6: nothing", 12, "'1-3' and '3-6' both have a total of 3"),
        ("table:\n  1-6: {np: 1}\n  1-6: {jihad: 1}", 12, "is repeated"),
        ("table:\n  1-3: nothing\n  4-5: nothing", 12, "one die can total more than 5"),
        ("modifier: -1\ntable:\n  1-3: nothing\n  4+: nothing", 12, "head this one `3 or less`"),
        ("table:\n  1-3: nothing\n  6-4: nothing", 12, "runs backwards"),
        ("table:\n  1-3: nothing\n  high: nothing", 12, "'high' is no total"),
        ("table:\n  1-3: nothing\n  4-6: surrender", 12, "needs reduce, eliminate, nothing, or keys"),
        ("table:\n  1-3: nothing\n  4-6: {jihaad: 1}", 12, "Did you mean 'jihad'?"),
        ("table:\n  1-6: reduce", 11, "row 1-6 has no unit to reduce. Give it `each: unit`"),
        ("result: {islamists: 1}", 8, "has `islamists`, and so needs `zone:`"),
        ("result: {islamists: 1, zone: Kabool}", 10, "Did you mean 'Kabul'?"),
        ("result: {islamists: 1, zone: Pakistan}", 10, "is a Staging Area"),
        ("result: {turn_on: Strom}", 10, "no house rule named 'Strom'. Did you mean 'Storm'?"),
        ("result: {turn_off: Storm}", 10, "It needs a result with `turn_on`"),
        ("result: {then: 29.2}", 10, "no procedure named '29.2'"),
        ("result: {then: 29.1}", 8, "would never end"),
        ("result: {once: true, np: 1}", 8, "has `once`, and so needs `name:`"),
        ("result: {says: 'Go to {place}'}", 10, "nothing fills the blank"),
        ("result: {np: 1}\nwhen: unit.heavy", 11, "column 1: 'unit' means nothing here. It needs `each: unit`"),
        ("result: {np: 1}\nwhen: traced", 11, "It needs `trace_to`"),
        ("result: {np: 1}\nwhen: happened['Escape']", 11, "names no event"),
        ("result: {np: 1}\nwhen:", 8, "this is blank"),
        ("result: {np: 1}\neach: hex", 11, "Use unit or zone"),
        ("result: {np: 1}\ndice: 2", 8, "has `dice`, and so needs `table:`"),
        ("name: Events", 8, "needs a `table:` to roll on, or a `result:`"),
    ],
)
def test_a_mistake_is_told_once_with_its_line(tmp_path, lines, line, message):
    [(found, said)] = mistakes(tmp_path, lines)
    assert found == line and message in said


def test_a_procedure_needs_a_point_and_a_track_that_it_reads(tmp_path):
    [(_, said)] = mistakes(tmp_path, "result: {np: 1}", HEAD.removesuffix("      at: jihad-events\n"))
    assert "needs `at:`" in said
    [(_, said)] = mistakes(tmp_path, "result: {np: jihad_number}", HEAD.replace("practice", "printed"))
    assert "needs the Jihad track" in said


@pytest.mark.parametrize(("length", "keys", "message"), [(11, {}, "over 10 long"), (4, {"times": 20}, "10,000 rolls")])
def test_a_chain_that_would_take_for_ever_is_refused(length, keys, message):
    chain = [
        event({"then": f"P{at + 1}"} if at < length else {"np": 1}, id=f"P{at}", **keys) for at in range(1, length + 1)
    ]
    with pytest.raises(api.InputError, match=message):
        api.load(scenario(*chain))


def test_a_position_names_only_known_events_and_rules(tmp_path):
    head = HEAD.replace("jihad: 9", "happened: {Escpe: 1}, in_effect: {Storm: 3}")
    said = [message for line, message in mistakes(tmp_path, "result: {name: Escape}", head) if line == 3]
    assert len(said) == 2 and "Did you mean 'Escape'?" in " ".join(said)


@pytest.mark.parametrize(
    ("forms", "ends"),
    [
        (["2-4", "2 – 4", "2 to 4", "2..4"], (2, 4)),
        (["-2--1", "−2 to −1"], (-2, -1)),
        (["2 or less", "<=2", "≤ 2", "<3", "2-"], (None, 2)),
        (["6+", "6 OR MORE", ">=6", ">5"], (6, None)),
    ],
)
def test_totals_are_read_as_tables_print_them(forms, ends):
    assert {read_span(one)[:2] for one in forms} == {ends}


def test_a_table_is_accepted_just_when_each_total_has_one_row():
    ends = [None, 1, 2, 3, 4]
    spans = [Span(low, high, "") for low, high in product(ends, ends) if None in (low, high) or low <= high]
    for rows in product(spans, repeat=3):
        counts = {total: sum(one.ends[0] <= total <= one.ends[1] for one in rows) for total in range(6)}
        covered = [total for total, count in counts.items() if count]
        sound = max(counts.values()) == 1 and {2, 3, *range(covered[0], covered[-1])} <= set(covered)
        assert sound == (not any(faults(rows, 2, 3, "")))


def test_an_owners_procedure_replaces_the_stand_ins_at_its_point():
    def in_force(**components):
        file = {"format": 1, "game": "enduring-freedom", "components": components}
        rules = api.rules(api.load(file)).rules
        return {
            one.rule: one.text.startswith("Stand-in")
            for one in rules
            if one.sort == "procedure" or one.rule == "Sandstorm"
        }

    assert in_force(base="practice") == {}
    assert in_force(base="practice-full") == {"27": True, "28.2": True, "29": True, "33": True, "Sandstorm": False}
    own = [{"id": "29.1", "at": "jihad-events", "result": {"np": 1}}]
    assert in_force(base="practice-full", procedures=own) == {"27": True, "28.2": True, "29.1": False, "33": True}


def test_the_sample_in_the_docs_is_read(tmp_path):
    page = (Path(__file__).parents[3] / "docs" / "procedures.md").read_text(encoding="utf-8")
    (tmp_path / "a.yaml").write_text(page.split("```yaml\n")[1].split("```")[0], encoding="utf-8")
    answer = api.check(api.load(tmp_path / "a.yaml"))
    assert [one.rule for one in answer.at_risk] == ["27.1", "29.1", "28.2"]
    assert not any("Procedure" in note for note in answer.notes)


def test_a_witness_of_the_audit_keeps_the_rules_that_the_components_hold():
    source = Source(api.load(scenario(event({"turn_on": "Storm"}), rules=[STORM]))._document)
    assert source.file({})["house_rules"] == [{"id": "Storm", "forbid": ["assault"]}]
    assert source.with_orders(source.document.scenario) is not None
