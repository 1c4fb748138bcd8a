from pathlib import Path

import click

from clew.cli.common import say
from clew.host.website import write_site


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def site(folder: Path) -> None:
    """Write the website into DIR, for any static host.

    \b
    Example:
      clew site public
    """
    write_site(folder)
    say(f"The site is in {folder}.")
