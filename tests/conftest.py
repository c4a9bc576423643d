import gc

import pytest
from hypothesis import settings

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")
# As the program does. At the usual pace, garbage collection takes a good part of the tests' time.
gc.set_threshold(200_000, 20, 20)


def pytest_collection_finish():
    """What has been imported lasts the whole run, so the garbage collector need not look at it again."""
    gc.freeze()


def pytest_sessionfinish():
    """Nor need it sweep the games' caches on the way out, as pytest and Python would do several times over."""
    gc.freeze()


@pytest.fixture
def no_reasons(monkeypatch):
    """For a test that asks whether there is a plan, and not which rules are in the way or what comes nearest.

    Those two plan again for each rule, which is most of the cost of an impossible plan. The proof is made in full.
    """
    monkeypatch.setattr("staffwork.solvers.explain.conflicts._Blocks.find", lambda self: ([], "none"))
    monkeypatch.setattr("staffwork.solvers.explain.explained_plan.nearest", lambda models, solver: None)
