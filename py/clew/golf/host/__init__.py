"""Judging on a computer of one's own, where each case is a process."""
