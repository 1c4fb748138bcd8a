import json
from pathlib import Path
from typing import Any

import click

from clew.cli.common import SIGNED, option, output_option, progress_bar, say
from clew.host.files import format_of, write_whole
from clew.knot import code as diagram_code
from clew.knot import render
from clew.knot.choices.design import orientation_of, read_design, weave_of
from clew.knot.choices.options import (
    FILL,
    INK,
    MARGIN,
    PAGE,
    PAPER,
    SIZE,
    STRANDS,
    STYLE,
    WEAVE,
    WEIGHT,
)
from clew.knot.files.cautions import warnings
from clew.knot.files.export import FORMAT, Export
from clew.knot.ribbon.codes import CODE


@click.command(context_settings=SIGNED)
@click.argument("degree", metavar="N")
@output_option(
    "Save it as .svg, .pdf or .png; to cut, also as .dxf; as a rope or a relief, as .stl."
)
@option(STYLE)
@option(SIZE)
@option(PAGE)
@click.option("--landscape", is_flag=True, help="Lay the page on its longer side.")
@option(MARGIN)
@option(INK, default=None)
@option(PAPER)
@option(FILL)
@option(STRANDS)
@option(WEIGHT)
@click.option("--mirror", is_flag=True, help=f"{WEAVE.help}: the other one, at every crossing.")
@option(CODE, default=None)
def knot(
    degree: str,
    output: Path | None,
    code: str | None,
    mirror: bool,
    landscape: bool,
    **options: Any,
) -> None:
    """Draw the Sierpiński knot of degree N, as SVG on standard output or into a file.

    \b
    Examples:
      clew knot 4 -o knot.png
      clew knot 5 --page A3 --fill gold --ink navy -o poster.pdf
      clew knot 3 --style cut --size 200mm -o cut.dxf
      clew knot 3 --style rope --size 100mm -o knot.stl
      clew knot 2 --code pd
    """
    if code is not None:
        text = json.dumps(diagram_code(degree, code, mirror=mirror))
        if output:
            format_of(output, ("json", "txt"))
        print_or_save(f"{text}\n".encode(), output)
        return
    format = format_of(output, FORMAT.titles) if output else FORMAT.default
    choices = {name: text for name, text in options.items() if text is not None}
    design = read_design(
        degree, weave=weave_of(mirror), orientation=orientation_of(landscape), **choices
    )
    for warning in warnings(Export(design, format)):
        say(f"warning: {warning}")
    with progress_bar("Weaving") as advance:
        content = render(
            degree, format=format, mirror=mirror, landscape=landscape, progress=advance, **choices
        )
    print_or_save(content, output)


def print_or_save(content: bytes, output: Path | None) -> None:
    if output:
        write_whole(output, content)
    else:
        click.echo(content, nl=False)
