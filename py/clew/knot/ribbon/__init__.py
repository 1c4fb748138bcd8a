"""The geometry of the ribbon: its arcs, crossings and edges. Start with `geometry.py`.

The knot is one closed ribbon, with an inked border along each edge, that weaves over and under
itself in the shape of a Sierpiński triangle. Its *degree* is how many times that triangle is
subdivided.

`pieces.py` splits the ribbon into copies of two small pieces, `borders.py` gives their inked lines,
and `silhouette.py` the outline of the whole. The other modules are the mathematics behind the
figures on the knot's page.
"""
