"""What may disappoint in a book, and what would cure it."""

from collections.abc import Sequence

from clew.maze.printing.difficulty import GRADES, Grade, grade_of, grade_of_size
from clew.maze.printing.looks import layout_of, suits
from clew.maze.printing.options import PER_PAGE
from clew.maze.printing.puzzles import Made
from clew.maze.printing.sheets import Sheet


def cautions(mazes: Sequence[Made], sheet: Sheet) -> list[str]:
    return [it for it in (narrow_cells(mazes, sheet), hard_name(mazes)) if it]


def meant_for(maze: Made) -> Grade:
    """A name may make it harder than was asked, and `hard_name` says so."""
    asked, measured = grade_of_size(maze.size), grade_of(maze.difficulty)
    return measured if maze.look.word and measured.age > asked.age else asked


def too_narrow(mazes: Sequence[Made], sheet: Sheet) -> list[tuple[float, Made]]:
    """Each with the width of its cells."""
    found = []
    for first in range(0, len(mazes), sheet.per_page):
        together = mazes[first : first + sheet.per_page]
        turned = sheet.turned_for([it.maze.layout for it in together])
        found += [(turned.cell_width(it.maze.layout), it) for it in together]
    return [(width, it) for width, it in found if width < meant_for(it).narrowest]


def narrow_cells(mazes: Sequence[Made], sheet: Sheet) -> str:
    if not (narrow := too_narrow(mazes, sheet)):
        return ""
    width, worst = min(narrow, key=lambda it: it[0] / meant_for(it[1]).narrowest)
    grade, counts = meant_for(worst), map(int, PER_PAGE.titles)
    roomy = [it for it in counts if not too_narrow(mazes, sheet._replace(per_page=it))]
    cures = [f"{max(roomy)} to a page"] if roomy else []
    cures += ["a shorter name"] if worst.look.word else easier(mazes, sheet)
    return (
        f"Some mazes have cells of {int(10 * width) / 10} mm, which is narrow for a pencil at age "
        f"{grade.age}: it wants {grade.narrowest} mm."
        + (f" Try {', or '.join(cures)}." if cures else "")
    )


def easier(mazes: Sequence[Made], sheet: Sheet) -> list[str]:
    """The hardest grade up to which there is room. A mix has too many layouts to try."""
    (look, *others), fitting = {it.look for it in mazes}, []
    for grade in () if others else GRADES.values():
        sizes = range(grade.smallest, grade.largest + 1)
        layouts = (layout_of(look, size) for size in sizes[-2:] if suits(look, size))
        if any(sheet.cell_width(it) < grade.narrowest for it in layouts):
            break
        if suits(look, grade.smallest):
            fitting = [f"easier mazes: up to {grade.word}"]
    return fitting


def hard_name(mazes: Sequence[Made]) -> str:
    """If it is harder than the hardest that was asked for, or leaves the book no easy beginning."""
    named = [it for it in mazes if it.look.word]
    asked = grade_of_size((min if mazes[0].look.word else max)(it.size for it in mazes))
    if not named or (easiest := grade_of(named[0].difficulty)).age <= asked.age:
        return ""
    return (
        f"The way goes through every letter, so this name is {easiest.word} at least, "
        f"for age {easiest.age} and up. Fewer letters are easier."
    )
