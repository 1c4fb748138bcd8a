"""Groups the pieces of a shape into the cells of a maze. The entry point is `regions_of`.

The shape has been cut along a grid into small pieces (see `pieces.py`), which are known by their
index. Some of them have a *site*, a grid point from which one cell grows, and by which that cell is
known. Every other piece joins the nearest site that it can be connected to:

    A  A  B  B  B      Each letter is a piece, named after its cell.
    A (A)(B) B         The brackets mark the sites.
      (C)(D) D

A cell that comes out badly is then removed, and its pieces are shared among its neighbours in the
same way. That happens if it is *faulty* (too narrow inside, or around a hole), or has no way in.
"""

from clew.maze.printing.layouts.geometry import Side, span
from clew.maze.printing.layouts.pieces import Piece
from clew.maze.printing.layouts.regions import NARROWEST, Region, Site, region_of, steps_from

MOST_ROUNDS = 6
"""How often faulty cells are removed. A narrow place that remains belongs to the shape itself."""


def regions_of(pieces: list[Piece]) -> dict[Site, Region]:
    """Return the shape of each cell. Every cell can be reached from every other."""
    cells = Cells(pieces)
    for _ in range(MOST_ROUNDS):
        cells.remove([site for site, region in cells.regions.items() if region.is_faulty])
    while unreachable := cut_off(cells.regions):
        cells.remove(unreachable)
    return cells.regions


def cut_off(regions: dict[Site, Region]) -> list[Site]:
    """Return the cells that touch the main part of the maze, but have no way into it."""
    best_connected = max(regions, key=lambda site: len(regions[site].gates))
    reached = steps_from([best_connected], regions)
    touching = {beyond for site in reached for beyond in regions[site].boundary.values()}
    return [site for site in regions if site in touching and site not in reached]


class Cells:
    """A record of which pieces belong to which cell.

    Attributes:
        beyond: For each side of a piece, the piece on the other side of it.
        owner: The cell of each piece. A piece that has none yet is *free*.
        members: The pieces of each cell.
        regions: The shape of each cell.
    """

    def __init__(self, pieces: list[Piece]) -> None:
        self.pieces = pieces
        # The piece on the other side of a side has the same points, reversed.
        self.beyond = {side[::-1]: at for at, piece in enumerate(pieces) for side in piece.sides}
        self.owner = {at: piece.anchor for at, piece in enumerate(pieces) if piece.is_site}
        self.members = {site: [piece] for piece, site in self.owner.items()}
        self.share_out([piece for piece in range(len(pieces)) if piece not in self.owner])
        self.regions = {site: self.trace(site) for site in self.members}

    def remove(self, sites: list[Site]) -> None:
        """Share out these cells among their neighbours, but never two that are side by side."""
        neighbours: set[Site] = set()
        for site in sites:
            if site not in neighbours:  # A neighbour has just grown, which may have cured it.
                neighbours.update(filter(None, self.regions.pop(site).boundary.values()))
                for piece in self.members[site]:
                    del self.owner[piece]
                self.share_out(self.members.pop(site))
        self.regions |= {site: self.trace(site) for site in neighbours}

    def share_out(self, free: list[int]) -> None:
        """Give each free piece to a cell. The cells spread outwards in rounds, all at once."""
        # Joining across a short side makes a narrow place, so it is a last resort.
        for shortest in (NARROWEST / 2, 0):
            while joins := {it: site for it in free if (site := self.nearest_cell(it, shortest))}:
                self.owner |= joins
                for piece, site in joins.items():
                    self.members[site].append(piece)
                free = [piece for piece in free if piece not in joins]

    def nearest_cell(self, piece: int, shortest: float) -> Site | None:
        """Return the nearest of the cells that touch a piece along a side of at least this length."""
        anchor, sides, _ = self.pieces[piece]
        sites = (self.cell_beyond(side) for side in sides if span(side) >= shortest)
        return min(filter(None, sites), key=lambda site: span((site, anchor)), default=None)

    def cell_beyond(self, side: Side) -> Site | None:
        """Return the cell across a piece's side, or None at the outer wall or at a free piece."""
        return self.owner.get(self.beyond[side]) if side in self.beyond else None

    def trace(self, site: Site) -> Region:
        """Return a cell's shape. Its boundary is its pieces' sides, except those between them."""
        sides = (side for piece in self.members[site] for side in self.pieces[piece].sides)
        segments = {side: beyond for side in sides if (beyond := self.cell_beyond(side)) != site}
        is_regular = len(self.members[site]) == 1 and None not in segments.values()
        return region_of(segments, is_regular=is_regular)
