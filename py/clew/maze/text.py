"""The challenge's text: five lines for a maze, and seven for a solver's view of one."""

import re
from collections.abc import Iterator

from clew.errors import InputError, quoted
from clew.maze.fog import View
from clew.maze.grid import DOWN, LEFT, RIGHT, UP, Cell, exits_from, index, walls_from
from clew.maze.lines import Line
from clew.maze.rules import SIZE, Maze, written

PARTS = (
    "the size",
    "the start",
    "the end",
    "the horizontal walls",
    "the vertical walls",
    "the solver's cell",
    "the solver's choices",
)
CELL = re.compile(r"[(\[]?\s{0,9}([0-9]{1,9})(?:\s{0,9},\s{0,9}|\s+)([0-9]{1,9})\s{0,9}[)\]]?")


def read_maze(lines: list[Line]) -> Maze:
    maze = Maze(*read_five(lines, "01"))
    if len(lines) > 5:
        raise lines[5].refusal("nothing after the five lines", quoted(lines[5].text))
    return maze


def read_five(lines: list[Line], marks: str) -> tuple[int, Cell, Cell, str, str]:
    size = read_size(part(lines, 0))
    start, end = (read_cell(part(lines, at), PARTS[at], size) for at in (1, 2))
    horizontal, vertical = (read_walls(part(lines, at), PARTS[at], size, marks) for at in (3, 4))
    return size, start, end, horizontal, vertical


def part(lines: list[Line], at: int) -> Line:
    if at >= len(lines):
        following = Line(lines[-1].number + 1 if lines else 1, "")
        raise following.refusal(PARTS[at], "the end of the text")
    return lines[at]


def read_size(line: Line) -> int:
    try:
        return SIZE.read(line.text)
    except InputError:
        raise line.refusal(f"the size, {SIZE.range}", quoted(line.text)) from None


def cell_in(text: str) -> Cell | None:
    """The cell that this text is: `4 2`, `4,2` or `(4, 2)`."""
    found = CELL.fullmatch(text.strip())
    return (int(found[1]), int(found[2])) if found else None


def read_cell(line: Line, name: str, size: int) -> Cell:
    cell = cell_in(line.text)
    if cell is None or max(cell) >= size:
        raise line.refusal(f"{name}, as a row and a column from 0 to {size - 1}", quoted(line.text))
    return cell


def read_walls(line: Line, name: str, size: int, marks: str) -> str:
    expected = f"{name}, {size * (size - 1):,} characters, each {' or '.join(marks)}"
    if stray := re.search(f"[^{marks}]", line.text):
        raise line.refusal(expected, f"{quoted(stray[0])} at character {stray.start() + 1:,}")
    if len(line.text) != size * (size - 1):
        raise line.refusal(expected, f"{len(line.text):,} characters")
    return line.text


def write_view(view: View) -> str:
    """The seven lines, as the challenge's kit writes them: with no final newline."""
    at_worst, at_best = walls_from(view.open, view.size), walls_from(view.possible, view.size)
    return "\n".join(
        (
            str(view.size),
            written(view.start),
            written(view.end),
            *map(fogged, at_worst, at_best),
            written(view.position),
            ",".join(map(written, view.choices)),
        )
    )


def commentary(view: View) -> Iterator[str]:
    """`write_view` after each step of a game, for less: only four walls can have come into sight."""
    size = view.size
    five = bytearray(write_view(view).rsplit("\n", 2)[0].encode())
    vertical = five.rindex(b"\n") + 1
    horizontal = vertical - 1 - size * (size - 1)
    while True:
        row, column = view.position
        exits = view.open[index(view.position, size)]
        below, right = horizontal + row * size + column, vertical + row * (size - 1) + column
        for side, at, inner in (
            (DOWN, below, row < size - 1),
            (UP, below - size, row > 0),
            (RIGHT, right, column < size - 1),
            (LEFT, right - 1, column > 0),
        ):
            if inner:
                five[at] = ord("0" if exits & side else "1")
        yield f"{five.decode()}\n{row} {column}\n{','.join(map(written, view.choices))}"


def fogged(at_worst: str, at_best: str) -> str:
    """Walls, with ? wherever the worst case and the best differ."""
    # Character by character, "0" + "0", "1" + "0" and "1" + "1" add up to the codes of `, a and b.
    total = int.from_bytes(at_worst.encode()) + int.from_bytes(at_best.encode())
    return total.to_bytes(len(at_best)).translate(bytes.maketrans(b"`ab", b"0?1")).decode()


def read_view(lines: list[Line]) -> View:
    size, start, end, horizontal, vertical = read_five(lines, "01?")
    view = View(size, start, end)
    view.open = bytearray(exits_from(horizontal, vertical, size, passable="0"))
    view.possible = bytearray(exits_from(horizontal, vertical, size, passable="0?"))
    position = read_cell(part(lines, 5), PARTS[5], size)
    view.stand(position, view.open[index(position, size)])
    listed = part(lines, 6)
    choices = {read_cell(listed._replace(text=c), "a choice", size) for c in listed.text.split(",")}
    if choices != set(view.choices):
        expected = "the choices that the walls leave, " + ",".join(map(written, view.choices))
        raise listed.refusal(expected, quoted(listed.text))
    return view
