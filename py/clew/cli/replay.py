"""The `clew replay` command, which prints or draws one game of a results file.

`clew arena` writes such a file, with a line for each game between an *architect* bot, which built
the maze, and a *solver* bot, which walked through it. The solver's route is called its *thread*.
"""

import re
from pathlib import Path

import click

from clew import errors, faults, parameters
from clew.arena import Result, game_summary
from clew.arena.host.results_file import read_history
from clew.cli.common import NumericCommand, file_argument, json_option, output_option, print_json
from clew.drawing.files import VECTOR, vector_file
from clew.guest import ROLES
from clew.host.files import format_of, write_whole
from clew.maze.formats.sketch import sketch_with
from clew.maze.game import STAY, Game
from clew.maze.picture import drawing

LONGEST_MOVES = 1000
"""The most characters of moves that are printed. `--json` has them all."""


@click.command(cls=NumericCommand)
@file_argument
@click.argument("number", metavar="GAME")
@json_option
@output_option("Also draw the solver's thread, as .svg or .pdf, or animate it, as .gif.")
def replay(file: str, number: str, as_json: bool, output: Path | None) -> None:
    """Show one game of a results file. Games count from 1, and * marks where the solver stood.

    \b
    Examples:
      clew replay results.jsonl 7
      clew replay results.jsonl 7 -o game.gif
    """
    history = read_history(file)
    last = history.contest.length + history.set_aside
    wanted = parameters.Whole("game", "The game", low=1, high=last, default=1, help="").read(number)
    result = next((it for it in history.games if it.number == wanted), None)
    if result is None:
        raise errors.InputError(f"Game {wanted:,} has not been played yet. Resume the contest.")
    game = result.game()
    if output:
        write_whole(output, picture(result, game, format_of(output, [*VECTOR.titles, "gif"])))
    if as_json:
        facts = {name: value for name, value in result._asdict().items() if name != "replay"}
        print_json(facts | {"maze": game and str(game.maze), "moves": game and game.moves})
        return
    pairing = f"{result.architect} against {result.solver}, size {result.size}, seed {result.seed}"
    click.echo(errors.printable(f"Game {wanted}: {pairing}"))
    if game:
        click.echo(f"{sketch_with(game.maze, game.cells)}\nmoves: {abridged(game.moves)}")
    click.echo(game_summary.summary(result))
    for role in ROLES:
        if lines := faults.tail(result.log_of(role)):
            click.echo("\n".join([f"The {role}'s log:", *lines]))


def picture(result: Result, game: Game | None, format: str) -> bytes:
    """Return a game as an SVG, a PDF or an animated GIF."""
    if game is None:
        cause = errors.printable(f"{game_summary.outcome(result)}. {result.cause}".strip())
        raise errors.InputError(f"Game {result.number:,} has nothing to draw. {cause}")
    if format != "gif":
        return vector_file(drawing(game.maze, game.cells), format)
    from clew.maze.host.animation import animation  # Nothing else here needs Pillow.

    verdict = f"{game_summary.outcome(result)}. Scores: {game_summary.scores(result)}."
    return animation(game, (result.architect, result.solver), verdict)


def abridged(moves: str) -> str:
    """Shorten the moves for printing: count long runs of wrong answers, and cut off a long game."""
    text = ""
    for found in re.finditer(f"{STAY}{{10,}}|.", moves):
        if len(text) >= LONGEST_MOVES:
            return f"{text}… and {len(moves) - found.start():,} more, which --json gives"
        text += found[0] if len(found[0]) == 1 else f"[{len(found[0]):,} wrong answers]"
    return text
