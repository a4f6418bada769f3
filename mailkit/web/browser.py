"""Opening the person's browser."""

import os
import subprocess
import sys
import threading
import time

from mailkit.deadline import patience

_OPEN = "import sys, webbrowser; sys.exit(not webbrowser.open(sys.stdin.read()))"
_START_SECONDS = 10


def open_browser(url: str, visited: threading.Event) -> bool:
    """False when this machine has no browser to open.

    A child does it: launchers may print the address or block, and our output may be a model's input.
    """
    give_up = time.monotonic() + patience(_START_SECONDS)
    child = subprocess.Popen(
        [sys.executable, "-I", "-c", _OPEN],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env={name: value for name, value in os.environ.items() if name != "TERM"},  # no text-mode browser
        start_new_session=True,
    )
    threading.Thread(target=child.communicate, args=[url.encode()], daemon=True).start()
    while child.returncode is None and time.monotonic() < give_up and not visited.wait(0.05):
        pass
    return visited.is_set() or not child.returncode
