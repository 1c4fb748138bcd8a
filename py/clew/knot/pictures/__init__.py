"""Vector pictures of the knot.

`whole.py` draws all of it, with every crossing. `viewport.py` draws any part, with only the detail that
can be seen, and `poster.py` and `preview.py` use that for a printed page and for the site's viewer.
The shapes come from `weave.py` and `painter.py`, or from `triangles.py` where the weave is too fine.
"""
