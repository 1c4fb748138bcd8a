import json
import re

import pytest
from PIL import Image, ImageColor

from clew.arena import Contest, Entrant, Result, Results, tables
from clew.arena.played import packed
from clew.cli.arena_report import as_data, print_results
from clew.drawing.palette import PAPER, THREAD
from clew.maze import Game, Maze
from clew.maze.host.frame import BOARD, FOG, HEAD, MARGIN
from tests.arena.files import results_file

FLOOD = Entrant("flood")
ONE_MAZE = ["arena", "--sizes", 15, "--rounds", 1, "--jobs", 1, "-o", "r.jsonl"]
# The first choice leads straight down to the end.
ARCHITECT = r"echo my plans >&2; printf '15\n0 0\n3 0\n%0210d\n%0210d\n' 0 0"
FIRST_CHOICE = "while " + "read line && " * 6 + 'read line; do echo "${line%%,*}"; done'


def test_a_greeting_is_named_and_each_bot_has_its_own_log(clew, tmp_path):
    (tmp_path / "a.sh").write_text(ARCHITECT)
    (tmp_path / "streams.sh").write_text(f"echo Hello; {FIRST_CHOICE}")
    (tmp_path / "once.sh").write_text(
        "echo >> runs; [ $(wc -l < runs) -gt 3 ] || echo Hello; tail -n 1 | cut -d, -f1"
    )
    done = clew(
        *ONE_MAZE,
        *("--architect", "a=sh a.sh", "--json"),
        *("--solver", "once=sh once.sh", "--solver", "quits=sh -c 'echo bye >&2; exit 1'"),
        *("--streaming-solver", "streams=sh streams.sh"),
    )
    once, quits, log, streams = done.err.splitlines()
    assert re.match("once: wrong answers .* 3 of its 6 answers .* such as a greeting", once)
    moves = json.loads(clew("replay", "r.jsonl", 3, "--json").out)["moves"]
    assert f"{moves.count('-')} of its {len(moves)} answers" in streams
    assert "prints a greeting first" in streams
    assert (quits.startswith("quits: crashed"), log) == (True, "  | bye")
    logs = json.loads(done.out)["logs"][1]
    assert (logs["architect_log"], logs["solver_log"]) == ("my plans\n", "bye\n")
    assert clew("replay", "r.jsonl", 2).out.endswith(
        "The architect's log:\n  | my plans\nThe solver's log:\n  | bye\n"
    )


def one_game(size, moves, solver=FLOOD):
    """In an open field, from its top left corner to its bottom right."""
    walls = "0" * (size * (size - 1))
    game = Game(Maze(size, (0, 0), (size - 1, size - 1), walls, walls), moves)
    contest = Contest([Entrant("loops")], [solver], [size], 1)
    [fixture] = contest.mazes()
    ending = game.scored_steps, "solved" if game.finished else "unfinished", 2.0
    result = Result(
        1, "loops", solver.name, size, 1, fixture.seed, *ending, replay=packed(game, [])
    )
    return Results(contest, [result])


def test_a_standing_has_its_place_address_and_language(capsys):
    bot = Entrant("x", ["true"], author="Team\xa0Blue", url="https://a.test/1", language="Ruby")
    results = one_game(15, "D" * 14 + "R" * 14, bot)
    [standing] = as_data(results)["solvers"]
    assert [standing[it] for it in ("place", "url", "language")] == [1, bot.url, "Ruby"]
    assert as_data(Results(results.contest, []))["solvers"][0]["place"] is None
    print_results(results, as_json=False, markdown=False)
    printed = capsys.readouterr().out
    assert "1. x, by Team\xa0Blue (Ruby)" in printed
    assert printed.count(tables.leaderboards(results)[0].note) == 2


@pytest.mark.parametrize(
    ("moves", "shown"),
    [
        ("D--R" + "-" * 3371, "D--R[3,371 wrong answers]"),
        ("D-U-" * 843 + "D-U", "D-U-" * 250 + "… and 2,375 more, which --json gives"),
    ],
    ids=["stuck", "stumbling"],
)
def test_a_replay_abridges_its_moves(clew, tmp_path, moves, shown):
    (tmp_path / "r.jsonl").write_bytes(results_file(one_game(15, moves)))
    assert f"\nmoves: {shown}\n" in clew("replay", "r.jsonl", 1).out


def test_the_longest_game_makes_a_short_animation_of_what_happened(clew, tmp_path):
    moves = "D" * 40 + "RL" * 62_480
    (tmp_path / "r.jsonl").write_bytes(results_file(one_game(50, moves, Entrant("迷" * 99, ["x"]))))
    clew("replay", "r.jsonl", 1, "-o", "game.gif")
    assert (tmp_path / "game.gif").stat().st_size < 1_000_000
    colours, milliseconds = [], 0
    with Image.open(tmp_path / "game.gif") as gif:
        assert 100 < gif.n_frames <= 152
        for at in range(gif.n_frames):
            gif.seek(at)
            milliseconds += gif.info["duration"]
            if at in (0, gif.n_frames - 2, gif.n_frames - 1):
                cells = [
                    (MARGIN + BOARD // 100 + BOARD * x // 50, HEAD + BOARD * 41 // 100)
                    for x in (0, 20)
                ]
                colours.append([gif.convert("RGB").getpixel(it) for it in cells])
    expected = [[FOG, FOG], [THREAD, FOG], [THREAD, PAPER]]
    assert colours == [list(map(ImageColor.getrgb, it)) for it in expected]
    assert milliseconds < 15_000


def test_a_game_with_no_maze_has_no_picture(clew, tmp_path):
    clew(*ONE_MAZE, "--architect", "a=false", "--solver", "flood")
    for name in ("game.gif", "game.svg"):
        assert "nothing to draw" in clew("replay", "r.jsonl", 1, "-o", name, status=2).err
        assert not (tmp_path / name).exists()
