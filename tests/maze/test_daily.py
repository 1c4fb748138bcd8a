from datetime import date, datetime, timedelta
from zlib import crc32

import pytest

from clew.maze import read
from clew.maze.play import levels
from clew.maze.play.daily import maze_of
from clew.maze.play.record.streak import Day, in_time, streaks

MONDAY = date(2026, 12, 21)


def test_a_date_and_a_level_name_one_maze_for_good():
    week = [maze_of(MONDAY + timedelta(days)) for days in range(7)]
    assert [maze.size for maze in week] == [9, 11, 13, 14, 15, 17, 19]
    assert crc32("".join(map(str, week)).encode()) == 4093148499
    assert crc32("".join(str(levels.level(n).maze) for n in range(1, 21)).encode()) == 905896891


def test_the_command(clew):
    assert read(clew("maze", "daily", "2026-12-21").out) == maze_of(MONDAY)
    before, printed, after = date.today(), read(clew("maze", "daily").out), date.today()
    assert printed in (maze_of(before), maze_of(after))
    assert read(clew("maze", "daily", "9999-12-31").out).size == 15
    for text, cause in [("2026-02-30", "the calendar has no"), ("01/02/2026", "as in 2026-12-21")]:
        assert cause in clew("maze", "daily", text, status=2).err


def at(text):
    return datetime.fromisoformat(f"2026-12-{text}")


def solved(day, began, ended=None):
    on = date(2026, 12, day)
    return Day(on, "solved" if in_time(on, at(began), at(ended or began)) else "late", at(began))


def begun(day, began):
    return Day(date(2026, 12, day), "begun", at(began))


FIRST = solved(1, "01T20:00-08:00")


@pytest.mark.parametrize(
    ("days", "now", "expected"),
    [
        ([], "01T09:00-08:00", (0, 0)),
        ([FIRST], "02T23:59-08:00", (1, 1)),
        ([FIRST], "03T00:01-08:00", (0, 1)),
        ([FIRST, FIRST], "01T21:00-08:00", (1, 1)),
        ([FIRST, solved(2, "02T23:58-08:00", "03T00:03-08:00")], "03T09:00-08:00", (2, 2)),
        (
            [FIRST, solved(2, "03T09:00-08:00"), solved(3, "03T09:10-08:00")],
            "03T10:00-08:00",
            (1, 1),
        ),
        ([FIRST, solved(2, "02T09:00-08:00", "05T09:00-08:00")], "05T10:00-08:00", (0, 1)),
        ([FIRST], "03T08:00+13:00", (1, 1)),
        ([FIRST, solved(3, "03T08:00+13:00")], "04T08:00+13:00", (2, 2)),
        ([FIRST, solved(2, "02T08:00+13:00")], "01T22:00-08:00", (2, 2)),
        (
            [FIRST, Day(date(2026, 12, 2), "solved"), solved(3, "03T09:00-08:00")],
            "03T10:00-08:00",
            (3, 3),
        ),
        ([FIRST, begun(2, "02T23:57-08:00")], "03T00:05-08:00", (1, 1)),
        ([FIRST, begun(2, "02T23:57-08:00")], "04T00:05-08:00", (0, 1)),
        ([FIRST, begun(2, "03T00:01-08:00")], "03T00:05-08:00", (0, 1)),
        ([FIRST, solved(3, "02T20:00-08:00")], "03T09:00-08:00", (1, 1)),
    ],
    ids=[
        "none",
        "today is still open",
        "a day is missed",
        "twice is once",
        "over midnight",
        "a past day mends nothing",
        "finished days later",
        "landed over the date line",
        "played over the date line",
        "flown back to yesterday",
        "a damaged record",
        "yesterday can still be finished",
        "and then it cannot",
        "it was begun too late",
        "a day played early excuses none",
    ],
)
def test_streaks(days, now, expected):
    assert streaks(days, at(now)) == expected
