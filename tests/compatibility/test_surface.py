"""What we have released. Anything may be added, but nothing here may be removed or renamed.

The pages' addresses need a browser, so they are in tests/browser/test_addresses.py.
"""

import json
import shlex
from importlib import import_module
from inspect import Parameter, signature
from pathlib import Path

import click
import pytest

from clew import InputError, arena, knot, maze, queens
from clew.bridge.calls import book as book_page
from clew.cli import main
from clew.cli.course import ANSWER
from clew.maze.bots import ARCHITECTS, SOLVERS
from clew.maze.play import levels
from clew.maze.printing import options

SAMPLES = Path(__file__).parent / "samples"

RESULT = "number architect solver size round seed steps status architect_score cause"
STANDING = "name author score margin median games unfinished failed"
LESSONS = "any-way head remember back-up plan beat-solvefun long-way few-walls"

# fmt: off
SIGNATURES = {
    "clew.InputError": lambda message, field=None: ...,
    "clew.queens.Coverage": lambda n, x: ...,
    "clew.queens.Limit": lambda gap: ...,
    "clew.queens.limit": lambda gap: ...,
    "clew.queens.coverage": lambda n, x: ...,
    "clew.queens.render": lambda n, x, *, format="svg": ...,
    "clew.maze.Game": lambda maze, moves="": ...,
    "clew.maze.InvalidMaze": lambda message, field=None: ...,
    "clew.maze.Maze": lambda size, start, end, horizontal, vertical: ...,
    "clew.maze.book": lambda count=12, *, sizes="easy..hard", page="a4", per_page=2, title="Mazes",
        seed=1, age=None, grid="square", shape="none", word=None, story="none", cover=False: ...,
    "clew.maze.build": lambda size, seed, *, architect="buildfun": ...,
    "clew.maze.daily": lambda date=None: ...,
    "clew.maze.tally": lambda date=None, *, difficulty=None, seed=None: ...,
    "clew.maze.read": lambda source: ...,
    "clew.maze.render": lambda maze, *, format="svg", solution=False: ...,
    "clew.maze.sketch": lambda maze, *, solution=False: ...,
    "clew.maze.solve": lambda maze, *, solver="solvefun", seed=1: ...,
    "clew.knot.Knot": lambda degree, *, style="ribbon", ink="#000000", paper="#ffffff",
        fill="none", strands="", weight=1, mirror=False: ...,
    "clew.knot.code": lambda degree, kind="pd", *, mirror=False: ...,
    "clew.knot.facts": lambda degree, *, mirror=False: ...,
    "clew.knot.render": lambda degree, *, format="svg", size="", ink="#000000", paper="#ffffff",
        style="ribbon", mirror=False, progress=None, fill="none", strands="", weight=1, page="",
        landscape=False, margin="", base="": ...,
    "clew.arena.Contest": lambda architects=(), solvers=(), sizes=(15, 30, 50), rounds=10, seed=1,
        move_timeout=3, start_timeout=None, game_timeout=None, title="", url="": ...,
    "clew.arena.Entrant": lambda name, command=(), streaming=False, folder=None, author="",
        url="", language="", build=(): ...,
    "clew.arena.Result": lambda number, architect, solver, size, round, seed, steps, status,
        architect_score, cause="", log=(), replay="": ...,
    "clew.arena.Results": lambda contest, games: ...,
    "clew.arena.Standing": lambda name, author, score, margin, median, games, unfinished,
        failed: ...,
    "clew.arena.run": lambda contest, *, executor=None, file=None, progress=None,
        again=(): ...,
}
# fmt: on
METHODS = {
    maze.Maze.shortest_path: lambda self: ...,
    maze.Maze.neighbours: lambda self, cell: ...,
    maze.Maze.passages: lambda self: ...,
    maze.Game.step: lambda self, cell: ...,
    arena.Result.score: lambda self, role: ...,
    arena.Result.game: lambda self: ...,
}


def assert_compatible(function, released):
    """Every call that the released signature allows must still be allowed, and mean the same."""
    now, then = signature(function), signature(released).parameters.values()
    for at, old in enumerate(then):
        new = now.parameters[old.name]
        if old.kind is Parameter.POSITIONAL_OR_KEYWORD:
            assert (list(now.parameters).index(old.name), new.kind) == (at, old.kind)
        if old.default is not Parameter.empty:
            assert new.default == old.default
    now.bind(**{old.name: None for old in then if old.default is Parameter.empty})


@pytest.mark.parametrize("path", SIGNATURES)
def test_functions_and_classes(path):
    home, _, name = path.rpartition(".")
    module = import_module(home)
    assert name in module.__all__
    assert_compatible(getattr(module, name), SIGNATURES[path])


@pytest.mark.parametrize("method", METHODS, ids=lambda method: method.__qualname__)
def test_methods(method):
    assert_compatible(method, METHODS[method])


def test_attributes():
    entrants = [arena.Entrant("buildfun")], [arena.Entrant("flood")]
    results = arena.run(arena.Contest(*entrants, sizes=[15], rounds=1))
    game, book = results.games[0].game(), maze.book(1, grid="hex")
    for thing, names in [
        (InputError("No."), "field"),
        (queens.coverage(8, 4), "n x percent scientific covered cells digits"),
        (queens.limit(1), "gap rational root5 percent in_phi __float__"),
        (game.maze, "size start end horizontal vertical wall_count distance"),
        (game, "maze view over finished moves cells steps scored_steps shortest wasted"),
        (game, "architect_score solver_score"),
        (game.view, "size start end position choices"),
        (book, "pdf pages warnings puzzles"),
        (book.puzzles[0], "maze difficulty steps"),
        (book.puzzles[0].maze, "passages start end"),
        (knot.Knot(2), "degree"),
        (knot.facts(2), "crossings arcs length writhe"),
        (results, "contest games architects solvers pairings"),
        (results.contest, "architects solvers sizes rounds seed length"),
        (results.contest, "move_timeout start_timeout game_timeout title url"),
        (results.contest.solvers[0], "name command streaming folder author url language build"),
        (results.games[0], f"{RESULT} log replay"),
        (results.solvers[0], STANDING),
    ]:
        assert set(names.split()) <= set(dir(thing))


def test_functions_stand_for_bots():
    def build(size, seed):
        return (0, 0), (1, 0), []

    def move(view):
        return view.end

    assert maze.solve(maze.build(2, 1, architect=build), solver=move).moves == "D"
    contest = arena.Contest([arena.Entrant("a", build)], [arena.Entrant("b", move)], [15], 1)
    assert arena.run(contest).games[0].steps == 1


def test_errors_are_caught_as_they_were():
    assert issubclass(maze.InvalidMaze, InputError)
    assert issubclass(InputError, ValueError)


def test_built_in_bots():
    assert {"ariadne", "buildfun", "bushy", "loops", "sparse", "uniform"} <= ARCHITECTS.keys()
    assert "daedalus" in ARCHITECTS
    assert {"flood", "random", "solvefun", "theseus", "tremaux", "wall"} <= SOLVERS.keys()
    assert "pytheas" in SOLVERS


# Arguments are in capitals, and in brackets if they may be left out. An = marks an option's value.
COMMANDS = {
    "": "--version",
    "queens": "N X --json -o= --output=",
    "maze build": "SIZE [SEED] --architect= -o= --output=",
    "maze daily": "[DATE] -o= --output=",
    "maze tally": "[DATE] --json",
    "maze book": "--count= --sizes= --page= --per-page= --title= --seed= -o= --output= --json "
    "--age= --grid= --shape= --word= --story= --cover",
    "maze check": "FILE --json",
    "maze solve": "FILE --solver= --seed= --json",
    "maze show": "FILE --solution -o= --output=",
    "knot": "N -o= --output= --size= --ink= --paper= --style= --mirror --code= "
    "--page= --landscape --margin= --fill= --strands= --weight= --base=",
    "bot list": "",
    "bot architect": "NAME",
    "bot solver": "NAME --seed=",
    "bot new": "ROLE",
    "bot run": "ROLE FILE",
    "arena": "[FILE] --architect= --solver= --streaming-solver= --sizes= --rounds= --seed= --jobs= "
    "--move-timeout= --start-timeout= --game-timeout= -o= --output= --json --markdown "
    "--again=",
    "replay": "FILE GAME --json -o= --output=",
    "course": "[FOLDER] --answer= --jobs= -o= --output= --json",
    "golf queens": "FILE --run= --index= --json --input= --header= --footer=",
    "golf knot": "FILE --run= --json -o= --output= --header= --footer=",
    "golf example": "PUZZLE --explained",
    "site": "DIR --results= --url= --name= --force",
    "serve": "--port=",
}


@pytest.mark.parametrize("path", COMMANDS, ids=lambda path: f"clew {path}".strip())
def test_commands(path):
    command = main
    for name in path.split():
        command = command.get_command(click.Context(command), name)
        assert command, f"{name} is gone"
    words = COMMANDS[path].split()
    arguments = [word for word in words if not word.startswith("-")]
    named = [it for it in command.params if isinstance(it, click.Option)]
    flags = {flag + "=" * (not it.is_flag) for it in named for flag in it.opts}
    assert set(words) - set(arguments) <= flags
    assert not any(it.required for it in named)
    needed = [it.required for it in command.params if isinstance(it, click.Argument)]
    assert len(needed) >= len(arguments)
    assert sum(needed) <= sum(not word.startswith("[") for word in arguments)


CASE = "input received expected actual status reason log passed"
JSON_KEYS = {
    "queens 8 4": {"": "percent covered cells"},
    "maze check maze.txt": {"": "size start end walls distance shortest"},
    "maze solve maze.txt": {"": "steps wasted finished architect_score solver_score"},
    "maze tally 2027-01-04": {"": "maze rows columns"},
    "maze book --count 1": {
        "": "pages warnings mazes",
        "mazes": "maze difficulty steps passages start end",
    },
    "replay results-1.jsonl 1": {"": f"{RESULT} log maze moves"},
    "arena --sizes 15 --rounds 1 --architect buildfun --solver 'noisy=cat missing'": {
        "": "version",
        "architects": STANDING,
        "solvers": STANDING,
        "games": RESULT,
        "logs": "game log",
    },
    "golf queens -": {"": "passed bytes", "cases": CASE},
    "golf knot -": {"": "passed bytes", "cases": CASE},
}


@pytest.mark.parametrize("line", JSON_KEYS, ids=lambda line: line.partition(" --")[0])
def test_json_keys(clew, line):
    words = [SAMPLES / word if (SAMPLES / word).is_file() else word for word in shlex.split(line)]
    printed = json.loads(clew(*words, "--json", stdin="1/0", status=int("golf" in words)).out)
    for part, keys in JSON_KEYS[line].items():
        assert set(keys.split()) <= (printed[part][0] if part else printed).keys()


def test_json_keys_of_a_class(clew, tmp_path):
    (tmp_path / "ann.py").touch()
    printed = json.loads(clew("course", ".", "--json", "--jobs", 1).out)
    for part in ("pupils", "reasons"):
        assert set(LESSONS.split()) <= printed[part]["ann"].keys()


SHAPES = "none heart star cat fish rocket tree house butterfly mix"
CHOICES = {
    "grid": (options.GRID, "square hex circle"),
    "shape": (options.SHAPE, SHAPES),
    "story": (options.STORY, "none mouse bee rabbit rocket"),
    "cover-in-an-address": (book_page.COVER, "no yes"),
    "answer": (ANSWER, LESSONS),
}


@pytest.mark.parametrize("name", CHOICES)
def test_choices(name):
    choice, released = CHOICES[name]
    assert set(released.split()) <= choice.titles.keys()


def test_a_books_address_may_give_name_as_its_shape():
    choices = {"count": "1", "easiest": "easy", "hardest": "easy", "page": "a4", "per-page": "2"}
    choices |= {"title": "Mazes", "seed": "1", "grid": "square", "story": "none", "cover": "no"}
    book = book_page.book_of(choices | {"shape": "name", "word": "Al"})
    assert book.pdf() == maze.book(1, sizes="easy", word="Al").pdf()


def test_levels_names():
    names = ["1", "500", *(f"T{it}" for it in range(1, 11))]
    assert list(map(levels.read_name, names)) == names
