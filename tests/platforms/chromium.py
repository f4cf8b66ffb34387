"""One page in headless Chromium, driven through the DevTools protocol on a pair of pipes."""

import base64
import io
import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

from PIL import Image

KEY_CODES = {"ShiftLeft": 16, "Space": 32, "ArrowLeft": 37, "ArrowRight": 39, "ArrowDown": 40, "Digit1": 49}
FLAGS = [
    "--headless", "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--remote-debugging-pipe",
    "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync",
    "--disable-quic", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


class Page:
    def __init__(self, commands: IO[bytes], replies: IO[bytes]) -> None:
        self.complaints: list[str] = []
        """Exceptions, and all that the page or WebGL wrote to the console."""
        self._commands = commands
        self._replies = replies
        self._unread = b""
        self._session: dict[str, str] = {}
        target = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Log"):
            self.call(f"{domain}.enable")

    def call(self, method: str, **params: object) -> Any:
        command = {"id": 1, "method": method, "params": params, **self._session}
        self._commands.write(json.dumps(command).encode() + b"\0")
        while "id" not in (message := self._next_message()):
            pass
        if "error" in message or "exceptionDetails" in message["result"]:
            raise RuntimeError(f"{method}: {message}")
        return message["result"]

    def _next_message(self) -> Any:
        while b"\0" not in self._unread:
            if not (more := self._replies.read(1 << 16)):
                raise RuntimeError("Chromium has quit")
            self._unread += more
        text, self._unread = self._unread.split(b"\0", 1)
        message = json.loads(text)
        if message.get("method") in ("Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded"):
            self.complaints.append(json.dumps(message["params"]))
        return message

    def load(self, url: str) -> None:
        self.call("Page.navigate", url=url)
        while self._next_message()["method"] != "Page.loadEventFired":
            pass

    def evaluate(self, script: str) -> Any:
        return self.call("Runtime.evaluate", expression=script, awaitPromise=True)["result"].get("value")

    def key(self, code: str, down: bool) -> None:
        """Goes in where the keyboard's events do, so the page cannot tell the difference."""
        kind = "rawKeyDown" if down else "keyUp"
        self.call("Input.dispatchKeyEvent", type=kind, code=code, windowsVirtualKeyCode=KEY_CODES[code])

    def screenshot(self) -> Image.Image:
        return Image.open(io.BytesIO(base64.b64decode(self.call("Page.captureScreenshot")["data"]))).convert("RGBA")


@contextmanager
def open_page(url: str, width: int, height: int) -> Iterator[Page]:
    program = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    if program is None:
        raise RuntimeError("expected chromium on PATH, or its path in CHROMIUM")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        flags = [*FLAGS, f"--user-data-dir={profile}", *(["--no-sandbox"] if os.geteuid() == 0 else [])]
        # Chromium wants the pipes as descriptors 3 and 4.
        command = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", program, *flags]
        with subprocess.Popen(command, bufsize=0, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as browser:
            assert browser.stdin and browser.stdout
            try:
                page = Page(browser.stdin, browser.stdout)
                page.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1,
                          mobile=False)
                page.load(url)
                yield page
            finally:
                browser.terminate()
