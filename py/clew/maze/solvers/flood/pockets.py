"""Close off the dead ends that known walls enclose, so that flood fill never searches them again.

Flood fill is a bot that walks through a maze which it cannot see in advance. It plans a shortest
path as if unseen walls were not there. `exits` is its map: for each cell, numbered row by row, a
bit mask of the sides that it takes to be open.

Walls meet at *posts*, the corners of cells. Posts that are joined by walls form a *group*. A gap
between two posts of the same group is a *door*: the only way between the regions on its two sides.
If the planned path does not go through a door, no later path will, so closing it changes no move.

    +---+---+
    |       |     All these posts (+) are in one group, so the gap between a and b is a door.
    +---a   b     Behind it is a dead end of two cells.

A post has the number of the cell below and to the right of it. Posts on the right border share
their numbers with those on the left. That is harmless, since the whole border is one group.
"""

from collections.abc import Callable

from clew.maze.grid import DOWN, LEFT, RIGHT, UP, Side, set_wall


class Pockets:
    """Tracks the groups of posts, and closes doors by adding walls to `exits`."""

    def __init__(self, exits: bytearray, size: int, is_planned: Callable[[int], bool]) -> None:
        self.exits, self.size, self.is_planned = exits, size, is_planned
        self.sides = {size: DOWN, -size: UP, 1: RIGHT, -1: LEFT}
        """The side between two neighbouring cells, by the difference between their numbers."""
        self.posts = {DOWN: (size, size + 1), UP: (0, 1), RIGHT: (1, size + 1), LEFT: (0, size)}
        """For each side of a cell, the offsets from the cell's number to that side's two posts."""
        self.gaps = (1, -size, 0), (-1, -size - 1, -1), (size, -1, 0), (-size, -size - 1, -size)
        """For right, left, down and up: the offsets from a post to the next post that way, and to
        the two cells that a wall between those posts would separate.
        """
        bottom = size * size
        self.border = [*range(size), *range(size, bottom, size), *range(bottom, bottom + size + 1)]
        self.groups = dict.fromkeys(self.border, self.border)
        """For each post, the list of the posts in its group. They all share that one list."""

    def add_wall(self, cell: int, side: Side) -> None:
        """Merge the groups that a newly seen wall joins, and close the doors that this creates."""
        first, second = self.posts[side]
        small, large = self.group(cell + first), self.group(cell + second)
        if small is large:
            return
        # Merge the smaller group into the larger, which is quicker. The border always counts as the
        # larger, so `shut_doors` never looks outside the maze.
        if small is self.border or (len(small) > len(large) and large is not self.border):
            small, large = large, small
        self.shut_doors(small, large)
        large += small
        for post in small:
            self.groups[post] = large

    def leave(self, behind: int, here: int) -> None:
        """Close the gap that the solver has just come through, if it is a door."""
        side = self.sides[here - behind]
        first, second = self.posts[side]
        group = self.groups.get(behind + first)
        if group and group is self.groups.get(behind + second):
            set_wall(self.exits, self.size, behind, side, built=True)

    def group(self, post: int) -> list[int]:
        return self.groups.setdefault(post, [post])

    def shut_doors(self, small: list[int], large: list[int]) -> None:
        """Close the gaps between two groups that are about to merge."""
        for post in small:
            for onwards, one, other in self.gaps:
                if self.groups.get(post + onwards) is large:
                    self.shut(post + one, post + other)

    def shut(self, cell: int, neighbour: int) -> None:
        """Close the gap between two cells, unless the planned path uses both."""
        side = self.sides[neighbour - cell]
        if self.exits[cell] & side and not (self.is_planned(cell) and self.is_planned(neighbour)):
            set_wall(self.exits, self.size, cell, side, built=True)
