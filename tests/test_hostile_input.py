"""Whatever our parsers are given, the outcome is a result that can be shown, or our own refusal."""

import json
import re
import zlib
from base64 import b64encode, urlsafe_b64encode
from contextlib import suppress
from copy import deepcopy
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from random import Random
from urllib.parse import urlsplit

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from clew import InputError, bridge, links, maze
from clew.arena import Contest, Entrant, records, run
from clew.arena.host import built_in_bots
from clew.arena.host.contest_file import read_contest
from clew.bridge.messages.published import contest_files, published
from clew.golf.knot import misfit
from clew.golf.pictures import PNG, SVG, BadPicture, measured
from clew.golf.queens import flaw
from clew.host.identity import read_url
from clew.maze.bots import SOLVERS
from clew.maze.formats.five_lines import cell_in
from clew.maze.game import View
from clew.maze.grid import exits_from, index
from clew.maze.printing.layouts import letters
from clew.maze.printing.options import WORD
from tests.arena.files import results_file
from tests.maze.samples import write_view

SAMPLES = Path(__file__).parent / "compatibility" / "samples"
MAZE = maze.build(3, 1)
CONTEST = Contest([Entrant("bushy")], [Entrant("solvefun"), Entrant("tremaux")], [15], rounds=1)
HEADER, GAME, _ = map(json.loads, results_file(run(CONTEST)).splitlines())
LINK_KEYS = "maze moves hinted cobb practice unfinished time invitation kind code"
ROOT = f'<svg xmlns="{SVG}" width="9" height="9">'

ODD = st.sampled_from(
    [None, True, 0, -1, 10**400, 1e-320, float("nan"), "", "U", "\ud800", "\x1b", [], [[1, 2]], {}]
)
NUMERALS = st.text('0123456789٣\uff11²+-.,eE %#"mpx\0\ud800', max_size=9)


def answer(name, /, **arguments):
    """What a page is told."""
    *_, last = bridge.call(name, json.dumps(arguments))
    reply = json.loads(last)
    json.dumps(reply, ensure_ascii=False, allow_nan=False).encode()
    assert reply["kind"] != "bug", reply["traceback"]
    return reply


def link_to(content):
    return "1." + urlsafe_b64encode(zlib.compress(json.dumps(content).encode())).decode()


def file_with(**changes):
    return f"{json.dumps(HEADER)}\n{json.dumps(GAME | changes)}\n".encode()


def test_a_mouse_that_starts_at_the_centre_needs_a_goal():
    rows = ["|           |", "|     S     |", "|           |"]
    posts = "o---o---o---o"
    with pytest.raises(InputError, match="marks no goal"):
        maze.read("".join(f"{posts}\n{row}\n" for row in rows) + posts)


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_view_with_a_passage_that_nobody_has_seen(solver):
    lines = ["3", "0 0", "2 2", "1?????", "0????0", "0 0", "0 1"]
    with pytest.raises(InputError, match=r"cannot have seen the passage at \(2, 1\)"):
        list(built_in_bots.answers(solver, lines, 1))


def test_a_link_with_half_a_character():
    link = link_to({"kind": "solver", "code": "\ud800"})
    assert answer("editor.from_link", link=link, kinds=["solver"])["message"] == links.DAMAGED


def test_impossible_moves_are_refused_before_cobbs_test_is_played():
    link = link_to({"maze": str(MAZE), "moves": "UUU", "cobb": True})
    assert "not possible" in answer("maze.from_link", link=link)["message"]


@pytest.mark.parametrize(
    "changes",
    [
        {"steps": True},
        {"steps": -1},
        {"steps": 10**400},
        {"log": [[10**400, ""]]},
        {"architect_score": True},
        {"number": 2},
        {"size": 16},
        {"round": 2},
        {"seed": 1},
        {"replay": ""},
        {"status": "invalid-maze"},
    ],
    ids=lambda changes: next(iter(changes)),
)
def test_a_game_that_the_contest_cannot_have_had(changes):
    with pytest.raises(InputError, match="Line 2"):
        records.read(file_with(**changes))


@pytest.mark.parametrize("changes", [{"version": "1"}, {"rounds": None}, {"solvers": [{}]}])
def test_a_damaged_first_line_is_called_so(changes):
    with pytest.raises(InputError, match=r"first line .* is damaged"):
        records.read(json.dumps(HEADER | changes).encode())


def test_an_empty_contest_file_does_not_pass_for_the_usual_contest(tmp_path):
    (path := tmp_path / "contest.toml").touch()
    with pytest.raises(InputError, match="sets nothing"):
        read_contest(str(path))


@pytest.mark.parametrize("replay", ["1.x", links.pack({"maze": str(MAZE)})], ids=["cut", "size"])
def test_resuming_from_damaged_moves(tmp_path, replay):
    (path := tmp_path / "results.jsonl").write_bytes(file_with(replay=replay))
    with pytest.raises(InputError, match="moves of game 1 are damaged"):
        run(CONTEST, file=path)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"sizes = [0x{'f' * 5000}]", "sizes has a number that is far too large"),
        (f"move-timeout = 0x{'f' * 5000}", "far too large"),
        ("rounds.a.a = 1", "rounds cannot hold a table"),
        ('[[entry]]\nname = "a"\nsolver = "b\\u0000"', "entry 1, solver has a null"),
        ('[[entry]]\nname = "a"\nsolver = "b"\nfolder = "\\u0000"', "folder has a null"),
    ],
    ids=range(5),
)
def test_what_only_toml_can_spell(tmp_path, text, cause):
    (path := tmp_path / "contest.toml").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_contest(str(path))


@pytest.mark.parametrize(
    ("svg", "cause"),
    [
        (f'<!DOCTYPE svg [<!ENTITY a "b">]>{ROOT}&a;</svg>', "must not declare"),
        (f'<!DOCTYPE svg [<!ATTLIST g a CDATA "b">]>{ROOT}<g/></svg>', "must not declare"),
        (f'{ROOT}<g xmlns:a="{"b" * 999}" a:c=""/></svg>', "namespace of more"),
        (
            ROOT
            + "".join(f'<g id="{n + 1}">' + f'<use href="#{n}"/>' * 2 + "</g>" for n in range(99))
            + "</svg>",
            "200,000 elements",
        ),
    ],
    ids=range(4),
)
def test_an_svg_that_could_swell(svg, cause):
    with pytest.raises(BadPicture, match=cause):
        measured(svg.encode())


@pytest.mark.parametrize("before", [b"\n", b"\xef\xbb\xbf", b"Degree? "])
def test_text_before_a_png_is_named_as_the_cause(before):
    with pytest.raises(BadPicture, match="before the PNG"):
        measured(before + PNG + bytes(16))


def test_the_usual_doctype_is_welcome():
    doctype = '<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">'
    assert measured(f"{doctype}{ROOT}</svg>".encode()).width == 9


@given(st.integers(0, len(str(MAZE))), st.integers(0, 3), st.binary(max_size=3))
def test_any_edit_of_a_maze(at, cut, added):
    text = str(MAZE).encode()
    answer("designer.from_file", base64=b64encode(text[:at] + added + text[at + cut :]).decode())


WALLS = st.text("01?", min_size=6, max_size=6)
CELLS = st.tuples(st.integers(0, 2), st.integers(0, 2))


@st.composite
def possible_views(draw):
    """A view with a way to the end, whose known passages are all joined to the solver's cell."""
    position, end = draw(st.lists(CELLS, min_size=2, max_size=2, unique=True))
    view = View(3, draw(CELLS), end)
    grid = networkx.grid_2d_graph(3, 3)
    way = draw(st.sampled_from(sorted(networkx.all_simple_paths(grid, position, end))))
    passages, known = networkx.Graph(pairwise(way)), networkx.Graph()
    passages.add_edges_from(edge for edge in grid.edges if draw(st.booleans()))
    known.add_edges_from(passages.edges(position))
    known.add_edges_from(edge for edge in passages.edges if draw(st.booleans()))
    joined = networkx.node_connected_component(known, position)

    def wall(a, b):
        if known.has_edge(a, b) and a in joined:
            return "0"
        return "?" if passages.has_edge(a, b) else "1"

    horizontal = "".join(wall((r, c), (r + 1, c)) for r in range(2) for c in range(3))
    vertical = "".join(wall((r, c), (r, c + 1)) for r in range(3) for c in range(2))
    return with_walls(view, horizontal, vertical, position)


def with_walls(view, horizontal, vertical, position):
    view.open = bytearray(exits_from(horizontal, vertical, 3))
    view.possible = bytearray(exits_from(horizontal, vertical, 3, passable="0?"))
    view.stand(position, view.possible[index(position, 3)])
    return view


def move_for(solver, view):
    [move] = built_in_bots.answers(solver, write_view(view).splitlines(), 1)
    return cell_in(move)


@given(possible_views())
def test_any_possible_view_gets_one_of_its_choices(view):
    for solver in SOLVERS:
        assert move_for(solver, view) in view.choices


@given(WALLS, WALLS, CELLS, CELLS)
def test_any_view_gets_one_of_its_choices_or_our_refusal(horizontal, vertical, end, position):
    view = with_walls(View(3, (0, 0), end), horizontal, vertical, position)
    for solver in SOLVERS:
        with suppress(InputError):
            assert move_for(solver, view) in view.choices


@given(st.sampled_from(LINK_KEYS.split()), ODD)
def test_any_field_of_a_link(name, value):
    link = link_to({"maze": str(MAZE), "cobb": True, "kind": "solver", "code": ""} | {name: value})
    answer("designer.from_link", link=link)
    answer("editor.from_link", link=link, kinds=["solver"])
    if opening := answer("maze.from_link", link=link).get("value"):
        setting = {key: opening[key] for key in ("maze", "link", "aid")}
        assert "value" in answer("record.status", **setting, entries=opening["initial_entries"])


@given(st.sampled_from([name for name in GAME if name != "cause"]), ODD)
def test_any_field_of_a_game(name, value):
    with suppress(InputError):
        [game] = records.read(file_with(**{name: value})).games
        answer("replay.game", record=records.game_line(game).decode(), is_built_in=False)


@given(
    st.sampled_from(
        ["degree", "ink", "paper", "size", "page", "margin", "weight", "strands", "fill"]
    ),
    NUMERALS,
)
def test_any_numeral(name, text):
    answer("knot.describe", choices={"degree": "2", name: text}, formats=["svg", "png"])
    flaw(3, 1, text)
    with suppress(InputError):
        Contest(sizes=[text])
    with suppress(InputError):
        Contest(move_timeout=text)
    with suppress(BadPicture):
        svg = f'<svg xmlns="{SVG}" width="{text}" height="9"/>'
        misfit(measured(svg.encode(errors="replace")), 2)


def places_in(data):
    """Each list or object at any depth, with each of its keys."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places_in(data[key])


def mistyped(dice, text):
    at = dice.randint(0, len(text))
    slip = dice.choice([*"0019-.,:/[ T'ª\u02bc٣²\0\ud800🦄", "", "", "9" * 30, "W" * 14, "- " * 11])
    return text[:at] + slip + text[at + dice.randint(0, 3) :]


@pytest.mark.parametrize(
    ("call", "field", "right", "others"),
    [
        ("daily.opening", "date", "2027-01-04", {"series": "tally"}),
        ("levels.opening", "level", "T1", {}),
    ],
)
def test_any_slip_in_a_date_or_a_level(call, field, right, others):
    dice = Random(1)
    for _ in range(40):
        reply = answer(call, **{field: mistyped(dice, right)}, **others)
        assert reply["kind"] == "value" or field in reply["message"].lower()


def test_any_slip_in_a_base():
    dice = Random(1)
    for _ in range(40):
        choices = {"degree": "2", "style": "relief", "base": mistyped(dice, "0.5mm")}
        assert (
            answer("knot.describe", choices=choices, formats=["stl"]).get("field", "base") == "base"
        )


def test_any_slip_in_a_sites_address():
    dice = Random(1)
    for _ in range(300):
        with suppress(InputError):
            url = read_url(mistyped(dice, "https://a.org:80/index.html"))
            host, colon, port = urlsplit(url).netloc.partition(":")
            assert host and (port.isdecimal() or not colon) and url.endswith("/")


def test_any_name_is_one_maze_or_is_refused_with_one_that_would_do():
    dice = Random(1)
    for _ in range(60):
        name = mistyped(dice, mistyped(dice, dice.choice(["i", "º-"])))
        try:
            word = WORD.read(name)
        except InputError as refusal:
            assert all(map(WORD.read, re.findall("but “(.*)” would do", str(refusal))))
        else:
            neighbours = [tile.gates for tile in letters.spelled((word,), 90).tiles]
            assert networkx.is_connected(networkx.Graph(dict(enumerate(neighbours)))), word


def test_any_field_of_a_contest_is_published_or_refused():
    dice = Random(1)
    header, *games = map(json.loads, (SAMPLES / "results-2.jsonl").read_bytes().splitlines())
    odd = [None, True, -1, 1.5, 10**400, float("nan"), "", "ann", "\ud800", [], [None], [{}], {}]
    for _ in range(150):
        part, key = dice.choice(list(places_in(changed := deepcopy(header))))
        part[key] = dice.choice(odd)
        with suppress(InputError):
            text = "".join(f"{json.dumps(it)}\n" for it in (changed, *games[:2]))
            history = records.read_history(BytesIO(text.encode()))
            assert list(contest_files(history, published(history)))


def test_damaged_marks_are_not_blamed_on_a_link():
    replay = links.pack(links.unpack(GAME["replay"]) | {"marks": 1})
    reply = answer("replay.game", record=json.dumps(GAME | {"replay": replay}), is_built_in=False)
    assert reply["message"] == "The marks of game 1 are damaged."


NOW = 1_800_000_000_000
WALK = maze.solve(MAZE).moves
FLAGS = {"moves": WALK[:1], "hinted": False, "practice": False}
BEGUN = [
    {"kind": "begin", "id": "g", "zone": 60},
    {"kind": "moves", "id": "m", "game": "g", "moves": WALK[:1]},
    {"kind": "spell", "id": "s", "game": "g", "length": 9},
]
ENDED = {"kind": "end", "id": "time g", "game": "g", "moves": WALK, "how": "arrival", "zone": 60}
EARLIER_GAME = FLAGS | {"time": 9, "at": NOW - 10**6, "over": False}
EARLIER_DAY = {
    "began": "2027-01-04T09:00:00Z",
    "result": {"attempt": FLAGS, "solved": False, "time": 9, "ended": "2027-01-04T09:01:00Z"},
}
RECORDS = {
    "begun": BEGUN,
    "ended": [*BEGUN, ENDED],
    "earlier-game": [
        {"kind": "earlier-game", "id": "e", "test": "t", "value": EARLIER_GAME},
    ],
    "earlier-play": [{"kind": "earlier-game", "id": "e", "test": "", "value": EARLIER_GAME}],
    "earlier-day": [{"kind": "earlier-day", "id": "e", "value": EARLIER_DAY}],
}


def damage_to(key, value):
    """Other values that the page's schema lets through."""
    if key in ("kind", "how") or isinstance(value, dict):
        return []
    if key in ("began", "ended"):
        return ["0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59", "2027-02-31T00:00:00Z"]
    if isinstance(value, str):
        return ["", "x"]
    return [not value] if isinstance(value, bool) else [-1439] if key == "zone" else [0, 10**14]


def settles(call, entries, **arguments):
    """Whether Python comes to an answer, if the page does all that it is told."""
    for _ in range(5):
        told = answer(call, entries=entries, **arguments)["value"]
        if told["kind"] == "status":
            return True
        entries = [it for it in entries if it["id"] != told["entry"]]
    return False


@pytest.mark.parametrize("name", RECORDS)
def test_any_damaged_field_of_a_record_comes_to_an_answer(name):
    entries = [deepcopy(it) | {"at": NOW - 10**6} for it in RECORDS[name]]
    for part, key in list(places_in(entries)):
        right = part[key]
        for wrong in damage_to(key, right):
            part[key] = wrong
            setting = {"maze": str(MAZE), "link": "", "aid": "thread"}
            assert settles("record.status", entries, **setting), entries
            answer("daily.days", records={"2027-01-04": entries}, now=NOW, zone=0)
        part[key] = right
