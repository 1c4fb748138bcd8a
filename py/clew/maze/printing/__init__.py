"""Mazes for a pencil: how hard they are, how they are chosen, and the sheets that they go on."""
