import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from benchmarks.browser import Plain, serving
from clew import knot, maze
from clew.host.website import built_site
from tests.browser.helpers import download, field, grey, press, ready, visit
from tests.maze.samples import solution


def republish(folder):
    """What a new release does to a site: every asset has a new name, and the old ones are gone."""
    names = [path.name for path in (folder / "assets").iterdir()]
    pattern = re.compile("|".join(map(re.escape, names)).encode())
    for path in [path for path in folder.rglob("*") if path.is_file()]:
        content = path.read_bytes()
        if path.suffix in (".html", ".js", ".css"):
            content = pattern.sub(rb"new-\g<0>", content)
        if path.name == "sw.js":
            content = content.replace(b'revision:"', b'revision:"new-')
        path.unlink()
        path.with_name(f"new-{path.name}" if path.name in names else path.name).write_bytes(content)


def test_after_a_new_release_a_reload_runs_only_the_new_files(visitor, tmp_path):
    shutil.copytree(built_site(), tmp_path / "site")
    with serving(tmp_path / "site") as address:
        page = visitor(address)
        visit(page, "queens/")
        republish(tmp_path / "site")
        asked = []
        page.context.on("request", lambda it: "/assets/" in it.url and asked.append(it.url))
        page.reload()
        ready(page)
        field(page, "x").fill("1")
        expect(page.locator("#coverage")).to_have_text("12.32")
    assert {"/assets/new-" in url for url in asked} == {True}


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_each_picture_on_the_front_page_stands_out_from_its_paper(visitor, scheme):
    page = visitor(color_scheme=scheme)
    page.goto("")
    pictures = page.locator(".covers .picture").all()
    assert len(pictures) == 3
    for picture in pictures:
        shades = grey(picture.screenshot())
        assert shades.max() - shades.min() > 150


def kept_offline(page):
    page.evaluate("""() => navigator.serviceWorker.controller ??
      new Promise((done) => navigator.serviceWorker.oncontrollerchange = () => done())""")


def test_after_one_visit_the_puzzles_work_with_the_server_gone(visitor):
    with serving(built_site()) as address:
        page = visitor(address, offline_too=True)
        page.goto("")
        kept_offline(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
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


def test_a_new_release_waits_for_the_game_and_then_replaces_the_old_one_whole(visitor, tmp_path):
    shutil.copytree(built_site(), tmp_path / "site")
    ways = solution(maze.build(6, 2))
    with serving(tmp_path / "site") as address:
        page = visitor(address, offline_too=True)
        visit(page, "maze/?architect=buildfun&size=6&seed=2")
        kept_offline(page)
        press(page, ways[:3])
        republish(tmp_path / "site")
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
    kept = page.evaluate("""async () => (await Promise.all((await caches.keys()).map(
      async (name) => (await caches.open(name)).keys()))).flat().map((it) => it.url)""")
    assert {"/assets/new-" in url for url in kept if "/assets/" in url} == {True}


def test_the_runtime_is_sent_once_and_the_editor_only_where_it_is_used(visitor):
    sent = []

    class Counting(Plain):
        def copyfile(self, source, target):
            sent.append(self.path)
            super().copyfile(source, target)

    with serving(built_site(), Counting) as address:
        page = visitor(address, offline_too=True)
        visit(page, "queens/")
        kept_offline(page)
        for address in ("knot/", "maze/design/", "queens/"):
            visit(page, address)
    assets = [path for path in sent if "/assets/" in path]
    assert sum(path.endswith(".wasm") for path in assets) == 1
    assert not [path for path in assets if "whole-library" in path]
    assert not [
        it for it in assets if b"cm-editor" in (built_site() / it[5:]).read_bytes() and ".js" in it
    ]


def test_the_manual_needs_no_python_and_can_be_searched(page):
    page.context.route("**/*.wasm", lambda route: route.abort())
    page.goto("manual/")
    field(page, "Search the manual").fill("micromou")
    page.locator("#found a").first.click()
    expect(page.locator("article")).to_contain_text("icromouse")


def test_the_policy_stops_a_script_that_is_not_ours(page):
    for address in ("queens/", "golf/"):
        page.goto(address)
        page.evaluate("""document.body.insertAdjacentHTML(
          "beforeend", "<img src='data:,' onerror='document.title = 1'>")""")
        page.wait_for_timeout(200)
        assert page.title() != "1"


def test_it_can_be_installed(page):
    page.goto("maze/design/")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    for icon in json.loads(found["data"])["icons"]:
        assert icon["sizes"] == "{}x{}".format(
            *grey((built_site() / icon["src"]).read_bytes()).shape
        )
