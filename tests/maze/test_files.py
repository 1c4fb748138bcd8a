from itertools import product

import pytest

from clew import InputError
from clew.maze import build, read
from clew.maze.formats.detect import read_noting
from tests.maze.samples import EXAMPLE, graph

SAVED = {
    "crlf": EXAMPLE.replace("\n", "\r\n") + "\r\n",
    "bom": "\ufeff" + EXAMPLE,
    "blank lines": "\n\n" + EXAMPLE.replace("\n", "\n\n"),
    "indented": "    " + EXAMPLE.replace("\n", " \t\n\t"),
    "tabs": EXAMPLE.replace(" ", "\t"),
    "commas": EXAMPLE.replace(" ", ","),
    "brackets": EXAMPLE.replace("4 2", "(4, 2)"),
    "fence": f"```text\n{EXAMPLE}\n```\n",
    "no-break space": EXAMPLE.replace(" ", "\u00a0"),
}
DRAWN = """\
+---+---+---+
|     G | G |
+   +---+   +
|   |       |
+   +   +---+
| S         |
+---+---+---+
"""


@pytest.mark.parametrize("text", SAVED.values(), ids=SAVED)
def test_a_maze_as_people_save_it(text):
    assert str(read(text)) == str(read(text.encode())) == EXAMPLE


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("", "Line 1: expected the size, found the end of the text"),
        (EXAMPLE[:-1], "Line 5: expected the vertical walls, 20 characters.*found 19 characters"),
        ("\n" + EXAMPLE.replace("00001", "000x1", 1), "Line 5: .*found “x” at character 4"),
        (EXAMPLE.replace("4 2", "5 2"), "Line 2: expected the start.*from 0 to 4, found “5 2”"),
        (EXAMPLE + "\nmore", "Line 6: expected nothing after the five lines"),
        ("501\n", "Line 1: expected the size, a whole number from 2 to 500"),
        ("\x1b[2J", r"found “\\x1b\[2J”"),
        (EXAMPLE.encode("utf-16"), "expected UTF-8"),
        ("5\n".encode("utf-8-sig") + b"\xff", "Line 2: expected UTF-8"),
        (EXAMPLE.ljust(1_000_001), "up to 1 MB"),
        (DRAWN.replace("|   |", "|   .", 1), "Line 4: .*unknown walls"),
        (DRAWN.replace("+   +---+   +", "+   +-x-+   +"), "Line 3: .*at character 5"),
        (DRAWN.replace(" G | G", " S | G"), "Line 6: expected one start"),
        (DRAWN[:-14], "Line 7: expected a last row of posts"),
        (DRAWN[28:], "not square: it is 3 wide and 2 high|expected the size"),
        ("0 0 0 0 1 1\n0 1 1 0 0 1\n", "not square: it is 1 wide and 2 high"),
        ("0 0 0 0 1 1\n1 1 1 1 0 0\n", "found none for X = 0, Y = 1"),
        ("0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 0\n1 1 1 1 0 0", "Line 3: .*west wall"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_refusals_say_where_and_why(source, message):
    with pytest.raises(InputError, match=message):
        read(source)


def test_a_file_at_the_limit_is_read():
    assert str(read(EXAMPLE.ljust(1_000_000))) == EXAMPLE


@pytest.mark.parametrize("post", "+o")
def test_a_drawn_maze_ends_at_its_nearest_goal(post):
    maze, note = read_noting(DRAWN.replace("+", post).replace("\n", "\r\n") + "\r\n")
    assert str(maze) == "3\n2 0\n0 1\n010001\n011000"
    assert "2 goals" in note


def test_numbers_and_bytes_count_from_the_bottom_left():
    maze = build(16, 3)
    passages = graph(maze)
    walls = {
        (x, y): [
            not passages.has_edge((15 - y, x), (15 - y - north, x + east))
            for north, east in ((1, 0), (0, 1), (-1, 0), (0, -1))
        ]
        for x, y in product(range(16), repeat=2)
    }
    numbers = "\n".join(" ".join(str(int(v)) for v in (*at, *w)) for at, w in walls.items())
    binary = bytes(sum(wall << bit for bit, wall in enumerate(w)) for w in walls.values())
    for source in (numbers, binary):
        found, note = read_noting(source)
        assert (found.horizontal, found.vertical) == (maze.horizontal, maze.vertical)
        assert found.start == (15, 0)
        assert set(found.end) <= {7, 8}
        assert "no goal" in note
