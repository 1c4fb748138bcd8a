"""These tests run in Firefox and WebKit, with Pyodide: `python3 run.py test --all-browsers`."""

import pytest

from benchmarks.browser import serving
from clew.host.website import built_site
from tests.browser.others.drivers import firefox, webkit


@pytest.fixture(scope="module", params=[firefox, webkit])
def launched(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as browser:
        yield browser


@pytest.fixture
def other(launched):
    launched.resize(1280, 1000)
    yield launched
    launched.goto("about:blank")


@pytest.fixture
def site():
    """At a port of its own, so that a test finds nothing stored by another."""
    with serving(built_site()) as address:
        yield address
