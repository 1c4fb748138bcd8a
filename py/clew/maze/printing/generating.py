"""Generates one maze of a book, by carving random mazes until a route through one is hard enough.

A maze's *size* is the number of cells across a plain square maze that is equally hard. A route's
*effort* is its steps plus a cost for its wrong turns (see `difficulty.py`). Size sets the target:

    size 12  ->  33 steps  ->  an effort of 116  ->  difficulty 3.9  ->  the grade "Medium"

There are two searches:

    typical_route   for plain squares, waits for a route whose length matches its difficulty, so
                    that both rise through a book. Such routes are common, so it needs no limit.
    closest_route   for any other *look* (hexagons, rings, a shape or a name), which may never reach
                    the target, takes the best of a few tries.
"""

from collections.abc import Iterator
from itertools import chain
from math import pow
from typing import NamedTuple

from clew.maze.dice import Dice
from clew.maze.printing import looks, paper_maze
from clew.maze.printing.difficulty import Route, difficulty, grade_of, grade_of_size, routes_from
from clew.maze.printing.layouts.layout import Layout

STARTS_TRIED = 3
USUAL_WINDING, MORE_WINDING = 0.75, 0.92
"""The chance of continuing a corridor instead of branching. Longer ones make a maze harder."""
NEAR_ENOUGH, WRONG_GRADE = 0.08, 0.5
"""The relative error in effort that ends a search, and what is added to it for the wrong grade."""
CELL_BUDGET, MOST_RETRIES = 2500, 24
"""Limits on a search: the cells carved in all its retries, and their number."""


class BookMaze(NamedTuple):
    """A generated maze, with its measurements and what was asked of it."""

    maze: paper_maze.PaperMaze
    steps: int
    difficulty: float
    look: looks.Look
    size: int
    """The size that was asked for, which decides the age to suit. `difficulty` is what came out."""
    whole_name: str = ""
    """The name, if the maze is only some of its letters."""


def generate(look: looks.Look, size: int, dice: Dice, *, is_puzzle: bool = True) -> BookMaze:
    """Return a random maze of this look and size. The cover's maze is not a puzzle."""
    layout = looks.layout_of(look, size)
    find_route = typical_route if look == looks.PLAIN and is_puzzle else closest_route
    route = find_route(layout, size, dice)
    pairs = sorted((a, b) for a, others in enumerate(route.linked) for b in others if a < b)
    maze = paper_maze.PaperMaze(tuple(pairs), route.start, route.end, route.linked, layout)
    return BookMaze(maze, route.steps, difficulty(route.effort), look, size)


def typical_steps(size: int) -> float:
    """Return the typical length of a solution. The constants are fitted to plain square mazes."""
    return 1.25 * pow(size, 1.32)


def typical_effort(steps: float) -> float:
    """Return the typical effort for a solution of this length, fitted in the same way."""
    return 1.45 * pow(steps, 1.25)


def random_routes(layout: Layout, dice: Dice, winding: float) -> Iterator[list[Route]]:
    """Carve one maze. For each of a few random starts, yield the routes to every possible end."""
    linked = paper_maze.carve(layout, dice, winding)
    for start in dice.shuffled(layout.starts)[:STARTS_TRIED]:
        yield routes_from(linked, start, layout.ends)


def typical_route(layout: Layout, size: int, dice: Dice) -> Route:
    """Carve mazes until one has typical routes, and return the one nearest to the target length."""
    while True:
        for routes in random_routes(layout, dice, USUAL_WINDING):
            if typical := [route for route in routes if is_typical(route, size)]:
                return min(typical, key=lambda route: abs(route.steps - typical_steps(size)))


def is_typical(route: Route, size: int) -> bool:
    """Whether a route's difficulty, to one decimal place, is usual for its length and its size."""
    suits_length = difficulty(route.effort) == difficulty(typical_effort(route.steps))
    # A route of `size` steps or fewer runs almost straight from the top to the bottom.
    return suits_length and route.steps > size and is_right_grade(route, size)


def is_right_grade(route: Route, size: int) -> bool:
    return grade_of(difficulty(route.effort)) == grade_of_size(size)


def closest_route(layout: Layout, size: int, dice: Dice) -> Route:
    """Carve a few mazes, and return the route whose effort is closest to a plain maze's."""
    target = typical_effort(typical_steps(size))

    def error(route: Route) -> float:
        return abs(route.effort / target - 1) + (0 if is_right_grade(route, size) else WRONG_GRADE)

    routes = [*chain(*random_routes(layout, dice, USUAL_WINDING))]
    for _ in range(max(1, min(MOST_RETRIES, CELL_BUDGET // len(layout.tiles)))):
        if min(map(error, routes)) < NEAR_ENOUGH:
            break
        too_easy = all(route.effort < target for route in routes)
        routes += chain(*random_routes(layout, dice, MORE_WINDING if too_easy else USUAL_WINDING))
    return min(routes, key=error)
