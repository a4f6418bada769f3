"""The entry that starts the server, in each harness's shape."""

import os
import re
import shutil
import sys
import sysconfig
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from mailkit.cli.shared import password_variables
from mailkit_mcp.harnesses.table import Harness

Entry = Mapping[str, Any]

_CERTIFICATES_AND_KEYRING = ("SSL_CERT_FILE", "SSL_CERT_DIR", "PYTHON_KEYRING_BACKEND")
_KEYRING_SESSION = ("DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR", "XDG_CURRENT_DESKTOP")  # the last picks KWallet
_BROWSER_SESSION = ("DISPLAY", "WAYLAND_DISPLAY", "XAUTHORITY", "BROWSER")  # for the approval page


class Launch(NamedTuple):
    """What a harness runs, and what it adds to a stripped environment."""

    argv: tuple[str, ...]
    env: tuple[tuple[str, str], ...]

    @property
    def is_mailkit(self) -> bool:
        return any(Path(word).stem in ("mailkit-mcp", "mailkit_mcp") for word in self.argv)

    @property
    def config(self) -> Path | None:
        named = dict(zip(self.argv, self.argv[1:], strict=False)).get("--config")
        return Path(os.path.expanduser(named)).resolve() if named else None  # noqa: PTH111  (pathlib raises for ~nobody)


def entry_for(harness: Harness, config: Path) -> Entry:
    """It never holds a secret: a password's variable is passed on by name."""
    argv = [*_program(), "serve", "--config", str(config)]
    names = list(_CERTIFICATES_AND_KEYRING)
    if sys.platform not in ("darwin", "win32"):
        names += _KEYRING_SESSION + (() if harness.forwards == "inherits" else _BROWSER_SESSION)
    # A bus gets a new guid at each login, even at the same address.
    env = {name: re.sub(r",guid=\w+", "", os.environ[name]) for name in names if os.environ.get(name)}
    # A name that is not set may be a password, pasted under the wrong key.
    passwords = [name for name in password_variables(config) if name in os.environ]
    entry: dict[str, object] = dict(harness.extra)
    entry |= {"command": argv} if harness.argv_in_command else {"command": argv[0], "args": argv[1:]}
    if harness.forwards == "env_vars" and passwords:
        entry["env_vars"] = passwords
    elif harness.forwards and "%s" in harness.forwards:
        env |= {name: harness.forwards % name for name in passwords}
    return entry | ({harness.env_key: env} if env else {})


def launch_of(harness: Harness, entry: object, config: Path | None = None) -> Launch:
    """How the harness would read this entry. With `config`, its password variables are filled in too."""
    entry = entry if isinstance(entry, Mapping) else {}
    argv = _strings(entry.get("command")) + _strings(entry.get("args"))
    given = entry.get(harness.env_key)
    env = {name: str(value) for name, value in given.items()} if isinstance(given, Mapping) else {}
    form = harness.forwards or ""
    inherited = [name for name, value in env.items() if "%s" in form and value == form % name]
    if form == "env_vars":
        inherited += _strings(entry.get("env_vars"))
    elif form == "inherits" and config:
        inherited += [name for name in password_variables(config) if name not in env]
    env |= {name: os.environ.get(name, "") for name in inherited}
    return Launch(tuple(argv), tuple(sorted((name, value) for name, value in env.items() if value)))


def garbled_passwords(harness: Harness, launch: Launch, config: Path) -> list[str]:
    """The variables whose value this harness would change on the way."""
    changed = {name for name, value in launch.env if harness.expands_twice and re.search(r"\$[A-Za-z_{]", value)}
    return sorted(changed.intersection(password_variables(config)))


def covers(present: object, wanted: object) -> bool:
    """Whether an entry has all that is wanted. What its owner added, such as a time-out, makes no difference."""
    if isinstance(present, Mapping) and isinstance(wanted, Mapping):
        return all(covers(present.get(name), value) for name, value in wanted.items())
    return present == wanted


def _strings(value: object) -> list[str]:
    return [str(word) for word in value] if isinstance(value, list) else [value] if isinstance(value, str) else []


def _program() -> list[str]:
    """The command of this very installation, whatever PATH says."""
    script = shutil.which("mailkit-mcp", path=sysconfig.get_path("scripts"))
    return [str(Path(script).absolute())] if script else [sys.executable, "-P", "-m", "mailkit_mcp"]
