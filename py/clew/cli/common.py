"""Options, tab completion, output and progress bars that the `clew` subcommands share."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import click

from clew import parameters
from clew.host.files import write_whole

Command = TypeVar("Command", bound=Callable[..., Any])


class NumericCommand(click.Command):
    """A command that reads -3 as a number and not as an option, so that it can say "too small"."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.ignore_unknown_options = any(re.match(r"-[\d.]", it) for it in args)
        return super().parse_args(ctx, args)


complete_files = click.Path().shell_complete
"""Tab completion that offers files. `type=click.Path` would too, but with its own error messages."""


def complete_from(names: Iterable[str]) -> Callable[..., list[str]]:
    """Make a tab completion that offers these names."""
    return lambda ctx, param, typed: [it for it in names if it.startswith(typed)]


def complete_names_or_files(names: Iterable[str]) -> Callable[..., list[Any]]:
    """Make a tab completion that offers these names, or files if no name fits."""
    return lambda *request: complete_from(names)(*request) or complete_files(*request)


file_argument = click.argument("file", shell_complete=complete_files)
file_option = partial(click.option, metavar="FILE", shell_complete=complete_files)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


def output_option(help: str) -> Callable[[Command], Command]:
    """Return the decorator for the `-o FILE` option."""
    path = click.Path(path_type=Path)
    return click.option("-o", "--output", type=path, metavar="FILE", help=help)


def option(parameter: parameters.Parameter, **overrides: Any) -> Callable[[Command], Command]:
    """Return the decorator for a parameter's option. The command gets text, for `parameter.read`."""
    settings: dict[str, Any] = {
        "default": str(parameter.default),
        "show_default": parameter.default != "",
        "metavar": parameter.name.upper().rpartition("-")[2],
        "help": f"{parameter.help}: {parameter.range}.",
    }
    if isinstance(parameter, parameters.Choice):
        settings["shell_complete"] = complete_from(parameter.titles)
    return click.option(f"--{parameter.name}", **settings | overrides)


def print_json(value: object) -> None:
    click.echo(json.dumps(value))


def say(message: str) -> None:
    """Print a message on standard error, which keeps standard output clean for pipes."""
    click.echo(message, err=True)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """Show a bar on standard error if that is a terminal. Yield a function to set the fraction
    done.
    """
    if not sys.stderr.isatty():
        yield lambda share: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task(label, total=1)
        yield lambda share: progress.update(task, completed=share)


def print_or_save(content: bytes, output: Path | None) -> None:
    """Write the content to the output file, or to standard output if there is none."""
    if output:
        write_whole(output, content)
    else:
        click.echo(content, nl=False)
