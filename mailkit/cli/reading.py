"""`mailkit search` and `mailkit read`."""

from dataclasses import asdict
from typing import Annotated

import typer

import mailkit
from mailkit.cli.app import ConfigOption, JsonOption, say, say_json

commands = typer.Typer()


@commands.command(context_settings={"ignore_unknown_options": True})  # a query may hold -terms
def search(
    account: Annotated[str, typer.Argument(help="An account's name, or '*' for all.")],
    query: Annotated[list[str] | None, typer.Argument(help="Such as: from:ana is:unread after:2026-11-01")] = None,
    folder: Annotated[str | None, typer.Option(help="A role or name. Default: all but Trash and Junk.")] = None,
    limit: Annotated[int, typer.Option(min=1, help="The most messages to show.")] = 25,
    offline: Annotated[bool, typer.Option("--offline", help="Ask only the local index.")] = False,
    as_json: JsonOption = False,
    config: ConfigOption = None,
) -> None:
    """List the messages that match, newest first. Exits with 1 if an account or folder failed."""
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
            say(row(message, with_account=account == "*"))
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
    account: Annotated[str, typer.Argument(help="An account's name.")],
    refs: Annotated[list[str], typer.Argument(help="Refs from `mailkit search`.")],
    as_json: JsonOption = False,
    config: ConfigOption = None,
) -> None:
    """Show messages. They stay unread."""
    found = mailkit.account(account, config).messages(refs, text=True)
    if as_json:
        messages = [_headers(message) | {"text": message.text, "attachments": _files(message)} for message in found]
        say_json({"version": 1, "messages": messages})
    else:
        say(f"\n{'-' * 60}\n".join(page(message) for message in found))


def row(message: mailkit.Message, with_account: bool = False) -> str:
    from rich.cells import set_cell_size

    marks = (
        ("*" if message.unread else " ") + ("!" if message.flagged else " ") + ("@" if message.has_attachment else " ")
    )
    sender = set_cell_size(message.sender.name or message.sender.email, 20)
    line = f"{message.ref}  {message.received.astimezone():%Y-%m-%d %H:%M} {marks} {sender}  {message.subject}"
    return f"{message.account}  {line}" if with_account else line


def page(message: mailkit.Message) -> str:
    fields = {
        "From": str(message.sender),
        "To": ", ".join(map(str, message.to)),
        "Cc": ", ".join(map(str, message.cc)),
        "Date": f"{(message.date or message.received).astimezone():%a %Y-%m-%d %H:%M}",
        "Subject": message.subject,
        "Files": ", ".join(f"{file.filename} ({file.size:,} bytes)" for file in message.attachments),
    }
    return "".join(f"{name + ':':9}{value}\n" for name, value in fields.items() if value) + f"\n{message.text}"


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
