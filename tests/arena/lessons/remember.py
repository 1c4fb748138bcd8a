from collections import Counter

visits = Counter()


def move(view):
    def distance(cell):
        return abs(cell[0] - view.end[0]) + abs(cell[1] - view.end[1])

    visits[view.position] += 1
    view.mark(view.position, visits[view.position])
    return min(view.choices, key=lambda cell: (visits[cell], distance(cell)))
