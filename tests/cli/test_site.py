import json
import re
import shutil
from collections import Counter
from html import escape, unescape
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

from clew.arena.contest import MOST_GAMES
from clew.arena.history import MOST_KEPT
from clew.bridge.messages.published import bundles_for, place_of
from clew.host.website import built_site

SAMPLES = Path(__file__).parents[1] / "compatibility" / "samples"
NAME, URL = 'Ann’s <b>"club"</b> & \\1', "https://example.org/a&b"


@pytest.fixture(autouse=True)
def small_site(tmp_path_factory, monkeypatch):
    """All but the assets, which are only copied."""
    site = tmp_path_factory.mktemp("built")
    shutil.copytree(built_site(), site, ignore=shutil.ignore_patterns("assets"), dirs_exist_ok=True)
    (site / "assets").mkdir()
    (site / "assets" / "a-1.wasm").write_bytes(b"whole")
    monkeypatch.setattr("clew.host.website.built_site", lambda: site)
    return site


def files_in(folder):
    return {
        it.relative_to(folder).as_posix(): it.read_bytes()
        for it in folder.rglob("*")
        if it.is_file()
    }


def test_a_name_and_an_address_reach_every_page_and_leave_its_scripts(clew, tmp_path, small_site):
    clew("site", "plain")
    clew("site", "own", "--url", URL, "--name", NAME)
    built, own = files_in(small_site), files_in(tmp_path / "own")
    assert files_in(tmp_path / "plain") == built
    pages = [it for it in built if it.endswith("index.html")]
    addresses = [f"{URL}/{it.removesuffix('index.html')}" for it in pages]
    for path, address in zip(pages, addresses, strict=True):
        html = own[path].decode()
        tags = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', html))
        assert tags["url"] == escape(address)
        assert tags["image"].removeprefix(escape(f"{URL}/")) in own.keys() - {"preview.png"}
        assert escape(NAME) in tags["title"]
        assert f"<title>{tags['title']}</title>" in html
        assert f">{escape(NAME)}</span>" in html
        guarded = re.compile(rb"<script.*?</script>|Content-Security-Policy.*?>", re.DOTALL)
        assert guarded.findall(own[path]) == guarded.findall(built[path])
    listed = ElementTree.fromstring(own["sitemap.xml"]).iterfind(".//{*}loc")
    assert [it.text for it in listed] == sorted(addresses)
    assert json.loads(own["manifest.json"]) == json.loads(built["manifest.json"]) | {"name": NAME}
    assert f'href="{escape(URL)}/"'.encode() in own["404.html"]

    before, after = (
        dict(re.findall(r'url:"(.*?)",revision:([^}]*)', it["sw.js"].decode()))
        for it in (built, own)
    )
    revised = {it for it in before if before[it] != after[it]}
    assert revised == {it for it in before if built.get(it) != own.get(it)} > set(pages)


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("--url", "example.org"),
        ("--url", "https://example.org/?page=1"),
        ("--url", "https://ann:secret@example.org/"),
        ("--url", ""),
        ("--url", "https://https://example.org/"),
        ("--name", " "),
        ("--name", "two\nlines"),
        ("--name", "n" * 101),
    ],
    ids=range(8),
)
def test_a_bad_name_or_address_writes_nothing(clew, tmp_path, option, value):
    assert f"The {option[2:]} must" in clew("site", "public", option, value, status=2).err
    assert not (tmp_path / "public").exists()


def test_a_copy_under_another_name_carries_clews_own_licence(clew, tmp_path):
    clew("site", "own", "--name", "Maze Club")
    page = (tmp_path / "own/manual/licences/index.html").read_text("utf-8")
    assert (Path(__file__).parents[2] / "LICENSE").read_text("utf-8").strip() in unescape(page)


def test_the_users_files_are_replaced_only_by_force(clew, tmp_path):
    public = tmp_path / "public"
    (public / "contest").mkdir(parents=True)
    theirs = ["404.html", "contest/standings.json", "index.html", "manifest.json", "sw.js"]
    for name in [*theirs, "CNAME"]:
        (public / name).write_text("{}")
    before = sorted(public.rglob("*")), files_in(public)
    command = "site", "public", "--results", SAMPLES / "results-1.jsonl"
    refusal = " ".join(clew(*command, status=2).err.split())
    assert f": {', '.join(theirs)}. " in refusal
    assert "--force" in refusal
    assert (sorted(public.rglob("*")), files_in(public)) == before
    clew(*command, "--force")
    assert [name for name, content in files_in(public).items() if content == b"{}"] == ["CNAME"]


def test_our_own_files_are_updated_unless_they_were_edited(clew, tmp_path, small_site):
    public = tmp_path / "public"
    clew("site", "public", "--name", NAME, "--url", URL)
    (small_site / "preview.png").write_bytes(b"the next release's")
    edited = ["404.html", "assets/a-1.wasm", "knot/index.html", "previews/knot.png", "sitemap.xml"]
    before = files_in(public)
    for name in edited:
        (public / name).write_bytes(before[name] + b" ")
    assert f": {', '.join(edited)}. " in " ".join(clew("site", "public", status=2).err.split())
    for name in edited:
        (public / name).write_bytes(before[name])
    clew("site", "public")
    assert files_in(public) == files_in(small_site)


def test_a_folder_from_version_1_is_updated(clew, tmp_path, small_site):
    public = shutil.copytree(SAMPLES / "site-1", tmp_path / "public")
    (small_site / "icon-512.png").write_bytes(b"a new icon")
    sitemap = (public / "sitemap.xml").read_bytes()
    extra = b"<url><loc>https://example.org/blog/</loc></url>\n<url>"
    (public / "sitemap.xml").write_bytes(sitemap.replace(b"<url>", extra, 1))
    assert ": sitemap.xml. " in " ".join(clew("site", "public", status=2).err.split())
    (public / "sitemap.xml").write_bytes(sitemap)
    clew("site", "public")
    assert files_in(public) == files_in(small_site)


def test_a_failure_at_the_last_file_leaves_the_old_site(clew, tmp_path, small_site):
    public = tmp_path / "public"
    clew("site", public, "--results", SAMPLES / "results-1.jsonl")
    (public / "sw.js").unlink()
    (public / "sw.js").mkdir()
    (small_site / "assets" / "a-2.wasm").write_bytes(b"newer")
    before = files_in(public)
    again = "--name", "New", "--results", SAMPLES / "results-2.jsonl", "--force"
    assert "sw.js" in clew("site", public, *again, status=2).err
    assert files_in(public) == before


@pytest.mark.parametrize("sample", ["published-1", "published-2"])
def test_a_published_contest_stays_until_it_is_replaced(clew, tmp_path, sample):
    contest = tmp_path / "public" / "contest"
    shutil.copytree(SAMPLES / sample, contest)
    (contest / "games" / "2027-01.json").write_text('{"ours": false}')
    before = files_in(contest)
    clew("site", "public")
    assert before.items() < files_in(contest).items()
    assert '<p id="contest">' in (contest.parent / "index.html").read_text("utf-8")
    clew("site", "public", "--results", SAMPLES / "results-1.jsonl")
    (contest / "games" / "2027-01.json").unlink()
    games = [game for it in (contest / "games").iterdir() for game in json.loads(it.read_bytes())]
    _, *lines = (SAMPLES / "results-1.jsonl").read_bytes().splitlines()
    assert sorted(games, key=lambda it: it["number"]) == list(map(json.loads, lines))


def test_the_site_fits_hosts_that_count_files():
    own = sum(it.is_file() for it in built_site().rglob("*"))
    assert own + bundles_for(500) < 1_000  # Cloudflare Pages' limit for drag and drop.
    assert own + bundles_for(MOST_KEPT) < 10_000


@pytest.mark.parametrize(
    ("players", "sizes", "rounds"), [(200, 1, 5), (1, 20, 10_000), (10, 36, 55)]
)
def test_no_bundle_of_the_largest_contest_is_large(players, sizes, rounds):
    count = bundles_for(MOST_GAMES)
    firsts = Counter(
        place_of(SimpleNamespace(architect=f"a{a}", solver=f"s{s}", size=size, round=0)) % count
        for a in range(players)
        for s in range(players)
        for size in range(15, 15 + sizes)
    )
    held = Counter((first + at) % count for first in firsts.elements() for at in range(rounds))
    assert max(held.values()) < 3 * MOST_GAMES / count
