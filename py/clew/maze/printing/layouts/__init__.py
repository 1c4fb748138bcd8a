"""The grids on which printed mazes are carved. Each is made into a `Layout` (see `layout.py`).

    lattices.py   squares and hexagons
    rings.py      a circle
    outlines.py   a shape, such as a heart
    letters.py    a name: `glyphs.py` has its letters, `typesetting.py` places them, and
                  `bridges.py` joins them

Shapes and names are both filled with cells by `filling.py`, which lists the steps.
"""
