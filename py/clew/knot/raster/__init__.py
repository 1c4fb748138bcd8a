"""Our own rasteriser, which gives the knot at its exact size a row of pixels at a time."""
