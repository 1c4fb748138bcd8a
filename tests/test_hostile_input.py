"""Whatever our parsers are given, the outcome is a result that can be shown, or our own refusal."""

import json
import zlib
from base64 import b64encode, urlsafe_b64encode
from contextlib import suppress
from itertools import pairwise

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from clew import InputError, bridge, links, maze
from clew.arena import Contest, Entrant, programs, records, run
from clew.arena.host.contest_file import read_contest
from clew.golf.knot import misfit
from clew.golf.pictures import SVG, Flaw, measured
from clew.golf.queens import flaw
from clew.maze.bots import SOLVERS
from clew.maze.formats.five_lines import cell_in
from clew.maze.formats.view_text import write_view
from clew.maze.game import View
from clew.maze.grid import exits_from, index

MAZE = maze.build(3, 1)
CONTEST = Contest([Entrant("bushy")], [Entrant("solvefun"), Entrant("tremaux")], [15], rounds=1)
HEADER, GAME, _ = map(json.loads, records.write(run(CONTEST)).splitlines())
LINK_KEYS = "maze moves hinted cobb practice unfinished time test kind code"
ROOT = f'<svg xmlns="{SVG}" width="9" height="9">'

ODD = st.sampled_from(
    [None, True, 0, -1, 10**400, 1e-320, float("nan"), "", "U", "\ud800", "\x1b", [], [[1, 2]], {}]
)
NUMERALS = st.text('0123456789٣\uff11²+-.,eE %#"mpx\0\ud800', max_size=9)


def answer(name, **arguments):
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
        list(programs.answers(solver, lines, 1))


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
    with pytest.raises(Flaw, match=cause):
        measured(svg.encode())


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
    [move] = programs.answers(solver, write_view(view).splitlines(), 1)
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
        assert "value" in answer("record.standing", **setting, entries=opening["brings"], now=0)


@given(st.sampled_from([name for name in GAME if name != "cause"]), ODD)
def test_any_field_of_a_game(name, value):
    with suppress(InputError):
        [game] = records.read(file_with(**{name: value})).games
        answer("replay.game", record=records.line(game).decode(), is_built_in=False)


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
    with suppress(Flaw):
        svg = f'<svg xmlns="{SVG}" width="{text}" height="9"/>'
        misfit(measured(svg.encode(errors="replace")), 2)
