def search(x, seq):
    for at, item in enumerate(seq):
        if x < item:
            return at
    return len(seq)


def mean(marks):
    if len(marks) == 0:
        raise ValueError
    total = 0
    for mark in marks:
        total += mark / len(marks)
    return total
