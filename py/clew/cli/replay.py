from pathlib import Path

import click

from clew.arena import tables
from clew.cli.common import SIGNED, json_option, output_option, print_json
from clew.drawing.files import VECTOR, vector_file
from clew.errors import InputError, printable
from clew.faults import tail, text_of
from clew.host.files import format_of, write_whole
from clew.host.results_file import read_history
from clew.maze.formats.sketch import sketch_with
from clew.maze.picture import drawing
from clew.parameters import Whole


@click.command(context_settings=SIGNED)
@click.argument("file")
@click.argument("number", metavar="GAME")
@json_option
@output_option("Also draw the solver's thread, as .svg or .pdf.")
def replay(file: str, number: str, as_json: bool, output: Path | None) -> None:
    """Show one game of a results file. Games count from 1, and * marks where the solver stood.

    \b
    Example:
      clew replay results.jsonl 7
    """
    history = read_history(file)
    last = history.contest.length + history.set_aside
    wanted = Whole("game", "The game", 1, last, 1, "").read(number)
    result = next((it for it in history.games if it.number == wanted), None)
    if result is None:
        raise InputError(f"Game {wanted:,} has not been played yet. Resume the contest.")
    game = result.game()
    if game and output:
        write_whole(
            output, vector_file(drawing(game.maze, game.cells), format_of(output, VECTOR.titles))
        )
    if as_json:
        facts = {name: value for name, value in result._asdict().items() if name != "replay"}
        print_json(facts | {"maze": game and str(game.maze), "moves": game and game.moves})
        return
    pairing = f"{result.architect} against {result.solver}, size {result.size}, seed {result.seed}"
    click.echo(printable(f"Game {wanted}: {pairing}"))
    if game:
        click.echo(f"{sketch_with(game.maze, game.cells)}\nmoves: {game.moves}")
    click.echo("\n".join([tables.summary(result), *tail(text_of(result.log))]))
