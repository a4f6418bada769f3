"""Test messages, built by the standard library so that they owe nothing to mailkit."""

import itertools
from datetime import UTC, datetime, timedelta
from email import policy
from email.message import EmailMessage

ME = "robin@example.org"
_numbers = itertools.count(1)


def day(number, hour=12):
    """A moment in UTC, counted in days from 1 March 2026."""
    return datetime(2026, 3, 1, tzinfo=UTC) + timedelta(days=number, hours=hour)


def letter(
    subject="Hello", text="Some text.", *, sender="Ana <ana@example.com>", to=ME, html=None, files=(), **headers
):
    """`files` holds (name, type, bytes). Other keywords are headers, with _ for -."""
    message = EmailMessage(policy.SMTP)
    headers = {"message_id": f"<{next(_numbers)}@letters.test>", "date": day(0), **headers}
    for name, value in {"from": sender, "to": to, "subject": subject, **headers}.items():
        if value is not None:
            message[name.replace("_", "-").title()] = value
    if text is None:
        message.set_content(html, subtype="html")
    else:
        message.set_content(text)
        if html:
            message.add_alternative(html, subtype="html")
    for name, kind, content in files:
        message.add_attachment(content, *kind.split("/"), filename=name)
    return message.as_bytes()


def subjects(messages):
    return [message.subject for message in messages]
