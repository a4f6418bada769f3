"""`mailkit add`, `list`, `remove`, `secret` and `permissions`.

Each imports its helpers when it runs, so that other commands and the MCP server start without them.
"""

from pathlib import Path
from typing import Annotated, Any

import typer

from mailkit.cli.app import ConfigOption, JsonOption, say, say_json
from mailkit.cli.dialog import confirm, interactive, read_password, words
from mailkit.errors import InvalidInput

commands = typer.Typer()

Name = Annotated[str, typer.Argument(help="An account's name.")]


def _option(panel: str, help: str, metavar: str | None = None) -> Any:
    return typer.Option(help=help, rich_help_panel=panel, metavar=metavar)


@commands.command()
def add(
    name: Annotated[str | None, typer.Argument(help="A short name for it, such as 'work'.")] = None,
    email: Annotated[str | None, typer.Option(help="Its address.")] = None,
    provider: Annotated[str | None, typer.Option(help="A preset. Default: by the address.")] = None,
    sender_name: Annotated[str | None, typer.Option(help="The name that recipients see.")] = None,
    allow: Annotated[list[str] | None, typer.Option(metavar="GRANT", help="Grants. Default: read-only.")] = None,
    check: Annotated[bool, typer.Option(help="Test the login before saving.")] = True,
    host: Annotated[str | None, _option("Servers", "The IMAP server.")] = None,
    port: Annotated[int | None, _option("Servers", "Its port.")] = None,
    security: Annotated[str | None, _option("Servers", "Its security.", "tls|starttls")] = None,
    username: Annotated[str | None, _option("Servers", "The login name. Default: the address.")] = None,
    smtp_host: Annotated[str | None, _option("Servers", "The SMTP server.")] = None,
    smtp_port: Annotated[int | None, _option("Servers", "Its port.")] = None,
    smtp_security: Annotated[str | None, _option("Servers", "Its security.", "tls|starttls")] = None,
    smtp_username: Annotated[str | None, _option("Servers", "Its login name, if it differs.")] = None,
    ca_file: Annotated[str | None, _option("Servers", "A PEM certificate to trust.", "FILE")] = None,
    password_stdin: Annotated[
        bool, typer.Option("--password-stdin", help="Read it from standard input.", rich_help_panel="Password")
    ] = False,
    password_env: Annotated[str | None, _option("Password", "The variable that holds it.", "VARIABLE")] = None,
    password_command: Annotated[str | None, _option("Password", "A command that prints it.", "COMMAND")] = None,
    client_secret: Annotated[Path | None, _option("Providers", "Gmail: your OAuth client's JSON.", "FILE")] = None,
    client_id: Annotated[str | None, _option("Providers", "Outlook: your app registration's id.")] = None,
    authority: Annotated[
        str | None, _option("Providers", "Outlook: the tenant, if the app admits only one.", "TENANT")
    ] = None,
    device_code: Annotated[
        bool, typer.Option("--device-code", help="Outlook: sign in on another device.", rich_help_panel="Providers")
    ] = False,
    path: Annotated[str | None, _option("Providers", "Maildir: the root folder.", "FOLDER")] = None,
    apple_account: Annotated[str | None, _option("Providers", "Apple Mail: the account's name there.")] = None,
    trash_folder: Annotated[str | None, _option("Providers", "The Trash folder, if it is not detected.")] = None,
    config: ConfigOption = None,
) -> None:
    """Add an account, read-only at first. In a terminal, it asks for what the flags leave open."""
    flags = locals() | {"name": sender_name, "allow": None}
    from mailkit.cli.wizard import Wizard
    from mailkit.objects.setup.manager import Manager, rights_keys
    from mailkit.objects.setup.onboarding import LABELS, check_value

    given = {key: check_value(key, str(flags[key])) for key in LABELS if flags.get(key) is not None}
    keys = {key: value for key, value in given.items() if value is not None} | rights_keys({}, words(allow), ())
    name = Wizard(Manager(config), name, keys, password_stdin, client_secret, device_code, check).run()
    say(f"Next: `mailkit search {name}` shows its mail, and `mailkit-mcp install` connects your assistant.")


@commands.command("list")
def list_accounts(as_json: JsonOption = False, config: ConfigOption = None) -> None:
    """List the accounts and what each may do. It touches no secret and no server."""
    from mailkit import GRANTS, OPERATIONS
    from mailkit.objects.setup.manager import Manager
    from mailkit.objects.setup.onboarding import rights_summary

    manager = Manager(config)
    accounts = manager.config().accounts
    if as_json:
        listed = [
            {
                "name": name,
                "email": settings.email,
                "provider": settings.provider,
                "allow": [grant for grant in GRANTS if grant in settings.allow],
                "operations": [tool for tool in OPERATIONS if tool in settings.operations],
            }
            for name, settings in accounts.items()
        ]
        say_json({"version": 1, "config": manager.path, "accounts": listed})
    elif accounts:
        rows = [("NAME", "ADDRESS", "PROVIDER", "ALLOWED")]
        rows += [(name, one.email, one.provider, rights_summary(one)) for name, one in accounts.items()]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for row in rows:
            say("  ".join(map(str.ljust, row, widths)).rstrip())
    else:
        say(f"There are no accounts in {manager.path}. Run `mailkit add` to set one up.")


@commands.command()
def remove(
    name: Name,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
    config: ConfigOption = None,
) -> None:
    """Remove an account, with its stored secrets and local index. Its mail stays where it is."""
    from mailkit.objects.setup.manager import Manager

    manager = Manager(config)
    manager.edit_of(name)
    if not yes:
        if not interactive():
            raise InvalidInput(f"Pass --yes to remove account {name!r} without being asked.")
        if not confirm(f"Remove account {name!r} with its stored secrets? Its mail stays.", default=False):
            raise typer.Abort
    for line in (*manager.remove(name), f"Removed {name!r}."):
        say(line)


@commands.command()
def secret(name: Name, config: ConfigOption = None) -> None:
    """Store an account's password in the OS keyring. It is typed hidden, or piped to standard input."""
    from mailkit.objects.setup.manager import Manager, require_stored_password
    from mailkit.objects.setup.onboarding import hint
    from mailkit.settings.keyrings import keyring_name

    manager = Manager(config)
    settings = manager.settings(name)
    require_stored_password(name, settings)
    keyring = keyring_name()
    if interactive() and (how := hint(settings.provider, name)):
        say(how)
    manager.update(name, {}, read_password(piped=True))
    say(f"Stored the password of {name!r} in {keyring}. `mailkit doctor {name}` tests it.")


@commands.command()
def permissions(
    name: Name,
    allow: Annotated[
        list[str] | None, typer.Option(metavar="GRANT", help="Give a grant: mark, organize, trash, draft or send.")
    ] = None,
    deny: Annotated[list[str] | None, typer.Option(metavar="GRANT", help="Take a grant away.")] = None,
    disable: Annotated[list[str] | None, typer.Option(metavar="TOOL", help="Take a single operation away.")] = None,
    enable: Annotated[list[str] | None, typer.Option(metavar="TOOL", help="Give a disabled one back.")] = None,
    config: ConfigOption = None,
) -> None:
    """Show or change what an account may do. Options repeat, or take lists such as mark,draft."""
    from mailkit import OPERATIONS
    from mailkit.cli.rights import show_rights
    from mailkit.objects.setup.manager import Manager

    manager = Manager(config)
    manager.change_rights(name, allow=words(allow), deny=words(deny), disable=words(disable), enable=words(enable))
    show_rights(manager, name)
    for tool in words(enable):
        if tool not in manager.settings(name).operations:
            say(f"{tool} also needs --allow {OPERATIONS[tool][0]}.")
