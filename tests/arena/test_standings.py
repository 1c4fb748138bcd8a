import re
from html import unescape
from math import exp
from random import Random
from xml.etree import ElementTree

import markdown
import numpy as np
import pytest

from clew.arena import Contest, Entrant, Result, Results, tables
from clew.arena.leaderboard import close_places
from clew.arena.markdown import to_markdown
from clew.arena.notebook import show_results
from clew.bridge.messages.standings import standings_of
from clew.errors import printable, quoted


def bots(names):
    return [Entrant(it, ["true"]) if isinstance(it, str) else it for it in names]


def played(architects, solvers, rounds, outcome, sizes=(15,)):
    """`outcome(fixture, solver)` gives the architect's score, or the status of a failure."""
    contest, games = Contest(bots(architects), bots(solvers), sizes, rounds), []
    for it in contest.mazes():
        for number, solver in enumerate(contest.solvers, it.first):
            given = outcome(it, solver.name)
            end = (
                (given, 10.0 * (given != "invalid-maze"))
                if str(given) == given
                else ("solved", given)
            )
            games.append(Result(number, it.architect.name, solver.name, *it[1:4], 9, *end))
    return Results(contest, games)


def test_equal_scores_share_a_place_and_a_bot_with_no_game_has_none():
    def outcome(maze, solver):
        failures = {"broken": "invalid-maze", "idle": "crashed"}
        return failures.get(maze.architect.name, maze.round * (2 if solver == "slow" else 1))

    results = played(["idle", "broken", "good"], ["slow", "one", "twin"], 2, outcome)
    assert results.places("solver") == {"one": 1, "twin": 1, "slow": 3}
    assert list(results.places("architect").items()) == [("good", 1), ("broken", 2), ("idle", None)]
    text, page = to_markdown(results), standings_of(results)
    for shown in (text, show_results(results)["text/html"]):
        assert re.findall(r"(\d)\. (?:one|twin|slow|idle)", shown) == ["1", "1", "3"]
        assert "A bot with no scored game is not ranked." in shown
    assert [it["place"] for it in page["architects"] + page["solvers"]] == [1, 2, None, 1, 1, 3]


def test_differences_between_opponents_and_sizes_are_not_luck():
    results = played(
        "AB", "xy", 3, lambda it, s: it.size * ord(s) * ord(it.architect.name), (15, 50)
    )
    margins = [it.margin for it in results.architects + results.solvers]
    assert margins == pytest.approx([0] * 4, abs=1e-9)


def test_the_games_in_one_maze_count_once():
    mazes = [1, 2, 6]
    results = played("A", "vwxyz", 3, lambda it, _: mazes[it.round - 1])
    assert results.architects[0].margin == pytest.approx(
        4.303 * np.std(mazes, ddof=1) / 3**0.5, 1e-3
    )


def test_the_margin_allows_for_a_lost_solver_who_finishes_by_chance():
    """It does so in one game of twenty, so most short contests show no spread at all."""
    dice, held, trials = Random(1), 0, 300
    for _ in range(trials):
        results = played(
            "A",
            "xy",
            5,
            lambda _, name: "unfinished" if name == "x" and dice.random() < 0.95 else 1,
        )
        [it] = results.architects
        held += abs(it.score - (0.95 * 10 + 0.05 + 1) / 2) <= it.margin
    assert held / trials > 0.95


def test_one_round_has_no_margin_and_says_so():
    results = played("AB", "xy", 1, lambda it, solver: it.seed + ord(solver), (15, 30))
    assert {it.margin for it in results.architects + results.solvers} == {None}
    assert all("One round cannot" in it.note for it in tables.leaderboards(results))


def test_solvers_are_compared_maze_by_maze():
    steps = {"a": [1, 9, 3, 30], "b": [1.01, 9.8, 3.1, 42], "c": [2, 3, 9, 9], "d": [5, 2, 4, 99]}
    results = played("A", "abcd", 4, lambda it, solver: steps[solver][it.round - 1])
    first, second, *_ = results.solvers
    assert first.score - second.score < first.margin / 50
    assert tables.leaderboards(results)[1].note == (
        "The games cannot yet tell neighbours apart in places 2–4."
    )


def test_the_margin_covers_the_true_mean_and_equal_bots_are_seldom_told_apart():
    dice, trials = Random(1), 600
    level, skill, sizes = {"A": 1, "B": 4}, {"x": 1, "y": 1, "z": 5}, (15, 30)
    spread = exp((0.3**2 + 0.2**2) / 2)  # The mean of the log-normal luck, and of its reciprocal.
    architect = level["B"] * np.mean(sizes) * np.mean([*skill.values()]) * spread
    solver = np.mean([1 / (it * size) for it in level.values() for size in sizes]) * spread

    def outcome(maze, name):
        if maze not in luck:
            luck[maze] = dice.lognormvariate(0, 0.3)
        usual = level[maze.architect.name] * maze.size * skill[name]
        return usual * luck[maze] * dice.lognormvariate(0, 0.2)

    held = np.zeros(3)
    for _ in range(trials):
        luck = {}
        results = played(level, skill, 5, outcome, sizes)
        b, x = results.architects[0], next(it for it in results.solvers if it.name == "x")
        held += (
            abs(b.score - architect) <= b.margin,
            abs(x.score - solver) <= x.margin,
            close_places(results.leaderboard("solver")) == [(1, 2)],
        )
    assert held / trials == pytest.approx([0.95] * 3, abs=0.025)


@pytest.mark.parametrize(("architects", "solvers"), [(3, 200), (200, 3), (10, 11), (30, 30)])
def test_pairings_stay_narrow_and_keep_their_figures(architects, solvers):
    def score(architect, solver):
        return 1 + int(architect[1:]) + int(solver[1:]) / 1000

    field = [f"a{n}" for n in range(architects)], [f"s{n}" for n in range(solvers)]
    parts = tables.pairings(played(*field, 1, lambda it, s: score(it.architect.name, s)))
    found = {
        tuple(sorted((row.name, column))): float(figure)
        for part in parts
        for row in part.rows
        for column, figure in zip(part.head[1:], row.figures, strict=True)
    }
    assert max(len(it.head) for it in parts) <= 9
    assert found == pytest.approx({pair: score(*pair) for pair in found})
    assert len(found) == max(architects, solvers) * min(architects, solvers, 24)
    assert ("best 24 of the 30" in parts[-1].note) == (architects == 30)


def test_a_name_links_to_its_answer_and_the_rest_stays_text():
    author = "Team\xa0Blue 👩\u200d💻"
    linked = Entrant("[x]*y*", ["true"], author=author, language="C<b>", url="https://a.test/(1)|>")
    results = played("A", [linked], 1, lambda *_: 1)
    assert author in to_markdown(results)
    written = markdown.markdown(to_markdown(results), extensions=["tables"])
    for html, address in (
        (written, "https://a.test/%281%29%7C%3E"),
        (show_results(results)["text/html"], linked.url),
    ):
        [cell] = ElementTree.fromstring(f"<div>{html}</div>").findall(".//td[a]")
        assert [(it.text, it.get("href")) for it in cell] == [("[x]*y*", address)]
        assert unescape("".join(cell.itertext())) == f"1. [x]*y*, by {author} (C<b>)"


def test_only_what_a_terminal_would_obey_or_hide_is_spelled_out():
    for text in ("Team\xa0Blue", "👩\u200d💻", "می\u200cروم", "山田\u3000太郎", "\U0001fae8"):
        assert printable(text) == text
    assert printable("\x1b\n\x9b\u202e\u2028\ud800") == r"\x1b\n\x9b\u202e\u2028\ud800"
    assert quoted("4\u200d2") == r"“4\u200d2”"
