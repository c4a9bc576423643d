"""Seeded scenarios of a few sizes."""

import random

from helpers.naive import positions
from staffwork.scenarios.load import load_data

TINY = {"zones": 3, "ground": 2, "air": 1, "allies": 1, "goals": 3}
SMALL = {"zones": 6, "ground": 8, "air": 2, "allies": 3, "goals": 5}


def scenario(seed, size, orders=False, **changes):
    """Every third has house rules."""
    rng = random.Random(seed)
    made = positions.position(rng, **size | changes)
    if seed % 3 == 0:
        made["house_rules"] = positions.house_rules(rng)
    if orders:
        made["orders"] = positions.orders(rng, made)
    return made


def read(data):
    return load_data(data).scenario
