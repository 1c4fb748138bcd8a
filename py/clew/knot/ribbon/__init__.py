"""The geometry of the ribbon: its arcs, crossings and edges. Start with `geometry.py`."""
