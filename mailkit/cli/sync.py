"""`mailkit sync`."""

from typing import Annotated

import typer

import mailkit
from mailkit.cli.app import ConfigOption, say

commands = typer.Typer()


@commands.command()
def sync(
    name: Annotated[str | None, typer.Argument(help="An account. Default: all with `index = true`.")] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Remove the index instead.")] = False,
    config: ConfigOption = None,
) -> None:
    """Build the local full-text index, or bring it up to date. It resumes where it stopped."""
    accounts = mailkit.accounts(config)
    chosen = [accounts[name]] if name else [account for account in accounts.values() if clear or account.indexed]
    if not chosen:
        raise mailkit.ConfigError(f"No account in {accounts.config} has 'index = true'.")
    failed = False
    for account in chosen:
        try:
            if clear:
                account.clear_index()
                say(f"{account.name}: no index is left.")
            else:
                done = account.sync()
                say(f"{account.name}: fetched {done.fetched:,}; the index holds {done.total:,} messages.")
        except mailkit.MailError as error:
            failed = True
            say(f"{account.name}: {error}", err=True)
    raise typer.Exit(failed)
