"""The ribbon as mathematics: its arcs, crossings and edges."""
