from itertools import combinations, pairwise

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from follows.methods.alignment import UNALIGNED, align


def total(grid, links, gap):
    corners = [(-1, -1), *links, grid.shape]
    runs = sum((b[0] - a[0] > 1) + (b[1] - a[1] > 1) for a, b in pairwise(corners))
    return sum(float(grid[link]) for link in links) - gap * runs


def every_path(height, width):
    for size in range(min(height, width) + 1):
        for rows in combinations(range(height), size):
            for columns in combinations(range(width), size):
                yield list(zip(rows, columns, strict=True))


def partners_of(grids, gap):
    heights, widths = np.array([grid.shape for grid in grids]).T
    padded = np.full((len(grids), heights.max(), widths.max()), 0.9, np.float32)
    for place, grid in zip(padded, grids, strict=True):
        place[: len(grid), : grid.shape[1]] = grid
    return align(padded, heights, widths, gap).partners


def path(partners):
    return [(row, column) for row, column in enumerate(partners.tolist()) if column != UNALIGNED]


@given(st.integers(0, 2**16), st.sampled_from([0, 0.1, 0.25, 1]), st.booleans())
def test_finds_the_best_path_alone_or_in_a_batch(seed, gap, many_ties):
    random = np.random.default_rng(seed)
    grids = [random.uniform(-0.5, 1, (random.integers(1, 5), random.integers(1, 6))) for _ in range(6)]
    if many_ties:
        grids = [np.rint(grid * 4) / 4 for grid in grids]
    together = partners_of(grids, gap)
    for pair, grid in enumerate(grids):
        height, width = grid.shape
        links = path(together[pair])
        assert links in list(every_path(height, width))
        assert (
            total(grid, links, gap)
            > max(total(grid, other, gap) for other in every_path(height, width)) - 1e-5
        )
        assert links == path(partners_of([grid], gap)[0])


def test_the_gap_cost_steers_the_path():
    grid = [np.array([[1, 0, 0, 0], [0, 0.5, 0.55, 0]])]
    assert path(partners_of(grid, 0)[0]) == [(0, 0), (1, 2)]
    assert path(partners_of(grid, 0.1)[0]) == [(0, 0), (1, 1)]
