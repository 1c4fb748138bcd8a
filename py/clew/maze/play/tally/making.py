"""Generate a Tally puzzle.

Tally is a maze with hidden walls. Each row and column has a number, which says how many cells of
the solution lie in it. The solution is called the *way*. A *fork* is a wrong opening off the way,
which the numbers must rule out for one of six reasons, numbered from 1, the easiest to see.

`make` has three stages:

1. Lay a few random ways, plan the forks of each (see `planning.py`), and keep the best plan.
2. Improve it by hill climbing, since few ways have enough good forks.
3. Dig the way, and a dead end behind each fork.

Any change to the constants or to the use of `dice` changes the puzzle that a date gives.
"""

from collections.abc import Sequence
from itertools import pairwise

from clew.maze import Maze, grid, rules
from clew.maze.dice import Dice
from clew.maze.play.tally.board import Board, board_of
from clew.maze.play.tally.planning import Plan, by_score, choose_forks, possible_forks
from clew.maze.play.tally.reasons import Reason
from clew.maze.play.tally.ways import lay, varied

INITIAL_WAYS = 8


def make(size: int, reasons: Sequence[int], seed: int) -> Maze:
    """Return a puzzle with at most one fork for each of `reasons`, which are `Reason` numbers."""
    board, dice = board_of(size), Dice(seed)
    wanted = [Reason(number) for number in reasons]

    def plan_for(way: list[int]) -> Plan:
        return choose_forks(way, dice.shuffled(possible_forks(board, way, max(wanted))), wanted)

    best = max((plan_for(lay(board, dice)) for _ in range(INITIAL_WAYS)), key=by_score)
    for _ in range(size * size * max(wanted) // 5):  # Larger and harder puzzles get more tries.
        variation = plan_for(varied(best.way, board, dice))
        best = max(variation, best, key=by_score)  # The variation wins a tie.
    return dig(board, best, dice)


def dig(board: Board, plan: Plan, dice: Dice) -> Maze:
    """Build the maze. The dead ends take turns to grow, and never branch. Other cells stay closed."""
    exits = bytearray(board.size**2)  # A bit mask of each cell's open sides.

    def join(cell: int, neighbour: int) -> None:
        side = grid.RIGHT if abs(cell - neighbour) == 1 else grid.DOWN
        grid.set_wall(exits, board.size, min(cell, neighbour), side, built=False)

    for cell, following in pairwise(plan.way):
        join(cell, following)
    for fork in plan.forks:
        join(fork.cell, fork.opening)
    # The list grows while it is read, so it is a queue of the dead ends' growing tips.
    tips = [fork.opening for fork in plan.forks]
    for tip in tips:
        if undug := [cell for cell in board.neighbours[tip] if not exits[cell]]:
            tips.append(dice.pick(undug))
            join(tip, tips[-1])
    return rules.from_exits(exits, board.size, plan.way[0], plan.way[-1])
