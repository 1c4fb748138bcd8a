"""Shapes, and the writers that turn them into files. Nothing here knows a puzzle."""
