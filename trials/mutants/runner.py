"""Run tests against mutants, each in a forked child of the one process that has collected the tests."""

import gc
import os
import signal
import sys
from collections import defaultdict
from contextlib import contextmanager
from functools import cache
from itertools import chain, zip_longest

import pytest
from _pytest.runner import runtestprotocol

from staffwork import api

_ENDLESS = 10
"""A test that takes so many CPU-seconds under a mutant has failed."""
_CACHING = (
    "staffwork.model.logic",
    "staffwork.model.rulebook",
    "staffwork.model.engine",
    "staffwork.model.chance",
    "staffwork.model.enduring_freedom.battle",
    "staffwork.solvers",
)


def with_tests(arguments, work):
    """Collect the tests, and hand them to `work` in place of pytest's own loop."""

    class Plugin:
        def pytest_runtestloop(self, session):
            if not session.testsfailed:
                work(session.items)
                gc.unfreeze()
                gc.collect()
            return True

    quiet = ["-qq", "--assert=plain", "--tb=no", "-s", "-p", "no:cacheprovider"]
    if pytest.main([*quiet, *arguments], plugins=[Plugin()]):
        sys.exit("The tests could not be run.")


def passes(test):
    return not any(report.failed for report in runtestprotocol(test, log=False))


def screened(tests, screen):
    """Run the tests unmutated, and give for each mutant those that could notice it."""
    found = defaultdict(list)
    for test in tests:
        with screen.watching(test) as noticed:
            sound = passes(test)
        if not sound:
            print(f"Left out, since it fails with no mutant: {test.nodeid}", file=sys.stderr)
        for mutant in noticed if sound else ():
            found[mutant].append(test)
        gc.freeze()
    return found


def varied(tests):
    """One case of each test function, then a second of each, and so on."""
    by_function = defaultdict(list)
    for test in tests:
        by_function[test.path, test.originalname].append(test)
    return [test for test in chain(*zip_longest(*by_function.values())) if test]


def killer(mutant, tests):
    """The first of the tests that fails under the mutant, and passes in a child with none."""
    while test := _first_failure(mutant.apply, tests):
        if _is_sound(test):
            return test.nodeid
        tests = tests[tests.index(test) + 1 :]
    return None


@cache
def _is_sound(test):
    if _first_failure(lambda: None, [test]):
        print(f"Left out, since it fails when run again: {test.nodeid}", file=sys.stderr)
        return False
    return True


def _first_failure(mutate, tests):
    if not tests:
        return None
    reading, writing = os.pipe()
    if not (child := os.fork()):
        status = 1
        try:
            gc.disable()
            mutate()
            forget()
            for test in tests:
                os.write(writing, b".")
                signal.setitimer(signal.ITIMER_VIRTUAL, _ENDLESS)
                if not passes(test):
                    break
            else:
                status = 0
        finally:
            os._exit(status)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        begun = len(pipe.read())
    failed = os.waitpid(child, 0)[1]
    if not begun:
        raise RuntimeError(f"A mutant could not be made: {mutate}")
    return tests[begun - 1] if failed else None


@contextmanager
def loading_once():
    """Children find each scenario already read, which is a third of the work of most tests."""
    load, known = api.load, {}

    def remembered(source, *arguments, **keywords):
        if arguments or keywords or not isinstance(source, dict):
            return load(source, *arguments, **keywords)
        if (key := repr(source)) not in known:
            known[key] = load(source)
        return known[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(api, "load", remembered)
        yield


def forget():
    """Empty the caches, which would hide a mutant."""
    for name, module in list(sys.modules.items()):
        for one in vars(module).values() if name.startswith(_CACHING) else ():
            if hasattr(one, "cache_clear"):
                one.cache_clear()
