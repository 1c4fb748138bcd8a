"""A rasteriser for the knot's exact picture, which makes PNGs far too large for a canvas.

`grid.py` assembles the rows, `masks.py` finds what each line covers, and `shades.py` colours it.
"""
