"""Three puzzles, exactly: `clew.queens`, `clew.maze` and `clew.knot`."""

from clew.errors import InputError

__all__ = ["InputError"]
