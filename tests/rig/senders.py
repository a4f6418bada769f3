"""Processes that each send one message, forked from a parent that has already imported everything."""

import json
import os
import subprocess
import sys
import traceback
from contextlib import contextmanager
from pathlib import Path

import mailkit


def send(account, text="The figures.", key=None, **fields):
    return account.draft(**{"to": "ana@example.com", "subject": "Report", "text": text, **fields}).send(key=key)


def attempt(account, text="The figures.", key=None):
    """The outcome's name: "Receipt", or that of the error."""
    try:
        return type(send(account, text, key)).__name__
    except (mailkit.MailError, KeyboardInterrupt) as error:
        return type(error).__name__


class Senders:
    def __init__(self, parent):
        self._parent = parent

    def _tell(self, value):
        print(json.dumps(value), file=self._parent.stdin, flush=True)

    def start(self, jobs):
        """Make a process for each (Account's arguments, text), and return their ids. They wait for `go`."""
        self._tell(jobs)
        return json.loads(self._parent.stdout.readline())

    def go(self):
        self._tell("go")

    def outcomes(self):
        """Of each process, or "" if it was killed. Until this call, their ids cannot pass to other processes."""
        self._tell("reap")
        return json.loads(self._parent.stdout.readline())


@contextmanager
def senders():
    command, pipes = [sys.executable, "-m", __name__], {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], text=True, **pipes) as parent:
        yield Senders(parent)


def _fork(arguments, text, gate, opener):
    outcome, report = os.pipe()
    if pid := os.fork():
        os.close(report)
        return pid, outcome
    try:
        os.close(opener)
        account = mailkit.Account(**arguments)
        os.read(gate, 1)
        os.write(report, attempt(account, text).encode())
    except BaseException:
        os.write(report, traceback.format_exc().encode())
    finally:
        os._exit(0)


def _serve():
    import signal

    import mailkit.backends.imap
    import mailkit.backends.maildir
    import mailkit.backends.smtp_login
    import mailkit.state.journal_postgres

    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits "ignore"
    mailkit.Account(provider="generic", email="a@example.org", host="localhost")  # builds the settings' schema
    while line := sys.stdin.readline():
        gate, opener = os.pipe()
        children = [_fork(*job, gate, opener) for job in json.loads(line)]
        print(json.dumps([pid for pid, _ in children]), flush=True)
        sys.stdin.readline()
        os.close(opener)
        sys.stdin.readline()
        for pid, _ in children:
            os.waitpid(pid, 0)
        print(json.dumps([os.read(outcome, 2**16).decode() for _, outcome in children]), flush=True)
        for descriptor in (gate, *(outcome for _, outcome in children)):
            os.close(descriptor)


if __name__ == "__main__":
    _serve()
