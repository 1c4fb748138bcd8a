"""Keys, touch, and what shows that a thing can be pressed."""

from datetime import date

from selenium.webdriver import Keys

from benchmarks.browser import serving
from clew import maze
from clew.host.website import built_site
from clew.maze.play.daily import maze_of
from clew.maze.play.tally.week import tally_of
from tests.browser.others.drivers import element
from tests.maze.samples import decisions, solution

STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}


def test_queens(other, site):
    other.visit(f"{site}queens/?n=20&x=")
    other.click("#x")
    other.press(*"10")
    other.shows("#coverage", "3.00")


def test_the_current_page_and_a_quiet_button_are_underlined(other, site):
    other.goto(f"{site}maze/daily/")
    for selector in ("header nav [aria-current]", "button.quiet"):
        style = f"getComputedStyle({element(selector)})"
        assert other.evaluate(f"{style}.textDecorationLine") == "underline"


def test_maze(other, site):
    other.visit(f"{site}maze/?architect=uniform&size=6&seed=3")
    other.arrows(solution(maze.build(6, 3, architect="uniform")))
    other.shows("#status", "Solved")
    other.shows("#scores", "SolveFun")


def test_a_tally_is_pencilled_and_solved_across_a_reload(other, site):
    tally = tally_of(date(2024, 12, 2))
    first, *rest = ((Keys.SHIFT, getattr(Keys, way.upper())) for way in solution(tally))
    other.visit(f"{site}maze/tally/?date=2024-12-02")
    other.shows("#cells", "Row 1, ")
    other.press(first)
    other.shows("#steps", "1")
    other.evaluate("""void [...document.querySelectorAll("#cells button")]
      .find((it) => it.textContent === "fog").focus()""")
    other.press(Keys.SPACE)
    other.shows("#cells", "pencilled on the way")
    other.reload()
    other.ready()
    other.shows("#cells", "pencilled on the way")
    other.press(*rest)
    other.shows("#status", f"Solved in {1 + len(rest)} steps. There is no shorter way.")


def test_the_daily_maze_by_taps_and_swipes(other, site):
    """Firefox's driver makes trusted touches. WebKitGTK's has none, and makes the same strokes by
    mouse: so nothing here shows that a finger in WebKit steers and does not scroll."""
    daily = maze_of(date(2024, 12, 2))
    first, *rest = decisions(daily)
    other.resize(375, 667)  # WebKit's window stops at about 450 across.
    other.visit(f"{site}maze/daily/?date=2024-12-02")
    other.evaluate("""void addEventListener("pointerdown", (it) =>
      (window.pointers ??= new Set()).add(it.isTrusted && it.pointerType))""")
    assert other.evaluate(f"getComputedStyle({element('#maze')}).touchAction") == "none"
    other.evaluate("""void (function watchWidth() {
      window.wasTooWide ||= document.documentElement.scrollWidth > innerWidth;
      requestAnimationFrame(watchWidth);
    })()""")
    other.touch(other.centre(f"[data-way={first}]"))
    x, y = other.centre("#maze")
    for across, down in map(STEPS.get, rest):
        other.touch(*[(x + across * far, y + down * far) for far in (0, 20, 45)])
    other.shows(
        "#status", f"Solved in {len(daily.shortest_path()) - 1} steps. There is no shorter way."
    )
    assert other.evaluate("[...pointers]") == [other.finger]
    assert other.evaluate("scrollY") == 0
    other.until("document.getAnimations().every((it) => it.playState !== 'running')")
    assert not other.evaluate("wasTooWide")
    other.touch(other.centre("#share"))
    other.shows("#notice", "Your result was copied.")

    other.visit(f"{site}golf/")
    other.write_code("#")
    other.paste()
    shared = other.shows(".cm-content", "Clew maze, Monday 2 December 2024")
    assert "🟩" * len(rest) in shared
    link = shared[shared.index(site) :]
    assert link.startswith(f"{site}maze/daily/?date=2024-12-02#rival=")

    with serving(built_site()) as elsewhere:
        other.visit(link.replace(site, elsewhere))
        other.arrows([first, *rest])
        other.shows("#rival", f"Your friend: {len(daily.shortest_path()) - 1} steps")
        other.centre("#theirs")
