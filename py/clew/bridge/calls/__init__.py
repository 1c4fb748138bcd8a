"""The Python functions that the site's pages can call.

Python runs in a web worker, and a page's JavaScript reaches it only through the functions here that
are marked `@offered`. It names one as `module.function`, as in "maze.generate". Arguments and
results travel as JSON, and a field's value arrives as the text that was typed.
"""
