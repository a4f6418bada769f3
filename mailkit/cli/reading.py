"""The commands that read mail: `folders`, `search`, `read` and `save`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

import mailkit
from mailkit.cli.app import ConfigOption, JsonOption, say, say_json

commands = typer.Typer()

AccountName = Annotated[str, typer.Argument(help="An account's name.")]
Refs = Annotated[list[str], typer.Argument(help="Refs from `mailkit search`.")]


@commands.command()
def folders(account: AccountName, as_json: JsonOption = False, config: ConfigOption = None) -> None:
    """List an account's folders, with their roles and counts."""
    boxes = mailkit.account(account, config).mailboxes()
    rows = [{"name": box.name, "role": box.role, "total": box.total, "unread": box.unread} for box in boxes]
    if as_json:
        return say_json({"version": 1, "folders": rows})
    say(f"{'TOTAL':>8} {'UNREAD':>8}  {'ROLE':9} NAME")
    for box in rows:
        name, role, total, unread = ("-" if value is None else value for value in box.values())
        say(f"{total:>8} {unread:>8}  {role:9} {name}")
    return None


@commands.command(context_settings={"ignore_unknown_options": True})  # a query may hold -terms
def search(
    account: Annotated[str, typer.Argument(help="An account's name, or '*' for all.")],
    query: Annotated[list[str] | None, typer.Argument(help="Such as: from:ana is:unread 'subject:\"Q3 plan\"'")] = None,
    folder: Annotated[str | None, typer.Option(help="A role or name. Default: all but Trash and Junk.")] = None,
    limit: Annotated[int, typer.Option(min=1, help="The most messages to show.")] = 25,
    offline: Annotated[bool, typer.Option("--offline", help="Ask only the local index.")] = False,
    as_json: JsonOption = False,
    config: ConfigOption = None,
) -> None:
    """List the messages that match, newest first. Exits with 1 if an account or folder failed.

    The marks are * for unread, ! for flagged and @ for attachments.
    """
    for word in query or ():
        if word.startswith("--"):
            raise typer.BadParameter(f"There is no option {word}.")
    accounts = mailkit.accounts(config)
    source = accounts if account == "*" else accounts[account]
    found, more, total = source.search(" ".join(query or ()), folder=folder, offline=offline).page(limit)
    if as_json:
        failures = {what: str(error) for what, error in found.failures.items()}
        messages = [_headers(message) for message in found]
        say_json({"version": 1, "messages": messages, "total": total, "more": bool(more), "failures": failures})
    else:
        for message in found:
            say(row(message, with_account=account == "*", with_folder=folder in (None, "*")))
        if more or not found:
            say(
                f"Showing {len(found)}{f' of {total}' if total else ''}. Raise --limit for more."
                if more
                else "No messages.",
                err=True,
            )
    for note in found.notes:
        say(note, err=True)
    if found.as_of:
        say(f"Offline: as of {found.as_of.astimezone():%Y-%m-%d %H:%M}.", err=True)
    for what, error in found.failures.items():
        say(f"Not searched: {what}: {error}", err=True)
    if found.failures:
        raise typer.Exit(1)


@commands.command()
def read(
    account: AccountName,
    refs: Refs,
    thread: Annotated[bool, typer.Option("--thread", help="Show each one's whole conversation.")] = False,
    as_json: JsonOption = False,
    config: ConfigOption = None,
) -> None:
    """Show messages. They stay unread."""
    found = list(mailkit.account(account, config).messages(refs, text=True))
    failures = dict[str, mailkit.MailError]()
    if thread:
        threads = [message.thread() for message in found]
        found = list(dict.fromkeys(message for one in threads for message in one))
        failures = {what: error for one in threads for what, error in one.failures.items()}
    texts = {message: message.new_text if thread else message.text for message in found}
    if as_json:
        messages = [_headers(message) | {"text": texts[message], "attachments": _files(message)} for message in found]
        say_json({"version": 1, "messages": messages})
    else:
        say(f"\n{'-' * 60}\n".join(page(message, texts[message]) for message in found))
    for what, error in failures.items():
        say(f"Not searched: {what}: {error}", err=True)
    raise typer.Exit(bool(failures))


@commands.command()
def save(
    account: AccountName,
    refs: Refs,
    to: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Default: the config's download_dir.")] = None,
    config: ConfigOption = None,
) -> None:
    """Save the attachments of messages, and print their paths. No file is overwritten."""
    files = [file for message in mailkit.account(account, config).messages(refs) for file in message.attachments]
    if not files:
        raise mailkit.NotFound("There is no attachment to save. `mailkit search` marks mail that has some with @.")
    for file in files:
        say(str(file.save(to)))


def row(message: mailkit.Message, with_account: bool = False, with_folder: bool = False) -> str:
    from rich.cells import set_cell_size

    marks = (
        ("*" if message.unread else " ") + ("!" if message.flagged else " ") + ("@" if message.has_attachment else " ")
    )
    cells = [
        *[message.account] * with_account,
        message.ref,
        *[set_cell_size(message.mailbox.rpartition("/")[2], 8)] * with_folder,
        f"{message.received.astimezone():%Y-%m-%d %H:%M} {marks} "
        + set_cell_size(message.sender.name or message.sender.email, 20),
        message.subject[:200],
    ]
    return "  ".join(cells)


def page(message: mailkit.Message, text: str) -> str:
    fields = {
        "From": str(message.sender),
        "To": ", ".join(map(str, message.to)),
        "Cc": ", ".join(map(str, message.cc)),
        "Date": f"{(message.date or message.received).astimezone():%a %Y-%m-%d %H:%M}",
        "Subject": message.subject,
        "Files": ", ".join(f"{file.filename} ({file.size:,} bytes)" for file in message.attachments),
    }
    return "".join(f"{name + ':':9}{value}\n" for name, value in fields.items() if value) + f"\n{text}"


def _headers(message: mailkit.Message) -> dict[str, object]:
    return {
        "ref": message.ref,
        "account": message.account,
        "mailbox": message.mailbox,
        "received": message.received.isoformat(),
        "date": message.date and message.date.isoformat(),
        "sender": asdict(message.sender),
        "to": [asdict(person) for person in message.to],
        "cc": [asdict(person) for person in message.cc],
        "subject": message.subject,
        "unread": message.unread,
        "flagged": message.flagged,
        "has_attachment": message.has_attachment,
        "size": message.size,
    }


def _files(message: mailkit.Message) -> list[dict[str, object]]:
    return [{"filename": f.filename, "content_type": f.content_type, "size": f.size} for f in message.attachments]
