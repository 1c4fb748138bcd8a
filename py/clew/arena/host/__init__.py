"""Contests on a computer of one's own: entrants as processes, and their files."""
