"""What is put after a visitor's code to make it a program. These are read as text, not imported.

Each begins with a stand-in for the visitor's function, which `clew.maze.functions` cuts off.
"""
