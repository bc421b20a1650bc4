def search(x, seq):
    at = 0
    while at < len(seq) and seq[at] < x:
        at += 1
    return at
