"""Grows the cells of a maze out to a silhouette, so that its true outline is the outer wall.

A *silhouette* is a shape, such as a heart or a name's letters, that a printed maze is to fill. It
has been cut along a regular grid into small *pieces*. A *site* is a piece well inside the outline,
from which one cell grows. A *gate* is a side between two cells that a passage may open, and a
*neck* is a narrow place inside a cell.

Each piece of the silhouette (see `clipping.py`) joins the nearest site that it can be connected to.
This gives the sites' Voronoi cells, to within a piece. A cell that a pencil could not get through
is then shared out among its neighbours, and that is repeated until none is left.

A `Side` is the points along an edge, clockwise, so the piece on its other side has the same points
reversed. `span` is the distance between a side's ends, `chains` sorts sides into loops, and `merged`
joins consecutive sides into one.
"""

from collections.abc import Iterable, Iterator, Sequence
from heapq import heapify, heappop, heappush
from itertools import combinations, count, groupby

from clew.maze.printing.layouts.clipping import Piece
from clew.maze.printing.layouts.geometry import Side, chains, distance, merged, span

Sides = list[tuple[int | None, Side]]
"""A cell's sides in order, each with the cell beyond it, or None at the outer wall."""

NARROWEST = 14
"""The narrowest gate, in the lattices' units: 0.7 of a square's width, or half of a hexagon's."""
ROUNDS_FOR_NECKS = 6
"""How often cells with a neck are removed. A neck that remains belongs to the silhouette itself."""


class Cells:
    """The cells of a silhouette. A cell is known by the number of its site's piece."""

    def __init__(self, pieces: Sequence[Piece]) -> None:
        self.pieces = pieces
        # `beyond` gives the piece across each side, `owner` each piece's cell, and `members` each
        # cell's pieces. `gates[cell]` maps each neighbour to the gate that leads there.
        self.beyond = {side[::-1]: at for at, it in enumerate(pieces) for side in it.sides}
        self.owner = {at: at for at, it in enumerate(pieces) if it.is_site}
        self.members = {site: [site] for site in self.owner}
        self.sides: dict[int, Sides] = {}
        self.gates: dict[int, dict[int, Side]] = {}
        self.necks: dict[int, list[tuple[float, int, int]]] = {}
        """Each cell's narrow places: the width, and the two neighbours that it lies between."""
        self.with_island: set[int] = set()
        """The cells that surround a hole, and so have two ways through."""

        self.grow([at for at in range(len(pieces)) if at not in self.owner])
        for cell in self.members:
            self.trace(cell)
        # Remove faulty cells until there are none. Those that are cut off are always faulty, and
        # those with an island or a narrow neck only in the first rounds.
        for done in count():
            faulty = set(self.cut_off())
            if done < ROUNDS_FOR_NECKS:
                faulty |= self.with_island
                faulty |= {cell for cell, it in self.necks.items() if it and min(it)[0] < NARROWEST}
            if not faulty:
                break
            self.remove(faulty)

    def border(self, cell: int) -> list[Side]:
        """Return a cell's sides on the outer wall."""
        return [side for other, side in self.sides[cell] if other is None]

    def touching(self, piece: int) -> list[tuple[int, Side]]:
        return [(self.beyond[it], it) for it in self.pieces[piece].sides if it in self.beyond]

    def grow(self, free: Iterable[int]) -> None:
        """Give each free piece to a cell that it touches, the nearest to its site first.

        A piece joins across a short side only as a last resort, since that would make a neck.
        """

        def claim(piece: int, cell: int, side: Side) -> tuple[bool, float, int, int]:
            away = span((self.pieces[piece].centre, self.pieces[cell].centre))
            return span(side) < NARROWEST / 2, away, cell, piece

        # A flood fill from all cells at once. The heap holds each cell's claims to the free pieces
        # that it touches, best first, and a piece that is taken adds claims to its own neighbours.
        owner = self.owner
        contacts = ((it, by, side) for it in free for by, side in self.touching(it))
        claims = [claim(it, owner[by], side) for it, by, side in contacts if by in owner]
        heapify(claims)
        while claims:
            *_, cell, piece = heappop(claims)
            if piece not in owner:
                owner[piece] = cell
                self.members[cell].append(piece)
                for other, side in self.touching(piece):
                    if other not in owner:
                        heappush(claims, claim(other, cell, side))

    def trace(self, cell: int) -> None:
        """Find a cell's sides, gates and necks from its pieces."""
        # The cell across each side of each piece. Sides between two of this cell's own pieces are
        # dropped, and the rest form its boundary: one loop, or more if it surrounds a hole.
        across = {
            side: self.owner[self.beyond[side]] if side in self.beyond else None
            for piece in self.members[cell]
            for side in self.pieces[piece].sides
        }
        loops = list(chains(side for side, other in across.items() if other != cell))
        sides = self.sides[cell] = []
        for loop in loops:
            # Merge each run of sides that face the same neighbour. Start where the neighbour
            # changes, so that no run is split by the end of the list.
            first = next((i for i, it in enumerate(loop) if across[it] != across[loop[i - 1]]), 0)
            runs = groupby(loop[first:] + loop[:first], across.__getitem__)
            sides += [(other, merged(list(run))) for other, run in runs]
        # Where two cells share several sides, the widest is their gate.
        wide = sorted((span(it), sorted(it), other, it) for other, it in sides if other is not None)
        gates = self.gates[cell] = {other: it for width, _, other, it in wide if width >= NARROWEST}
        self.with_island.discard(cell)
        if len(loops) > 1:
            self.with_island.add(cell)
        elif len(self.members[cell]) > 1 or None in across.values():
            # Measure the way between each two gates. A single inner piece is a whole square or
            # hexagon, and needs no measuring.
            order = [it for _, it in sides]
            pairs = combinations(gates, 2)
            self.necks[cell] = [(neck(order, gates[a], gates[b]), a, b) for a, b in pairs]

    def cut_off(self) -> Iterator[int]:
        """Yield a cell from each group that no gate connects to the largest group."""
        groups, seen = [], set()
        for first in self.members:
            if first not in seen:
                groups.append(group := [first])
                seen.add(first)
                # A breadth-first search: the list grows as it is read.
                for cell in group:
                    group += (fresh := [it for it in self.gates[cell] if it not in seen])
                    seen.update(fresh)
        for group in sorted(groups, key=len)[:-1]:
            # Choose the cell that has the longest side against another group.
            ways_out = ((it, cell) for cell in group for it in self.sides[cell])
            outside = self.members.keys() - group
            yield max((span(side), cell) for (other, side), cell in ways_out if other in outside)[1]

    def remove(self, cells: set[int]) -> None:
        """Share out these cells among their neighbours, but never two that are side by side."""
        changed: set[int] = set()
        for cell in sorted(cells):
            around = {other for other, _ in self.sides[cell] if other is not None}
            if around and cell not in changed:
                changed |= around
                for piece in (free := self.members.pop(cell)):
                    del self.owner[piece]
                self.necks.pop(cell, None)
                self.with_island.discard(cell)
                self.grow(free)
        for cell in changed:
            self.trace(cell)


def neck(sides: Sequence[Side], way_in: Side, way_out: Side) -> float:
    """Return the width of the narrowest place on the way between two of a cell's sides."""
    # Without those two sides, the boundary falls into two walls. Find how close they come.
    first, last = sorted((sides.index(way_in), sides.index(way_out)))
    left = merged([sides[first][-1:], *sides[first + 1 : last]])
    right = merged([sides[last][-1:], *sides[last + 1 :], *sides[:first]])
    return min(distance(it, far) for near, far in ((left, right), (right, left)) for it in near)
