from collections import Counter
from math import inf
from statistics import mean

import pytest

from clew.maze.bots import DEFAULT_FIELD, SOLVERS, build, solve
from clew.maze.dice import Dice
from clew.maze.game import Game
from clew.maze.grid import DOWN, LEFT, LEFT_RIGHT, RIGHT, UP, UP_DOWN, index, open_field, set_wall
from clew.maze.rules import from_exits
from clew.maze.solvers import pytheas
from clew.maze.solvers.pytheas.forecast import Forecast
from clew.maze.solvers.pytheas.habits import Habits
from clew.maze.solvers.theseus.chart import Chart


def binary_tree(seed, sides, size=16):
    """Each cell opens one of two sides."""
    exits, dice, field = bytearray(size**2), Dice(seed), open_field(size)
    for cell in range(size**2):
        if choices := [side for side in sides if field[cell] & side]:
            set_wall(exits, size, cell, dice.pick(choices), built=False)
    start, end = dice.shuffled(range(size**2))[:2]
    return from_exits(exits, size, start, end)


def before_the_end(maze):
    return Game(maze, solve(maze, solver="pytheas").moves[:-1])


def test_he_plays_only_when_named():
    assert "pytheas" in SOLVERS.keys() - DEFAULT_FIELD["solver"]


@pytest.mark.parametrize("sides", [(UP, LEFT), (UP, RIGHT), (DOWN, LEFT), (DOWN, RIGHT)])
def test_he_learns_which_way_a_maze_branches_and_profits_by_it(sides):
    mazes = [it for seed in range(100) if (it := binary_tree(seed, sides)).distance >= 12]
    habits = Habits(Chart(max(map(before_the_end, mazes[:5]), key=lambda it: it.steps).view))
    assert {side for side in (UP, DOWN, LEFT, RIGHT) if habits.never_branches(side)} == set(sides)
    his, floods = (
        mean(solve(it, solver=name).solver_score for it in mazes) for name in ("pytheas", "flood")
    )
    assert his > 1.15 * floods


def test_the_chance_of_a_wall_follows_the_walls_that_he_has_passed():
    maze = build(10, 1, architect="uniform")
    view = before_the_end(maze).view
    explored = [it for it in range(100) if 0 != view.open[it] == view.possible[it]]
    sides, walls = Counter(), Counter()
    for row, column in (divmod(cell, 10) for cell in explored):
        for other in (column - 1, column + 1):
            if 0 <= other < 10:
                sides[row] += 1
                walls[row] += (row, other) not in maze.neighbours((row, column))
    usual = (walls.total() + 4) / (sides.total() + 8)
    expected = [(walls[row] + 6 * usual) / (sides[row] + 6) for row in range(10)]
    habits = Habits(Chart(view))
    assert [habits.wall_chance(LEFT_RIGHT, row) for row in range(10)] == pytest.approx(expected)
    assert [habits.wall_chance(UP_DOWN, row) for row in range(10)] != pytest.approx(expected)


@pytest.mark.parametrize("architect", ["buildfun", "loops", "sparse", "uniform"])
def test_what_he_has_learnt_follows_from_the_view_and_no_search_is_cut_too_short(architect):
    game = Game(build(10, 2, architect=architect))
    kept = Habits(Chart(game.view))
    for cell in solve(game.maze, solver="pytheas").cells[1:-2]:
        game.step(cell)
        kept.chart.update()
        kept.learn([kept.chart.here, *kept.chart.neighbours(kept.chart.here)])
        fresh = Forecast(Habits(Chart(game.view)))
        costs = {it: fresh.cost(it, walk, inf) for it, walk in pytheas.leads_in_reach(fresh)}
        if costs:
            assert pytheas.best_lead(Forecast(kept)) == min(costs, key=costs.get)


def test_his_thoughts_give_the_best_opening_a_nought():
    maze = build(12, 3, architect="bushy")
    moves = solve(maze, solver="pytheas").moves
    view = Game(maze, moves[: len(moves) // 2]).view
    marks = pytheas.thoughts(view)
    numbers = {it.cell: int(it.text) for it in marks if it.text}
    assert len(numbers) > 1
    assert numbers[pytheas.best_lead(Forecast(Habits(Chart(view))))] == min(numbers.values()) == 0
    assert not {it.cell for it in marks if it.colour} & {index(maze.end, 12), *numbers}
