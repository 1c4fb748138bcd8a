"""A small vector graphics library: shapes, and writers for SVG, PDF, DXF, PNG and STL.

Each puzzle builds a `Drawing` from the classes in `shapes.py`, and a writer turns it into a file.
Nothing here knows about the puzzles, and all of it runs in the browser too.
"""
