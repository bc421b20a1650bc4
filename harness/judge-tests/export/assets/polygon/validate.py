#!/usr/bin/env python3
"""A validator in testlib's convention: exit 0 when standard input is a valid test.

It runs input_validator.py, which lies beside it and exits with 42 for a valid test.
"""

import subprocess
import sys
from pathlib import Path

# On Windows, testlib's tests have CRLF line ends.
case = sys.stdin.buffer.read()
if sys.platform == "win32":
    case = case.replace(b"\r\n", b"\n")

validator = Path(__file__).with_name("input_validator.py")
code = subprocess.run([sys.executable, str(validator)], input=case, check=False).returncode
sys.exit(0 if code == 42 else 3)
