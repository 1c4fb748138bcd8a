from datetime import UTC, datetime
from random import Random

import pytest

from clew import maze
from clew.bridge.calls import daily
from clew.maze import forks
from clew.maze.play.record.statistics import assess, milestone, percentage


def noon(day):
    return 1000 * datetime(2027, 1, day, 12, tzinfo=UTC).timestamp()


def record(day, moves="RRD", seconds=30, how="arrival", hinted=False):
    at = noon(day)
    end = {"kind": "end", "id": "end", "at": at + 99_000, "zone": 0, "game": "g"}
    return [
        {"kind": "begin", "id": "g", "at": at, "zone": 0},
        {"kind": "spell", "id": "spell", "at": at, "game": "g", "length": 1000 * seconds},
        *[{"kind": "hint", "id": "hint", "at": at, "game": "g"}] * hinted,
        end | {"moves": moves, "how": how},
    ]


def statistics(games, shown):
    records = {f"2027-01-{day:02}": entries for day, entries in games.items()}
    return daily.days(records, noon(max(games)) + 1e6, 0, f"2027-01-{shown:02}")["statistics"]


def test_the_statistics_of_a_month():
    games = {
        4: record(4, seconds=50),
        5: record(5, "RUDRD", seconds=5),
        6: record(6, "R", how="give-up"),
        7: record(7)[:2],
        11: record(11, seconds=10, hinted=True),
        16: record(16, "RLRRD"),
        17: record(17, "UD" + "RUD" * 5 + "RD"),
        18: record(18, seconds=40),
    }
    assert statistics(games, 18) == {
        "played": 7,
        "perfect": 29,
        "bars": [("0", 4), ("1", 1), ("2", 0), ("3", 0), ("4+", 1), ("Unsolved", 1)],
        "own_bar": 0,
        "weekday": "Monday",
        "time": 40_000,
        "best_time": 40_000,
        "is_new_best": True,
        "milestone": "Three days in a row!",
    }
    earlier, given_up = statistics(games, 4), statistics(games, 6)
    assert (earlier["time"], earlier["is_new_best"], earlier["milestone"]) == (50_000, False, "")
    assert (given_up["time"], given_up["best_time"], given_up["own_bar"]) == (None, None, 5)


@pytest.mark.parametrize("daily_maze", [maze.daily("2027-01-04"), maze.tally("2027-01-06")])
def test_moves_alone_give_the_wrong_turns_that_the_maze_gives(daily_maze):
    random, way, counts = Random(1), daily_maze.shortest_path(), set()
    for _ in range(60):
        game, care = maze.Game(daily_maze), random.uniform(0.4, 1)
        while not game.over:
            here = game.view.position
            is_careful = here in way and random.random() < care
            game.step(way[way.index(here) + 1] if is_careful else random.choice(game.view.choices))
        if game.finished:
            count = len(list(forks.wrong_turns(daily_maze, forks.thread_of(game))))
            assert assess(game.moves) == (count, game.wasted == 0)
            counts.add(count)
    assert counts >= {0, 1, 2, 3}


def test_milestones_and_percentages():
    marked = [it for it in range(731) if milestone(it)]
    assert marked == [3, 7, 14, 30, 50, 100, 200, 300, 365, 400, 500, 600, 700, 730]
    assert milestone(730) == "2 years in a row!"
    assert [percentage(it, 1000) for it in (0, 1, 500, 999, 1000)] == [0, 1, 50, 99, 100]
