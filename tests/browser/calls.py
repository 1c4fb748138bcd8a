"""Each bridge call, at its limits and on its error paths: name, arguments, replies to its events."""

import zlib
from base64 import b64encode

from clew import arena, knot, links
from clew.arena import records
from clew.host.pictures import pixels
from clew.maze import build, read, solve
from clew.maze.bots import ARCHITECTS, SOLVERS
from clew.maze.challenge import Challenge
from tests.maze.samples import EXAMPLE, WALLED_IN

SOLVED = solve(read(EXAMPLE)).moves
LINK = Challenge(read(EXAMPLE), SOLVED).link
GAME = {"maze": EXAMPLE, "moves": "LL"}
SMALL_PNG = b64encode(knot.render(2, format="png")).decode()

QUEENS = [
    *[("queens.board", {"n": n, "x": x}) for n, x in [(8, 4), (11, 1), (10**6, 1), (999, 998)]],
    *[("queens.board", {"n": n, "x": "2"}) for n in ["\uff18", "9" * 5000, "é\ud800\0", "1"]],
    *[("queens.file", {"n": 21, "x": 2, "format": format}) for format in ("svg", "pdf", "gif")],
    *[("queens.point", {"n": n, "x": 4, "at": [230, 200]}) for n in (8, 10**6, 3)],
    ("queens.chess", {"row": 0, "column": 7}),
    ("queens.growth", {"n": 10}),
    ("queens.bands", {"n": 8, "x": 4, "shown": 4}),
]
MAZE = [
    *[("maze.generate", {"architect": "buildfun", "size": s, "seed": 2**64 - 1}) for s in (2, 500)],
    ("maze.restore", GAME),
    ("maze.restore", {"maze": WALLED_IN, "moves": ""}),
    ("maze.play", GAME | {"actions": [{"run": "up"}, {"walk": 22}, {"step": "right"}]}),
    ("maze.play", GAME | {"actions": [{"hint": True}]}),
    *[("maze.generate", {"architect": name, "size": 30, "seed": 9}) for name in ARCHITECTS],
    ("maze.of_the_day", {"year": 2028, "month": 2, "day": 29}),
    ("maze.challenge", {"maze": EXAMPLE, "moves": SOLVED, "hinted": True}),
    *[("maze.from_link", {"link": link}) for link in (LINK, LINK[:-5], "1.é", "2.x")],
    ("maze.outcome", GAME | {"hinted": False, "link": LINK}),
    *[("maze.rival", {"maze": str(build(12, 3)), "solver": name}) for name in SOLVERS],
]
DESIGNER = [
    *[("designer.empty", {"size": size}) for size in (500, 501)],
    ("designer.generated", {"architect": "loops", "size": 9, "seed": 1}),
    *[
        ("designer.from_text", {"text": text})
        for text in (WALLED_IN, "\ufeff2\n(0, 0)", "0" * 1_000_001)
    ],
    *[
        ("designer.from_file", {"base64": b64encode(data).decode()})
        for data in (b"\x0f" * 256, b"\xff")
    ],
    ("designer.from_link", {"link": LINK}),
    (
        "designer.edit",
        {
            "maze": EXAMPLE,
            "edits": [{"cell": 6, "side": 4, "built": False}, {"cell": 0, "put": "end"}],
        },
    ),
    ("designer.describe", {"maze": WALLED_IN, "cell": 0}),
    ("designer.scores", {"maze": str(build(20, 3))}),
    ("designer.cobb_link", {"maze": EXAMPLE}),
    *[
        ("designer.file", {"maze": EXAMPLE, "format": f, "solution": True})
        for f in ("txt", "svg", "pdf")
    ],
    ("designer.explain", {"size": 5, "character": 0, "at": [41, 30]}),
]
KNOT = [
    ("knot.describe", {"degree": 12, "ink": "ivory", "size": "10,5 cm"}),
    ("knot.describe", {"degree": 2, "ink": "url(#x)"}),
    ("knot.picture", {"choices": {"degree": 5}, "sight": [100, 100, 2000, 2000], "scale": 0.3}),
    ("knot.picture", {"choices": {"degree": 12}, "sight": [0, 0, 3e5, 3e5], "scale": 0.002}),
    *[("knot.file", {"choices": {"degree": 12}, "format": f}) for f in ("svg", "pdf", "png")],
    ("knot.file", {"choices": {"degree": 5, "style": "strands"}, "format": "png"}),
    ("knot.file", {"choices": {"degree": 2, "size": "1in"}, "format": "png"}, SMALL_PNG),
    ("knot.file", {"choices": {"degree": 6, "style": "cut", "size": "1m"}, "format": "svg"}),
    ("knot.describe", {"degree": 6, "style": "cut", "size": "100mm"}),
    *[
        ("knot.file", {"choices": {"degree": 3, "style": "cut"}, "format": f})
        for f in ("svg", "pdf")
    ],
    *[("knot.code", {"choices": {"degree": degree}, "kind": "pd"}) for degree in (8, 9)],
    ("knot.construction", {"arc": 3, "triangles": True, "centres": True}),
    ("knot.assembly", {"degree": 5, "apart": 0.5}),
    ("knot.bead", {"place": 7.3}),
]
SETTINGS = {"sizes": "15", "rounds": 1, "seed": 5}
RESULTS = arena.run(arena.Contest([arena.Entrant("loops")], sizes=[15], rounds=1))
ARENA = [
    ("arena.tournament", SETTINGS | {"sizes": "15,30"}),
    ("arena.tournament", SETTINGS | {"sizes": "14"}),
    ("arena.tournament", SETTINGS | {"role": "architect", "code": "pass"}),
    *[
        ("arena.from_file", {"base64": b64encode(data).decode(), "size": 9})
        for data in (records.write(RESULTS), b"{")
    ],
    ("arena.from_file", {"base64": "", "size": 100_000_001}),
    ("arena.replay", {"game": RESULTS.games[0]._asdict()}),
    ("arena.program", {"role": "solver", "code": "from __future__ import annotations"}),
    *[("editor.link", {"kind": "solver", "code": code}) for code in ("é" * 65_536, "é" * 65_537)],
    ("editor.from_link", {"link": links.pack({"kind": "knot", "code": "1"}), "kinds": ["knot"]}),
]
DRAWN = {"answer": 0, "output": b64encode(knot.render(2)).decode()}
RGBA = zlib.compress(pixels("svg", knot.render(2, mirror=True))[8:])
GOLF = [
    (
        "golf.judge",
        {"challenge": "queens", "code": "", "index": "0"},
        {"answer": 0, "output": "NDMuMjg="},
    ),
    (
        "golf.judge",
        {"challenge": "knot", "code": "", "index": 1},
        *(DRAWN, {"width": 296, "height": 296, "rgba": b64encode(RGBA).decode()}, None),
        *(DRAWN, None, {"answer": 0, "output": "PHN2Zz4="}, None, {"timeout": True}),
    ),
    ("golf.answer", {"code": "'```é'", "link": "x", "remarks": "y"}),
]
CALLS = GOLF + ARENA + QUEENS + MAZE + DESIGNER + KNOT
