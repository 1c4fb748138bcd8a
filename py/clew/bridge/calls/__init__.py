"""The functions that pages can call. A page names one as `module.function`, as in "maze.generate"."""
