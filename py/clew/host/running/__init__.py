"""Processes: other people's programs and our own workers, none of which may outlive us."""
