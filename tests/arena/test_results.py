from fractions import Fraction

import markdown
import pytest

from clew import InputError
from clew.arena import Contest, Entrant, Result, Results, records, run
from clew.arena.luck import student
from clew.arena.markdown import to_markdown
from tests.arena.files import results_file

CONTEST = Contest([Entrant("loops")], [Entrant("flood"), Entrant("wall")], sizes=[15], rounds=3)
RESULTS = run(CONTEST)
FILE = results_file(RESULTS)


def test_a_recorded_game_replays_to_its_score():
    for result in RESULTS.games:
        game = result.game()
        walls = str(game.maze).split("\n", 3)[3].count("1")
        assert result.architect_score == float(Fraction(len(game.moves), walls))
        assert (game.cells[-1] == game.maze.end) == (result.status == "solved")


def test_a_standing():
    games = [
        Result(n, "loops", "flood", 15, n, 1, 9, "solved", s) for n, s in enumerate((1, 2, 6), 1)
    ]
    [standing] = Results(CONTEST, games).architects
    assert standing[2:] == (3, pytest.approx(6.573, abs=1e-3), 2, 3, 0, 0)
    table = {1: 12.706, 1.5: 6.017, 2: 4.303, 3: 3.182, 5: 2.571, 10: 2.228, 100: 1.984}
    assert {n: student(n) for n in table} == pytest.approx(table, abs=2e-3)


def test_a_file_round_trips_however_it_was_saved_or_cut_short():
    for saved in (FILE, b"\xef\xbb\xbf" + FILE.replace(b"\n", b"\r\n\r\n"), FILE[:-1]):
        assert records.read(saved) == RESULTS
    assert records.read(FILE[:-9]).games == RESULTS.games[:-1]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a results file"),
        (b"[" * 100_000, "not a results file"),
        (FILE.replace(b'"version": 2', b'"version": 3'), "later release"),
        (FILE.replace(b'"solved"', b'"won"', 1), "Line 2"),
        (FILE.replace(b'"solver": "wall"', b'"solver": "nobody"', 1), "Line 3"),
        (FILE.replace(b'"log": []', b'"log": [1]', 1), "Line 2"),
        (FILE.ljust(100_000_001), "100 MB"),
        (FILE + b"[" + b"[]," * 2_000_000, "Line 8 is longer than the 4 MB"),
    ],
    ids=range(8),
)
def test_bad_files(data, cause):
    with pytest.raises(InputError, match=cause):
        records.read(data)


def test_a_file_of_something_else_is_left_alone(tmp_path):
    path = tmp_path / "results.jsonl"
    for content, cause in ((FILE, "with --seed 1"), (b"my notes", "left as it is")):
        path.write_bytes(content)
        with pytest.raises(InputError, match=cause):
            run(Contest(CONTEST.architects, CONTEST.solvers, [15], seed=4), file=path)
        assert path.read_bytes() == content


def test_a_name_stays_text_in_markdown():
    name = "<b>*a*|[x](y)\n_z_"
    text = to_markdown(Results(Contest([Entrant(name, ["true"])], [Entrant("flood")]), []))
    html = markdown.markdown(text, extensions=["tables"])
    assert not any(tag in html for tag in ("<b>", "<em>", "<a "))
    assert html.count("<td") == 6 + 6 + 2
