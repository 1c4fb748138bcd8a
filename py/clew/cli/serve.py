"""The `clew serve` command, which serves the website on this computer."""

from contextlib import suppress

import click

from clew.cli.common import option, say
from clew.host.server import PORT, server


@click.command()
@option(PORT, default=None, help=f"{PORT.help}. By default {PORT.default}, if that is free.")
def serve(port: str | None) -> None:
    """Serve the website on 127.0.0.1, and print its address.

    \b
    Example:
      clew serve --port 8000
    """
    with server(None if port is None else PORT.read(port)) as running, suppress(KeyboardInterrupt):
        click.echo(f"http://127.0.0.1:{running.server_port}/")
        say("Clew is being served. Press Ctrl-C to stop.")
        running.serve_forever()
