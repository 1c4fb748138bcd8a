def build(size, seed):
    walls = []
    for row in range(size - 1):
        gap = 0 if row % 2 else size - 1
        walls += [((row, c), (row + 1, c)) for c in range(size) if c != gap]
    return (0, 0), (size - 1, 0), walls
