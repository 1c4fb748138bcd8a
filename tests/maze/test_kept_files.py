"""Maze files as people keep them: each habit alone, and together with the others."""

import re
from base64 import b64encode
from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clew import InputError
from clew.bridge.calls import designer
from clew.maze import Maze, build, read, render, sketch
from clew.maze.formats.detect import read_noting
from tests.maze.samples import EXAMPLE, graph

MAZE = read(EXAMPLE)
COMPASS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
C_ARRAY = "const unsigned char maze[] = {\n  0x0E, 0x0A, 0x09,\n  14, 10, 9, 12, 10, 9,\n};\n"


def drawn(maze=MAZE, post="+", width=3, marks="SG", gaps=()):
    """A gap is a pair of cells, of which one is outside."""
    passages, span = graph(maze), range(maze.size)
    passages.add_edges_from(gaps)
    letters = {maze.start: marks[0], maze.end: marks[1]}

    def posts(r):
        walls = (" " if passages.has_edge((r - 1, c), (r, c)) else "-" for c in span)
        return post + "".join(wall * width + post for wall in walls)

    def side(r, c):
        return " " if passages.has_edge((r, c - 1), (r, c)) else "|"

    def cells(r):
        inside = (letters.get((r, c), " ").center(width) + side(r, c + 1) for c in span)
        return side(r, 0) + "".join(inside)

    return "".join(f"{posts(r)}\n{cells(r)}\n" for r in span) + posts(maze.size) + "\n"


def table(maze, columns="XYNESW"):
    passages = graph(maze)
    for x, y in product(range(maze.size), repeat=2):
        r, c = maze.size - 1 - y, x
        row = {"X": x, "Y": y}
        for name, (down, across) in COMPASS.items():
            row[name] = int(not passages.has_edge((r, c), (r + down, c + across)))
        yield [row[name] for name in columns]


def numbers(columns="XYNESW", separator=" "):
    return "".join(separator.join(map(str, row)) + "\n" for row in table(MAZE, columns))


def edited(text, number, change):
    lines = text.split("\n")
    lines[number - 1] = change(lines[number - 1])
    return "\n".join(lines)


BINARY = bytes(n + 2 * e + 4 * s + 8 * w for n, e, s, w in table(build(16, 3), "NESW"))
BORDER = [
    gap
    for i in range(5)
    for gap in (((-1, i), (0, i)), ((4, i), (5, i)), ((i, -1), (i, 0)), ((i, 4), (i, 5)))
]
HABITS = {
    "trimmed": lambda text: re.sub(" +\n", "\n", text),
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "indented": lambda text: re.sub("(?m)^(?=.)", "\t  ", text),
    "pasted": str.strip,
    "fenced": lambda text: f"```\n{text}\n```",
    "titled": lambda text: f"Old maze no. 2 | 5 x 5\n-----\n{text}\nDrawn by O. Ono",
    "non-breaking": lambda text: text.replace(" ", "\u00a0"),
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
}


@given(
    st.sampled_from("+oO"),
    st.integers(1, 5),
    st.sampled_from(["SG", "sg", "SE", "se"]),
    st.sets(st.sampled_from(BORDER)),
    st.sets(st.sampled_from(list(HABITS))),
)
def test_a_drawing_in_any_hand(post, width, marks, gaps, habits):
    text = drawn(MAZE, post, width, marks, gaps)
    for name, habit in HABITS.items():
        text = habit(text) if name in habits else text
    maze, note = read_noting(text.encode())
    assert maze == MAZE
    assert ("border is open" in note) == bool(gaps)


@pytest.mark.parametrize("gap", BORDER, ids=str)
def test_an_entrance_is_closed_and_its_line_is_named(gap):
    maze, note = read_noting(HABITS["trimmed"](drawn(gaps=[gap])))
    assert maze == MAZE
    assert f"open in line {gap[0][0] + gap[1][0] + 2}." in note


def test_a_row_that_is_open_from_side_to_side_is_a_blank_line():
    text = "+--+--+--+\n|s       |\n+--+--+  +\n\n+  +--+--+\n|       g|\n+--+--+--+"
    assert read(text) == Maze(3, (0, 0), (2, 2), "110011", "000000")


@pytest.mark.parametrize("separator", [" ", "\t", ",", ", ", ";", "\u00a0"])
@pytest.mark.parametrize(
    ("header", "columns"),
    [
        ("", "XYNESW"),
        ("5", "XYNESW"),
        ("5 5", "XYNESW"),
        ("Final\n# X Y N E S W", "XYNESW"),
        ("x y north south east west", "XYNSEW"),
        ("wall_left wall_top wall_right wall_bottom y x", "WNESYX"),
    ],
)
def test_numbers_under_any_header(header, columns, separator):
    text = header.replace(" ", separator) + "\n" + numbers(columns, separator) + separator * 5
    assert read(text) == read(numbers())


def test_five_lines_under_a_title():
    assert read(f"My maze\n\n{EXAMPLE}") == MAZE


@pytest.mark.parametrize("end", [b"\n", b"\r\n", b"\n\n"])
def test_bytes_with_a_final_newline(end):
    assert read(BINARY + end) == read(BINARY)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("Title\n\n" + edited(drawn(), 1, lambda it: "+-x" + it[3:]), "Line 3: .*“\\+-x-”"),
        (edited(drawn(), 11, lambda it: "x" + it[1:]), "Line 11: expected a post"),
        (edited(drawn(), 1, lambda it: it[:-4]), "Line 1: expected 21 characters.*found 17"),
        (edited(drawn(), 4, lambda it: it.replace(" " * 7, "\t")), r"Line 4: .*\\t"),
        (edited(drawn(), 4, lambda it: it + "   |"), "Line 4: expected 21 characters"),
        (re.sub(r"\|.*\n", "", drawn(), count=1), "Line 2: expected “\\|”"),
        (drawn(marks="EG"), "Line 10: .*G and E"),
        (drawn(marks="sS"), "Line 10: expected one start"),
        ("row,col,N,E,S,W\n" + numbers(), "Line 1: expected the columns X, Y"),
        ("X Y N E S W\n" + edited(numbers(), 1, lambda it: it[:-2]), "Line 2: expected X, Y"),
        (edited(numbers(separator=","), 3, lambda it: it.replace(",", ",,", 1)), "Line 3: "),
        ("Title\n" + EXAMPLE.replace("4 2", "9 2"), "Line 3: expected the start"),
        ("five" + EXAMPLE[1:], "Line 1: expected the size"),
        ("x,y,n,e,s,w\n", "Line 2: expected X, Y.*the end of the text"),
        ("x,y,n,e,s,w,note\n0,0,0,0,1,1,start", "Line 2: expected X, Y"),
        ("+-+\n| |\n" * 501, "Line 1002: expected at most 500 rows"),
        (BINARY[:200], "256 bytes.*found 200"),
        (BINARY * 4, "256 bytes.*found 1,024"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_doubtful_file_is_told_the_cause_and_the_line(source, message):
    with pytest.raises(InputError, match=message):
        read(source)


@pytest.mark.parametrize(
    "source",
    [
        C_ARRAY,
        "#####\n#S G#\n#####",
        "11111\n10001\n11111",
        "x,y\n0,0\n0,1\n1,1\n1,2\n2,2",
        '{"size": 5}',
        sketch(MAZE),
        render(MAZE),
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    ],
    ids=range(8),
)
def test_another_format_is_told_ours(source):
    with pytest.raises(InputError, match=r"no format that we know.*five lines.*256 bytes"):
        read(source)


def test_the_command_and_the_designer_read_alike(clew):
    text = HABITS["titled"](drawn(MAZE, "O", 2, "se", BORDER[:3]))
    shown = clew("maze", "show", "-", stdin=text.encode())
    assert shown.out == sketch(MAZE) + "\n"
    for draft in (designer.from_text(text), designer.from_file(b64encode(text.encode()).decode())):
        assert (draft["maze"], draft["note"]) == (EXAMPLE, shown.err.strip())
    assert "no format" in clew("maze", "check", "-", stdin=C_ARRAY.encode(), status=2).err


@given(
    st.sampled_from([drawn(), drawn(width=1, gaps=BORDER), "x y n e s w\n" + numbers()]),
    st.integers(0, 250),
    st.integers(0, 30),
    st.text("+oO-|SGE.01,\t\n ", max_size=4),
)
def test_any_edit_is_read_or_refused(text, at, cut, added):
    with suppress(InputError):
        read(text[:at] + added + text[at + cut :])
