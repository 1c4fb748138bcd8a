"""Tally: a maze with hidden walls, with a number on each row and column as a clue.

The number says how many cells of the *way*, the path from start to end, lie in that row or column.
A row or column is called a *line*. At each fork, the numbers rule out the wrong opening for one of
the six reasons in `reasons.py`.

- `board.py` and `position.py` represent the grid, and what the player knows.
- `refuting.py` finds why a step is wrong, and `aids/explanations.py` shows it to the player.
- `making.py` generates a puzzle, with `ways.py`, `planning.py` and `habits.py`.
- `week.py` and `lessons.py` choose the daily puzzles and the levels.
- `checking.py` checks a puzzle from a link, and `sheet.py` draws one as text.
"""
