"""What Jupyter shows. One real kernel runs all the cells, once."""

import re
import subprocess
import sys
from base64 import b64decode
from pathlib import Path
from xml.etree import ElementTree

import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

from clew import InputError, knot

SOURCES = Path(__file__).parents[1] / "py"
NAME, AUTHOR = "<script>alert(1)</script>", '"$x$" & <b>Co</b>'
SETUP = f"""
import sys
sys.path.insert(0, {str(SOURCES)!r})
from clew import arena, knot, maze, queens

def results(solvers, rounds):
    contest = arena.Contest([arena.Entrant("bushy")], solvers, sizes=[15], rounds=rounds)
    games = [
        arena.Result(1, "bushy", it.name, 15, round, 1, 99, "solved", 1 + at, replay="x" * 200)
        for at, it in enumerate(solvers)
        for round in range(rounds)
    ]
    return arena.Results(contest, games)

def field(size):
    walls = "0" * (size * (size - 1))
    return maze.Maze(size, (0, 0), (size - 1, size - 1), walls, walls)
"""
PICTURES = {
    "maze.build(5, 1)": "5 by 5 cells",
    "maze.Maze(2, (0, 0), (1, 1), '10', '10')": "Walls: 2",
    "maze.solve(maze.build(5, 1))": "solved in 27 steps",
    "maze.Game(maze.build(5, 1), 'D')": "unfinished after 1 step",
    "queens.coverage(8, 4)": "43.28% of the board: 309 of 714 cells",
    "queens.coverage(20_000, 1)": "× 10⁻",
    "knot.Knot(4)": "120 crossings",
    "knot.Knot(4, style='strands', paper='none', mirror=True)": "120 crossings",
    "knot.Knot(12)": "too fine to draw",
}
SUMMARIES = ["field(500)", "maze.Game(field(101))", "maze.Game(field(30), 'DU' * 10_001)"]
FEW = f"results([arena.Entrant({NAME!r}, ['true'], author={AUTHOR!r})], 2)"
MANY = "results([arena.Entrant(f'bot {n}', ['true']) for n in range(200)], 20)"
CELLS = [*PICTURES, *SUMMARIES, FEW, MANY]


def run_notebook(folder):
    """Each cell's one output, by its source."""
    notebook = new_notebook(cells=[new_code_cell(source) for source in (SETUP, *CELLS)])
    with pytest.MonkeyPatch.context() as patch:
        for name in ("IPYTHONDIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR"):
            patch.setenv(name, str(folder))
        NotebookClient(notebook, timeout=60, kernel_name="python3").execute()
    shown = {}
    for cell in notebook.cells[1:]:
        [output] = cell.outputs
        shown[cell.source] = output.data
    return shown


def html(shown):
    return ElementTree.fromstring(shown["text/html"])


def check_picture(shown, words):
    [image] = html(shown).iter("img")
    svg = ElementTree.fromstring(b64decode(image.get("src").partition("base64,")[2]))
    paper = svg.find("{*}path")
    assert re.fullmatch("#f.....", paper.get("fill"))
    assert image.get("alt")
    assert words in shown["text/plain"]
    assert html(shown).findtext("p") == shown["text/plain"]


# One test, since each worker that took a share of several would start a kernel of its own.
def test_what_a_kernel_shows(tmp_path):
    shown = run_notebook(tmp_path)
    for source, forms in shown.items():
        assert len(forms["text/plain"]) < 300, source
        assert len(forms["text/html"]) < 200_000, source
        assert not html(forms).findall(".//*[@id]"), source
    for source, words in PICTURES.items():
        check_picture(shown[source], words)
    for source in SUMMARIES:
        assert [it.tag for it in html(shown[source])] == ["p"]
        assert "too large to draw" in shown[source]["text/plain"]

    few, many = html(shown[FEW]), html(shown[MANY])
    assert f"1. {NAME}, by {AUTHOR}" in [cell.text for cell in few.iter("td")]
    assert NAME in [cell.text for cell in few.iter("th")]
    assert "mathjax_ignore" in few.get("class")
    assert [len(body) for body in few.iter("tbody")] == [1, 1, 1]
    assert [len(body) for body in many.iter("tbody")] == [1, 20]
    assert "4,000 of 4,000" in many.findtext("p")


@pytest.mark.parametrize("options", [{"style": "rope"}, {"ink": "nothing"}], ids=str)
def test_a_knot_is_refused_when_it_is_made(options):
    with pytest.raises(InputError) as refusal:
        knot.Knot(3, **options)
    assert refusal.value.field in options


def test_nothing_for_notebooks_is_loaded_until_it_is_shown():
    code = "import sys; from clew import arena, knot, maze, queens; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=SOURCES, text=True)
    assert "clew.maze.rules" in loaded
    assert "notebook" not in loaded
