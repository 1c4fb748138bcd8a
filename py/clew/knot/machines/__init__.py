"""The knot to make: for a cutter, a plotter and a 3D printer."""
