"""The knot to look at: whole, in a window, on a page, and explained."""
