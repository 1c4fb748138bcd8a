"""As bots for the challenge's kit are: it reads to the end of its input, and remembers nothing."""

import sys

text = sys.stdin.read()
assert not text.endswith("\n")
lines = text.split("\n")
end = [int(word) for word in lines[2].split()]


def distance(choice):
    return sum(abs(int(word) - goal) for word, goal in zip(choice.split(), end, strict=True))


print(min(lines[6].split(","), key=distance))
