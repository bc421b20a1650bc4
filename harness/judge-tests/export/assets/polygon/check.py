#!/usr/bin/env python3
"""A checker in testlib's convention: check.py INPUT OUTPUT ANSWER [REPORT].

It runs output_validator.py, which lies beside it and keeps to the ICPC convention.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ACCEPTED, WRONG_ANSWER, CHECKER_FAILED = 0, 1, 3
VERDICTS = {42: ACCEPTED, 43: WRONG_ANSWER}


def judge(case, output, answer):
    validator = Path(__file__).with_name("output_validator.py")
    with tempfile.TemporaryDirectory() as feedback, open(output, "rb") as printed:
        command = [sys.executable, str(validator), case, answer, feedback + os.sep]
        code = subprocess.call(command, stdin=printed)
        message = Path(feedback, "judgemessage.txt")
        return VERDICTS.get(code, CHECKER_FAILED), message.read_bytes() if message.exists() else b""


def main(arguments):
    if len(arguments) < 3:
        print(__doc__, file=sys.stderr)
        return CHECKER_FAILED
    try:
        verdict, message = judge(*arguments[:3])
        if len(arguments) > 3:
            Path(arguments[3]).write_bytes(message)
    except OSError as error:
        # Uncaught, it would exit with 1, which blames the contestant.
        verdict, message = CHECKER_FAILED, str(error).encode()
    sys.stderr.buffer.write(message)
    return verdict


sys.exit(main(sys.argv[1:]))
