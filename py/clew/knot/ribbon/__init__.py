"""The geometry of the knot's ribbon.

Lengths are pixels of the default picture, y runs down, and angles are degrees clockwise from the
x axis. Each module builds on those before it:

    lines, widths            lines made of circular arcs; the widths of the ribbon
    guide                    the Sierpiński triangle that the ribbon follows
    course, crossings        the ribbon's middle line, and where it crosses itself
    pieces                   the knot as copies of two small pieces
    spans, trimming, strokes the lines that draw those two pieces
    meetings, overpasses     where its edges meet at a crossing, and the lines between those points
    silhouette               the outline of the whole knot, for a cutter
"""
