import re
import shutil

import pytest
from playwright.sync_api import expect

from benchmarks.browser import serving
from clew.host.website import built_site
from tests.browser.helpers import field, grey, ready, visit


def republish(folder):
    """What a new release does to a site: every asset has a new name, and the old ones are gone."""
    names = [path.name for path in (folder / "assets").iterdir()]
    pattern = re.compile("|".join(map(re.escape, names)).encode())
    for path in [path for path in folder.rglob("*") if path.is_file()]:
        content = path.read_bytes()
        if path.suffix in (".html", ".js", ".css"):
            content = pattern.sub(rb"new-\g<0>", content)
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
