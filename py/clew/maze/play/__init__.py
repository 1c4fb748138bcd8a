"""Mazes as people play them: the dailies, levels, aids, game records and challenges."""
