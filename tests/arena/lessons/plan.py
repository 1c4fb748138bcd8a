def move(view):
    queue = [view.end]
    for cell in queue:
        if cell in view.choices:
            return cell
        r, c = cell
        for near in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if near not in queue and not view.wall(cell, near):
                queue.append(near)
    return None
