from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.browser import NO_SERVICE_WORKER, chromium, serving
from clew.host.website import built_site
from tests.browser.host_python import HostPython

expect.set_options(timeout=15_000)

NO_SANDBOX = Path(__file__).with_name("no_sandbox.js")
LATE_SANDBOX = Path(__file__).with_name("late_sandbox.js")


def pytest_configure(config):
    config.addinivalue_line("markers", "pyodide: the page's own Python is Pyodide, as for visitors")
    config.addinivalue_line("markers", "sandbox: it runs a visitor's code")
    config.addinivalue_line("markers", "motion: the page is animated, as it also is with pyodide")


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    # No page lives long enough to repay the optimising of its scripts, or of Python's engine.
    with chromium(playwright, "--js-flags=--liftoff-only --no-maglev --no-turbofan") as running:
        yield running


@pytest.fixture(scope="session")
def pyodide_site():
    with serving(built_site()) as address:
        yield address


@pytest.fixture(scope="session")
def host_python_site():
    with serving(built_site(), HostPython) as address:
        yield address


@pytest.fixture
def site(request):
    real = request.node.get_closest_marker("pyodide")
    return request.getfixturevalue("pyodide_site" if real else "host_python_site")


@pytest.fixture
def visitor(browser, site, request):
    """Makes fresh visitors. Their pages must raise no error, and ask for nothing outside the site."""
    contexts, faults = [], []

    def arrive(base=site, offline_too=False, **options):
        permissions = ["clipboard-read", "clipboard-write"]
        # Animation is much of what a visit costs, so it is left to the tests that ask for it.
        if not any(map(request.node.get_closest_marker, ("pyodide", "motion"))):
            options["reduced_motion"] = "reduce"
        context = browser.new_context(base_url=base, permissions=permissions, **options)
        if not offline_too:
            context.add_init_script(NO_SERVICE_WORKER)
        if not request.node.get_closest_marker("sandbox"):
            context.add_init_script(path=NO_SANDBOX)
        elif not request.node.get_closest_marker("pyodide"):
            context.add_init_script(path=LATE_SANDBOX)
        context.on("weberror", lambda event: faults.append(event.error))
        inside = (base, "blob:", "data:")
        context.on("request", lambda it: it.url.startswith(inside) or faults.append(it.url))
        contexts.append(context)
        return context.new_page()

    yield arrive
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(visitor):
    return visitor()


@pytest.fixture
def phone(visitor):
    return visitor(viewport={"width": 375, "height": 667}, has_touch=True, is_mobile=True)
