import zlib
from base64 import urlsafe_b64encode
from itertools import product

import pytest

from clew import InputError, links
from clew.bridge.calls import designer, moves
from clew.maze import Game, Maze, read
from clew.maze.forks import thread_of
from clew.maze.grid import DOWN, LEFT, UP
from clew.maze.play import player
from clew.maze.play.aids.pockets import Pockets
from clew.maze.play.challenge import Challenge
from tests.maze.samples import EXAMPLE


def test_running_stops_at_a_junction_and_a_wall_costs_nothing():
    game = Game(read(EXAMPLE))
    player.step(game, UP)
    player.run(game, LEFT, Pockets().stops_run)
    assert game.moves == "LLURRR"


def test_running_round_a_ring_comes_to_an_end():
    game = Game(Maze(3, (0, 0), (1, 1), "000010", "001100"))
    player.run(game, DOWN, Pockets().stops_run)
    assert game.view.position == (0, 1)


def test_walking_uses_known_ways_only_and_counts_every_step():
    game = Game(read(EXAMPLE), "LLURR")
    player.walk(game, player.known_route(game, (4, 2)))
    assert game.moves == "LLURR" + "LLDRR"


def test_a_tap_in_fog_moves_only_through_a_doorway_beside_the_player():
    maze, moves = read(EXAMPLE), "LLURRRU"
    start = Game(maze, moves)
    lit = {divmod(it, maze.size) for it in thread_of(start)} | set(start.view.choices)
    for cell in product(range(maze.size), repeat=2):
        game = Game(maze, moves)
        player.walk(game, player.known_route(game, cell))
        assert game.view.position == cell if cell in lit else game.moves == moves


def test_following_hints_takes_the_shortest_path():
    game = Game(read(EXAMPLE))
    while not game.over:
        game.step(divmod(player.step_towards_end(game.maze, thread_of(game)[-1]), game.maze.size))
    assert game.steps == 14


def packed(data):
    return "1." + urlsafe_b64encode(zlib.compress(data)).decode()


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (Challenge(read(EXAMPLE)).link[:-3], "cut off"),
        (packed(b" " * 50_000_000), "more than 1 MB"),
        (packed(b"[" * 900_000), "damaged"),
        (links.pack({"maze": 5}), "damaged"),
        (links.pack({"maze": "5"}), "damaged"),
        (links.pack({"maze": EXAMPLE, "cobb": "yes"}), "damaged"),
        ("2.abc", "later release"),
        ("0.abc", "damaged"),
    ],
    ids=lambda value: value[:12],
)
def test_bad_links(link, cause):
    with pytest.raises(InputError, match=cause):
        Challenge.from_link(link)


def test_a_player_hears_rows_from_1_and_a_designer_from_0():
    text = designer.empty("5")["maze"]  # It starts at the bottom left.
    assert moves.play(text, "", [])["description"].startswith("Row 5, column 1. ")
    assert designer.describe(text, cell=20).startswith("Row 4, column 0. ")
