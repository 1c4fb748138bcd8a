"""Wall off the dead ends that known walls enclose, so that flood fill never searches them again.

Walls meet at *posts*, the corners of cells. Posts that are joined by walls form a *group*. A gap
between two posts of the same group is a *door*: the only way between the regions on its two sides.
If the planned path does not go through a door, no later path will, so closing it changes no move.

    +---+---+
    |       |     All these posts (+) are in one group, so the gap between a and b is a door.
    +---a   b     Behind it is a dead end of two cells.

Cells are numbered row by row, and each post has the number of the cell to its south-east:

    0-----1-----2
    | (0) | (1) |     A post on the right border shares its number with one on the left.
    2-----3-----4     That is harmless, since the whole border is one group.
    | (2) | (3) |
    4-----5-----6
"""

from collections.abc import Callable

from clew.maze.grid import DOWN, LEFT, RIGHT, UP, Side, set_wall


class Pockets:
    """Tracks the groups of posts, and closes doors in `exits`, the masks of cells' open sides."""

    def __init__(self, exits: bytearray, size: int, is_planned: Callable[[int], bool]) -> None:
        self.exits, self.size, self.is_planned = exits, size, is_planned
        self.side_towards = {size: DOWN, -size: UP, 1: RIGHT, -1: LEFT}
        """The side of a cell that faces a neighbour, by the difference between their numbers."""
        self.posts_of = {UP: (0, 1), LEFT: (0, size), RIGHT: (1, size + 1), DOWN: (size, size + 1)}
        """For each side of a cell, what to add to the cell's number to get that side's two posts."""
        # What to add to a post's number to get each of the four cells around it.
        north_west, north_east, south_west, south_east = -size - 1, -size, -1, 0
        self.cells_beside_gap = {
            +1: (north_east, south_east),  # The gap to the next post on the right.
            -1: (north_west, south_west),  # On the left.
            +size: (south_west, south_east),  # Below.
            -size: (north_west, north_east),  # Above.
        }
        # The border is the posts along the top, down the sides, and along the bottom.
        bottom = size * size
        self.border = [*range(size), *range(size, bottom, size), *range(bottom, bottom + size + 1)]
        self.groups = dict.fromkeys(self.border, self.border)
        """For each post with a wall, the list of the posts in its group. They share that one list."""

    def add_wall(self, cell: int, side: Side) -> None:
        """Merge the groups that a newly seen wall joins, and close the doors that this creates."""
        first, second = self.posts_of[side]
        small, large = self._group(cell + first), self._group(cell + second)
        if small is large:
            return
        # Merge the smaller group into the larger, which is quicker. The border always counts as the
        # larger, so `_close_doors` never looks outside the maze.
        if small is self.border or (len(small) > len(large) and large is not self.border):
            small, large = large, small
        self._close_doors(small, large)
        large += small
        for post in small:
            self.groups[post] = large

    def close_behind(self, behind: int, here: int) -> None:
        """Close the gap that the solver has just come through, if it is a door."""
        side = self.side_towards[here - behind]
        first, second = self.posts_of[side]
        group = self.groups.get(behind + first)
        if group and group is self.groups.get(behind + second):
            set_wall(self.exits, self.size, behind, side, built=True)

    def _group(self, post: int) -> list[int]:
        return self.groups.setdefault(post, [post])

    def _close_doors(self, small: list[int], large: list[int]) -> None:
        """Close the gaps between two groups that are about to merge."""
        for post in small:
            for to_next_post, (one, other) in self.cells_beside_gap.items():
                if self.groups.get(post + to_next_post) is large:
                    self._close_unless_planned(post + one, post + other)

    def _close_unless_planned(self, cell: int, neighbour: int) -> None:
        # A door is the only way between its two cells, so a path that has both goes through it.
        side = self.side_towards[neighbour - cell]
        if self.exits[cell] & side and not (self.is_planned(cell) and self.is_planned(neighbour)):
            set_wall(self.exits, self.size, cell, side, built=True)
