import csv
import subprocess
import sys
from itertools import product

import pytest

from clew.queens import coverage
from clew.queens.table import read_table
from tests.queens import simulation


def rows(text):
    return list(csv.DictReader(text.splitlines()))


def test_a_table_agrees_with_counting_cells(clew):
    done = clew("queens", "1..9", "1..20")
    assert (done.out.splitlines()[0], done.err) == ("n,x,percent,covered,cells", "")
    expected = []
    for n in range(1, 10):
        squares = simulation.lay(n)
        board = set().union(*squares)
        for x, queens in enumerate(squares, start=1):
            expected.append([n, x, len(simulation.covered(board, queens)), len(board)])
    found = [[int(row[key]) for key in ("n", "x", "covered", "cells")] for row in rows(done.out)]
    assert found == expected


def test_every_pair_of_small_ranges_is_counted_rightly():
    for a, b, c, d in product(range(1, 7), repeat=4):
        if count := sum(x <= n for n in range(a, b + 1) for x in range(c, d + 1)):
            assert read_table(f"{a}..{b}", f"{c}..{d}").rows == count


@pytest.mark.parametrize(("ns", "xs"), [("1..70", "1..70"), ("900", "1..99"), ("50000", "1..1")])
def test_no_digit_is_lost_and_the_size_was_foreseen(clew, ns, xs):
    text = clew("queens", ns, xs).out
    assert len(text) <= read_table(ns, xs).most_bytes < 1.4 * len(text)
    for row in rows(text):
        answer, counts = coverage(row["n"], row["x"]), (row["covered"], row["cells"])
        assert row["percent"] == answer.percent
        assert tuple(it.replace("_", "") for it in counts) == answer.digits
        assert all(len(it) <= (11 if it.isdigit() else 32_767) for it in counts)


def test_counts_too_long_for_a_cell_are_left_out_with_a_warning(clew):
    done = clew("queens", 50_001, "49975..50001")
    assert "left empty" in done.err
    for row in rows(done.out):
        percent = coverage(50_001, row["x"]).percent
        assert (row["percent"], row["covered"], row["cells"]) == (percent, "", "")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("20..1 1", "reversed, so write 1..20"),
        ("1..3 5..9", "no pair with x ≤ n"),
        ("1-20-30 4", "more than two ends"),
        ("8 1:4", "not written in plain digits"),
        ("1.. 1", "lacks an end"),
        ("1..2..3 1", "more than two ends"),
        ("-1..5 1", "-1 is too small"),
        ("1..5 a", "plain digits"),
        ("1..1000001 1", "too large"),
        ("1..1414 1..1414", "1,000,000 rows: this one has 1,000,405"),
        ("1..1000 1..1000", "100,000,000 bytes"),
        ("1..5 1 --json", "--json does not apply"),
        ("1..5 1 -o table.svg", "must end in .csv"),
        ("1..5 1 -o no/such.csv", "Cannot write"),
    ],
)
def test_refusals_come_before_any_output(clew, line, cause):
    done = clew("queens", *line.split(), status=2)
    assert cause in done.err
    assert done.out == ""


def test_a_file_is_written_whole_or_left_as_it_was(clew, monkeypatch, tmp_path):
    assert clew("queens", "1..9", 2, "-o", "table.csv").out == ""
    before = (tmp_path / "table.csv").read_text()
    assert before == clew("queens", "1..9", 2).out

    def interrupted(table):
        yield "n,x", 0.5
        raise KeyboardInterrupt

    monkeypatch.setattr("clew.cli.queens.chunks", interrupted)
    clew("queens", "1..20", 2, "-o", "table.csv", status=130)
    assert [(it.name, it.read_text()) for it in tmp_path.iterdir()] == [("table.csv", before)]


def test_a_reader_may_stop_early():
    command = [sys.executable, "-m", "clew", "queens", "1..600", "1..600"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"n,x,percent")
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize("typed", ["2-5", "2 to 5", "2 – 5", "2...5", "2…5"])
def test_a_range_is_read_however_it_is_written(clew, typed):
    assert clew("queens", typed, 2).out == clew("queens", "2..5", 2).out
