"""Files for making a physical knot: with a laser cutter, a pen plotter or a 3D printer.

`cut.py` draws the knot's outline as a flat piece, and `plot.py` draws its borders as pen strokes.
`solid.py` builds it as a mesh of triangles, with the help of the other modules.
"""
