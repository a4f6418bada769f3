"""Mail yourself a summary of yesterday. Cron may run it any number of times a day: it is sent once.

0 7 * * *  /path/to/.venv/bin/python /path/to/daily_report.py
"""

from datetime import datetime, timedelta

import mailkit

account = mailkit.demo()  # for your own mail: mailkit.account("work"), with allow = ["send"]

today = datetime.now().astimezone().date()
yesterday = today - timedelta(days=1)
arrived = account.inbox.search(after=yesterday, before=today)
lines = [f"{row.count:4}  {row.key}" for row in arrived.count_by("sender")] or ["Nothing arrived."]
report = account.draft(to=account.email, subject=f"Your mail on {yesterday}", text="\n".join(lines))

try:
    receipt = report.send(key=f"daily-report-{yesterday}")
    print("It had been sent already." if receipt.replayed else "Sent.")
except mailkit.AlreadySent:  # the inbox has changed since, but the key has been used
    print("An earlier version had been sent already.")
