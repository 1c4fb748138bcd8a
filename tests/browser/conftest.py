import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.browser import NO_SERVICE_WORKER, chromium, serving
from clew.host.website import built_site

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    # Optimising Python's engine takes longer than most tests do.
    with chromium(playwright, "--js-flags=--liftoff-only") as running:
        yield running


@pytest.fixture(scope="session")
def site():
    with serving(built_site()) as address:
        yield address


@pytest.fixture
def visitor(browser, site):
    """Makes fresh visitors. Their pages must raise no error, and ask for nothing outside the site."""
    contexts, faults = [], []

    def arrive(base=site, offline_too=False, **options):
        permissions = ["clipboard-read", "clipboard-write"]
        context = browser.new_context(base_url=base, permissions=permissions, **options)
        if not offline_too:
            context.add_init_script(NO_SERVICE_WORKER)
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
