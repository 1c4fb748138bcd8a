import pytest
from playwright.sync_api import expect

from benchmarks.browser import serving
from clew.arena import Contest, Entrant, game_summary, run
from tests.browser.helpers import copied, field, ready, seen, visit
from tests.browser.host_python import HostPython
from tests.browser.test_access import faults

LOOPS, FLOOD, WALL = map(Entrant, ["loops", "flood", "wall"])
TITLE = "<b>Cup</b> & co"
ODD = Entrant("../<b>ü&", ["sh", "-c", "echo '<i>' >&2"], url="https://example.com/a/1")


def test_a_games_link_outlives_the_contests_growth_and_fetches_one_bundle(visitor, clew, tmp_path):
    def publish(solvers, rounds):
        contest = Contest([LOOPS], solvers, [15], rounds, title=TITLE, url=ODD.url)
        results = run(contest, file=tmp_path / "r.jsonl")
        clew("site", "public", "--results", "r.jsonl", "--name", "<i>Club")
        return results

    game = publish([WALL, FLOOD], 2).games[2]
    with serving(tmp_path / "public", HostPython) as address:
        page = visitor(address, viewport={"width": 375, "height": 667}, reduced_motion="reduce")
        page.goto("")
        page.get_by_role("link", name="standings").click()
        seen(page.locator("#boards tbody th").first, "Flood fill")
        expect(page).to_have_title(f"{TITLE} · <i>Club")
        expect(page.locator("h1")).to_have_text(TITLE)
        expect(page.get_by_role("link", name="Enter this contest")).to_have_attribute(
            "href", ODD.url
        )
        field(page, "Round").select_option("2")
        page.get_by_role("button", name="Loops against Wall follower").click()
        expect(page.locator("#status")).to_have_text(game_summary.summary(game))
        link = copied(page, "Copy link")
        assert link == f"{address}contest/?architect=loops&solver=wall&size=15&round=2"
        expect(page).to_have_url(link)

        publish([ODD, FLOOD], 4)
        fetched = []
        page.on("request", lambda it: "/games/" in it.url and fetched.append(it.url))
        with page.expect_event("load"):  # The open page finds that it is out of date.
            field(page, "Size").dispatch_event("change")
        ready(page)
        expect(page.locator("#status")).to_have_text(game_summary.summary(game))
        seen(page.locator("#maze"))
        assert len({it for it in fetched if "/games/2-" in it}) == 1  # Of the two new bundles.
        expect(page.locator("#boards")).not_to_contain_text("Wall")
        expect(page.locator("#boards a")).to_have_attribute("href", ODD.url)
        field(page, "Round").select_option("3")
        expect(page.locator("#status")).to_contain_text("No such game")
        field(page, "Solver").select_option(ODD.name)
        expect(page.locator("#log pre")).to_have_text("<i>")
        assert faults(page) == []

        (tmp_path / "public/contest/standings.json").write_text("<h1>Sign in</h1>")
        page.reload()
        expect(page.locator("#summary")).to_contain_text("could not be fetched")


@pytest.mark.pyodide
def test_a_published_game_is_replayed_from_its_link(visitor, clew, tmp_path):
    results = run(Contest([LOOPS], [FLOOD, WALL], [15], 1), file=tmp_path / "r.jsonl")
    clew("site", "public", "--results", "r.jsonl")
    games = {game.solver: game for game in results.games}
    with serving(tmp_path / "public") as address:
        page = visitor(address, reduced_motion="reduce")
        visit(page, "contest/?architect=loops&solver=wall&size=15&round=1")
        expect(page.locator("#status")).to_have_text(game_summary.summary(games["wall"]))
        seen(page.locator("#maze"))
        page.get_by_role("button", name="Loops against Flood fill").click()
        expect(page.locator("#status")).to_have_text(game_summary.summary(games["flood"]))
        step = field(page, "Step")
        expect(step).to_have_attribute("max", str(games["flood"].steps))
        step.fill("3")
        field(page, "One step on").click()
        expect(step).to_have_value("4")
