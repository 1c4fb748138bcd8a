"""Mazes as text and as files: the formats that we read and write."""
