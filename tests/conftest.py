import gc
import os
import signal
from contextlib import chdir
from typing import NamedTuple

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from clew.cli import main

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Its spare threads spin while they wait.
gc.set_threshold(100_000)  # Tests make few cycles, and looking for them is slow.

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true", help="also use Firefox and WebKit")
    parser.addoption("--cold", action="store_true", help="build the wheel with no cache")


def pytest_ignore_collect(collection_path, config):
    is_for_others = collection_path.match("tests/browser/others")
    return True if is_for_others and not config.getoption("--all-browsers") else None


LONG_FILES = ("test_packaging.py", "test_manual.py", "test_parity.py", "test_offline.py")


def turn(item):
    """When a test starts. The longer it is likely to take, the sooner."""
    if item.get_closest_marker("sandbox"):
        return 0
    if item.path.name in LONG_FILES or item.name == "test_the_manual":
        return 1
    if item.get_closest_marker("pyodide") or "other" in item.fixturenames:
        return 2
    return 3 if "browser" in item.fixturenames else 4


def pytest_collection_modifyitems(config, items):
    """An idle worker takes tests from the end of another's queue, so the short ones go there."""
    items.sort(key=turn)


def pytest_collection_finish():
    """What has been imported stays to the end, so the garbage collector need not look at it."""
    gc.freeze()


@pytest.fixture
def restored_signals():
    """Puts back the handlers of the signals that ask a process to stop."""
    names = [name for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
    handlers = {name: signal.getsignal(signal.Signals[name]) for name in names}
    yield
    for name, handler in handlers.items():
        signal.signal(signal.Signals[name], handler)


class Printed(NamedTuple):
    stdout: bytes
    out: str
    err: str


@pytest.fixture
def clew(tmp_path, restored_signals):
    """Runs the command in this process, in an empty folder. What it fails to catch is raised."""

    def run(*arguments, stdin=b"", status=0):
        with chdir(tmp_path):
            done = CliRunner().invoke(
                main, list(map(str, arguments)), stdin, catch_exceptions=False, prog_name="clew"
            )
        assert done.exit_code == status, done.stderr
        output = done.stdout_bytes
        return Printed(output, output.decode(errors="replace"), done.stderr_bytes.decode())

    return run
