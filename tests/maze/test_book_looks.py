"""Books of other cells, outlines and names, checked by networkx, by shapely and from their pixels."""

import json
from hashlib import sha256
from itertools import pairwise
from math import log2

import networkx as nx
import numpy as np
import pytest
import shapely
from PIL import ImageDraw
from pypdfium2 import PdfDocument

from clew import InputError, maze
from clew.drawing.pdf import to_pdf
from clew.drawing.shapes import Copy, Drawing
from clew.maze.printing.designed import single_sheet
from clew.maze.printing.difficulty import GRADES, grade_of
from clew.maze.printing.figures import figure_of
from clew.maze.printing.layouts import letters
from clew.maze.printing.layouts.lattices import SQUARES
from clew.maze.printing.layouts.outlines import SHAPES
from clew.maze.printing.layouts.rings import rings
from tests.maze.test_book import text_of

LOOKS = [
    {"grid": "hex"},
    {"grid": "circle"},
    {"word": "Zoë"},
    *({"shape": it} for it in SHAPES),
    {"shape": "cat", "grid": "hex"},
]


@pytest.mark.parametrize("look", LOOKS, ids=lambda it: "-".join(it.values()))
def test_each_maze_has_one_solution_and_they_rise_by_the_manuals_measure(look):
    puzzles = maze.book(4, sizes="easy..hard", **look).puzzles
    for steps, difficulty, it in puzzles:
        graph = nx.Graph(it.passages)
        way = nx.shortest_path(graph, it.start, it.end)
        assert nx.is_tree(graph) and len(graph) == len(it.layout.tiles) and steps == len(way) - 1
        astray = graph.subgraph(set(graph) - set(way))
        turns = [[cell for cell in graph[fork] if cell in astray] for fork in way[:-1]]
        depths = [1 + max(nx.shortest_path_length(astray, c).values()) for t in turns for c in t]
        assert difficulty == round(log2((steps + 2 * sum(map(bool, turns)) + sum(depths)) / 8), 1)
    assert all(a.difficulty <= b.difficulty for a, b in pairwise(puzzles))
    assert grade_of(puzzles[0].difficulty) == GRADES["medium" if "word" in look else "easy"]
    assert grade_of(puzzles[-1].difficulty) == GRADES["hard"]


@pytest.mark.parametrize("look", LOOKS[:4], ids=lambda it: "-".join(it.values()))
def test_the_printed_walls_are_the_maze(look):
    """A straight line between the middles of two neighbours meets ink unless there is a passage."""
    [(_, _, it)] = maze.book(1, sizes="9", **look).puzzles
    figure, tiles = figure_of(it, "maze"), it.layout.tiles
    box = figure.box.grown(figure.pitch)
    page = PdfDocument(to_pdf(Drawing("", box, [Copy(figure.walls)])))[0]
    picture = (
        page.render(600 / page.get_width()).to_pil().convert("L").point(lambda v: 255 * (v > 128))
    )

    def pixel(x, y):
        return round((x - box.left) * 600 / box.width), round((y - box.top) * 600 / box.width)

    for (cell, other), side in it.layout.inner_walls.items():
        middle = shapely.LineString(side).interpolate(0.5, normalized=True)
        assert (picture.getpixel(pixel(middle.x, middle.y)) > 0) == ((cell, other) in it.passages)
    ImageDraw.floodfill(picture, (0, 0), 128)
    assert all(picture.getpixel(pixel(*tile.centre)) == 128 for tile in tiles)
    lines = [list(line.parts) for path in figure.walls.shapes for line in path.outlines]
    strokes = shapely.MultiLineString(lines)
    gaps = [side for side in it.layout.border if not strokes.covers(shapely.LineString(side))]
    assert len(gaps) == (1 if look.get("grid") == "circle" else 2)


@pytest.mark.parametrize("size", [4, 9, 25, 60])
def test_rings_cells_stay_about_as_wide_as_they_are_deep(size):
    layout = rings(size)
    assert layout.tiles[layout.ends[0]].centre == (0, 0)
    for tile in layout.tiles[1:]:
        lengths = [shapely.LineString(side).length for side in tile.sides]
        *outer, spoke, _, inner = lengths
        assert 0.7 < (sum(outer) + inner) / 2 / spoke < 1.8


def test_every_letter_is_joined_to_its_neighbours():
    alphabet = "".join(it for it in letters.thick_glyphs() if it.isalnum())
    for first in range(0, len(alphabet), 7):
        word = alphabet[first : first + 7]
        layout = letters.spelled(word, 1)
        assert nx.is_connected(nx.Graph(dict(enumerate(layout.neighbours)))), word


@pytest.mark.parametrize("name", ["Mia", "O’Brien Jr", "Ýrr-Ылы", "Mª-José"])
def test_the_way_passes_through_each_letter_in_turn(name):
    [(_, _, it)] = maze.book(1, sizes="7", word=name).puzzles
    parts = letters.set_word(name, letters.COARSEST).letters
    owner = {SQUARES.centre(cell): at for at, part in enumerate(parts) for cell in part}
    way = nx.shortest_path(nx.Graph(it.passages), it.start, it.end)
    met = [owner[centre] for cell in way if (centre := it.layout.tiles[cell].centre) in owner]
    assert met == sorted(met) and len(set(met)) == len(parts) >= sum(map(str.isalpha, name))


def test_a_layout_that_runs_out_of_mazes_is_refused(monkeypatch):
    """Four cells in a square have four trees, each with two starts and two ends."""
    monkeypatch.setattr("clew.maze.printing.puzzles.layout_of", lambda *_: SQUARES.block(2))
    with pytest.raises(InputError, match="size 4 there are too few cells") as refusal:
        maze.book(17, sizes="4", grid="hex")
    assert refusal.value.field == "count"


def test_the_letter_with_the_fewest_cells_fills_the_longest_book():
    assert len({it.maze for it in maze.book(200, sizes="4", word="i").puzzles}) == 200
    with pytest.raises(InputError, match="it has no letter"):
        maze.book(200, sizes="4", word="\u02bc")


def test_accents_and_dots_are_kept():
    assert [len(letters.set_word(it, 64).marks) for it in ("Zoe", "Zoë", "Émili")] == [0, 2, 3]


def test_a_cover_stars_and_a_page_on_its_side():
    book = maze.book(2, age="7..9", word="Alexander", per_page=1, title="Mine", cover=True)
    cover, first, _, *key = PdfDocument(book.pdf())
    assert text_of(cover) == "Mine This book belongs to"
    assert text_of(first) == "Mine Name Maze 1 2"
    assert cover.get_width() < cover.get_height() == first.get_width()
    assert f"Hard, {book.puzzles[0].difficulty}" in text_of(key[0])


def test_a_solution_is_not_drawn_like_a_wall():
    def greys(solution):
        sheet = single_sheet(maze.build(5, 1), solution=solution)
        return (np.array(PdfDocument(to_pdf(sheet))[0].render().to_pil().convert("L")) == 153).sum()

    assert greys(True) > 1000 > greys(False)


def test_the_command_gives_each_mazes_graph_and_a_seed_keeps_it(clew):
    def mazes(*options):
        return json.loads(clew("maze", "book", "--json", "--count", 9, *options).out)["mazes"]

    for it in mazes("--age", "5"):
        square = maze.read(it["maze"])
        way = nx.shortest_path(nx.Graph(it["passages"]), it["start"], it["end"])
        assert [divmod(cell, square.size) for cell in way] == square.shortest_path()
    others = [
        *mazes("--shape", "mix", "--word", "Mia"),
        *mazes("--grid", "circle"),
        *mazes("--grid", "hex"),
    ]
    assert not any("maze" in it for it in others)
    assert sha256(json.dumps(others).encode()).hexdigest()[:16] == "8753e6745b278601"
    assert "it is empty" in clew("maze", "book", "--json", "--word", "", status=2).err
