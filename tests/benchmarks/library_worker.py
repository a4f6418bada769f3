"""Runs in the contestant's own environment: reads [job, count] and answers with subjects."""

import json
import os
import sys

library, user, port = sys.argv[1:]
if library == "mailkit":
    import mailkit

    inbox = mailkit.account("work").inbox

    def fetch(count, text):
        return [(m.subject, m.sender.email, m.date, text and m.text)[0] for m in inbox.search(limit=count)]
else:
    from imap_tools import MailBox

    box = MailBox("127.0.0.1", int(port)).login(user, os.environ["BENCH_PASSWORD"])

    def fetch(count, text):
        # Above a few thousand UIDs in one command, Dovecot refuses.
        bulk = 2000 if count > 2000 else 500 if text else True
        found = box.fetch(limit=count, reverse=True, mark_seen=False, headers_only=not text, bulk=bulk)
        return [(m.subject, m.from_, m.date, text and (m.text or m.html))[0] for m in found]


print("[]", flush=True)
for line in sys.stdin:
    print(json.dumps(fetch(*json.loads(line))), flush=True)
