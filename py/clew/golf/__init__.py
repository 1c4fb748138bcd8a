"""A judge for the two code-golf challenges: the queens and the knot."""
