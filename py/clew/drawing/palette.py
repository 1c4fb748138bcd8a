"""Clew's own colours, as printed. The site's style sheet has their counterparts for the dark."""

PAPER = "#fffdf8"
INK = "#26211c"
FAINT = "#d9d0c0"
THREAD = "#b8281e"
BLUE = "#2f6690"
OCHRE = "#c98a12"
GREEN = "#3d7d54"
