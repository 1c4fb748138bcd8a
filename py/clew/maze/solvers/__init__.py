"""The built-in maze solvers, one in each module.

A *solver* is a bot that walks from the start of a square maze to its end, and sees only the walls
of the cells that it has stood on. The fewer steps it takes, the better. The modules here are found
automatically, and `clew.maze.bots` says what each must define.
"""
