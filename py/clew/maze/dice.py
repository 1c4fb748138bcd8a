"""Seeded random choices that are the same in every version of Python, and in the browser.

A seed must give the same maze for ever, since shared links and the daily mazes hold only a seed or
a date. So the bots that build and solve mazes take their choices from `Dice`, and never from the
`random` module.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """A random number generator for the built-in bots.

    It uses only `Random.random()`, because no other method promises to keep its sequence.
    """

    def __init__(self, seed: int) -> None:
        self.random = Random(seed).random

    def below(self, limit: int) -> int:
        """Return a random integer from 0 to limit − 1."""
        return int(self.random() * limit)

    def pick(self, options: Sequence[T]) -> T:
        """Return a random one of the options."""
        # This is `below`, written out because some bots call it at every step.
        return options[int(self.random() * len(options))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        """Return a new list of the things in random order."""
        return sorted(things, key=lambda _: self.random())
