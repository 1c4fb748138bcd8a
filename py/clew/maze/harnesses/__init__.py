"""The code that is appended to a user's `build` or `move` function to make it a whole program.

These files are read as text and never imported (see `functions.py`). They share a namespace with
the user's code, so their names begin with an underscore, and they import even builtins locally.
"""
