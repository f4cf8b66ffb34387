"""Runs a doctest program that Emscripten built in Chromium, on a page with a canvas.

Any console message fails it, except the driver's note about reading pixels back.

usage: doctest_page.py PROGRAM.js [DOCTEST_OPTION...]      The program is built with -sSINGLE_FILE -sEXIT_RUNTIME.
"""

import json
import signal
import sys
from pathlib import Path

from chromium import open_page

SET_UP = """
document.body.append(document.createElement('canvas'));
var output = [];
var Module = {print: line => output.push(line)};
var exitStatus = new Promise(done => { Module.onExit = done; Module.onAbort = () => done(1); });
"""


# The tests read pixels back to check them, and the driver may remark that this is slow. flipbook itself never does it.
NOTE_ABOUT_READING = "GPU stall due to ReadPixels"


def main() -> int:
    signal.signal(signal.SIGALRM, lambda *_: sys.exit("the tests did not finish in five minutes"))
    signal.alarm(300)
    with open_page("data:text/html,<title>tests</title><body>", 320, 180) as page:
        page.evaluate(f"{SET_UP} Module.arguments = {json.dumps(sys.argv[2:])};")
        page.evaluate(Path(sys.argv[1]).read_text(encoding="utf-8") + "\n;0")
        status = page.evaluate("exitStatus")
        complaints = [complaint for complaint in page.complaints if NOTE_ABOUT_READING not in complaint]
        sys.stdout.writelines(line + "\n" for line in [page.evaluate("output.join('\\n')"), *complaints])
        return 0 if status == 0 and not complaints else 1


if __name__ == "__main__":
    sys.exit(main())
