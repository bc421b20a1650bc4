"""Runs a validator as a program, once for each trial of a JSON list, without starting Python each time."""

import base64
import contextlib
import io
import json
import sys
import tempfile
import traceback
from pathlib import Path


def exit_code(program):
    try:
        exec(program, {"__name__": "__main__"})
    except SystemExit as ending:
        return ending.code
    except Exception:
        return traceback.format_exc()
    return 0


def run(program, trial, folder):
    message = folder / "judgemessage.txt"
    message.write_bytes(b"")
    for name, text in trial["files"].items():
        (folder / name).write_bytes(text.encode())
    sys.argv = ["validator", *(str(folder / name) for name in trial["files"]), str(folder)]
    sys.stdin = io.TextIOWrapper(io.BytesIO(base64.b64decode(trial["stdin"])))
    with contextlib.redirect_stderr(io.StringIO()) as stderr:
        status = exit_code(program)
    return {"status": status, "message": stderr.getvalue() + message.read_text(encoding="utf-8")}


request = json.load(sys.stdin.buffer)
programs = [compile(script, "validator", "exec") for script in request["scripts"]]
with tempfile.TemporaryDirectory() as scratch:
    print(json.dumps([run(programs[trial["script"]], trial, Path(scratch)) for trial in request["trials"]]))
