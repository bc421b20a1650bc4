def search(x, seq):
    """The first place at which x can go into the sorted list."""
    return sum(item < x for item in seq)
