"""`mailkit sends`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

import mailkit
from mailkit.cli.app import ConfigOption, JsonOption, say, say_json

AccountOption = Annotated[str | None, typer.Option(help="An account's name. Default: all that may send.")]

commands = typer.Typer()
_sends = typer.Typer()
commands.add_typer(_sends, name="sends")


@_sends.callback(invoke_without_command=True)
def sends(
    context: typer.Context,
    account: AccountOption = None,
    limit: Annotated[int, typer.Option(min=1, help="The most sends to show for each account.")] = 25,
    unsettled: Annotated[bool, typer.Option("--unsettled", help="Only those under way or unknown.")] = False,
    as_json: JsonOption = False,
    config: ConfigOption = None,
) -> None:
    """Show the send journal, newest first. Unknown outcomes are first looked for in Sent."""
    context.obj = account, config  # they may come before `release` too
    if context.invoked_subcommand:
        return
    rows, failures, cut = [], {}, False
    for sender in _senders(account, config):
        try:
            records = sender.sends(limit + 1, unsettled=unsettled)
        except mailkit.MailError as error:
            failures[sender.name] = str(error)
        else:
            rows += [(sender.name, record) for record in records[:limit]]
            cut |= len(records) > limit
    rows.sort(key=lambda row: row[1].at, reverse=True)
    if as_json:
        listed = [{"account": name, **asdict(record), "at": record.at.isoformat()} for name, record in rows]
        say_json({"version": 1, "sends": listed, "more": cut, "failures": failures})
    else:
        _show(rows)
        if cut or not (rows or failures):
            say("There are older ones. Raise --limit for more." if cut else "No sends.", err=True)
    for name, failure in failures.items():
        say(f"Error: {name}: {failure}", err=True)
    if failures:
        raise typer.Exit(1)


@_sends.command()
def release(
    context: typer.Context,
    id: Annotated[str, typer.Argument(help="The id of a send whose outcome is unknown.")],
    account: AccountOption = None,
    config: ConfigOption = None,
) -> None:
    """Allow a message whose outcome is unknown to be sent again. If it did go out, that makes two copies."""
    failure: mailkit.MailError | None = None
    for sender in _senders(account or context.obj[0], config or context.obj[1]):
        try:
            record = sender.release_send(id)
        except mailkit.NotFound:
            continue
        except mailkit.MailError as error:  # another account may still know it
            failure = error if isinstance(error, mailkit.InvalidInput) else failure or error
        else:
            say(
                f"Released {record.id} of account {sender.name!r}. Nothing was sent; the message can now be sent again."
            )
            return
    raise failure or mailkit.NotFound(f"There is no send with the id {id!r}. `mailkit sends` lists them.")


def _senders(name: str | None, config: Path | None) -> list[mailkit.Account]:
    accounts = mailkit.accounts(config)
    if name is not None and name != "*":
        return [accounts[name]]
    if not (senders := [account for account in accounts.values() if "send_status" in account.operations]):
        raise mailkit.PermissionDenied(f"No account in {accounts.config} may send. Add 'send' to an account's 'allow'.")
    return senders


def _show(rows: list[tuple[str, mailkit.SendRecord]]) -> None:
    width = max((len(name) for name, _ in rows), default=0)
    for name, record in rows:
        copy = f"copy in Sent: {record.sent_copy}" if record.state == "sent" else ""
        say(f"{record.id}  {record.at.astimezone():%Y-%m-%d %H:%M}  {name:{width}}  {record.state:8}  {copy}".rstrip())
    if any(record.state == "unknown" for _, record in rows):
        say(
            "\nA send marked unknown may have gone out, so it is not sent again. "
            "If you learn that it did not arrive, run `mailkit sends release ID`.",
            err=True,
        )
