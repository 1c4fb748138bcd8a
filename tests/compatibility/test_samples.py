"""A sample of each stored format and link, which every later release must open.

Never change a sample. When a format gets a new version, add a sample of that beside the old one.
"""

import json
import re
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit
from zlib import crc32

import pytest

from clew import maze, queens
from clew.arena import records
from clew.arena.course import LESSONS
from clew.arena.host.results_file import read_history
from clew.arena.played import marks_in
from clew.arena.programs import ROLE
from clew.bridge.calls import arena as arena_page
from clew.bridge.calls import daily, designer, editor, replay
from clew.bridge.calls import knot as knot_page
from clew.bridge.calls import maze as maze_page
from clew.golf.challenges import CHALLENGE, INDEX
from clew.jobs import serve
from clew.knot.reading import read_design
from clew.maze.play.challenge import Challenge

SAMPLES = Path(__file__).parent / "samples"
LINKS = json.loads((SAMPLES / "links-1.json").read_bytes())
LINKS |= json.loads((SAMPLES / "game-links-1.json").read_bytes())
LINKS |= json.loads((SAMPLES / "cobb-links-1.json").read_bytes())
LINKS |= json.loads((SAMPLES / "tally-links-1.json").read_bytes())
STORED = json.loads((SAMPLES / "storage-1.json").read_bytes())
MAZE = maze.Maze(5, (4, 2), (0, 2), "00001011101110001100", "10100110000100010010")
MAZE_ID = "7-b90c95f1"


def query(name):
    return dict(parse_qsl(urlsplit(LINKS[name]).query))


def fragment(name, key):
    return dict(parse_qsl(urlsplit(LINKS[name]).fragment))[key]


def stored(key):
    return STORED[key]["value"]


def test_a_tally_challenge():
    challenge = Challenge.from_link(fragment("tally-challenge", "maze"))
    assert (challenge.tally, challenge.maze) == (True, maze.tally(difficulty="easy", seed=12))


@pytest.mark.parametrize("name", ["maze.txt", "micromouse.txt"])
def test_mazes_as_text(name):
    assert maze.read((SAMPLES / name).read_bytes()) == MAZE


@pytest.mark.parametrize(
    ("name", "start", "end", "walls", "steps"),
    [("micromouse.num", (4, 0), (2, 2), 16, 6), ("micromouse.maz", (15, 0), (8, 7), 225, 110)],
)
def test_mazes_that_mark_no_start_or_goal(name, start, end, walls, steps):
    found = maze.read((SAMPLES / name).read_bytes())
    assert (found.start, found.end, found.wall_count) == (start, end, walls)
    assert len(found.shortest_path()) == steps + 1


def test_a_view_is_answered(clew):
    answer = clew("bot", "solver", "flood", stdin=(SAMPLES / "view.txt").read_bytes())
    assert answer.out in ("4 0\n", "4 2\n")


def test_a_results_file_is_scored_and_replayed():
    results = records.read((SAMPLES / "results-1.jsonl").read_bytes())
    statuses = ["solved", "crashed", "timeout", "unfinished", *["invalid-maze"] * 4]
    assert [game.status for game in results.games] == statuses
    assert results.games[1].log == ((1, "I give up.\n"),)
    assert (results.solvers[0].name, results.solvers[0].score) == (
        "flood",
        pytest.approx(196 / 306),
    )
    assert [game.game().steps for game in results.games[:4]] == [306, 0, 0, 15**3]
    assert results.games[0].game().finished
    assert all(replay.game(records.game_line(game), False)["summary"] for game in results.games)


def test_a_results_file_of_version_2_has_its_marks_and_its_withdrawn_entrants():
    history = read_history(str(SAMPLES / "results-2.jsonl"))
    assert [it.solver for it in history.results.games] == ["flood", "ann"]
    assert history.contest.solvers[1].url == "https://example.com/a/1"
    assert marks_in(history.games[1])[0][1].text == "1"
    assert (history.set_aside, history.withdrawn["architect"][0].name) == (7, "quitter")


def test_a_results_file_knows_its_entrants_code(clew, tmp_path):
    (tmp_path / "r.jsonl").write_bytes((SAMPLES / "results-2-fingerprints.jsonl").read_bytes())
    command = "arena --architect loops --solver ann.py --sizes 15 --rounds 1 --jobs 1 -o r.jsonl"
    (tmp_path / "ann.py").write_bytes(b"def move(view):\n    raise KeyError\n")
    assert "another version of ann.py" in clew(*command.split(), status=2).err
    (tmp_path / "ann.py").write_bytes(b"def move(view):\n    raise ValueError\n")
    assert "Games played now: 0." in clew(*command.split()).err


def test_a_contest_file_resumes_its_results_file(clew, tmp_path):
    header, first, *others = (SAMPLES / "results-1.jsonl").read_bytes().splitlines(keepends=True)
    (tmp_path / "results.jsonl").write_bytes(b"".join([header, *others]))
    resumed = clew("arena", SAMPLES / "contest-1.toml", "-o", "results.jsonl", "--json")
    games = json.loads(resumed.out)["games"]
    kept = [json.loads(line) for line in (first, *others)]
    for key in ("number", "architect", "solver", "seed", "status", "cause"):
        assert [game[key] for game in games] == [game[key] for game in kept]


def test_queries():
    assert queens.coverage(**query("queens")).percent == "30.73"
    assert maze_page.generate(**query("generated"))["id"] == MAZE_ID
    knot = knot_page.describe(query("knot"), ["svg"])
    assert (*knot["colours"]["ink"], knot["paper"]) == ("#b8281e", None)
    assert read_design(**query("knot")).degree == 3
    assert read_design(**query("knot")).look.mirror
    assert INDEX.read(query("queens-code")["index"]) == 0


def test_a_tournament_link_leads_to_the_same_mazes():
    asked = {it.name: str(it.default) for it in arena_page.PARAMETERS} | query("tournament")
    del asked["game"]
    games = serve(arena_page.tournament(**asked, entries=[]), lambda event: None)["games"]
    ours = next(game for game in games if game["architect"] == "buildfun")
    then = records.read((SAMPLES / "results-1.jsonl").read_bytes()).games[0]
    assert records.read_game(ours["record"]).game().maze == then.game().maze


def test_maze_links():
    assert maze_page.from_link(fragment("maze", "maze"))["maze"] == str(MAZE)
    assert designer.from_link(fragment("design", "maze"))["maze"] == str(MAZE)


def test_a_challenge_link():
    link = fragment("challenge", "maze")
    assert Challenge.from_link(link) == Challenge(MAZE, "LLURRRULLLURUR", hinted=True)
    assert "14 steps" in maze_page.from_link(link)["title"]


def test_links_that_carry_a_timed_game():
    assert Challenge.from_link(fragment("unfinished", "maze")) == Challenge(
        MAZE, "LL", unfinished=True, time=4200
    )
    assert Challenge.from_link(fragment("sent-back", "maze")) == Challenge(
        MAZE, "LLURRRULLLURUR", time=31_000, cobb=True
    )
    day = maze.read(daily.opening(**query("rival"))["maze"])
    friend = Challenge.from_game_link(fragment("rival", "rival"), day)
    assert (friend.senders_game.finished, friend.hinted, friend.time) == (True, True, 47_000)


@pytest.mark.parametrize(("name", "record"), [("cobb", "5-9844dd9c"), ("invitation", "5-5d9632be")])
def test_a_link_to_cobbs_test(name, record):
    opening = maze_page.from_link(fragment(name, "maze"))
    assert (opening["maze"], opening["limit"], opening["id"]) == (str(MAZE), 60_000, record)


@pytest.mark.parametrize(
    ("kind", "code"),
    [
        ("solver", "def move(view):\n    return view.choices[0]  # Down, if it can ↓\n"),
        ("architect", "def build(size, seed):\n    return (0, 0), (0, 1), [((0, 0), (0, 1))]\n"),
        ("queens", "lambda n,x:100"),
        ("knot", "print(input())"),
    ],
    ids=["solver", "architect", "queens", "knot"],
)
def test_code_links(kind, code):
    link = fragment(f"{kind}-code", "code")
    assert editor.from_link(link, [*ROLE.titles, *CHALLENGE.titles]) == {
        "kind": kind,
        "code": code,
    }


def test_a_stored_game_is_found_and_goes_on():
    opening = maze_page.generate("buildfun", 7, 5)
    game = maze.Game(maze.read(opening["maze"]), stored(f"game/{opening['id']}")["moves"])
    assert (game.moves, game.over) == ("RRRDL", False)
    assert (
        stored(f"best/{opening['id']}")["steps"] >= maze.Game(maze.read(opening["maze"])).shortest
    )


def test_a_stored_draft_opens_with_its_history():
    draft = stored("draft")
    sheets = [designer.from_text(text) for text in draft["versions"]]
    assert [sheet["walls"] for sheet in sheets] == [0, 16, 36]
    assert sheets[draft["at"]]["maze"] == str(MAZE)


def test_stored_choices_still_name_their_code():
    assert f"code/arena/{ROLE.read(stored('choice/arena'))}" in STORED
    assert f"code/golf/{CHALLENGE.read(stored('choice/golf'))}" in STORED
    assert INDEX.read(stored("best/golf/queens")["index"]) == 1


def test_a_stored_race_in_tally_opens():
    ((key, record),) = json.loads((SAMPLES / "rivals-tally-1.json").read_bytes()).items()
    _, series, date = key.split("/")
    day = maze.read(daily.opening(date, series)["maze"])
    friend = Challenge.from_game_link(record["value"][0], day)
    assert (friend.senders_game.finished, friend.time) == (True, 95_000)


def test_stored_lessons_are_still_in_the_course():
    course = json.loads((SAMPLES / "course-1.json").read_bytes())
    assert course.pop("choice/course")["value"] in LESSONS
    assert {key.removeprefix("lesson/") for key in course} <= LESSONS.keys()


def test_each_stored_key_in_the_manual_has_a_sample():
    manual = (Path(__file__).parents[2] / "site/manual/formats.md").read_text("utf-8")
    table = manual.partition("## Browser storage")[2].partition("###")[0]
    keys = re.findall("`(.+?)`", "".join(re.findall(r"^\|.+?\|", table, re.MULTILINE)))
    sampled = [key for file in SAMPLES.glob("*.json") for key in json.loads(file.read_bytes())]
    patterns = {key: re.compile(re.sub("[A-Z]+", "[^/]+", key)) for key in keys}
    assert "pencil/ID" in keys
    assert [key for key in keys if not any(map(patterns[key].fullmatch, sampled))] == []


@pytest.mark.parametrize(
    ("architect", "checksum"),
    [
        ("buildfun", 2175312516),
        ("uniform", 1323690825),
        ("loops", 2628775308),
        ("sparse", 208715651),
        ("ariadne", 2165955861),
    ],
)
def test_flood_fill_plays_the_games_that_it_was_released_with(architect, checksum):
    mazes = (maze.build(size, size, architect=architect) for size in range(15, 51, 5))
    moves = " ".join(maze.solve(it, solver="flood").moves for it in mazes)
    assert crc32(moves.encode()) == checksum


@pytest.mark.parametrize(("solver", "checksum"), [("theseus", 178604779), ("pytheas", 219566374)])
def test_a_champion_plays_the_games_that_he_was_released_with(solver, checksum):
    architects = "ariadne", "buildfun", "bushy", "loops", "sparse", "uniform"
    mazes = (maze.build(size, size, architect=it) for it in architects for size in (15, 25))
    moves = " ".join(maze.solve(it, solver=solver).moves for it in mazes)
    assert crc32(moves.encode()) == checksum
