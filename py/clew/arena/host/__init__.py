"""Runs contests for the command and the library, with processes and files. No page loads this."""
