"""Print new mail as it arrives, and what arrived while this was not running. Stop it with Ctrl-C.

An argument makes it stop after so many quiet seconds.
"""

import sys

import mailkit

account = mailkit.demo()  # for your own mail: mailkit.account("work")

print("Watching the inbox.", flush=True)
for message in account.inbox.watch("example-watcher", timeout=float(sys.argv[1]) if sys.argv[1:] else None):
    # It counts as handled only when this block has finished.
    print(repr(message), flush=True)
