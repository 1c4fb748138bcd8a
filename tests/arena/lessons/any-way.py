import random


def move(view):
    return random.choice(view.choices)
