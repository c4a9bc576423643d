import random
from itertools import combinations

import networkx as nx
import pytest

from staffwork.model.hexes import Grid, is_hex

HEXES = [f"{x:02}{y:02}" for x in range(1, 12) for y in range(1, 12)]
BOTH_WAYS = pytest.mark.parametrize("grid", [Grid(), Grid(even_columns_lower=False)])


def test_bandar_abbas_is_two_hexes_that_touch():
    assert "2606" in Grid().neighbours("2507")
    assert "2606" not in Grid(even_columns_lower=False).neighbours("2507")


def test_what_is_a_hex():
    assert [name for name in ("0101", "0001", "0100", "101", "\u0660\u0661" * 2, "01010") if is_hex(name)] == ["0101"]


@BOTH_WAYS
def test_distance_is_the_shortest_walk(grid):
    walks = nx.from_dict_of_lists({name: grid.neighbours(name) for name in HEXES})
    for start in ("0101", "0605", "0706"):
        steps = nx.single_source_shortest_path_length(walks, start)
        assert all(grid.distance(start, name) == steps[name] for name in HEXES)


@BOTH_WAYS
@pytest.mark.parametrize("span", range(7))
def test_clusters_hold_just_the_pairs_within_their_span(grid, span):
    some = sorted(random.Random(span).sample(HEXES, 60))
    together = {pair for cluster in grid.clusters(some, span) for pair in combinations(sorted(cluster), 2)}
    assert together == {pair for pair in combinations(some, 2) if grid.distance(*pair) <= span}
