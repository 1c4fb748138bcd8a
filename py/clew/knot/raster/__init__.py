"""A rasteriser for the knot, which makes PNGs far too large for a browser's canvas.

The picture is very repetitive, so it is cut into cells, and each different cell is drawn only once.

    grid       cuts the picture into cells, and joins their pixels into rows
    cells      what is in one cell, and its pixels
    masks      the inked sample points of a cell, as the bits of an integer
    scanlines  the inked sample points along one horizontal line
    shades     from the ink in each pixel to an index in the palette
    palette    the PNG's colours
"""
