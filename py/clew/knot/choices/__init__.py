"""What a user may choose, and how it is read."""
