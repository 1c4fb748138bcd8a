"""The built-in architects, which are bots that build mazes, one in each module.

The modules here are found automatically, and `clew.maze.bots` says what each must define.
"""
