"""The entry point of the `clew` command: it finds subcommands, and turns errors into exit statuses.

Each subcommand is the function of the same name in a module of this package. Those modules only
parse arguments and print results.
"""

import sys
from importlib import import_module
from typing import Any, cast

import click

from clew.errors import InputError
from clew.host import streams
from clew.host.running import signals

COMMANDS = ("queens", "maze", "knot", "bot", "arena", "replay", "course", "golf", "site", "serve")


class Clew(click.Group):
    """A command group that imports only the subcommand that is used.

    Start-up time matters, because a tournament may run `clew bot` once for every move.
    """

    def main(self, *args: Any, **kwargs: Any) -> Any:
        streams.prepare()
        try:
            return super().main(*args, **kwargs)
        except streams.OutputLost as lost:
            if lost.is_closed_pipe:
                sys.exit(141)  # The shell's usual status for a closed pipe: 128 + SIGPIPE.
            click.echo(f"clew: {lost}", err=True)
            sys.exit(2)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        return cast(click.Command, getattr(import_module(f"clew.cli.{cmd_name}"), cmd_name))

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        try:
            return super().resolve_command(ctx, args)
        except click.NoSuchCommand as error:  # Click would suggest only commands that are loaded.
            raise click.NoSuchCommand(error.command_name, possibilities=COMMANDS, ctx=ctx) from None

    def invoke(self, ctx: click.Context) -> Any:
        signals.stop_as_at_ctrl_c()
        try:
            return super().invoke(ctx)
        except InputError as error:
            click.echo(f"clew: {error}", err=True)
            ctx.exit(1 if error.is_verdict else 2)
        except (click.NoSuchCommand, click.NoSuchOption) as error:
            error.possibilities = (error.possibilities or [])[:1]  # type: ignore[misc]  # The nearest.
            raise
        except KeyboardInterrupt:
            click.echo("\nclew: Stopped.", err=True)
            ctx.exit(130)


@click.group(cls=Clew, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="clew")
def main() -> None:
    """Solve and draw three puzzles: Fibonacci queens, mazes in fog and Sierpiński knots.

    Exit status: 0 on success, 1 if a check fails, 2 for bad input or another error, 130 if
    interrupted, and 141 if the output pipe is closed.

    \b
    Examples:
      clew queens 8 4
      clew maze build 15 1 | clew maze solve -
      clew knot 4 -o knot.png
    """
