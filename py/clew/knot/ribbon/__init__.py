"""The ribbon as mathematics: its arcs, crossings, edges and codes."""
