def mean(marks):
    if not marks:
        raise ValueError("no marks")
    return sum(marks) / len(marks)
