"""Books of other cells, outlines and names, checked by networkx and by shapely."""

import json
import re
from itertools import pairwise
from math import dist, log2
from random import Random

import networkx as nx
import numpy as np
import pytest
import shapely
from pypdfium2 import PdfDocument

from clew import maze
from clew.drawing.paths import parse_path
from clew.drawing.pdf import to_pdf
from clew.maze.dice import Dice
from clew.maze.printing.designed import single_sheet
from clew.maze.printing.difficulty import GRADES, grade_of
from clew.maze.printing.figures import figure_of
from clew.maze.printing.generating import generate
from clew.maze.printing.layouts.glyphs import PUNCTUATION, thick_glyphs
from clew.maze.printing.layouts.lattices import SQUARES
from clew.maze.printing.layouts.letters import spelled
from clew.maze.printing.layouts.outlines import SHAPES
from clew.maze.printing.layouts.rings import rings
from clew.maze.printing.layouts.typesetting import set_rows
from clew.maze.printing.looks import PLAIN, Look, cached_layout
from clew.maze.printing.names import fitted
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
    assert grade_of(puzzles[0].difficulty) == GRADES["easy"]
    assert grade_of(puzzles[-1].difficulty) == GRADES["hard"]


def check_with_a_pencil(it):
    """The printed walls leave one way, and a disc as wide as the narrowest passage gets through each."""
    lines = (line for path in figure_of(it, "maze").walls.shapes for line in path.outlines)
    printed = shapely.MultiLineString(
        [line.parts for line in lines if line not in it.layout.details]
    )
    doors = [door for door in (it.layout.starts[it.start], it.layout.ends[it.end]) if door]
    walls = shapely.union_all([printed, *map(shapely.LineString, doors)]).buffer(0.01, quad_segs=1)
    centres = shapely.points([tile.centre for tile in it.layout.tiles])
    areas = shapely.get_parts(walls.envelope.difference(walls))
    [floor] = areas[shapely.contains(areas, centres[0])]
    assert floor.contains(centres).all() and not floor.interiors
    # Where the disc's centre can go. It need not reach the tip of a dead end, as in a v.
    blocked = printed.buffer(0.495 * it.layout.narrowest)
    reach = max(shapely.get_parts(floor.buffer(0.1) - blocked), key=lambda part: part.area)
    sides = [*doors, *map(it.layout.gates.get, it.passages)]
    assert (
        reach.distance([shapely.LineString(side) for side in sides]).max() < 0.02 * it.layout.pitch
    )


@pytest.mark.parametrize("look", LOOKS, ids=lambda it: "-".join(it.values()))
def test_the_printed_walls_make_one_way_that_is_as_wide_as_is_said(look):
    for entry in maze.book(3, sizes="4..13", **look).contents.mazes:
        if entry.look != PLAIN:
            check_with_a_pencil(entry.maze)


@pytest.mark.parametrize("shape", SHAPES)
def test_the_outer_wall_is_the_true_outline_even_in_the_easiest_maze(shape):
    def normalised(polygon):
        left, top, right, _ = polygon.bounds
        return shapely.transform(polygon.exterior, lambda at: (at - (left, top)) / (right - left))

    [(_, _, it)] = maze.book(1, sizes="4", shape=shape).puzzles
    printed = shapely.build_area(shapely.MultiLineString(it.layout.border))
    true = shapely.Polygon(parse_path(SHAPES[shape].outline)[0].parts)
    assert normalised(printed).hausdorff_distance(normalised(true)) < 0.03


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_every_shape_is_wide_enough_at_the_top_of_each_grade_up_to_hard(grid):
    for size, width in {"6": 10, "10": 7, "16": 5, "25": 3.5}.items():
        book = maze.book(
            8, sizes=size, grid=grid, shape="mix", page="letter", story="bee", per_page=6
        )
        assert min(it["corridor"] for it in book.contents.facts()) >= width


@pytest.mark.parametrize("size", [4, 9, 25, 60])
def test_rings_cells_stay_about_as_wide_as_they_are_deep(size):
    layout = rings(size)
    assert layout.tiles[0].centre == (0, 0)
    for tile in layout.tiles[1:]:
        assert all(0.5 < dist(it[0], it[-1]) / layout.pitch < 1.8 for it in tile.gates.values())


def test_letters_of_every_alphabet_are_joined_into_one_maze():
    dice, alphabet = Random(5), [it for it in thick_glyphs() if it not in PUNCTUATION]
    for name in ["Ξы-Çª", "O’Bŉ Î", *("".join(dice.sample(alphabet, 6)) for _ in range(6))]:
        for entry in maze.book(1, age=9, word=name).contents.mazes:
            check_with_a_pencil(entry.maze)


@pytest.mark.parametrize("name", ["Mia", "O’Brien Jr", "Ýrr-Ылы"])
def test_the_way_passes_through_each_letter_in_turn(name):
    [entry] = maze.book(1, age=12, word=name).contents.mazes
    rows = set_rows(entry.look.rows, entry.look.cell_width)
    bodies = [body for row in rows for body in row.lettering.bodies]
    way = nx.shortest_path(nx.Graph(entry.maze.passages), entry.maze.start, entry.maze.end)
    points = shapely.points([entry.maze.layout.tiles[it].centre for it in way])
    inside = np.array([shapely.Polygon(it.parts).contains(points) for it in bodies])
    met = [*np.nonzero(inside.T)[1]]
    assert met == sorted(met) and len(set(met)) == len(bodies) >= sum(map(str.isalpha, name))


@pytest.mark.parametrize(
    ("name", "age", "choices"),
    [
        ("Christopher", 4, {"story": "mouse", "per_page": 6}),
        ("Christopher", 6, {"count": 2, "page": "letter"}),
        ("Mary-Jane", 6, {"shape": "cat", "story": "mix"}),
        ("Li", 3, {"grid": "circle", "count": 8}),
        ("Wilhelmina Maximowska", 9, {"count": 2}),
        ("Ζωή", 7, {"shape": "mix", "grid": "hex", "count": 4}),
    ],
)
def test_a_name_is_spelled_whole_and_in_order_and_suits_the_age(name, age, choices):
    book = maze.book(age=age, word=name, **choices)
    named = [(at, it) for at, it in enumerate(book.contents.mazes) if it.look.rows]
    text = "".join(row for _, it in named for row in it.look.rows).replace(" ", "")
    assert re.fullmatch(f"({name.replace(' ', '')})+", text)
    width, too_hard = {3: (10, 2.4), 4: (10, 2.4), 6: (7, 3.5), 7: (5, 4.6), 9: (3.5, 5.7)}[age]
    assert all(book.contents.facts()[at]["corridor"] >= width for at, _ in named)
    assert all(it.difficulty < too_hard for _, it in named)
    gaps = np.diff([*(at for at, _ in named), len(book.puzzles)])
    assert gaps.max() <= 3
    assert ("shape" in choices) == any(it.look.shape for it in book.contents.mazes)


def test_a_layout_that_runs_out_of_mazes_repeats_some(monkeypatch):
    """Four cells in a square have four trees, each with two starts and two ends."""
    monkeypatch.setattr("clew.maze.printing.looks.layout_of", lambda *_: SQUARES.block(2))
    monkeypatch.setattr("clew.maze.printing.puzzles.MOST_REPEATS", 2)
    puzzles = maze.book(17, sizes="4", grid="hex", seed=17).puzzles
    assert len(puzzles) == 17 > len({it.maze for it in puzzles}) > 3


def test_accents_and_dots_are_kept():
    assert [len(spelled((it,), 90).details) for it in ("Zoe", "Zoë", "Émili")] == [0, 2, 3]


def test_a_cover_and_captions():
    book = maze.book(2, age=9, word="Mia", per_page=1, title="Mine", cover=True)
    cover, first, _, spare, key = map(text_of, PdfDocument(book.pdf()))
    assert (cover, first) == ("Mine This book belongs to", "Mine Name Maze 1 2")
    assert "Draw your own maze" in spare and f"Hard, {book.puzzles[0].difficulty}" in key


def test_a_solution_is_not_drawn_like_a_wall():
    def greys(solution):
        sheet = single_sheet(maze.build(5, 1), solution=solution)
        return (np.array(PdfDocument(to_pdf(sheet))[0].render().to_pil().convert("L")) == 153).sum()

    assert greys(True) > 1000 > greys(False)


def test_the_command_gives_each_mazes_graph(clew):
    def mazes(*options):
        return json.loads(clew("maze", "book", "--json", "--count", 9, *options).out)["mazes"]

    for it in mazes("--age", "5"):
        square = maze.read(it["maze"])
        way = nx.shortest_path(nx.Graph(it["passages"]), it["start"], it["end"])
        assert [divmod(cell, square.size) for cell in way] == square.shortest_path()
    assert not any("maze" in it for it in mazes("--shape", "mix", "--word", "Mia"))
    assert "it is empty" in clew("maze", "book", "--json", "--word", "", status=2).err


@pytest.mark.parametrize("letter", "MHNWhnm")
def test_the_way_through_a_letter_with_legs_goes_from_its_left_to_its_right(letter):
    [(_, _, it)] = maze.book(1, age=3, word=letter).puzzles
    middle, _ = it.layout.box.centre
    assert all(door[0][0] < middle for door in it.layout.starts.values())
    assert all(door[0][0] > middle for door in it.layout.ends.values())


@pytest.mark.parametrize(("text", "cell_width"), [("Ąu", 98), ("Ę", 90), ("Ϊļ", 74), ("v", 58)])
def test_tails_and_doors_are_as_wide_as_is_said(text, cell_width):
    check_with_a_pencil(generate(Look(rows=(text,), cell_width=cell_width), 5, Dice(1)).maze)


def test_a_long_name_fills_few_layouts_that_the_book_does_not_use():
    """Filling letters with cells is the slow part of making a book."""
    for cached in (cached_layout, fitted):
        cached.cache_clear()
    book = maze.book(16, word="Wilhelmina Maximowska", sizes="easy..medium")
    used = {entry.maze.layout for entry in book.contents.mazes}
    assert cached_layout.cache_info().misses <= len(used) + 4
