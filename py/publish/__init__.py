"""Builds the site. This is not installed: the wheel carries what it makes."""
