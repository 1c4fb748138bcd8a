from collections import Counter
from statistics import mean
from zlib import crc32

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from clew.maze import build, read
from clew.maze.bots import ARCHITECTS
from clew.maze.play.challenge import Challenge
from tests.maze.samples import graph


@pytest.mark.parametrize("name", ARCHITECTS)
@given(size=st.integers(2, 30), seed=st.integers(0, 2**64 - 1))
def test_every_architects_maze_is_valid_and_survives_text_and_links(name, size, seed):
    maze = build(size, seed, architect=name)
    assert maze.size == size
    assert maze.start != maze.end
    assert networkx.has_path(graph(maze), maze.start, maze.end)
    assert maze == build(size, seed, architect=name) == read(str(maze))
    assert Challenge.from_link(Challenge(maze).link).maze == maze


@pytest.mark.parametrize("name", ARCHITECTS)
def test_every_architect_builds_the_largest_size(name):
    maze = build(500, 1, architect=name)
    assert Challenge.from_link(Challenge(maze).link).maze.shortest_path()[-1] == maze.end


def test_uniform_picks_evenly_among_all_192_perfect_mazes_of_size_3():
    counts = Counter(build(3, seed, architect="uniform").exits for seed in range(9600))
    assert len(counts) == 192
    assert sum((count - 50) ** 2 / 50 for count in counts.values()) < 260  # χ², at p = 0.001


def test_the_architects_differ_as_they_say():
    graphs = {name: graph(build(30, 1, architect=name)) for name in ARCHITECTS}
    dead_ends = {name: mean(ways == 1 for _, ways in it.degree) for name, it in graphs.items()}
    assert dead_ends["buildfun"] < 0.15 < dead_ends["uniform"] < dead_ends["bushy"]
    assert networkx.is_tree(graphs["bushy"])
    assert len(networkx.cycle_basis(graphs["loops"])) > 30
    assert build(30, 1, architect="sparse").wall_count < 29**2 / 2


PINNED = {
    "ariadne": 1306829757,
    "buildfun": 1119031959,
    "bushy": 2311667745,
    "loops": 732808171,
    "sparse": 1827092983,
    "uniform": 1313407174,
}


@pytest.mark.parametrize("name", PINNED)
def test_a_seed_names_one_maze_for_good(name):
    assert crc32(str(build(20, 7, architect=name)).encode()) == PINNED[name]
