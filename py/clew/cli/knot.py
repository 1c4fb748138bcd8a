"""The `clew knot` command, which writes a knot's picture, machine file or code.

The Sierpiński knot is one closed ribbon, woven into the shape of a Sierpiński triangle. Its
*degree* is the depth of that fractal. A *machine file* is for a laser cutter or a 3D printer, and a
*code* lists the crossings in a notation of knot theory. The command's docstring is its `--help`
text.
"""

import json
from pathlib import Path
from typing import Any

import click

from clew.cli import common
from clew.host.files import format_of
from clew.knot import code as diagram_code
from clew.knot import codes, export, formats, platforms, reading, render
from clew.knot.options import FLAGS, INK, flags_to_options


def design_options(command: common.Command) -> common.Command:
    """Add a command-line option for each of the knot's options, except those that are flags."""
    for it in reversed(reading.OPTIONS):
        if it not in FLAGS.values():
            # The ink has no default here, so that a style can tell whether it was chosen.
            command = (common.option(it, default=None) if it is INK else common.option(it))(command)
    return command


@click.command(cls=common.NumericCommand)
@click.argument("degree", metavar="N")
@common.output_option(
    "Save it as .svg, .pdf or .png; to cut, also as .dxf; as a rope or a relief, as .stl."
)
@design_options
@click.option("--landscape", is_flag=True, help="Turn the page on its side.")
@click.option("--mirror", is_flag=True, help="Swap over and under at every crossing.")
@common.option(codes.CODE, default=None)
def knot(degree: str, output: Path | None, code: str | None, **options: Any) -> None:
    """Draw the Sierpiński knot of degree N, as SVG on standard output or into a file.

    \b
    Examples:
      clew knot 4 -o knot.png
      clew knot 5 --page A3 --fill gold --ink navy -o poster.pdf
      clew knot 3 --style cut --size 200mm --ribbon 1.5 --text "Ada\\n1815" -o cut.dxf
      clew knot 3 --style rope --size 100mm -o knot.stl
      clew knot 3 --style relief --base 2mm -o coaster.stl
      clew knot 2 --code pd
    """
    if code is not None:
        text = json.dumps(diagram_code(degree, code, mirror=options["mirror"]))
        if output:
            format_of(output, ("json", "txt"))
        common.print_or_save(f"{text}\n".encode(), output)
        return
    format = format_of(output, formats.FORMAT.titles) if output else formats.FORMAT.default
    given = {name: value for name, value in options.items() if value is not None}
    choices = reading.DEFAULTS | flags_to_options(given) | {"degree": degree, "format": format}
    for warning in export.warnings(export.checked_export(choices, platforms.HOST)):
        common.say(f"warning: {warning}")
    with common.progress_bar("Weaving") as advance:
        content = render(degree, format=format, progress=advance, **given)
    common.print_or_save(content, output)
