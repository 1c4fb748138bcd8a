from itertools import islice
from random import Random

import networkx
import pytest

from clew.maze.bots import build, solve, walk
from clew.maze.game import Game
from clew.maze.grid import index, open_field
from clew.maze.rules import shortest
from clew.maze.solvers.theseus.chart import Chart
from clew.maze.solvers.theseus.distances import Distances
from clew.maze.solvers.theseus.fog import Fog


@pytest.mark.parametrize("solver", ["theseus", "pytheas"])
@pytest.mark.parametrize("size", [*range(2, 13), 21, 30, 60])
def test_a_champion_walks_daedaluss_mazes_at_par(size, solver):
    for seed in range(3):
        maze = build(size, seed, architect="daedalus")
        assert solve(maze, solver=solver).steps == shortest(maze)


@pytest.mark.parametrize("seed", range(10))
def test_the_fog_knows_its_distances_as_it_lifts(seed):
    size, chance = 8, Random(seed)
    grid = networkx.grid_2d_graph(size, size)
    end, *cells = chance.sample(list(grid), 40)
    fog = Fog(size, open_field(size), index(end, size))
    distances = Distances(size, fog)
    for lifted in cells:
        grid.remove_node(lifted)
        fog.lift([index(lifted, size)])
        distances.forget_paths_through([index(lifted, size)])
        truth = networkx.shortest_path_length(grid, end)
        assert {divmod(cell, size) for cell, it in enumerate(fog.joined) if it} == truth.keys()
        for cell in chance.choices(list(truth), k=4):
            limit = chance.randrange(3 * size)
            found = distances.steps_from(index(cell, size), limit)
            assert min(found, limit + 1) == min(truth[cell], limit + 1)


@pytest.mark.parametrize("architect", ["loops", "sparse", "uniform"])
def test_a_chart_that_was_kept_agrees_with_a_fresh_one(architect):
    game = Game(build(10, 1, architect=architect))
    kept = Chart(game.view)
    for cell in solve(game.maze, solver="theseus").cells[1:]:
        game.step(cell)
        kept.update()
        fresh = Chart(game.view)
        assert (kept.seen, kept.fog.joined) == (fresh.seen, fresh.fog.joined)


@pytest.mark.parametrize("architect", ["ariadne", "sparse"])
def test_his_first_steps_do_not_search_the_whole_maze(architect, monkeypatch):
    game, looked_at, beside = Game(build(120, 1, architect=architect)), [], Fog.beside
    monkeypatch.setattr(Fog, "beside", lambda fog, it: looked_at.append(it) or beside(fog, it))
    for cell in islice(walk("theseus", game.view, 1), 20):
        game.step(cell)
    assert len(looked_at) < 120**2 / 2
