"""How each object looks in a notebook. Views read through the public API, so permissions apply to them."""

from collections.abc import Mapping
from functools import singledispatch
from typing import Any

from mailkit.errors import MailError, PermissionDenied
from mailkit.notebook import display
from mailkit.objects.account import Account
from mailkit.objects.accounts import Accounts
from mailkit.objects.drafting.draft import Draft
from mailkit.objects.drafting.preview import Preview
from mailkit.objects.mailbox import Mailbox
from mailkit.objects.organizing.change import Change
from mailkit.objects.reading.counts import Count
from mailkit.objects.reading.listing import Listing
from mailkit.objects.reading.message import Message
from mailkit.objects.reading.messages import SHOWN, Messages
from mailkit.objects.reading.thread import Thread
from mailkit.objects.reading.unanswered import Unanswered
from mailkit.settings.permissions import GRANTS, OPERATIONS


def html_of(shown: object) -> str | None:
    try:
        return _view(shown)
    except MailError as error:
        return display.panel(type(error).__name__, note=str(error))


@singledispatch
def _view(shown: object) -> str | None:
    return None


def _notes(label: str, reasons: Mapping[str, object], total: int = 0) -> str:
    lines = [f"{label} {what}: {reason}" for what, reason in list(reasons.items())[:SHOWN]]
    more = [f"And {len(reasons) - SHOWN:,} more."] * (len(reasons) > SHOWN)
    return "\n".join([*[f"The first {SHOWN} of {total:,} are shown."] * (total > SHOWN), *lines, *more])


def _grants(account: Account) -> list[str]:
    allowed = account.operations
    return ["read", *(grant for grant in GRANTS if any(OPERATIONS[name] == (grant,) for name in allowed))]


@_view.register
def _accounts(accounts: Accounts) -> str:
    rows = [(name, it.email, it.provider, ", ".join(_grants(it))) for name, it in accounts.items()]
    return display.panel("Accounts", display.table(("Name", "Address", "Provider", "May"), rows))


@_view.register
def _account(account: Account) -> str:
    facts = display.fields({"Address": account.email, "Provider": account.provider, "May": _grants(account)})
    folders = [box._folder for box in account.mailboxes()] if "list_folders" in account.operations else []
    rows = [(folder.name, folder.role, folder.total, folder.unread) for folder in folders]
    return display.panel(account.name, facts, display.table(("Folder", "Role", "Messages", "Unread"), rows))


@_view.register
def _mailbox(mailbox: Mailbox) -> str:
    return _messages(mailbox.search(), f"{mailbox.name}: ")


@_view.register
def _messages(messages: Messages, prefix: str = "") -> str:
    shown, title, note = messages._glance(SHOWN)
    rows = (
        (
            number,
            "●" * message.unread + "⚑" * message.flagged,
            message.received,
            (message.sender.name or message.sender.email)[:40],
            message.subject[:120] + " (with files)" * message.has_attachment,
            message.mailbox,
        )
        for number, message in enumerate(shown)
    )
    return display.panel(
        prefix + title, display.table(("", "", "Received", "From", "Subject", "Folder"), rows), note=note
    )


def _head(mail: Message | Draft | Preview) -> dict[str, object]:
    return {"From": mail.sender, "To": mail.to, "Cc": mail.cc, "Bcc": mail.bcc}


@_view.register
def _message(message: Message) -> str:
    head = _head(message) | {"Date": message.date or message.received}
    try:
        body = display.mail_html(html) if (html := message.html) else display.text(message.text)
    except PermissionDenied as refusal:
        return display.panel(message.subject, display.fields(head), note=str(refusal))
    return display.panel(
        message.subject, display.fields(head | {"Files": [f.filename for f in message.attachments]}), body
    )


@_view.register
def _thread(thread: Thread) -> str:
    thread.messages[:SHOWN].fetch_text()
    blocks = (
        display.fields({"From": message.sender, "Date": message.received}) + display.text(message.new_text)
        for message in thread[:SHOWN]
    )
    return display.panel(thread.subject, *blocks, note=_notes("Not searched:", thread.failures, len(thread)))


@_view.register
def _outgoing(mail: Draft | Preview) -> str:
    head = display.fields(_head(mail) | {"Files": [file.filename for file in mail.attachments]})
    bodies = [display.text(mail.text), *([display.mail_html(mail.html)] if mail.html else [])]
    if isinstance(mail, Preview):
        return display.panel(f"Preview ({mail.state}): {mail.subject}", head, *bodies, note="\n".join(mail.warnings))
    return display.panel(f"Draft ({'saved' if mail.ref else 'not saved'}): {mail.subject}", head, *bodies)


@_view.register
def _change(change: Change) -> str:
    facts = {
        "Id": change.id,
        "Time": change.time,
        "By": change.by,
        "State": change.state,
        "Unchanged": change.unchanged,
    }
    note = f"{_notes('Failed:', change.failures)}\n{_notes('Left alone:', change.skipped)}".strip()
    return display.panel(change.description[:1].upper() + change.description[1:], display.fields(facts), note=note)


@_view.register(Listing)
def _listing(rows: Listing[Any]) -> str:
    def cells(row: Count | Unanswered) -> dict[str, object]:
        if isinstance(row, Count):
            return {
                "Key": row.key,
                "Name": row.name,
                "Messages": row.count,
                "Unread": row.unread,
                "KB": row.size // 1000,
            }
        people = ", ".join(person.name or person.email for person in row.people)
        return {"Since": row.since, "With": people, "Subject": row.message.subject, "Messages": row.count}

    shown = [cells(row) for row in rows[:SHOWN]]
    table = display.table(list(shown[0]), [list(row.values()) for row in shown]) if shown else ""
    title = f"{len(rows):,} row{'s' * (len(rows) != 1)}"
    return display.panel(
        title, table, note="\n".join([_notes("Not searched:", rows.failures, len(rows)), *rows.notes]).strip()
    )
