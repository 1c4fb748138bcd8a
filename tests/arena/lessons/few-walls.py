def build(size, seed):
    end = 0, 1
    return (1, 1), end, [(end, (0, 2)), (end, (1, 1))]
