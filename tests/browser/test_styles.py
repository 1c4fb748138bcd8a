"""Each page loads only its own styles, so that a rule for one page cannot reach another."""

import re
from pathlib import Path

from clew.host.website import built_site

PAGES = {
    path.parent.relative_to(built_site()).as_posix(): path
    for path in built_site().rglob("index.html")
}
PARTS = Path(__file__).parents[2] / "site" / "css" / "parts"
MADE_BY_A_SCRIPT = {"printed"}


def ids_in(page):
    return set(re.findall(r'\bid="([\w-]+)"', page.read_text("utf-8")))


def sheets_of(page):
    links = re.findall(r'<link rel="stylesheet" href="([^"]+)"', page.read_text("utf-8"))
    return [(page.parent / link).resolve() for link in links]


def ids_styled_by(sheet):
    selectors = re.findall(r"([^{};]*)\{", sheet.read_text("utf-8"))
    return set(re.findall(r"#([a-z][\w-]*)", " ".join(selectors)))


def test_a_page_has_the_shared_sheet_and_one_that_names_only_its_own_elements():
    shared, _ = sheets_of(PAGES["."])
    on_every_page = set.intersection(*map(ids_in, PAGES.values()))
    assert set() < ids_styled_by(shared) <= on_every_page
    # A part serves several pages, which need not each have all of its elements.
    in_parts = set.union(*map(ids_styled_by, PARTS.glob("*.css")))
    assert in_parts <= set.union(*map(ids_in, PAGES.values()))
    for address, page in PAGES.items():
        first, own = sheets_of(page)
        assert first == shared
        assert ids_styled_by(own) - ids_in(page) - in_parts <= MADE_BY_A_SCRIPT, address


def test_the_arenas_marks_do_not_style_the_dailys():
    arena, daily = PAGES["arena"], PAGES["maze/daily"]
    assert "marks" in ids_in(arena) & ids_in(daily)
    assert "marks" in ids_styled_by(sheets_of(arena)[1])
    assert not any("marks" in ids_styled_by(sheet) for sheet in sheets_of(daily))
