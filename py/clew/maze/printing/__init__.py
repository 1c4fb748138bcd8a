"""Printable mazes: a book of puzzles from easy to hard with their answers, or a single sheet.

`book.py` turns the options into a `Book`. `planning.py` chooses each maze's look and size, and
`puzzles.py` generates it on a grid from `layouts/`. `paging.py` shares the mazes out among pages,
`sheets.py` arranges a page, and `figures.py` draws one maze.
"""
