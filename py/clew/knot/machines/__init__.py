"""Files for making a physical knot: with a laser cutter, a pen plotter or a 3D printer."""
