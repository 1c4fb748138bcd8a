"""Judging for the `clew golf` command, which runs each test case as a process."""
