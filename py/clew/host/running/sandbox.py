"""Runs a pupil's untrusted Python code for the command, in the same sandbox that the website uses.

That sandbox is Pyodide, which is Python compiled to WebAssembly. Outside a browser we run it in
Deno, a JavaScript runtime that can deny a script access to files and the network. This module
starts Deno, and exchanges one line of JSON with it for each request, over a Unix socket.

The other end is site/js/code/sandbox/deno.js. It gives each owner of code a new worker with no
permissions, and enforces the same limits as the page.
"""

import json
import os
import socket
import subprocess
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from clew.errors import InputError
from clew.host.running import programs, strays
from clew.host.website import built_site
from clew.sandbox import RunCode, RunReport

DENO_SCRIPT = "deno-sandbox.mjs"
"""The script that Deno runs, as a path within the built site."""
OPTIONS = "--no-prompt", "--no-remote", "--no-npm", "--no-config", "--no-lock"
ENVIRONMENT = {"DENO_NO_UPDATE_CHECK": "1", "DENO_DIR": os.devnull, "TMPDIR": os.devnull}
"""Deno lets any code use web storage and the Cache API, which would write files in those folders."""
DIED = RunReport(ending="died", text="", line=0, detail="", seconds=0, output="", log="")


def find_deno() -> str:
    """Return the path of Deno, or raise InputError with what to install."""
    if os.name != "posix":
        raise InputError("Running pupils’ files needs Linux, macOS or, on Windows, WSL.")
    try:
        from deno import find_deno_bin

        return str(find_deno_bin())
    except (ImportError, FileNotFoundError):
        raise InputError(
            "Pupils’ files run in a sandbox, which needs the extra clew[sandbox]. "
            "To add it, run: pip install deno"
        ) from None


class Deno:
    """A Deno process and our connection to it. It exits when that is closed, however we end."""

    def __init__(self) -> None:
        with TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as server:
            server.bind(path := str(Path(folder, "socket")))
            server.listen()
            server.settimeout(0.1)
            rights = f"--allow-read=.,{path}", f"--allow-write={path}", f"--allow-net=unix:{path}"
            self.process = subprocess.Popen(
                [find_deno(), "run", *OPTIONS, *rights, DENO_SCRIPT, path],
                cwd=built_site(),
                env=ENVIRONMENT | {strays.MARK: os.environ.get(strays.MARK, "")},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,  # Ctrl-C must not look like a pupil's crash.
            )
            while (status := self.process.poll()) is None:
                with suppress(TimeoutError):
                    self.connection = server.accept()[0]
                    self.replies = self.connection.makefile("rb")
                    return
        raise InputError(f"Deno could not start the sandbox. {programs.describe_exit(status)}")

    def ask(self, request: RunCode) -> list[RunReport]:
        """Return the reply. Raises OSError or ValueError if the process has ended."""
        self.connection.sendall(f"{json.dumps(request)}\n".encode())
        return list(json.loads(self.replies.readline()))


shared_deno = cache(Deno)
"""Return this process's one Deno. It is shared because its later workers start much faster."""


def run_in_sandbox(request: RunCode) -> list[RunReport]:
    """Run some code as the page would, and return a report on each outcome."""
    deno = shared_deno()
    try:
        reports = deno.ask(request)
    except (OSError, ValueError):  # Code that fills JavaScript's heap ends the whole process.
        shared_deno.cache_clear()
        return [DIED]
    if not reports:
        raise InputError("Python did not start in the sandbox, perhaps for lack of memory.")
    return reports
