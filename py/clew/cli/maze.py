"""The `clew maze` commands. The docstring of each is its `--help` text.

"The challenge" is the Code Golf challenge that the maze puzzle comes from. It writes a maze as five
lines of text, and has two kinds of bot: an *architect* builds a maze, and a *solver* walks it
without seeing the walls ahead (*in fog*). Micromouse is a contest for maze-solving robots, whose
files can also be read.
"""

import secrets
from pathlib import Path
from typing import Any

import click

import clew.maze
from clew import errors, jobs, words
from clew.cli import common
from clew.cli.common import file_argument, json_option, option, output_option, print_json, say
from clew.drawing import files, svg
from clew.host.files import format_of, read_start, write_whole
from clew.maze import Maze, bots, render, sketch
from clew.maze.formats.detect import LARGEST_FILE, read_noting
from clew.maze.play.free import DIFFICULTY
from clew.maze.play.tally.sheet import numbers_of, sheet
from clew.maze.printing import options as printing
from clew.maze.printing.book import Book
from clew.maze.printing.pages import PNG_DPI, in_pixels
from clew.maze.printing.reading import read_book
from clew.maze.rules import SEED, architect_score, score_text, shortest, written

LARGEST_SKETCH = 50
"""The largest maze that `build` draws. A larger drawing would be wider than a terminal."""

day_argument = click.argument("day", metavar="[YYYY-MM-DD]", required=False)
maze_output_option = output_option("Save the five lines (.txt) or a picture (.svg, .pdf) instead.")


@click.group()
def maze() -> None:
    """Build, check, solve, draw and print mazes.

    FILE holds the challenge's five lines or a micromouse maze; - is standard input.

    \b
    Example:
      clew maze build 15 1 | clew maze solve -
    """


@maze.command(cls=common.NumericCommand)
@click.argument("size")
@click.argument("seed", required=False)
@option(bots.ARCHITECT)
@maze_output_option
def build(size: str, seed: str | None, architect: str, output: Path | None) -> None:
    """Print a new maze's five lines, and report on it.

    \b
    Example:
      clew maze build 15 1 > maze.txt
    """
    number = secrets.randbelow(1_000_000) if seed is None else SEED.read(seed)
    built = bots.build(size, number, architect=architect)
    print_or_save(built, str(built), output)
    if built.size <= LARGEST_SKETCH:
        say(sketch(built))
    say(f"seed: {number}\n{report(built)}")


@maze.command()
@day_argument
@maze_output_option
def daily(day: str | None, output: Path | None) -> None:
    """Print a day's maze, as the site has it. By default the day is today.

    \b
    Example:
      clew maze daily 2026-12-21 | clew maze show -
    """
    found = clew.maze.daily(day)
    print_or_save(found, str(found), output)


@maze.command()
@day_argument
@option(DIFFICULTY, default=None)
@option(SEED, default=None, help="Which puzzle of that difficulty. By default it is 1.")
@click.option("--solution", is_flag=True, help="Draw every wall, and the way.")
@json_option
def tally(day: str | None, solution: bool, as_json: bool, **free_play: Any) -> None:
    """Draw a Tally puzzle, without its walls. By default it is today's.

    Each number says how many cells of the solution are in its row or column. A difficulty or a seed
    gives a puzzle that belongs to no date.

    \b
    Example:
      clew maze tally 2027-01-04
      clew maze tally --difficulty hard --seed 12 --solution
    """
    found = clew.maze.tally(day, **free_play)
    if as_json:
        rows, columns = numbers_of(found)
        print_json({"maze": str(found), "rows": rows, "columns": columns})
    else:
        click.echo(sheet(found, solution=solution))


@maze.command()
@file_argument
@json_option
def check(file: str, as_json: bool) -> None:
    """Say whether a maze is valid, and measure it.

    \b
    Example:
      clew maze check maze.txt --json
    """
    found = load(file)
    if as_json:
        facts = {"size": found.size, "start": found.start, "end": found.end}
        counts = {"walls": found.wall_count, "distance": found.distance}
        print_json({**facts, **counts, "shortest": shortest(found)})
    else:
        click.echo(f"The maze is valid.\n{report(found)}")


@maze.command()
@file_argument
@option(bots.SOLVER)
@option(SEED, help="The seed for a solver that makes random choices.")
@json_option
def solve(file: str, solver: str, seed: str, as_json: bool) -> None:
    """Let a built-in solver play a maze in fog, and score its game.

    \b
    Example:
      clew maze solve maze.txt --solver solvefun
    """
    solving = bots.solving(load(file), solver, seed)
    with common.progress_bar("Solving") as advance:
        game = jobs.finish(solving, advance)
    if as_json:
        counts = {"steps": game.steps, "wasted": game.wasted, "finished": game.finished}
        scores = {"architect_score": game.architect_score, "solver_score": game.solver_score}
        print_json(counts | {name: float(score) for name, score in scores.items()})
        return
    click.echo(sketch(game.maze, solution=True))
    click.echo(f"total steps: {game.steps}{'' if game.finished else ' (unfinished)'}")
    click.echo(f"wasted steps: {game.wasted}")
    click.echo(f"architect's score: {score_text(game.architect_score)}")
    click.echo(f"solver's score: {score_text(game.solver_score)}")


@maze.command()
@file_argument
@click.option("--solution", is_flag=True, help="Mark the shortest path.")
@output_option("Save the drawing as .txt, .svg or .pdf.")
def show(file: str, solution: bool, output: Path | None) -> None:
    """Draw a maze.

    \b
    Example:
      clew maze show maze.txt --solution -o maze.pdf
    """
    found = load(file)
    print_or_save(found, sketch(found, solution=solution), output, solution=solution)


@maze.command()
@option(printing.COUNT)
@option(printing.SIZES, default=None, show_default=printing.SIZES.default)
@option(printing.AGE, default=None)
@option(printing.GRID)
@option(printing.SHAPE)
@option(printing.WORD, default=None, metavar="TEXT")
@option(printing.STORY)
@click.option("--cover", is_flag=True, help="Begin with a cover.")
@click.option("--answers/--no-answers", default=True, help="Add the answers, or leave them out.")
@option(printing.PAPER)
@option(printing.PER_PAGE, metavar="K")
@option(printing.TITLE)
@option(SEED, help="Another seed gives other mazes.")
@output_option("Save the book as .pdf, or its one maze as .svg or .png.")
@json_option
def book(output: Path | None, as_json: bool, **choices: Any) -> None:
    """Make a book of mazes to print, with the answers at the back.

    \b
    Example:
      clew maze book --count 30 --sizes 6..30 --title "Rainy day" -o mazes.pdf
      clew maze book --age 5..8 --word Mia --shape mix --story mouse --cover -o mia.pdf
      clew maze book --count 1 --age 4 --shape cat -o cat.png
    """
    if not (output or as_json):
        raise errors.InputError("Name a file for the book, as in -o mazes.pdf.")
    format = output and format_of(output, ["pdf", "svg", "png"])
    made = read_book(**choices)
    if output and format == "pdf":
        write_whole(output, made.pdf())
    elif output:
        write_whole(output, worksheet_file(made, is_png=format == "png"))
    for warning in made.warnings:
        say(warning)
    if as_json:
        print_json({"pages": made.pages, "mazes": made.contents.facts(), "warnings": made.warnings})


def worksheet_file(made: Book, *, is_png: bool) -> bytes:
    """Return a book's only maze as a picture, or raise an InputError if it has several."""
    from clew.drawing.png import with_resolution
    from clew.host.pictures import rendered

    if len(made.puzzles) > 1:
        raise errors.InputError(
            f"A picture holds one maze, but this book has {len(made.puzzles)}. Save it as .pdf, or "
            "ask for --count 1. A name that needs several mazes can only be a PDF."
        )
    if not is_png:
        return made.svg()
    drawing = in_pixels(made.contents.draw_worksheet(1))
    return with_resolution(rendered(svg.to_svg(drawing)), PNG_DPI)


def load(file: str) -> Maze:
    """Read a maze from a file, or from standard input for "-", and print any note about its format."""
    found, note = read_noting(read_start(file, LARGEST_FILE))
    if note:
        say(note)
    return found


def print_or_save(found: Maze, text: str, output: Path | None, *, solution: bool = False) -> None:
    """Print `text` or, if there is an output file, save the text or a picture according to its
    suffix.
    """
    if output is None:
        click.echo(text)
    elif (format := format_of(output, ("txt", *files.VECTOR.titles))) == "txt":
        write_whole(output, f"{text}\n".encode())
    else:
        write_whole(output, render(found, format=format, solution=solution))


def report(found: Maze) -> str:
    """Return a maze's measurements, one on each line."""
    steps = shortest(found)
    facts = {
        "size": found.size,
        "start": written(found.start),
        "end": written(found.end),
        "distance": found.distance,
        "walls": found.wall_count,
        "shortest path": words.counted(steps, "step"),
        "score for the shortest path": score_text(architect_score(found, steps)),
    }
    return "\n".join(f"{name}: {value}" for name, value in facts.items())
