"""When Z3 gives up on a question about facts, nothing is claimed."""

import signal
import threading
import time
from itertools import combinations

import pytest

from staffwork import api
from staffwork.api.files import example_text
from staffwork.model.logic.terms import Range, Symbol, all_of
from staffwork.solvers.backends import z3_facts
from staffwork.solvers.backends.z3_facts import Possibilities, Undecided
from staffwork.solvers.check.legality import check


def pigeons(count):
    """So many in one hole fewer, no two alike: false, and slow to refute."""
    holes = [Symbol(f"pigeon {number}", Range(1, count - 1))() for number in range(count)]
    return all_of(~one.equals(other) for one, other in combinations(holes, 2))


def test_a_hard_question_ends_at_the_limit_and_easy_ones_are_still_answered():
    world = Possibilities()
    with pytest.raises(Undecided):
        world.allow(pigeons(14))
    assert not world.allow(pigeons(3))


def test_ctrl_c_is_heard_inside_z3(monkeypatch):
    monkeypatch.setattr(z3_facts, "EFFORT", 500_000_000)
    world, pressed = Possibilities([pigeons(14)]), []

    def press():
        pressed.append(time.monotonic())
        signal.raise_signal(signal.SIGINT)

    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # A job in the background ignores it.
    threading.Timer(0.3, press).start()
    with pytest.raises(KeyboardInterrupt):
        world.allow()
    signal.signal(signal.SIGINT, before)
    assert time.monotonic() - pressed[0] < 1


def test_check_is_undetermined_but_for_a_fault_that_needs_no_z3(monkeypatch, tmp_path):
    monkeypatch.setattr(z3_facts, "EFFORT", 1)
    path = tmp_path / "t.yaml"
    path.write_text(example_text("missing-facts.yaml"))
    verdict = check(api.load(path)._document.scenario)
    assert (verdict.verdict, verdict.gave_up, verdict.violations) == ("undetermined", True, ())
    assert verdict.needs
    path.write_text(path.read_text().replace("orders:\n", "orders:\n  - {strike: drone, at: Kabul, count: 99}\n"))
    assert api.check(api.load(path)).verdict == "illegal"


def test_the_audit_says_so(monkeypatch):
    monkeypatch.setattr(z3_facts, "EFFORT", 1)
    with pytest.raises(api.InputError, match="Z3 reached its limit"):
        api.audit("enduring-freedom")
    compared = api.compare("enduring-freedom", "default")
    assert compared.same is None and "Z3 reached its limit" in compared.notes[0]
