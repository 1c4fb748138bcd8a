"""Warnings about a maze book. Each names a change that removes it.

A *grade* is a band of difficulty, such as "easy", with the age that it suits and the narrowest cell
that a child of that age can draw in. A maze's *look* is its grid, its outline and any name, and its
*layout* is the arrangement of its cells.
"""

from collections.abc import Sequence

from clew.maze.printing.difficulty import GRADES, grade_of_size
from clew.maze.printing.looks import PLAIN
from clew.maze.printing.options import PER_PAGE
from clew.maze.printing.paging import fit, is_wide_enough, puzzle_pages
from clew.maze.printing.puzzles import BookMaze
from clew.maze.printing.sheets import Sheet


def warnings_about(mazes: Sequence[BookMaze], sheet: Sheet, count: int) -> list[str]:
    """Return the warnings for these mazes on such sheets. `count` is how many were asked for."""
    warnings = [narrow_passages(mazes, sheet)] if too_narrow(mazes, sheet) else []
    if len(mazes) > count:
        warnings.append(
            f"The book has {len(mazes)} mazes instead of {count}, so that the whole name fits at "
            f"this age. Ask for {len(mazes)} mazes or more."
        )
    return warnings


def too_narrow(mazes: Sequence[BookMaze], sheet: Sheet) -> list[tuple[float, BookMaze]]:
    """Return (narrowest passage in mm, maze) for each maze that is too narrow for its grade."""
    pages = puzzle_pages(mazes, sheet)
    placed = ((mazes[number - 1], page.sheet) for page in pages for number in page.numbers)
    return [(fit(*it)[0], it[0]) for it in placed if not is_wide_enough(*it)]


def narrow_passages(mazes: Sequence[BookMaze], sheet: Sheet) -> str:
    """Describe the worst maze, and suggest fewer to a page or, if that is not enough, easier ones."""
    narrow = too_narrow(mazes, sheet)
    width, worst = min(narrow, key=lambda it: it[0] / grade_of_size(it[1].size).narrowest)
    grade, counts = grade_of_size(worst.size), map(int, PER_PAGE.titles)
    if roomy := [it for it in counts if not too_narrow(mazes, sheet._replace(per_page=it))]:
        cure = f"{max(roomy)} to a page"
    else:
        # On a page of its own, every look is wide enough up to these grades.
        easier = GRADES["very-hard" if all(it.look == PLAIN for it in mazes) else "hard"]
        is_crowded = sheet.per_page > 1 and any(it.look == PLAIN or it.look.rows for it in mazes)
        cure = is_crowded * "1 to a page, with " + f"easier mazes: up to {easier.word}"
    return (
        f"Some mazes have passages of {int(10 * width) / 10} mm, which is narrow for a pencil at "
        f"age {grade.age}: they should be at least {grade.narrowest} mm. Try {cure}."
    )
