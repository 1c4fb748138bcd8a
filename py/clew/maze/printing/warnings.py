"""Warnings about a maze book, each with advice: cells too narrow for a pencil, or too hard a name.

A "name" is a word whose thick letters a maze fills.
"""

from collections.abc import Sequence

from clew.maze.printing.difficulty import GRADES, Grade, grade_of, grade_of_size
from clew.maze.printing.looks import is_large_enough, layout_of
from clew.maze.printing.options import PER_PAGE
from clew.maze.printing.puzzles import BookMaze
from clew.maze.printing.sheets import Sheet


def warnings_about(mazes: Sequence[BookMaze], sheet: Sheet) -> list[str]:
    """Return the warnings for these mazes, when they are printed on such sheets."""
    return [it for it in (narrow_cells(mazes, sheet), hard_name(mazes)) if it]


def intended_grade(maze: BookMaze) -> Grade:
    """Return the grade to judge a maze's cells by: the one asked for, unless a name is harder."""
    asked, measured = grade_of_size(maze.size), grade_of(maze.difficulty)
    return measured if maze.look.word and measured.age > asked.age else asked


def too_narrow(mazes: Sequence[BookMaze], sheet: Sheet) -> list[tuple[float, BookMaze]]:
    """Return (cell width in mm, maze) for each maze whose cells are too narrow for its grade."""
    found = []
    for first in range(0, len(mazes), sheet.per_page):
        together = mazes[first : first + sheet.per_page]
        turned = sheet.turned_for([it.maze.layout for it in together])
        found += [(turned.cell_width(it.maze.layout), it) for it in together]
    return [(width, it) for width, it in found if width < intended_grade(it).narrowest]


def narrow_cells(mazes: Sequence[BookMaze], sheet: Sheet) -> str:
    """Return the warning about narrow cells, or "" if there is no need for one."""
    if not (narrow := too_narrow(mazes, sheet)):
        return ""
    width, worst = min(narrow, key=lambda it: it[0] / intended_grade(it[1]).narrowest)
    grade, counts = intended_grade(worst), map(int, PER_PAGE.titles)
    roomy = [it for it in counts if not too_narrow(mazes, sheet._replace(per_page=it))]
    cures = [f"{max(roomy)} to a page"] if roomy else []
    cures += ["a shorter name"] if worst.look.word else easier(mazes, sheet)
    return (
        f"Some mazes have cells of {int(10 * width) / 10} mm, which is narrow for a pencil at age "
        f"{grade.age}: they should be at least {grade.narrowest} mm."
        + (f" Try {', or '.join(cures)}." if cures else "")
    )


def easier(mazes: Sequence[BookMaze], sheet: Sheet) -> list[str]:
    """Suggest the hardest grade that still has room, if any. A mix has too many layouts to try."""
    (look, *others), fitting = {it.look for it in mazes}, []
    for grade in () if others else GRADES.values():
        sizes = range(grade.smallest, grade.largest + 1)
        layouts = (layout_of(look, size) for size in sizes[-2:] if is_large_enough(look, size))
        if any(sheet.cell_width(it) < grade.narrowest for it in layouts):
            break
        if is_large_enough(look, grade.smallest):
            fitting = [f"easier mazes: up to {grade.word}"]
    return fitting


def hard_name(mazes: Sequence[BookMaze]) -> str:
    """Return a warning if the name's mazes are harder than was asked for, or else "".

    If the book opens with the name, it is compared with the easiest grade, and otherwise with the
    hardest.
    """
    named = [it for it in mazes if it.look.word]
    asked = grade_of_size((min if mazes[0].look.word else max)(it.size for it in mazes))
    if not named or (easiest := grade_of(named[0].difficulty)).age <= asked.age:
        return ""
    return (
        f"The way goes through every letter, so this name is {easiest.word} at least, "
        f"for age {easiest.age} and up. Fewer letters are easier."
    )
