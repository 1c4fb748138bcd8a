"""A game as an animation, which takes the host's libraries."""
