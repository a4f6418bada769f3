"""What `mailkit-mcp install` and `setup` borrow from the `mailkit` command."""

from pathlib import Path

from mailkit.cli.app import say
from mailkit.cli.dialog import confirm, heading, interactive
from mailkit.errors import ConfigError
from mailkit.objects.setup.manager import Manager
from mailkit.settings.textfile import TextFile
from mailkit.settings.tomledit import Key, lookup
from mailkit.settings.tomledit import edited as edited_toml

__all__ = ["Key", "TextFile", "edited_toml", "lookup", "password_variables", "set_up_accounts"]


def password_variables(config: Path) -> list[str]:
    """The variables that the offered accounts take their passwords from."""
    try:
        offered = Manager(config).config().mcp_accounts.values()
    except ConfigError:
        return []  # the server reports it
    return sorted({settings.password_env for settings in offered if settings.password_env})


def set_up_accounts(config: Path) -> None:
    """Add accounts and go through their permissions. Without a terminal, there must be one already."""
    from mailkit.cli.rights import ask_rights
    from mailkit.cli.wizard import Wizard

    manager = Manager(config)
    known = list(manager.config().accounts)
    if not interactive():
        if not known:
            raise ConfigError("There is no account yet. Run this in a terminal, or use `mailkit add` with flags first.")
        return
    heading("Accounts")
    if known:
        say(f"In {config}: {', '.join(known)}.")
    while not known or confirm("Add another account?", default=False):
        known.append(Wizard(manager).run())
    for name in known:
        ask_rights(manager, name)
    offered = manager.config().mcp
    if offered.accounts is not None:
        hidden = [name for name in known if name not in offered.accounts]
        if shown := [name for name in hidden if confirm(f"Assistants cannot see {name}. Let them?", default=False)]:
            edit = manager.edit()
            edit.update(("mcp",), {"accounts": [*offered.accounts, *shown]})
            edit.save()
    if offered.tools is not None:
        say(f"'tools' under [mcp] limits assistants to: {', '.join(sorted(offered.tools)) or 'list_accounts'}.")
