"""Vector pictures of the knot: the whole picture, a zoomed view, a poster and the page's figures."""
