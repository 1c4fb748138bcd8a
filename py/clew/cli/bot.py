"""The `clew bot` commands, which run the built-in bots as programs, and help with a user's own.

An *architect* is a bot that builds mazes, and a *solver* is one that walks through them. As a
program, an architect reads a size and a seed, and prints a maze. A solver reads a *view*, which is
seven lines that describe what it has seen, and prints the cell that it steps to. A *streaming*
solver keeps running for a whole game. The docstring of each command is its `--help` text.
"""

import secrets
import sys
from collections.abc import Iterator

import click

from clew.arena import programs
from clew.arena.host import built_in_bots
from clew.cli.common import complete_from, file_argument, option
from clew.guest import ROLES
from clew.maze import bots, rules
from clew.maze.formats.detect import LARGEST_FILE
from clew.texts import decoded


@click.group()
def bot() -> None:
    """Run a built-in bot as a program, or start a bot of your own.

    \b
    Example:
      clew bot new solver > solver.py
    """


@bot.command("list")
def list_bots() -> None:
    """List the built-in bots. A solver that remembers must be started once for a whole game.

    \b
    Example:
      clew bot list
    """
    for name, it in bots.ARCHITECTS.items():
        click.echo(f"architect  {name:9} {it.about}")
    for name, it in bots.SOLVERS.items():
        memory = "remembers" if it.remembers else "needs only the view"
        click.echo(f"solver     {name:9} {it.about} ({memory})")


@bot.command()
@click.argument("name", shell_complete=complete_from(bots.ARCHITECTS))
def architect(name: str) -> None:
    """Read `size seed`, and print a maze.

    \b
    Example:
      echo 15 1 | clew bot architect ariadne
    """
    name = bots.ARCHITECT.read(name)
    click.echo(built_in_bots.maze_for(name, next(input_lines(), ""), secrets.randbelow(2**31)))


@bot.command()
@click.argument("name", shell_complete=complete_from(bots.SOLVERS))
@option(rules.SEED, help="For a solver that makes random choices.")
def solver(name: str, seed: str) -> None:
    """Print a move for each view, until the input ends.

    \b
    Example:
      clew arena --sizes 15 --streaming-solver "piped=clew bot solver theseus"
    """
    for move in built_in_bots.answers(bots.SOLVER.read(name), input_lines(), rules.SEED.read(seed)):
        click.echo(move)


@bot.command()
@click.argument("role", metavar="architect|solver", shell_complete=complete_from(ROLES))
def new(role: str) -> None:
    """Print a short working bot in Python.

    \b
    Example:
      clew bot new architect > architect.py
    """
    named = programs.role_named(role)
    click.echo(programs.program(named, programs.example(named)), nl=False)


@bot.command()
@click.argument("role", metavar="architect|solver", shell_complete=complete_from(ROLES))
@file_argument
def run(role: str, file: str) -> None:
    """Run a Python file that defines build or move, as an architect or a streaming solver.

    \b
    Example:
      echo 15 1 | clew bot run architect mine.py
    """
    # Imported here, so that the other commands start sooner.
    from clew.arena.host.python_bots import answer_referee

    answer_referee(programs.role_named(role), file)


def input_lines() -> Iterator[str]:
    while line := sys.stdin.buffer.readline(LARGEST_FILE):
        yield decoded(line)
