"""`mailkit log` and `mailkit undo`."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

import mailkit
from mailkit.cli.app import ConfigOption, JsonOption, say, say_json

commands = typer.Typer()

_SHOWN = 20


def _changes(config: Path | None, account: str | None, limit: int) -> list[mailkit.Change]:
    accounts = mailkit.accounts(config)
    chosen = accounts.values() if account in (None, "*") else [accounts[account or ""]]
    changes = [change for one in chosen for change in one.changes(limit)]
    return sorted(changes, key=lambda change: change.time, reverse=True)[:limit]


@commands.command()
def log(
    account: Annotated[str | None, typer.Argument(help="An account's name. Default: all.")] = None,
    limit: Annotated[int, typer.Option(min=1, help="The most changes to show.")] = 25,
    as_json: JsonOption = False,
    config: ConfigOption = None,
) -> None:
    """Show who changed what and when, newest first."""
    changes = _changes(config, account, limit)
    if as_json:
        names = ("id", "account", "by", "action", "description", "count", "folder", "state")
        rows = [{name: getattr(it, name) for name in names} | {"time": it.time.isoformat()} for it in changes]
        say_json({"version": 1, "changes": rows})
        return
    for change in changes:
        state = f" [{change.state}]" * (change.state != "done")
        when = f"{change.time.astimezone():%Y-%m-%d %H:%M:%S}"
        say(f"{change.id}  {when}  {change.account}  {change.by}  {change.description}{state}")
    if not changes:
        say("No changes.", err=True)


@commands.command()
def undo(
    change: Annotated[str | None, typer.Argument(help="An id from `mailkit log`. Default: the latest change.")] = None,
    account: Annotated[str | None, typer.Option(help="Only in this account.")] = None,
    config: ConfigOption = None,
) -> None:
    """Undo a change. What was changed elsewhere since is left alone. Exits with 1 if a message failed."""
    changes = _changes(config, account, sys.maxsize)
    if change is None:
        change = next((it.id for it in changes if it.action != "undo" and it.state in ("done", "unfinished")), None)
        if change is None:
            raise mailkit.NotFound("There is nothing to undo.")
    parts = [it for it in changes if it.id == change.strip().lower()]  # one for each account that it touched
    if not parts:
        raise mailkit.NotFound(f"There is no change {change!r}. `mailkit log` lists the ids.")
    failed = False
    for part in [it for it in parts if it.state != "undone"] or parts:
        result = part.undo()
        say(f"{part.account}: undid {part.id} ({part.description}). Restored: {result.count:,}.")
        _list("Left alone", result.skipped.items())
        _list("Failed", result.failures.items())
        failed = failed or bool(result.failures)
    if failed:
        raise typer.Exit(1)


def _list(title: str, reasons: Iterable[tuple[str, object]]) -> None:
    lines = [f"{title}: {what}: {why}" for what, why in reasons]
    for line in lines[:_SHOWN]:
        say(line, err=True)
    if len(lines) > _SHOWN:
        say(f"{title}: {len(lines) - _SHOWN:,} more.", err=True)
