import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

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


@pytest.fixture
def clew(tmp_path):
    """Runs the real command in an empty folder."""

    def run(*arguments, stdin=b"", status=0):
        done = subprocess.run(
            [sys.executable, "-m", "clew", *map(str, arguments)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            cwd=tmp_path,
            timeout=120,
        )
        done.out, done.err = done.stdout.decode(errors="replace"), done.stderr.decode()
        assert done.returncode == status, done.err
        assert status == 0 or "clew/cli" not in done.err, "a traceback"
        return done

    return run
