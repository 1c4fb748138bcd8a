"""Each bridge call, at its limits and on its error paths, with the outcome that it must have."""

import zlib
from base64 import b64encode
from typing import NamedTuple

from clew import arena, knot, links
from clew.arena import records
from clew.arena.marking import unattempted
from clew.host.pictures import pixels
from clew.maze import build, read, solve
from clew.maze.bots import ARCHITECTS, SOLVERS
from clew.maze.play.challenge import Challenge
from tests.arena.files import results_file
from tests.maze.samples import EXAMPLE, WALLED_IN

SOLVED = solve(read(EXAMPLE)).moves
LINK = Challenge(read(EXAMPLE), SOLVED).link
GAME = {"maze": EXAMPLE, "moves": "LL"}
PLAYED = {"moves": "LL", "hinted": True, "practice": True, "time": 1500}
FAIR = build(9, 1, architect="daedalus")
WANDERED = solve(FAIR, solver="tremaux").moves
LEAP_DAY = 1_835_438_400_000
"""Noon on 29 February 2028."""
SMALL_PNG = b64encode(knot.render(2, format="png")).decode()


class Call(NamedTuple):
    outcome: str
    name: str
    arguments: dict
    replies: tuple
    """To its requests to run code and to rasterise, in order."""


def value(name, /, *replies, **arguments):
    return Call("value", name, arguments, replies)


def refusal(name, /, *replies, **arguments):
    return Call("refusal", name, arguments, replies)


def encoded(data):
    return b64encode(data).decode()


def ran(output=b"", ending="returned", text="0", log=""):
    report = {"ending": ending, "text": text, "output": encoded(output), "log": log}
    return [report | {"line": 2, "detail": text, "seconds": 0.01}]


def game(moves, how, at=LEAP_DAY):
    common = {"id": str(at), "at": at, "zone": -480}
    return [
        common | {"kind": "begin"},
        common | {"kind": "end", "game": str(at), "moves": moves, "how": how, "at": at + 9},
    ]


def status(maze, entries, link=""):
    return value("record.status", maze=maze, link=link, aid="shading", entries=entries)


QUEENS = [
    *[value("queens.board", n=n, x=x) for n, x in [(8, 4), (11, 1), (10**6, 1), (999, 998)]],
    value("queens.board", n="\uff18", x="2"),
    *[refusal("queens.board", n=n, x="2") for n in ["9" * 5000, "é\ud800\0", "1"]],
    *[value("queens.file", n=21, x=2, format=format) for format in ("svg", "pdf")],
    refusal("queens.file", n=21, x=2, format="gif"),
    *[value("queens.point", n=n, x=4, at=[230, 200]) for n in (8, 10**6)],
    refusal("queens.point", n=3, x=4, at=[230, 200]),
    *[value("queens_table.overview", ns=ns, xs="1..1e6") for ns in ("1..40", "1000000")],
    *[value("queens_table.csv", ns=ns, xs="2..3") for ns in ("1..60", "50000..50001")],
    refusal("queens_table.overview", ns="1..1e6", xs="1..1e6"),
    *[refusal("queens_table.csv", ns=ns, xs="1..1000") for ns in ("20-1", "1..1000")],
    value("queens_essay.chess", row=0, column=7),
    value("queens_essay.growth", n=10),
    value("queens_essay.cross", x=4),
    value("queens_essay.corner", w=9, h=3, s=2),
    value("queens_essay.total", n=90, x=85, shown=4),
    value("queens_essay.gap", gap=3, x=22),
    value("queens_essay.guess", day="2027-01-04", guesses=[0, 25, 50, 75, 100], is_asking=False),
    *[value("form.number_in", text=text) for text in ("100 000", "1e99", "x")],
]
ACTIONS = [
    {"kind": "run", "way": "up"},
    {"kind": "walk", "cell": 22},
    {"kind": "step", "way": "right"},
]
MAZE = [
    *[value("maze.generate", architect="buildfun", size=s, seed=2**64 - 1) for s in (2, 500)],
    value("moves.play", **GAME, actions=ACTIONS),
    refusal("moves.play", maze=WALLED_IN, moves="", actions=[]),
    value("moves.play", **GAME, actions=[{"kind": "hint"}]),
    *[value("maze.generate", architect=name, size=30, seed=9) for name in ARCHITECTS],
    value("maze.generate", architect="daedalus", size=21, seed=1, fog="off"),
    value(
        "moves.play", maze=str(FAIR), moves="", actions=[*ACTIONS, {"kind": "hint"}], aid="shading"
    ),
    status(str(FAIR), game(WANDERED, "arrival")),
    status(EXAMPLE, game("UUU", "give-up")),
    value("shelf.count_lost_bests", records=[{"before": game(SOLVED, "arrival"), "after": []}]),
    value("result.reason", maze=str(FAIR), moves=WANDERED, step=5),
    *[value("daily.opening", date=f"2028-02-{day}") for day in (27, 29)],
    *[value("daily.opening", date=f"2028-02-{day}", series="tally") for day in (27, 28)],
    refusal("daily.opening", date="x"),
    value(
        "daily.days", records={"2028-02-29": game("", "arrival"), "?": []}, now=LEAP_DAY, zone=780
    ),
    value("daily.share", maze=EXAMPLE, heading="A", played=PLAYED, time="0:01", address="x"),
    value("daily.rival", maze=EXAMPLE, link=LINK, played=PLAYED),
    refusal("daily.rival", maze=str(FAIR), link=LINK, played=PLAYED),
    *[value("levels.opening", level=level) for level in ("3", "12", "60", "T9")],
    refusal("levels.opening", level="501"),
    value("result.challenge", maze=EXAMPLE, played=PLAYED | {"moves": SOLVED}),
    *[
        value("maze.puzzle", kind=it, difficulty="hard", seed=2**64 - 1)
        for it in ("quick", "tally")
    ],
    value("maze.from_link", link=LINK),
    *[refusal("maze.from_link", link=link) for link in (LINK[:-5], "1.é", "2.x")],
    status(EXAMPLE, game("LL", "restart") + game(SOLVED, "arrival", LEAP_DAY + 99), LINK),
    *[value("result.rival", maze=str(build(12, 3)), solver=name) for name in SOLVERS],
]
EDITS = [{"kind": "wall", "cell": 6, "side": 4, "built": False}, {"kind": "end", "cell": 0}]
DESIGNER = [
    value("designer.empty", size=500),
    refusal("designer.empty", size=501),
    value("designer.generated", architect="loops", size=9, seed=1),
    value("designer.from_text", text=WALLED_IN),
    *[refusal("designer.from_text", text=text) for text in ("\ufeff2\n(0, 0)", "0" * 1_000_001)],
    value("designer.from_file", base64=encoded(b"\x0f" * 256)),
    refusal("designer.from_file", base64=encoded(b"\xff")),
    value("designer.from_link", link=LINK),
    value("designer.edit", maze=EXAMPLE, edits=EDITS),
    value("designer.describe", maze=WALLED_IN, cell=0),
    value("designer.watch", maze=str(build(12, 3)), solver="flood"),
    value("designer.scores", maze=str(build(20, 3))),
    value("designer.cobb_link", maze=EXAMPLE, invitation="a"),
    *[value("designer.file", maze=EXAMPLE, format=f, solution=True) for f in ("txt", "svg", "pdf")],
]
CHOSEN = {
    "count": 9,
    "easiest": "very-easy",
    "hardest": "hard",
    "page": "letter",
    "seed": 2**64 - 1,
}
CHOSEN |= {"per-page": "6", "title": "Żółć & Λαβύρινθος", "grid": "square"}
CHOSEN |= {"shape": "none", "story": "none", "cover": "no"}
RASTER = {"width": 300, "height": 300, "base64": SMALL_PNG}
BOOK = [
    *[
        value("book.file", choices=CHOSEN | {"count": 4, "story": "bee", "cover": "yes"} | it)
        for it in ({"grid": "circle"}, {"grid": "hex"}, {"shape": "mix", "word": "Zoë"})
    ],
    value("book.sheet", choices=CHOSEN, number=99),
    value("book.file", choices=CHOSEN),
    value("book.worksheet", choices=CHOSEN | {"shape": "cat"}, number=2, format="svg"),
    value("book.worksheet", RASTER, choices=CHOSEN, number=1, format="png"),
    refusal("book.worksheet", None, choices=CHOSEN, number=1, format="png"),
    value("book.designed_sheet", maze=EXAMPLE, solution=True),
    refusal("book.file", choices=CHOSEN | {"title": "迷路"}),
    refusal("book.sheet", choices=CHOSEN | {"easiest": "fiendish"}, number=1),
]
POSTER = {"degree": 6, "page": "A3", "fill": "rebeccapurple", "style": "strands", "weight": "0,5"}
KNOT = [
    value(
        "knot.describe",
        choices={"degree": 12, "ink": "ivory", "size": "10,5 cm"},
        formats=["svg", "pdf", "png"],
    ),
    refusal(
        "knot.describe", choices={"degree": 2, "ink": "url(#x)"}, formats=["svg", "pdf", "png"]
    ),
    value("knot.picture", choices={"degree": 5}, sight=[100, 100, 2000, 2000], scale=0.3),
    value("knot.picture", choices={"degree": 12}, sight=[0, 0, 3e5, 3e5], scale=0.002),
    *[value("knot.file", choices={"degree": 12}, format=f) for f in ("svg", "pdf")],
    refusal("knot.file", choices={"degree": 12}, format="png"),
    value("knot.file", choices={"degree": 3, "style": "strands"}, format="png"),
    value("knot.file", RASTER, choices={"degree": 2, "size": "1in"}, format="png"),
    refusal("knot.file", None, choices={"degree": 2, "size": "1in"}, format="png"),
    value("knot.file", choices={"degree": 6, "style": "cut", "size": "1000mm"}, format="svg"),
    value(
        "knot.describe",
        choices={"degree": 6, "style": "cut", "size": "100mm"},
        formats=["svg", "pdf", "png"],
    ),
    *[value("knot.file", choices={"degree": 3, "style": "cut"}, format=f) for f in ("svg", "pdf")],
    value("knot_purposes.purposes"),
    value("knot.describe", choices=POSTER, formats=["pdf", "svg", "png"]),
    value("knot.describe", choices={"degree": 5, "style": "rope"}, formats=["stl"]),
    refusal("knot.describe", choices={"degree": 6, "style": "rope"}, formats=["stl"]),
    value("knot.file", choices=POSTER, format="pdf"),
    value("knot.file", choices={"degree": 3, "style": "cut"}, format="dxf"),
    value(
        "knot.file", choices={"degree": 4, "style": "plot", "strands": "red blue tan"}, format="svg"
    ),
    value("knot.picture", choices={"degree": 2, "style": "plot"}, sight=[0, 0, 300, 300], scale=2),
    *[
        value("knot.file", choices={"degree": 2, "style": s}, format="stl")
        for s in ("rope", "relief")
    ],
    value("knot.file", choices={"degree": 2, "style": "relief", "base": "2mm"}, format="stl"),
    value("knot.code", choices={"degree": 8}, kind="pd"),
    refusal("knot.code", choices={"degree": 9}, kind="pd"),
    *[
        value("knot.file", choices={"degree": 2, "ribbon": "1.8", "text": "Zoë ♥"} | it, format=f)
        for f, it in (
            ("svg", {}),
            ("dxf", {"style": "cut"}),
            ("stl", {"style": "relief", "base": "2mm"}),
        )
    ],
    refusal("knot.describe", choices={"degree": 2, "text": "李"}, formats=["svg"]),
    value("knot_essay.twists", rows=8, turns=2),
    value("knot_essay.radius", change=3),
    value("knot_essay.loops", joined=[True, False, True]),
    value("knot_essay.weave", turned=[True] * 12),
    value("knot_essay.bead", place=7.3),
]
SETTINGS = {"rounds": 1, "seed": 5, "architects": "loops,ariadne", "solvers": "flood,theseus"}
BENCH = {"architect": "loops", "solver": "mine", "size": "3", "seed": "1"}
BENCH |= {"lesson": "none", "task": "1", "drawn": ""}
DRAWN_BENCH = BENCH | {"architect": "drawn", "solver": "flood", "drawn": LINK}
RESULTS = arena.run(arena.Contest([arena.Entrant("loops")], sizes=[15], rounds=1))
ARENA = [
    value("arena.setup"),
    value("arena.tournament", **SETTINGS, sizes="15,20", entries=[]),
    refusal("arena.tournament", **SETTINGS, sizes="14", entries=[]),
    refusal("arena.tournament", **SETTINGS | {"solvers": ""}, sizes="15", entries=[]),
    value(
        "arena.tournament",
        *(ran(), ran(ending="died")),
        **SETTINGS,
        sizes="15",
        entries=[{"name": "you", "role": "architect", "code": ""}],
    ),
    value(
        "arena.marks",
        *(ran(), ran(text="5\n0 0\n0 1\n" + ("0" * 20 + "\n") * 2), ran(ending="died")),
        bots=[{"name": "ann", "role": "architect", "code": "", "path": "", "problem": ""}],
    ),
    value("arena.sheet", pupils=[{"name": "=Zoë", "marks": unattempted(), "reason": "=Empty."}]),
    value("arena.syntax_mistake", code="x = 1"),
    value("arena.pupils", files=[("ann/bot.py", encoded(b"\xef\xbb\xbfdef move(view):\r\n  0"))]),
    value(
        "arena.pupils",
        files=[
            ("bot.py", encoded(f"# coding: {name}\nmove = '{word}'".encode(name)))
            for name, word in [("latin-1", "é"), ("cp1251", "шаг"), ("shift_jis", "迷路")]
        ],
    ),
    refusal("arena.pupils", files=[("bot.py", "")] * 201),
    value("workbench.preview", bench=BENCH | {"architect": "mine"}),
    value("workbench.preview", bench=BENCH | {"lesson": "head", "task": "4"}),
    refusal("workbench.preview", bench=BENCH | {"size": "2"}),
    refusal("workbench.preview", bench=BENCH | {"lesson": "head", "task": "5"}),
    value(
        "workbench.play",
        *(ran(), ran(text="None", log="é\n#mark 0 0 red 1\n"), ran(ending="overflowed")),
        bench=BENCH,
        role="solver",
        code="",
    ),
    value("workbench.play", bench=BENCH | {"solver": "theseus"}, role="architect", code=""),
    value(
        "workbench.play",
        bench=BENCH | {"solver": "pytheas", "size": "20", "architect": "uniform"},
        role="solver",
        code="",
    ),
    value("workbench.play", bench=DRAWN_BENCH, role="solver", code=""),
    value("workbench.link", maze=EXAMPLE),
    value("workbench.place_of", link=LINK, mazes=[WALLED_IN, EXAMPLE]),
    value("thoughts.marks", solver="flood", maze=str(FAIR), stood_on=[0]),
    value("thoughts.marks", solver="theseus", maze=str(FAIR), stood_on=[0]),
    value("thoughts.marks", solver="pytheas", maze=str(FAIR), stood_on=[0]),
    value("arena.from_file", base64=encoded(results_file(RESULTS)), size=9),
    refusal("arena.from_file", base64=encoded(b"{"), size=9),
    refusal("arena.from_file", base64="", size=100_000_001),
    value("replay.game", record=records.game_line(RESULTS.games[0]).decode(), is_built_in=True),
    value("arena.program", role="solver", code="from __future__ import annotations"),
    value("editor.link", kind="solver", code="é" * 65_536),
    refusal("editor.link", kind="solver", code="é" * 65_537),
    value("editor.from_link", link=links.pack({"kind": "knot", "code": "1"}), kinds=["knot"]),
]
DRAWN = ran(knot.render(2))
RGBA = zlib.compress(pixels("svg", knot.render(2, mirror=True))[8:])
GOLF = [
    value("golf.setup"),
    value(
        "golf.judge",
        *(ran(), ran(b"43.28"), ran(ending="flooded"), ran(), ran(ending="died")),
        challenge="queens",
        code="",
        index="0",
        input="comma",
    ),
    value(
        "golf.judge",
        *(ran(), DRAWN, {"width": 296, "height": 296, "base64": encoded(RGBA)}),
        *(DRAWN, ran(b"<svg>"), ran(ending="timeout")),
        challenge="knot",
        code="",
        index=1,
        input="space",
    ),
    value("golf.answer", code="'```é'", link="x", remarks="y"),
]
CALLS = GOLF + ARENA + QUEENS + MAZE + DESIGNER + BOOK + KNOT
