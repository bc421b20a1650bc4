# Goes before a source that holds many edits. See harness/source/repairs/schemata.ts.
with open("antlion-edit") as antlion_file:
    antlion_state = [int(word) for word in antlion_file.read().split()]


def antlion_at(first, last):
    if first != last:
        antlion_state[1] -= 1
        if antlion_state[1] < 0:
            raise SystemExit("too many steps")
    return first <= antlion_state[0] <= last
