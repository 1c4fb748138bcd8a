"""Mazes as people play them on the site: daily mazes, levels, hints, game records and challenges.

A player sees only the walls of cells that they have visited. These terms are used throughout:

- The *thread* is the cells that the player has stood on, in order. The *fog* is all the others.
- The *way* is the shortest path from the start, S, to the end, E. *Par* is its length in steps.
- A *fork* is a cell of the way with a side opening. A maze is *fair* if the right choice at every
  fork can be worked out.
- A cell given as one integer is `size * row + column`.
"""
