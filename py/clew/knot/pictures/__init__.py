"""Vector pictures of the knot, which is one ribbon woven in the shape of a Sierpiński triangle.

`whole.py` draws all of it, with every crossing. `viewport.py` draws any part, with only the detail
that can be seen, and `poster.py` and `preview.py` use that for a printed page and for the site's
viewer. `explanations.py` draws the figures of the essay.
"""
