"""Tally's hints, checked against the maze itself with none of the reasoning that wrote them."""

import re
from collections import Counter

import networkx
import pytest

from benchmarks.tally_judge import forks_of
from clew.bridge.calls import moves, result
from clew.maze.play import levels
from clew.maze.play.tally.making import make
from tests.maze.samples import graph

STEPS = {"down": (1, 0), "up": (-1, 0), "right": (0, 1), "left": (0, -1)}
WAYS = {step: way for way, step in STEPS.items()}
LESSONS = [it.maze for it in levels.TALLY.values()]


@pytest.fixture(scope="module")
def puzzles():
    reasons = (1, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6, 6)
    return LESSONS + [make(5 + seed % 3, reasons, seed) for seed in range(30)]


def way_of(cell, other):
    return WAYS[other[0] - cell[0], other[1] - cell[1]]


def letters(cells):
    return "".join(way_of(*pair)[0].upper() for pair in networkx.utils.pairwise(cells))


def hints_at(fork, aid="numbers", detour=()):
    """Press Hint until the hints start again."""
    number = 0
    while True:
        action = {"kind": "hint", "number": number}
        turn = moves.play(str(fork.maze), letters([*fork.thread, *detour]), [action], aid)
        yield {"text": turn["advice"], "overlay": turn["overlay"]}
        if not (number := turn["next_hint"]):
            return


def check_caption(fork, text, overlay):
    """Check what one caption claims, and return the kind of its claim."""
    size, end = fork.maze.size, fork.maze.end
    before, *steps = [divmod(it, size) for it in overlay["imagined"]]
    here, lines = steps[-1], [(axis, at) for axis in (0, 1) for at in range(size)]
    left = {
        (axis, at): fork.left_in(axis, at) - sum(it[axis] == at for it in steps if it != end)
        for axis, at in lines
    }
    places = re.findall(r"(\d)\w\w (row|column)", text)
    named = [(int(word == "column"), int(place) - 1) for place, word in places]
    failing = [lines[it] for it in overlay.get("failing", [])]
    fog = fork.fog()
    fog.remove_nodes_from(steps[:-1])

    def reach(barred):
        cells = [it for it in fog if it == here or all(it[axis] != at for axis, at in barred)]
        passable = fog.subgraph({*cells} - {end} | {here})
        return networkx.node_connected_component(passable, here)

    assert (before, steps[0]) == (fork.thread[-1], fork.openings[1])
    for way in re.findall(r"(?:Suppose you go|[Gg]oing) (\w+)", text):
        assert way == way_of([before, *steps][-2], here)
    if failing and named:
        assert named == failing
    real = [fork.left_in(*it) for it in lines]
    assert overlay["changed"] == [at for at, it in enumerate(overlay["left"]) if it != real[at]]
    if "already at 0" in text:
        assert left[named[0]] == -1
        return "full"
    if "pocket" in text:
        assert not networkx.has_path(fog, here, end)
        return "pocket"
    assert overlay["left"] == list(left.values())
    if found := re.search(r"brings .* to (\d)", text):
        assert all(here[axis] == at and left[axis, at] == int(found[1]) for axis, at in named)
        return "brings"
    if "fences" in text:
        assert all(left[it] == 0 for it in failing)
        assert not reach(failing) & set(fog[end])
        return "fence"
    if found := re.search(r"still needs (\d)", text):
        assert here == end
        assert left[named[0]] == int(found[1]) > 0
        return "too soon"
    if found := re.search(r"needing (\d) cells?, with (?:only (\d)|none)", text):
        [(axis, at)] = named
        cells = {it for it in reach([it for it in lines if left[it] <= 0]) if it[axis] == at} - {
            here
        }
        assert left[axis, at] == int(found[1]) > int(found[2] or 0) == len(cells)
        assert {divmod(it, size) for it in overlay["counted"]} == cells
        return "short"
    if "must still visit" in text:
        assert left[named[0]] > 0
        return "visit"
    if found := re.search(r"at (\d), (so you cannot cross back|too few to cross twice)", text):
        [(axis, at)], [far] = named, [lines[it] for it in overlay["marked"]]
        assert left[axis, at] == int(found[1]) == (here[axis] != at) == ("twice" in text)
        assert far[0] == axis
        assert left[far] > 0
        outwards = far[1] - at
        assert (here[axis] - at) * outwards <= 0
        assert (end[axis] - at) * outwards < 0
        return found[2]
    if found := re.search(r"you could go (?:only )?(.*)\.", text):
        assert set(found[1].split(" or ")) == {way_of(here, it) for it in fog[here]}
        return "choices"
    assert text.startswith("No step from there works")
    assert {divmod(it, size) for it in overlay["crossed"]} == {here, *fog[here]}
    return "summary"


def test_every_caption_is_short_and_true_and_no_case_is_left_out(puzzles):
    kinds = Counter()
    for fork in (it for maze in puzzles for it in forks_of(maze)):
        pointer, *views = hints_at(fork)
        assert all(len(it["text"].split()) <= 15 for it in (pointer, *views))
        assert pointer["overlay"].keys() == {"left", "marked"}
        claims = [check_caption(fork, **it) for it in views]
        kinds.update(claims)
        if claims[0] == "choices":
            tried = [it["overlay"]["imagined"][2] for it in views[1:-1]]
            assert tried == views[-1]["overlay"]["crossed"][1:]
        assert claims[-1] not in ("brings", "visit", "choices")
        wrong = letters([*fork.thread, fork.openings[1]])
        assert result.reason(str(fork.maze), wrong, len(wrong) - 1, "numbers") == views
    assert len(kinds) == 11, kinds


def test_hints_show_a_wrong_turn_and_keep_to_the_walls_that_were_seen(puzzles):
    trips = 0
    for fork in (it for maze in puzzles for it in forks_of(maze)):
        size, doors, here = fork.maze.size, graph(fork.maze), fork.thread[-1]
        branch = doors.subgraph(set(doors) - {here})
        routes = networkx.shortest_path(branch, fork.openings[1]).values()
        for out in (min(routes, key=len), max(routes, key=len)):
            back = [*out[::-1], here]
            first, *astray = hints_at(fork, detour=out)
            assert [divmod(it, size) for it in first["overlay"]["imagined"]] == back
            _, *returned = hints_at(fork, detour=out + back[1:])
            assert [it["text"] for it in astray] == [it["text"] for it in returned]
            for overlay in (it["overlay"] for it in astray + returned):
                trip = overlay.get("trip") or overlay["imagined"][-1:]
                assert trip[0] == overlay["imagined"][-1]
                trips += len(trip) > 1
                arrow = [divmod(it, size) for it in overlay["imagined"] + trip[1:]]
                assert arrow[:2] == [here, out[0]]
                for step in networkx.utils.pairwise(arrow):
                    assert way_of(*step)
                    assert doors.has_edge(*step) or not {*step} & {*fork.thread, *out}
    assert trips > 10


def test_a_run_stops_at_a_start_that_is_a_fork():
    run = {"kind": "run", "way": "left"}
    assert moves.play(str(levels.named("T9").maze), "R", [run], "numbers")["moves"] == "L"


def test_a_guided_lesson_points_unasked_so_its_first_hint_is_the_reason():
    fork = next(forks_of(levels.named("T7").maze))
    shown = moves.play(str(fork.maze), letters(fork.thread), [], "pointing")
    assert shown["advice"].startswith("Look at the 4th row.")
    assert [it["text"] for it in hints_at(fork, "pointing")] == [
        "Suppose you go left. That brings the 4th row to 0.",
        "You must still visit the 5th row, and come back.",
        "But going left leaves the 4th row at 0, so you cannot cross back.",
    ]


def test_a_run_stops_before_a_line_at_0_but_not_on_its_way_back(puzzles):
    stopped = 0
    for fork in (it for maze in puzzles for it in forks_of(maze)):
        maze, there, wrong = fork.maze, letters(fork.thread), fork.openings[1]

        def run(so_far, way, maze=maze):
            return moves.play(str(maze), so_far, [{"kind": "run", "way": way}], "numbers")

        turn = run(there, way_of(fork.thread[-1], wrong))
        cells = [divmod(it, maze.size) for it in turn["trail"]["cells"]]
        assert cells[1] == wrong
        assert len(cells) == 2 if 0 in fork.left_at(wrong) else min(turn["overlay"]["left"]) >= 0
        if graph(maze).degree[cells[-1]] > 1 and 0 not in fork.left_at(wrong):
            assert "enters a row or column at 0" in turn["advice"]
            stopped += 1
        back = run(there + turn["moves"], way_of(cells[-1], cells[-2]))
        assert back["trail"]["cells"][: len(cells)] == turn["trail"]["cells"][::-1]
    assert stopped > 20
