"""The grids on which printed mazes are carved: squares, hexagons, rings, outlines and letters.

Each module makes a `Layout` (see `layout.py`), which is all that the rest of the code needs.
Outlines and letters are silhouettes, which `filling.py` fills by way of `clipping.py`, `cells.py`
and `doors.py`.
"""
