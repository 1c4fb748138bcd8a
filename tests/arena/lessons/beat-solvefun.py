from math import dist

visited = set()
way_back = []


def fog_round_the_end(view):
    queue = [view.end]
    for r, c in queue:
        for near in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if near not in queue and near not in visited and not view.wall((r, c), near):
                queue.append(near)
    return queue


def move(view):
    visited.add(view.position)
    if useful := [cell for cell in fog_round_the_end(view) if cell in view.choices]:
        way_back.append(view.position)
        return min(useful, key=lambda cell: dist(cell, view.end))
    return way_back.pop()
