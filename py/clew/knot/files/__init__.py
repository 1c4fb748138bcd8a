"""A design as a file, and what to say before it is made."""
