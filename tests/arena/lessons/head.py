def move(view):
    def distance(cell):
        return abs(cell[0] - view.end[0]) + abs(cell[1] - view.end[1])

    return min(view.choices, key=distance)
