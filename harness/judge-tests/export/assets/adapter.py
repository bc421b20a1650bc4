#!/usr/bin/env python3
"""Calls the validator or checker beside it, which exits with 0 for yes, in the ICPC convention."""

import subprocess
import sys
from pathlib import Path

ROLE = "@ROLE@"
command = [sys.executable, str(Path(__file__).with_name("own.py"))]

if ROLE == "validator":
    sys.exit(42 if subprocess.call(command + sys.argv[1:]) in (0, 42) else 43)

case, answer, feedback, *args = sys.argv[1:]
output = Path(feedback, "output.txt")
output.write_bytes(sys.stdin.buffer.read())
with open(Path(feedback, "judgemessage.txt"), "wb") as message:
    code = subprocess.call([*command, case, str(output), answer, *args], stdout=message, stderr=message)
output.unlink()
sys.exit(42 if code == 0 else 43 if code in (1, 2, 4, 8) else 1)
