"""Our `dataclass` beside the standard one."""

import dataclasses
from itertools import product

import pytest

from staffwork.model.dataclass import dataclass


def instances(decorate):
    @decorate
    class Empty:
        pass

    @decorate
    class One(Empty):
        first: int

        def __repr__(self):
            return "its own"

    @decorate
    class Several(One):
        uncompared: int = dataclasses.field(default=0, compare=False)
        unhashed: list = dataclasses.field(default_factory=list, hash=False)
        unshown: int = dataclasses.field(default=0, repr=False)

    plain = Several(first=1)
    changes = [{}, {"first": 2}, {"uncompared": 2}, {"unhashed": [2]}, {"unshown": 2}]
    return [Empty(), Empty(), One(first=1), One(first=1), plain, *(dataclasses.replace(plain, **c) for c in changes)]


def behaviour(made):
    hashes = [one.__hash__ and hash(one) for one in made]
    return (
        [one == other for one, other in product(made, [*made, 1])],
        [one and one == other for one, other in product(hashes, repeat=2)],
        [repr(one).partition(" at 0x")[0] for one in made],
        [(dataclasses.asdict(one), one.__match_args__) for one in made],
    )


@pytest.mark.parametrize("values", list(product([False, True], repeat=4)))
def test_it_compares_hashes_and_prints_as_the_standard_one_does(values):
    options = dict(zip(["frozen", "eq", "repr", "kw_only"], values, strict=True))
    assert behaviour(instances(dataclass(**options))) == behaviour(instances(dataclasses.dataclass(**options)))
