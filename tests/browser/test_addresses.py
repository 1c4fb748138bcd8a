"""Every released part of an address still has its effect. Parts may be added, but none removed.

Each value differs from its default, so a test fails if the page stops reading that part.
"""

import json
import re
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from clew import links
from clew.arena import Contest, Entrant, run
from clew.arena.host.results_file import read_history
from clew.bridge.messages.published import contest_files, published
from tests.browser.helpers import visit

SAMPLES = Path(__file__).parents[1] / "compatibility" / "samples"
LINKS = json.loads((SAMPLES / "links-1.json").read_bytes())
LINKS |= json.loads((SAMPLES / "game-links-1.json").read_bytes())
MAZE, RIVAL = (urlsplit(LINKS[name]).fragment for name in ("maze", "rival"))
BOT = links.pack({"kind": "solver", "code": "def move(view):\n    return view.end  # linked"})
SMALL_ARENA = "arena/?sizes=15&rounds=1&architects=loops&solvers=wall,flood"

FORMS = [
    "queens/?n=9&x=2&ns=3..6&xs=2..3",
    "maze/?architect=loops&size=7&seed=5&fog=off",
    "maze/print/?easiest=very-easy&hardest=easy&count=1&per-page=1&page=letter&title=Ours&seed=5"
    "&grid=hex&shape=name&word=Al&story=bee&cover=yes",
    "knot/?degree=2&for=poster&ink=red&paper=gold&fill=navy&weave=mirror&size=90mm&page=A3"
    "&orientation=landscape&margin=7mm&weight=2",
    "knot/?degree=2&style=relief&base=3mm",
    "knot/?degree=2&style=ribbon&strands=red,blue",
    "arena/?sizes=16&rounds=2&seed=5&architects=loops&solvers=wall",
    "arena/workbench/?architect=loops&solver=wall&size=7&seed=5",
    "arena/workbench/?lesson=remember&task=2",
    "golf/?index=0&input=comma",
]
EFFECTS = [
    ("maze/daily/?date=2026-12-21", "#title", "21 December 2026"),
    ("maze/tally/?date=2026-12-21", "#title", "21 December 2026"),
    (f"maze/daily/#{RIVAL}", "#challenged", ""),
    (f"maze/tally/#{RIVAL}", "#challenged", ""),
    ("maze/levels/?level=T5", "#title", "T5"),
    (f"maze/design/#{MAZE}", "#walls", "16"),
    (f"{SMALL_ARENA}&game=1", "#title", "Game 1:"),
    (f"{SMALL_ARENA}&results=unknown", "#notice", "not in this browser"),
    (f"{SMALL_ARENA}#enter={BOT}", "#enter", ""),
    (f"{SMALL_ARENA}#code={BOT}", "#editor", "# linked"),
    (f"arena/workbench/#code={BOT}", "#editor", "# linked"),
    (f"arena/workbench/?architect=drawn&solver=flood#{MAZE}", "#fact-end", "(0, 2)"),
    (LINKS["queens-code"], "#editor", "lambda n,x:100"),
    ("manual/?q=ribbon", "#count", "found"),
]
"""An address, an element that it must show, and a part of that element's text."""


def short(address):
    return re.sub(r"=1\.[\w-]+", "=LINK", address)[:70]


@pytest.mark.parametrize("address", FORMS, ids=short)
def test_a_query_fills_the_form(page, address):
    visit(page, address)
    for name, value in parse_qsl(urlsplit(address).query):
        chosen = f"[name={name}]:is(:checked, :not([type=radio], [type=checkbox]))"
        expect(page.locator(chosen).first).to_have_value(value)


@pytest.mark.parametrize(
    ("address", "selector", "text"), EFFECTS, ids=[short(it[0]) for it in EFFECTS]
)
def test_an_address_shows_what_it_names(page, address, selector, text):
    page.goto(address)
    expect(page.locator(selector).filter(has_text=text)).to_be_visible()


def test_a_shared_maze_opens_and_is_then_the_game_in_hand(page):
    visit(page, f"maze/#{MAZE}")
    page.locator("[data-way]:not(.shut)").first.click()
    expect(page.locator("#steps")).not_to_have_text("0")
    page.goto("")
    visit(page, "maze/#game=in-hand")
    expect(page.locator("#title")).to_contain_text("size 5")


def test_a_contests_address_chooses_a_game(page, tmp_path):
    architects, solvers = map(Entrant, ["bushy", "loops"]), map(Entrant, ["flood", "wall"])
    file = tmp_path / "results.jsonl"
    run(Contest(list(architects), list(solvers), [15, 16], 3), file=file)
    history = read_history(str(file))
    files = dict(contest_files(history, published(history)))
    wanted = re.compile(r"contest/.*\.json")
    page.route(wanted, lambda route: route.fulfill(body=files[wanted.search(route.request.url)[0]]))
    # Two games that differ in everything, so that neither can be the page's own choice.
    for chosen in [("bushy", "flood", 15, 2), ("loops", "wall", 16, 3)]:
        [game] = [
            it for it in history.games if (it.architect, it.solver, it.size, it.round) == chosen
        ]
        visit(page, "contest/?architect={}&solver={}&size={}&round={}".format(*chosen))
        expect(page.locator("#title")).to_contain_text(f"Game {game.number}:")
