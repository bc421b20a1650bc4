"""Runs one of the two validators on a JSON list of trials in one process, and prints which it accepts."""

import io
import json
import runpy
import sys

script = runpy.run_path(sys.argv[1])


def checks(trial):
    case, output, pins = trial
    script["PINNED_READINGS"].clear()
    script["PINNED_READINGS"].update(pins)
    return script["fault_of"](case, output) is None


def validates(case):
    try:
        script["validate"](script["Lines"](io.BytesIO(case.encode())))
    except script["Invalid"]:
        return False
    return True


print(json.dumps(list(map(checks if "fault_of" in script else validates, json.load(sys.stdin)))))
