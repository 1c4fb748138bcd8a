"""Books are checked by networkx, and by reading and solving their printed pages."""

import json
import re
import shlex
from hashlib import sha256
from itertools import pairwise
from math import log2

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw
from pypdfium2 import PdfDocument

from clew import InputError, maze
from clew.drawing.pdf import to_pdf
from clew.maze.printing.designed import single_sheet


def graph_of(it):
    graph = nx.grid_2d_graph(it.size, it.size)
    for (row, column), (down, across) in list(graph.edges):
        walls, width = (it.horizontal, it.size) if down > row else (it.vertical, it.size - 1)
        if walls[row * width + column] == "1":
            graph.remove_edge((row, column), (down, across))
    return graph


def text_of(page):
    return " ".join(page.get_textpage().get_text_range().split())


@settings(max_examples=15)
@given(st.integers(1, 12), st.integers(4, 12), st.integers(0, 8), st.integers(0, 2**64 - 1))
def test_each_maze_has_one_solution_and_the_difficulty_that_the_manual_gives(
    count, low, more, seed
):
    puzzles = maze.book(count, sizes=f"{low}..{low + more}", seed=seed).puzzles
    assert len(puzzles) == count
    for steps, difficulty, it in puzzles:
        graph = graph_of(it)
        way = nx.shortest_path(graph, it.start, it.end)
        assert nx.is_tree(graph) and steps == len(way) - 1
        assert (it.start[0], it.end[0]) == (0, it.size - 1) and low <= it.size <= low + more
        astray = graph.subgraph(set(graph) - set(way))
        turns = [[cell for cell in graph[fork] if cell in astray] for fork in way[:-1]]
        depths = [1 + max(nx.shortest_path_length(astray, c).values()) for t in turns for c in t]
        assert difficulty == round(log2((steps + 2 * sum(map(bool, turns)) + sum(depths)) / 8), 1)


@pytest.mark.parametrize(("count", "sizes"), [(200, "4"), (60, "11"), (40, "4..60")])
def test_no_maze_is_easier_or_shorter_than_the_one_before_or_comes_twice(count, sizes):
    puzzles = maze.book(count, sizes=sizes).puzzles
    assert all(a.steps <= b.steps and a.difficulty <= b.difficulty for a, b in pairwise(puzzles))
    assert len({it.maze for it in puzzles}) == count
    assert puzzles[0].difficulty < puzzles[-1].difficulty


def test_a_seed_gives_the_same_mazes_in_every_release():
    mazes = "".join(str(it.maze) for it in maze.book(20, sizes="4..60", seed=7).puzzles)
    assert sha256(mazes.encode()).hexdigest()[:16] == "3b99ee959d05970e"
    for grid, released in (("hex", "430f18efe23d69c3"), ("circle", "b7c7ac073125a659")):
        puzzles = maze.book(9, sizes="4..40", grid=grid, seed=3).puzzles
        graphs = json.dumps([(it.passages, it.start, it.end) for _, _, it in puzzles])
        assert sha256(graphs.encode()).hexdigest()[:16] == released


@pytest.mark.parametrize(
    ("page", "per_page", "points", "pages"),
    [
        ("A4", 1, (595, 842), 16),
        ("letter", 2, (612, 792), 10),
        ("a4", 4, (595, 842), 6),
        ("letter", 6, (612, 792), 6),
    ],
)
def test_the_pages_are_numbered_black_and_inside_the_margins(page, per_page, points, pages):
    title = "Zażółć gęślą jaźń: Λαβύρινθοι (1) \\ " + "W" * 10 * per_page
    book = maze.book(13, sizes="4..9", page=page, per_page=per_page, title=title)
    sheets = list(PdfDocument(book.pdf()))
    texts = [text_of(it) for it in sheets]
    assert len(sheets) == book.pages == pages
    assert {tuple(map(round, it.get_size())) for it in sheets} == {points}
    assert all(it.startswith(title) for it in texts)
    for part, word in ((texts[:-2], "Name"), (texts[-2:], "Answers")):
        assert all(word in it for it in part)
        assert [int(it.split()[0]) for it in " ".join(part).split("Maze ")[1:]] == [*range(1, 14)]
    for sheet in (sheets[0], sheets[-2]):
        pixels = np.array(sheet.render().to_pil().convert("RGB"))
        assert (pixels == pixels[..., :1]).all()
        assert (pixels < 255).sum() == (pixels[28:-28, 28:-28] < 255).sum() > 0


def test_on_paper_a_maze_has_just_two_openings_and_a_pencil_can_get_through():
    book = maze.book(1, sizes="6", per_page=1)
    [(_, _, it)] = book.puzzles
    picture = (
        PdfDocument(book.pdf())[0]
        .render(0.5)
        .to_pil()
        .convert("L")
        .point(lambda v: 255 * (v > 200))
    )
    ink = np.array(picture) == 0
    columns = np.flatnonzero(ink.mean(axis=0) > 0.5)
    rows = np.flatnonzero(ink[:, columns[-1] - 1])[-(columns[-1] - columns[0]) :]
    inside = picture.crop((columns[0], rows[0], columns[-1] + 1, rows[-1] + 1))
    middles = [round((at + 0.3) * inside.width / 6) for at in range(6)]
    ImageDraw.floodfill(inside, (middles[it.start[1]], middles[0]), 128)
    wet = np.array(inside) == 128
    assert wet[np.ix_(middles, middles)].all() and not wet[:, [0, -1]].any()
    assert [[*np.flatnonzero(wet[row, middles])] for row in (0, -1)] == [[it.start[1]], [it.end[1]]]


def test_a_designed_maze_is_marked_where_it_cannot_be_opened():
    def letters(start, end):
        drawn = single_sheet(maze.Maze(3, start, end, "0" * 6, "0" * 6), solution=False)
        return text_of(PdfDocument(to_pdf(drawn))[0]).partition("Name")[2].split()

    assert letters((1, 0), (1, 1)) == ["E"]
    assert letters((1, 1), (0, 2)) == ["S"]
    assert letters((0, 0), (0, 1)) == []


def test_a_warning_of_narrow_cells_names_what_would_do():
    [warning] = maze.book(1, sizes="40", per_page=4).warnings
    assert "Try 1 to a page." in warning
    [warning] = maze.book(1, sizes="60", per_page=2).warnings
    assert "Try 1 to a page, with easier mazes: up to Very hard." in warning
    assert maze.book(1, sizes="25", per_page=4).warnings == []
    assert maze.book(1, sizes="26", per_page=4).warnings != []
    assert maze.book(1, sizes="40", per_page=1).warnings == maze.book().warnings == []


def test_larger_answers_get_more_room():
    assert [maze.book(6, sizes=it, per_page=6).pages for it in ("25", "40", "41")] == [3, 3, 4]


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        ({"title": "Maze 🦄"}, "no “🦄”, but “Maze” would do"),
        ({"word": "Li 李"}, r"no “李”\.$"),
        ({"word": " "}, "it is empty"),
        ({"word": "-"}, "it has no letter"),
        ({"word": "Mia 🦄"}, "no “🦄”, but “Mia” would do"),
        ({"word": "W" * 21}, "up to 20 .*: it has 21 characters"),
        ({"shape": "cat", "grid": "circle"}, "Choose square or hex"),
        ({"age": "2..5"}, "years from 3"),
        ({"age": 5, "sizes": "9"}, "not both"),
        ({"age": 5, "sizes": "easy..hard"}, "not both"),
        ({"title": "a" * 101}, "far too long"),
        ({"sizes": "30..6"}, "easier one comes first"),
        ({"sizes": "3..9"}, "“3” is neither"),
        ({"sizes": "6..tricky"}, "“tricky” is neither"),
        ({"count": 201}, "201 is too large"),
        ({"per_page": 3}, "one of 1, 2, 4, 6"),
        ({"page": "a3"}, "one of a4, letter"),
    ],
)
def test_refusals(choice, cause):
    with pytest.raises(InputError, match=cause):
        maze.book(**choice)


def test_the_command(clew, tmp_path):
    options = shlex.split("maze book --count 3 --sizes 6-9 --page Letter --per-page 4 --seed 5")
    printed = json.loads(clew(*options, "--title", "Z\u0307 ", "-o", "b.pdf", "--json").out)
    book = maze.book(3, sizes="6..9", page="letter", per_page=4, seed=5, title="Ż")
    assert (tmp_path / "b.pdf").read_bytes() == book.pdf()
    assert [(it["maze"], it["difficulty"]) for it in printed["mazes"]] == [
        (str(it.maze), it.difficulty) for it in book.puzzles
    ]
    assert "-o mazes.pdf" in clew(*options, status=2).err
    assert "must end in .pdf" in clew(*options, "-o", "b.txt", status=2).err
    assert "this book has 3" in clew(*options, "-o", "b.svg", status=2).err
    both = shlex.split("maze book --age 4 --sizes easy..hard --json")
    assert "not both" in clew(*both, status=2).err
    assert json.loads(clew(*options, "--no-answers", "--json").out)["pages"] == 1


def test_one_maze_is_saved_as_a_picture_at_its_printed_size(clew, tmp_path):
    options = shlex.split("maze book --count 1 --sizes 6 --json -o")
    [facts] = json.loads(clew(*options, "a.png").out)["mazes"]
    clew(*options, "a.svg")
    svg = (tmp_path / "a.svg").read_bytes()
    assert svg == maze.book(1, sizes="6").svg() and b"<text" not in svg
    picture = Image.open(tmp_path / "a.png")
    left, *_, right = np.flatnonzero((np.array(picture.convert("L")) < 128).any(axis=0))
    millimetres = (right - left) / picture.info["dpi"][0] * 25.4
    assert millimetres / 6 == pytest.approx(facts["corridor"], rel=0.02)
    with pytest.raises(InputError, match="2 is too large"):
        maze.book(1).svg(2)


@pytest.mark.parametrize("cover", [False, True])
@pytest.mark.parametrize("count", [1, 2])
def test_no_answer_is_on_the_back_of_a_maze_and_all_pages_are_upright(count, cover):
    book = maze.book(count, sizes="20", word="Alexander", per_page=1, cover=cover)
    pages = list(PdfDocument(book.pdf()))
    assert {tuple(map(round, it.get_size())) for it in pages} == {(595, 842)}
    assert ["Answers" in text_of(it) for it in pages].index(True) in (2, 4)


@pytest.mark.parametrize(("story", "seekers"), [("mouse", 1), ("mix", 4)])
def test_a_story_has_a_line_for_each_maze_and_varies(story, seekers):
    pages = PdfDocument(maze.book(4, age=4, story=story, answers=False).pdf())
    lines = re.findall(r"Help the (\w+) find the (\w+)", " ".join(map(text_of, pages)))
    assert lines[0] == ("mouse", "cheese")
    assert [len(set(it)) for it in zip(*lines, strict=True)] == [seekers, 4]
