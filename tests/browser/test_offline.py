"""The service worker: what it keeps, when it answers, and how it makes way."""

import re
from datetime import date
from threading import Event

import pytest
from playwright.sync_api import expect

from benchmarks.browser import Plain, serving
from clew import knot, maze
from clew.host.website import built_site
from clew.maze.daily import maze_of
from tests.browser.helpers import (
    button,
    download,
    field,
    press,
    ready,
    store,
    visit,
    write_code,
)
from tests.browser.host_python import Answering, copy_with_stand_in
from tests.golf.entries import SAMPLES
from tests.maze.samples import decisions, solution

CACHED = """async () => (await Promise.all((await caches.keys()).map(
  async (name) => (await caches.open(name)).keys()))).flat().map((it) => it.url)"""


@pytest.fixture
def folder(tmp_path):
    """A release that has all of the runtime's files, but gets its answers from the host's Python."""
    return copy_with_stand_in(tmp_path / "site")


def republish(folder):
    """Publish a new release, with Pyodide: every asset has a new name, and the old ones are gone."""
    names = [path.name for path in (built_site() / "assets").iterdir()]
    pattern = re.compile("|".join(map(re.escape, names)).encode())
    for path in [path for path in folder.rglob("*") if path.is_file()]:
        content = (built_site() / path.relative_to(folder)).read_bytes()
        if path.suffix in (".html", ".js", ".css"):
            content = pattern.sub(rb"new-\g<0>", content)
        if path.name == "sw.js":
            content = content.replace(b'revision:"', b'revision:"new-')
        path.unlink()
        path.with_name(f"new-{path.name}" if path.name in names else path.name).write_bytes(content)


def test_after_a_new_release_a_reload_runs_only_the_new_files(visitor, folder):
    with serving(folder, Answering) as address:
        page = visitor(address)
        visit(page, "queens/")
        republish(folder)
        asked = []
        page.context.on("request", lambda it: "/assets/" in it.url and asked.append(it.url))
        page.reload()
        ready(page)
        field(page, "x").fill("1")
        expect(page.locator("#coverage")).to_have_text("12.32")
    assert {"/assets/new-" in url for url in asked} == {True}


def kept_offline(page):
    page.evaluate("""() => navigator.serviceWorker.controller ??
      new Promise((done) => navigator.serviceWorker.oncontrollerchange = () => done())""")


def test_after_one_visit_the_puzzles_work_with_the_server_gone(visitor):
    with serving(built_site()) as address:
        page = visitor(address, offline_too=True)
        page.goto("")
        kept_offline(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    visit(page, "maze/daily/?date=2024-12-02")
    press(page, decisions(maze_of(date(2024, 12, 2))))
    expect(page.locator("#status")).to_contain_text("Solved")
    visit(page, "queens/?n=5&x=3")
    expect(page.locator("#coverage")).to_have_text("75.00")
    visit(page, "maze/?architect=loops&size=6&seed=2")
    press(page, solution(maze.build(6, 2, architect="loops")))
    expect(page.locator("#scores tr")).to_have_count(2)
    visit(page, "knot/?degree=3")
    assert download(page, "Download PDF") == knot.render(3, format="pdf")
    page.goto("golf/")
    page.get_by_role("link", name="Follow the thread home").click()
    expect(page.locator(".covers")).to_be_visible()


def test_a_new_release_waits_for_the_game_and_then_replaces_the_old_one_whole(visitor, folder):
    ways = solution(maze.build(6, 2))
    with serving(folder, Answering) as address:
        page = visitor(address, offline_too=True)
        visit(page, "maze/?architect=buildfun&size=6&seed=2")
        kept_offline(page)
        press(page, ways[:3])
        republish(folder)
        page.evaluate("""async () => {
          const registration = await navigator.serviceWorker.ready;
          await registration.update();
          while (!registration.waiting) await new Promise((later) => setTimeout(later, 50));
        }""")
        press(page, ways[3:])
        expect(page.locator("#scores tr")).to_have_count(2)  # The rival needs a second worker.
        page.goto("about:blank")
        page.wait_for_timeout(1500)
    visit(page, "queens/?n=5&x=3")
    expect(page.locator("#coverage")).to_have_text("75.00")
    kept = page.evaluate(CACHED)
    assert {"/assets/new-" in url for url in kept if "/assets/" in url} == {True}


def test_the_runtime_is_sent_once_and_the_editor_only_where_it_is_used(visitor, folder):
    sent = []

    class Counting(Answering):
        def copyfile(self, source, target):
            sent.append(self.path)
            super().copyfile(source, target)

    with serving(folder, Counting) as address:
        page = visitor(address, offline_too=True)
        visit(page, "queens/")
        kept_offline(page)
        eventually(page, lambda: len(page.workers) == 2)
        for address in ("knot/", "maze/design/", "queens/"):
            visit(page, address)
    assets = [path for path in sent if "/assets/" in path]
    assert sum(path.endswith(".wasm") for path in assets) == 1
    assert not [path for path in assets if "whole-library" in path]
    assert not [
        it for it in assets if b"cm-editor" in (built_site() / it[5:]).read_bytes() and ".js" in it
    ]


def eventually(page, condition):
    """Playwright's own `wait_for_function` does not wait for what a promise gives."""
    for _ in range(300):
        if condition():
            return
        page.wait_for_timeout(50)
    raise AssertionError("It never happened.")


def has_cached(page, *names):
    urls = page.evaluate(CACHED)
    return all(any(name in url for url in urls) for name in names)


def kept_with_sandbox(page):
    kept_offline(page)
    scripts = page.locator("script[src], link[rel=modulepreload]")
    urls = scripts.evaluate_all("(all) => all.map((it) => it.src ?? it.href)")
    eventually(page, lambda: has_cached(page, *urls, "assets/whole-library-", "assets/guest-"))


def changeable_host():
    """A handler of its own for one test, which may set `folder` and `errors`, or clear `awake`."""

    class Host(Plain):
        folder = built_site()
        errors = ()
        """Pairs of a pattern for paths, and the status that they get."""
        awake = Event()

        def send_head(self):
            self.awake.wait(30)
            self.directory = str(self.folder)
            for pattern, status in self.errors:
                if re.search(pattern, self.path):
                    return self.send_error(status)
            return super().send_head()

        def end_headers(self):
            self.send_header("Cache-Control", "no-store")  # So only the worker has copies.
            super().end_headers()

    Host.awake.set()
    return Host


@pytest.mark.sandbox
def test_a_first_visit_to_golf_is_enough_to_run_code_offline(visitor):
    with serving(built_site(), changeable_host()) as address:
        page = visitor(address, offline_too=True)
        visit(page, "golf/")
        kept_with_sandbox(page)
    page.goto("about:blank")
    visit(page, "golf/")
    write_code(page, SAMPLES["raw streams"].code)
    button(page, "Judge").click()
    expect(page.locator("#verdict")).to_contain_text("Passed all", timeout=45_000)


def test_a_visited_arena_stays_kept_through_a_new_release(visitor, folder):
    with serving(folder, Answering) as address:
        page = visitor(address, offline_too=True)
        visit(page, "arena/")
        kept_with_sandbox(page)
        republish(folder)
        page.goto("")
        page.evaluate("async () => void (await (await navigator.serviceWorker.ready).update())")
        is_waiting = "async () => (await navigator.serviceWorker.ready).waiting !== null"
        eventually(page, lambda: page.evaluate(is_waiting))
        page.goto("about:blank")
        page.wait_for_timeout(1500)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto("arena/")
    expect(page.get_by_role("textbox", name="Your code")).to_be_attached()

    def are_new():
        return {"/assets/new-" in url for url in page.evaluate(CACHED) if "/assets/" in url}

    eventually(page, lambda: are_new() == {True})


def test_every_page_is_kept_and_stands_in_for_a_host_that_fails(visitor):
    host = changeable_host()
    with serving(built_site(), host) as address:
        page = visitor(address, offline_too=True)
        page.goto("")
        kept_offline(page)
        pages = [it.relative_to(built_site()) for it in built_site().rglob("index.html")]
        assert has_cached(page, *(address + it.as_posix() for it in pages))
        for status in (503, 429):
            host.errors = [("", status)]
            assert page.goto("manual/hosting/").status == 200
        page.goto("queens?n=5&x=3#rules")
        assert page.url == f"{address}queens/?n=5&x=3#rules"
        assert page.goto("golf/").status == 429  # It has not been visited.
        page.goto("")
        ask = "([url, method]) => fetch(url, {method}).then((it) => it.status)"
        style = page.locator("link[rel=stylesheet]").get_attribute("href")
        assert page.evaluate(ask, [style, "GET"]) == 200
        assert page.evaluate(ask, [style, "HEAD"]) == 429
    page.goto("manual/rules?from=link")
    assert page.url == f"{address}manual/rules/?from=link"
    expect(page.locator("article")).to_be_visible()


@pytest.mark.parametrize("manner", ["prompt", "slow", "broken", "entered elsewhere"])
def test_the_next_project_at_the_address_gets_its_own_files(visitor, tmp_path, manner):
    (tmp_path / "assets").mkdir()
    for name in ("manifest.json", "logo.svg", "assets/app.js"):
        (tmp_path / name).write_text("theirs")
    for name in ("index.html", "admin.html"):
        (tmp_path / name).write_text("<title>Theirs</title><link rel=icon href=data:,>")
    read = "(url) => fetch(url).then((it) => it.text())"
    host = changeable_host()
    with serving(built_site(), host) as address:
        page = visitor(address, offline_too=True)
        page.goto("")
        kept_offline(page)
        store(page, "saved", 1)
        page.evaluate("async () => void (await caches.open('theirs'))")
        page.goto("about:blank")
        host.folder = tmp_path
        if manner == "slow":
            host.awake.clear()
        if manner == "broken":
            host.errors = [("/$", 500)]
        page.goto("admin.html" if manner == "entered elsewhere" else "")
        if manner == "slow":
            expect(page.locator(".covers")).to_be_visible()
            host.awake.set()
        expect(page).to_have_title("Error response" if manner == "broken" else "Theirs")
        for name in ("manifest.json", "logo.svg", "assets/app.js"):
            assert page.evaluate(read, name) == "theirs"
        (tmp_path / "assets/app.js").write_text("edited")
        assert page.evaluate(read, "assets/app.js") == "edited"
        workers = "navigator.serviceWorker.getRegistrations().then((all) => all.length)"
        eventually(page, lambda: page.evaluate(workers) == 0)
        eventually(page, lambda: page.evaluate("caches.keys()") == ["theirs"])
        assert [it["name"] for it in page.evaluate("indexedDB.databases()")] == ["clew"]
