"""For machines without the test servers: skips each test that turns out to need one. See `tests/run --portable`."""

import os
import re
import sys
from pathlib import Path

import pytest

ONLY = bool(os.environ.get("MAILKIT_TEST_PORTABLE"))

_PROGRAMS = {"dovecot", "apt-get", "master", "dbus-daemon", "initdb", "jsc", "osascript", "node", "npm"}
_UNIX_MODULE = re.compile(r"No module named '(fcntl|grp|pwd|resource|secretstorage|termios)'")


def worlds():
    """Those that are pure Python."""
    from tests.rig.worlds import gmail, maildir

    return gmail.WORLDS | maildir.WORLDS


def pytest_sessionstart():
    sys.addaudithook(_skip_programs)


def _skip_programs(event, arguments):
    if event == "subprocess.Popen" and (name := Path(os.fsdecode(arguments[0] or "")).stem) in _PROGRAMS:
        pytest.skip(f"needs {name}")


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    report = yield
    if report.failed and (lack := _UNIX_MODULE.search(str(report.longrepr))):
        report.outcome, report.longrepr = "skipped", (str(collector.path), 1, f"needs {lack[1]}")
    return report


def pytest_collection_modifyitems(items):
    for item in items:
        if "os_keyring" in item.fixturenames:
            item.add_marker(pytest.mark.skip("needs the Secret Service"))
        elif hasattr(item, "function") and "sync_playwright" in item.function.__code__.co_names:
            item.add_marker(pytest.mark.skip("needs Chromium"))
