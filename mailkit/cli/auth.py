"""`mailkit auth`."""

from pathlib import Path
from typing import Annotated

import typer

import mailkit
from mailkit.cli.app import ConfigOption, say
from mailkit.objects.setup.signin import sign_in

commands = typer.Typer()


@commands.command()
def auth(
    name: Annotated[str, typer.Argument(help="The account's name in the config.")],
    client_secret: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Gmail: the JSON file of your OAuth client.")
    ] = None,
    device_code: Annotated[
        bool, typer.Option("--device-code", help="Outlook: enter a code on any device, without a browser here.")
    ] = False,
    config: ConfigOption = None,
) -> None:
    """Sign in to a Gmail or Outlook account. The tokens go into the OS keyring."""
    with mailkit.account(name, config=config) as account:
        # On stderr, which is not buffered: the code has to show while the command waits.
        sign_in(account, tell=lambda text: say(text, err=True), client_secret=client_secret, device_code=device_code)
        say(f"Signed in as {account.email}. `mailkit doctor` tests the account.")
