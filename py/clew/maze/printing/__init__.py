"""Printable mazes: a book of puzzles from easy to hard with their answers, or a single sheet.

`book.py` turns the options into a `Book`. `puzzles.py` generates its mazes on the grids in
`layouts/`, `figures.py` draws one maze, and `sheets.py` arranges several on a page.
"""
