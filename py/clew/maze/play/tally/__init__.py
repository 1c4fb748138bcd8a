"""Tally: a maze in fog, with a number for each row and column that counts the cells of the way in it."""
