"""The ways to make the knot: what each takes, draws and warns of."""
