"""One solver to a file. `clew.maze.bots` says what a file must hold."""
