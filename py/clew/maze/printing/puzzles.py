"""Generates the mazes of a book, each with one solution, in order of difficulty.

It carves random mazes, measures the routes between their possible starts and ends (see
`difficulty.py`), and keeps those whose effort suits the size that was asked for.

*Effort* estimates the work of finding a route by eye, and a *grade* is a band of difficulty, such
as "Easy". A maze's *look* is its kind of cell, with any outline or letters that it fills. Its
*size* is the number of cells across a plain square maze that is equally hard. A `Layout` is its
cells before carving, and `linked` lists the cells that each one opens to.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from math import pow
from typing import NamedTuple

from clew.maze.dice import Dice
from clew.maze.printing.difficulty import Route, difficulty, grade_of, grade_of_size, routes_from
from clew.maze.printing.layouts.layout import Layout
from clew.maze.printing.looks import PLAIN, Look, layout_of
from clew.maze.printing.paper_maze import WINDING, PaperMaze, carve
from clew.maze.printing.planning import Planned

STARTS_TRIED = 3
"""How many of a maze's possible starting cells are measured."""
MOST_WINDING, NEAR_ENOUGH = 0.92, 0.08
"""The winding used when mazes come out too easy, and the mismatch that ends the search."""
CELL_BUDGET, MOST_ATTEMPTS = 2500, 24
"""Limits on the search for one maze: the cells carved in all, and the number of attempts."""
MOST_REPEATS, MOST_REPEATS_IN_LETTERS = 100, 5
"""After this many duplicates in a row, a layout is assumed to have no new mazes left."""


class BookMaze(NamedTuple):
    """A generated maze, with its measurements and what was asked of it."""

    maze: PaperMaze
    steps: int
    difficulty: float
    look: Look
    size: int
    """The size that was asked for, which decides the age that it should suit."""
    part_of: str = ""
    """The whole name, if the maze is only some of its letters."""


def typical_steps(size: int) -> float:
    """Return the typical length of a solution. The constants are fitted to plain square mazes."""
    return 1.25 * pow(size, 1.32)


def typical_effort(steps: float) -> float:
    """Return the typical effort for a solution of this length, fitted in the same way."""
    return 1.45 * pow(steps, 1.25)


@lru_cache(maxsize=1)
def puzzles(planned: tuple[Planned, ...], seed: int) -> tuple[BookMaze, ...]:
    """Return a maze for each that is planned, with no repeats unless a layout runs out of mazes.

    The parts of a name keep their places, so that they spell it. The rest are sorted by difficulty.
    """
    dice, chosen, seen = Dice(seed), [], set()
    for look, size, _ in planned:
        found = plain_mazes(size, dice) if look == PLAIN else closest_mazes(look, size, dice)
        tries = islice(found, MOST_REPEATS_IN_LETTERS if look.rows else MOST_REPEATS)
        # Take the first maze that is new, or accept a repeat if the tries run out.
        entry = next((it for it in tries if it.maze not in seen), None) or next(found)
        chosen.append(entry)
        seen.add(entry.maze)
    # Sort the mazes that are not part of a name, and deal them back into the positions they had.
    pairs = list(zip(chosen, planned, strict=True))
    free = (entry for entry, it in pairs if not it.part_of)
    in_order = iter(sorted(free, key=lambda it: (it.difficulty, it.steps)))
    return tuple(
        entry._replace(part_of=it.part_of) if it.part_of else next(in_order) for entry, it in pairs
    )


def routes_in(
    layout: Layout, linked: list[list[int]], dice: Dice
) -> Iterator[tuple[int, dict[int, Route]]]:
    """Yield a few random starts, each with its route to every possible end."""
    for start in dice.shuffled(list(layout.starts))[:STARTS_TRIED]:
        yield start, routes_from(linked, start, list(layout.ends))


def plain_mazes(size: int, dice: Dice) -> Iterator[BookMaze]:
    """Yield plain square mazes without end.

    Only those of typical difficulty for their length are kept, so that both rise through a book.
    """
    layout = layout_of(PLAIN, size)
    while True:
        linked = carve(layout, dice)
        for start, routes in routes_in(layout, linked, dice):
            if ends := [end for end, route in routes.items() if is_typical(route, size)]:
                end = min(ends, key=lambda it: abs(routes[it].steps - typical_steps(size)))
                maze = PaperMaze.of(linked, start, end, layout)
                yield BookMaze(maze, routes[end].steps, difficulty(routes[end].effort), PLAIN, size)
                break


def is_typical(route: Route, size: int) -> bool:
    """Whether a route's difficulty is typical of its length, and in the right grade for the size."""
    found = difficulty(route.effort)
    grade = grade_of(found)
    fits_length = found == difficulty(typical_effort(route.steps))
    return fits_length and route.steps > size and grade.smallest <= size <= grade.largest


def closest_mazes(look: Look, size: int, dice: Dice) -> Iterator[BookMaze]:
    """Yield mazes of any look without end. Each is the closest of a few to a plain maze's effort."""
    layout, wanted = layout_of(look, size), typical_effort(typical_steps(size))

    def mismatch(route: Route) -> float:
        """Return the relative error in effort, plus a large penalty for the wrong grade."""
        is_of_grade = grade_of(difficulty(route.effort)) == grade_of_size(size)
        return abs(route.effort / wanted - 1) + (0 if is_of_grade else 0.5)

    def carve_routes(winding: float) -> list[tuple[Route, list[list[int]], int, int]]:
        """Carve one maze, and return (route, passages, start, end) for each route through it."""
        linked = carve(layout, dice, winding)
        tried = routes_in(layout, linked, dice)
        return [
            (route, linked, start, end) for start, routes in tried for end, route in routes.items()
        ]

    while True:
        # Carve until some route is near enough, or the budget is spent. More winding gives longer
        # corridors and so more effort, which helps when every route so far is too easy.
        found = carve_routes(WINDING)
        for _ in range(max(1, min(MOST_ATTEMPTS, CELL_BUDGET // len(layout.tiles)))):
            if min(mismatch(route) for route, *_ in found) < NEAR_ENOUGH:
                break
            is_too_easy = all(route.effort < wanted for route, *_ in found)
            found += carve_routes(MOST_WINDING if is_too_easy else WINDING)
        route, linked, start, end = min(found, key=lambda it: mismatch(it[0]))
        maze = PaperMaze.of(linked, start, end, layout)
        yield BookMaze(maze, route.steps, difficulty(route.effort), look, size)
