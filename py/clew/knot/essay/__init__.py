"""The interactive figures that explain the knot, in the essay on its page.

`pascal.py`, `radii.py` and `joins.py` each make one figure. `weaving.py` has the mathematics of two
more, which `weaving_figures.py` draws. `ribbons.py` has the ways of drawing that they share. The
captions are in `bridge/calls/knot_essay.py`.
"""
