"""Save this year's PDF invoices into the folder `invoices`, and show their totals."""

import re

import mailkit

account = mailkit.demo()  # for your own mail: mailkit.account("work")

for message in account.search("subject:invoice has:attachment newer_than:1y"):
    for file in message.attachments:
        if file.filename.lower().endswith(".pdf"):
            path = file.save("invoices")  # never over another file
            try:
                total = re.search(r"Total.*", file.text())
            except mailkit.MailError:  # a scanned or locked PDF
                total = None
            print(path, repr(total[0]) if total else "(no total found)")
