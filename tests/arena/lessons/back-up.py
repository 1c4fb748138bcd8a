visited = set()
way_back = []


def move(view):
    def distance(cell):
        return abs(cell[0] - view.end[0]) + abs(cell[1] - view.end[1])

    visited.add(view.position)
    if new := [cell for cell in view.choices if cell not in visited]:
        way_back.append(view.position)
        return min(new, key=distance)
    return way_back.pop()
