"""The service worker: what it keeps, when it answers, and how it makes way."""

import os
import re
import shutil
from datetime import date
from threading import Event
from time import time

import pytest
from playwright.sync_api import expect

from benchmarks.browser import serving
from clew import knot, maze
from clew.host.website import built_site
from clew.maze.play.daily import maze_of
from tests.browser.helpers import (
    button,
    download,
    eventually,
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
FETCHED = "performance.getEntriesByType('resource').map((it) => it.name)"


@pytest.fixture
def folder(tmp_path):
    """A release that has all of the runtime's files, but gets its answers from the host's Python."""
    return copy_with_stand_in(tmp_path / "site")


def republish(folder):
    """Publish a new release, in which every asset has a new name, and the old ones are gone."""
    names = [path.name for path in (folder / "assets").iterdir()]
    pattern = re.compile("|".join(map(re.escape, names)).encode())
    later = time() + 1  # Within the same second, the server would say "not modified".
    for path in [path for path in folder.rglob("*") if path.is_file()]:
        if path.suffix in (".html", ".js", ".css"):
            content = pattern.sub(rb"new-\g<0>", path.read_bytes())
            if path.name == "sw.js":
                content = content.replace(b'revision:"', b'revision:"new-')
            path.write_bytes(content)
            os.utime(path, (later, later))
        if path.name in names:
            path.rename(path.with_name(f"new-{path.name}"))


def test_after_a_new_release_a_reload_runs_only_the_new_files(visitor, folder):
    with serving(folder, Answering) as address:
        page = visitor(address)
        visit(page, "queens/")
        republish(folder)
        page.reload()
        ready(page)
        field(page, "x").fill("1")
        expect(page.locator("#coverage")).to_have_text("12.32")
        # The new page is asked, since the old one may start its second worker up to the last moment.
        worker = page.workers[0]
        used = [worker.url, *page.evaluate(FETCHED), *worker.evaluate(FETCHED)]
    assert any("/new-clew-queens-" in url for url in used)
    assert [url for url in used if re.search("/assets/(?!new-)", url)] == []


def kept_offline(page):
    page.evaluate("""() => navigator.serviceWorker.controller ??
      new Promise((done) => navigator.serviceWorker.oncontrollerchange = () => done())""")


def next_release(page):
    """Have the browser fetch a new release. Gives its service worker, once that is waiting."""
    with page.context.expect_event("serviceworker") as event:
        page.evaluate("async () => void (await (await navigator.serviceWorker.ready).update())")
    eventually(page, lambda: event.value.evaluate("serviceWorker.state") == "installed")
    return event.value


def make_way(page, worker):
    """Leave the old release, and wait for the new one to take over."""
    page.goto("about:blank")
    eventually(page, lambda: worker.evaluate("serviceWorker.state") == "activated")


@pytest.fixture
def host(folder):
    """A test may set its `files`, `errors` and `is_gone`, or clear `awake`."""

    class Host(Answering):
        files = folder
        errors = ()
        """Pairs of a pattern for paths, and the status that they get."""
        is_gone = False
        """Then it hangs up on every request for a file. Only the host's Python still answers."""
        awake = Event()

        def send_head(self):
            self.awake.wait(30)
            if self.is_gone:
                return None
            self.directory = str(self.files)
            for pattern, status in self.errors:
                if re.search(pattern, self.path):
                    return self.send_error(status)
            return super().send_head()

        def end_headers(self):
            self.send_header("Cache-Control", "no-store")  # So only the worker has copies.
            super().end_headers()

    Host.awake.set()
    return Host


@pytest.fixture
def page(visitor, host, folder):
    with serving(folder, host) as address:
        yield visitor(address, offline_too=True)


def test_after_one_visit_the_puzzles_work_with_the_server_gone(page, host):
    page.goto("")
    kept_offline(page)
    host.is_gone = True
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


def test_a_new_release_waits_for_the_game_and_then_replaces_the_old_one_whole(page, host):
    ways = solution(maze.build(6, 2))
    visit(page, "arena/workbench/")
    kept_with_sandbox(page)
    visit(page, "maze/?architect=buildfun&size=6&seed=2")
    press(page, ways[:3])
    republish(host.files)
    worker = next_release(page)
    press(page, ways[3:])
    expect(page.locator("#scores tr")).to_have_count(2)  # The rival needs a second worker.
    assert worker.evaluate("serviceWorker.state") == "installed"

    make_way(page, worker)
    host.is_gone = True
    visit(page, "queens/?n=5&x=3")
    expect(page.locator("#coverage")).to_have_text("75.00")
    page.goto("arena/workbench/")  # It was visited, so the new release has kept it too.
    expect(page.get_by_role("textbox", name="Your code")).to_be_attached()
    kept = page.evaluate(CACHED)
    assert {"/assets/new-" in url for url in kept if "/assets/" in url} == {True}


def test_the_runtime_is_sent_once_and_the_editor_only_where_it_is_used(visitor, folder):
    sent = []
    [wasm] = built_site().glob("assets/*.wasm")
    shutil.copy(wasm, folder / "assets")  # At its real size, the browser's own cache may refuse it.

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


def has_cached(page, *names):
    urls = page.evaluate(CACHED)
    return all(any(name in url for url in urls) for name in names)


def kept_with_sandbox(page):
    kept_offline(page)
    scripts = page.locator("script[src], link[rel=modulepreload]")
    urls = scripts.evaluate_all("(all) => all.map((it) => it.src ?? it.href)")
    eventually(page, lambda: has_cached(page, *urls, "assets/whole-library-", "assets/guest-"))


@pytest.mark.sandbox
def test_a_first_visit_to_golf_is_enough_to_run_code_offline(visitor, host):
    """In Pyodide, which the other tests here do without."""
    host.files = built_site()
    with serving(built_site(), host) as address:
        page = visitor(address, offline_too=True)
        visit(page, "golf/")
        kept_with_sandbox(page)
    page.goto("about:blank")
    visit(page, "golf/")
    write_code(page, SAMPLES["raw streams"].code)
    button(page, "Judge").click()
    expect(page.locator("#verdict")).to_contain_text("Passed all", timeout=45_000)


def test_every_page_is_kept_and_stands_in_for_a_host_that_fails(visitor, host):
    with serving(host.files, host) as address:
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
        style = page.locator("link[rel=stylesheet]").first.get_attribute("href")
        assert page.evaluate(ask, [style, "GET"]) == 200
        assert page.evaluate(ask, [style, "HEAD"]) == 429
    page.goto("manual/rules?from=link")
    assert page.url == f"{address}manual/rules/?from=link"
    expect(page.locator("article")).to_be_visible()


@pytest.mark.parametrize("manner", ["prompt", "slow", "broken", "entered elsewhere"])
def test_the_next_project_at_the_address_gets_its_own_files(page, host, tmp_path, manner):
    theirs = tmp_path / "theirs"
    (theirs / "assets").mkdir(parents=True)
    for name in ("manifest.json", "logo.svg", "assets/app.js"):
        (theirs / name).write_text("theirs")
    for name in ("index.html", "admin.html"):
        (theirs / name).write_text("<title>Theirs</title><link rel=icon href=data:,>")
    read = "(url) => fetch(url).then((it) => it.text())"
    page.goto("")
    kept_offline(page)
    store(page, "saved", 1)
    page.evaluate("async () => void (await caches.open('theirs'))")
    page.goto("about:blank")
    host.files = theirs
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
    (theirs / "assets/app.js").write_text("edited")
    assert page.evaluate(read, "assets/app.js") == "edited"
    workers = "navigator.serviceWorker.getRegistrations().then((all) => all.length)"
    eventually(page, lambda: page.evaluate(workers) == 0)
    eventually(page, lambda: page.evaluate("caches.keys()") == ["theirs"])
    assert [it["name"] for it in page.evaluate("indexedDB.databases()")] == ["clew"]
