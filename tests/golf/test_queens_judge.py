import pytest

from clew.golf import post, queens
from clew.golf.challenges import example


@pytest.mark.parametrize(
    "answer", ["60", "60.0", "60.00%", "60,00 %", "6e1", "59.99", "60.01", '"60"']
)
def test_ways_to_write_sixty(answer):
    assert queens.flaw(4, 2, answer) == ""


@pytest.mark.parametrize(
    "answer", ["", "60.011", "0.6", "60 60", "nan", "1e999", "9" * 5000, "-60"], ids=range(8)
)
def test_what_is_not_sixty(answer):
    assert queens.flaw(4, 2, answer)


def test_the_boards():
    assert len(queens.BOARDS) == 45 + 4
    assert queens.BOARDS[0] == (8, 4)


@pytest.mark.parametrize(
    ("write", "said"),
    [
        (float, "not rounded"),
        (lambda v: f"{float(v):.2f}", "nearest"),
        (lambda v: v * 100 // 1 / 100, "down"),
    ],
)
def test_rounding_is_read_from_the_answers(write, said):
    assert said in queens.rounding([str(write(queens.exact(*board))) for board in queens.BOARDS])


def test_a_post_counts_bytes_and_its_fence_holds():
    assert post.answer("é```", "L", "R").startswith(
        "# Python 3, 5 bytes\n\n````python\né```\n````\n"
    )


def test_our_entries_are_short():
    assert len(example("queens").encode()) <= 170
    assert len(example("knot").encode()) <= 380
