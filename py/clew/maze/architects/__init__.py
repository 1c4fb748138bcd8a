"""The built-in architects, one in each module. `clew.maze.bots` says what a module must define."""
