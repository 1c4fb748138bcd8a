"""A design as a file, and advice on one that cannot be had or may disappoint."""
