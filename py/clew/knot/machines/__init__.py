"""Files for making a physical knot: with a laser cutter, a pen plotter or a 3D printer.

The knot is one ribbon that weaves over and under itself. `cut.py` draws its outline as a flat
piece, `plot.py` draws its borders as pen strokes, and `solid.py` builds it as a mesh of triangles.
"""
