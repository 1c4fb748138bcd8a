"""A bot's log, its marks, and the watch for circles."""

from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from clew.arena.bot_log import BotLog
from clew.arena.circles import CircleWatch
from clew.faults import GAP, Log
from clew.maze import build, solve
from clew.maze.grid import index
from clew.maze.marks import CellMark

WRITTEN = (
    "a\n#mark 1 2 red <b>\x1b long label\n#1 #mark 0 0 - 7\r\n#mark 9 9 red\n#mark x\n#mark 1 2\n"
    "#mark 2"
)


@given(st.lists(st.text("ab\n", max_size=90), max_size=20))
def test_a_log_keeps_its_beginning_and_its_end(writes):
    log, whole = Log(200), "".join(writes)
    for log.move, text in enumerate(writes):
        log.write(text)
    end = 100 - len(GAP)
    assert str(log) == (whole if len(whole) <= 100 + end else whole[:100] + GAP + whole[-end:])


@given(st.sets(st.integers(0, len(WRITTEN))))
def test_marks_are_taken_out_however_the_writes_are_cut(cuts):
    log, cuts = BotLog(1000, 3), sorted({0, *cuts, len(WRITTEN)})
    for start, end in pairwise(cuts):
        log.write(WRITTEN[start:end])
    marks = [mark for _, mark in log.marks]
    assert marks == [CellMark(5, "<b>\\x1b ", "red"), CellMark(0, "7"), CellMark(5)]
    assert str(log) == "a\n#1 #mark 9 9 red\n#mark x\n#mark 2"


def test_marks_are_bounded_and_one_that_changes_nothing_is_free():
    log = BotLog(1000, 3, most_marks=5)
    log.write("#mark 0 0 red\n" * 9 + "".join(f"#mark 1 1 - {it}\n" for it in range(9)))
    assert len(log.marks) == 5
    assert str(log).count("keeps 5 marks") == 1


def test_a_circle_is_found_and_no_built_in_solver_is_taken_for_one():
    watch = CircleWatch(0)
    laps = [watch.step(cell) for cell in [7, 8] + [1, 2, 5, 4] * 10]
    assert set(next(filter(None, laps))) == {1, 2, 4, 5}
    for solver in ("random", "tremaux", "flood"):
        for seed in range(5):
            start, *cells = (index(it, 7) for it in solve(build(7, seed), solver=solver).cells)
            assert not any(map(CircleWatch(start).step, cells))
