"""A rasteriser for the knot, which makes PNGs far too large for a browser's canvas. The knot is a
ribbon woven in the shape of a Sierpiński triangle, so its picture is very repetitive.

`grid.py` assembles the rows, `masks.py` finds what each line covers, and `shades.py` colours it.
"""
