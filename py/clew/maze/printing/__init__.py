"""Printable mazes: a book of puzzles from easy to hard with their answers, or a single sheet.

A book is made in these steps:

    reading.py     checks the user's `options.py`, and returns the `Book` of `book.py`
    planning.py    chooses each maze's look and size
    puzzles.py     generates the mazes, on the grids in `layouts/`
    paging.py      shares them out among pages
    contents.py    draws each page, with `pages.py`, `cover.py` and `placing.py`

`designed.py` prints one maze from the designer.
"""
