"""The course's hints, followed to the letter, whatever they leave to the pupil."""

from itertools import permutations
from math import dist
from random import Random
from xml.etree import ElementTree

import networkx
import pytest

from clew.arena.course import LESSONS, worked_score
from clew.maze import Game, Maze, solve
from clew.maze.grid import DOWN, LEFT, RIGHT, UP
from clew.maze.picture import CELL
from clew.maze.rules import manhattan
from publish.hint_pictures import PICTURES

ORDERS = list(permutations([(DOWN, 1, 0), (UP, -1, 0), (RIGHT, 0, 1), (LEFT, 0, -1)]))


def search(view, order, avoided=()):
    """Each cell's steps from the end, in the order in which the cells are reached."""
    numbers, cells, size, possible = {view.end: 0}, [view.end], view.size, view.possible
    for cell in cells:
        row, column = cell
        exits = possible[row * size + column]
        for side, down, right in order:
            near = row + down, column + right
            if exits & side and near not in numbers and near not in avoided:
                numbers[near] = numbers[cell] + 1
                cells.append(near)
    return numbers


def planner(view, order):
    while True:
        numbers = search(view, order)
        yield min(view.choices, key=numbers.get)


def pruner(view, order, distance, ties_by_search=False):
    stood_on, way_back = set(), []
    while True:
        stood_on.add(view.position)
        choices = [it for it in view.choices if it not in stood_on]
        reached = search(view, order, stood_on) if choices else {}
        first, second = (reached, choices) if ties_by_search else (choices, reached)
        if useful := [it for it in first if it in second]:
            way_back.append(view.position)
            yield min(useful, key=lambda cell: distance(cell, view.end))
        else:
            yield way_back.pop()


def passes(name, bot, *options):
    lesson = LESSONS[name]
    for brief in lesson.specs:
        game = Game(lesson.maze(*brief))
        moves = bot(game.view, *options)
        while not game.over:
            game.step(next(moves))
        if lesson.judge(game):
            return False
    return True


def test_the_plan_passes_for_every_order_of_directions():
    assert all(passes("plan", planner, order) for order in ORDERS)


def test_a_planner_does_not_pass_the_next_lesson_however_it_breaks_ties():
    def by_search(view, order):
        while True:
            yield next(it for it in search(view, order) if it in view.choices)

    def by_chance(view, dice):
        while True:
            numbers = search(view, ORDERS[0])
            yield min(view.choices, key=lambda it: (numbers[it], dice.random()))

    assert not passes("beat-solvefun", planner, ORDERS[0])
    assert not any(passes("beat-solvefun", by_search, order) for order in ORDERS)
    assert not any(passes("beat-solvefun", by_chance, Random(seed)) for seed in range(20))


def test_solvefun_is_beaten_for_every_order_of_directions_if_ties_go_as_the_hint_says():
    assert "first in view.choices" in LESSONS["beat-solvefun"].hint
    assert all(passes("beat-solvefun", pruner, order, manhattan) for order in ORDERS)
    assert passes("beat-solvefun", pruner, ORDERS[-1], dist)
    assert not all(passes("beat-solvefun", pruner, order, dist, True) for order in ORDERS[::-1])


def test_the_pictured_numbers_are_steps_from_the_end():
    grid = networkx.grid_2d_graph(4, 4)
    grid.remove_edges_from([((1, 2), (2, 2)), ((1, 3), (2, 3))])
    steps = networkx.shortest_path_length(grid, (0, 2))
    labels = {cell: str(count) for cell, count in steps.items()} | {(0, 2): "E", (2, 2): "S"}
    texts = ElementTree.fromstring(PICTURES["plan"][-1]["svg"]).findall(".//{*}text")
    assert {tuple(float(it.get(at)) // CELL for at in "yx"): it.text for it in texts} == labels


@pytest.mark.parametrize(
    ("start", "walls", "working"),
    [
        ((2, 2), "100000", "1.000: 4 steps divided by 4, the distance from start to end, "),
        ((1, 0), "110000", "2.500: 5 steps divided by 2 walls"),
    ],
)
def test_a_score_is_told_with_what_it_was_divided_by(start, walls, working):
    game = solve(Maze(3, start, (0, 0), walls, "000000"), solver="flood")
    assert worked_score(game).startswith(working)
