"""Help with typing: suggestions for a mistyped name, tab completion, and `import clew`."""

import subprocess
import sys

import click
import pytest
from click.shell_completion import BashComplete

from clew.cli import main


def commands(command=main, path=()):
    """Yield the words and the object of every command that has no subcommands."""
    if not isinstance(command, click.Group):
        yield path, command
        return
    context = click.Context(command)
    for name in command.list_commands(context):
        yield from commands(command.get_command(context, name), (*path, name))


def completions(*words):
    return BashComplete(main, {}, "clew", "_CLEW_COMPLETE").get_completions(
        list(words[:-1]), words[-1]
    )


def test_every_mistyped_command_and_option_gets_a_suggestion(clew):
    for path, command in commands():
        assert f"'{path[-1]}'" in clew(*path[:-1], path[-1] + "x", status=2).err
        for flag in (it for param in command.params for it in param.opts if it.startswith("--")):
            assert f"Did you mean '{flag}'?" in clew(*path, "3", flag + "x", "1", status=2).err


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("qu", ["queens"]),
        ("knot 3 --sty", ["--style"]),
        ("knot 3 --style ro", ["rope"]),
        ("maze solve maze.txt --solver t", ["theseus", "tremaux"]),
        ("bot architect ar", ["ariadne"]),
        ("arena --solver fl", ["flood"]),
        ("arena --solver mine", ["mine"]),  # The shell is asked for files that start so.
        ("bot new s", ["solver"]),
        ("golf example k", ["knot"]),
    ],
)
def test_tab_offers_choices(line, offered):
    assert sorted(it.value for it in completions(*line.split())) == offered


def test_tab_offers_files_wherever_one_is_wanted():
    wanted = [
        (path, param)
        for path, command in commands()
        for param in command.params
        if param.name in ("file", "folder") or param.metavar == "FILE"
    ]
    assert len(wanted) > 15
    for path, param in wanted:
        offered = param.shell_complete(click.Context(main), "")
        assert [it.type for it in offered] == ["file"], (path, param.name)


def test_importing_clew_reaches_each_package_but_loads_none():
    code = """
import sys, clew
names = ["arena", "knot", "maze", "queens"]
assert not any(f"clew.{it}" in sys.modules for it in names)
assert set(names) <= set(dir(clew)) and not hasattr(clew, "mase")
assert all(getattr(clew, it) is sys.modules[f"clew.{it}"] for it in names)
print(clew.queens.coverage(8, 4).percent)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "43.28\n"
