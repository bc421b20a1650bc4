import bisect
import statistics


def search(x, seq):
    return bisect.bisect_left(seq, x)


def mean(marks):
    return statistics.mean(marks)


print(search(5, [1, 5, 10]), mean([1, 2]))
