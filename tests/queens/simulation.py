"""The puzzle as it is told, on a grid, with nothing from clew."""


def lay(n):
    """Each square's cells, as (row, column) from the top left of the board."""
    squares = [{(0, 0)}]
    top = left = 0
    bottom = right = 1
    for k in range(2, n + 1):
        height, width = bottom - top, right - left
        rows, columns = range(top, bottom), range(left, right)
        if k % 4 == 2:
            columns, right = range(right, right + height), right + height
        elif k % 4 == 3:
            rows, top = range(top - width, top), top - width
        elif k % 4 == 0:
            columns, left = range(left - height, left), left - height
        else:
            rows, bottom = range(bottom, bottom + width), bottom + width
        squares.append({(r, c) for r in rows for c in columns})
    return [{(r - top, c - left) for r, c in square} for square in squares]


def covered(board, queens):
    """The cells that share a row, a column or a diagonal with some queen."""
    lines = {line for r, c in queens for line in enumerate((r, c, r - c, r + c))}
    return {(r, c) for r, c in board if lines & set(enumerate((r, c, r - c, r + c)))}
