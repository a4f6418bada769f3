"""The sample account."""

import shutil
import tempfile
import weakref
from collections.abc import Iterable
from pathlib import Path

import tomlkit

from mailkit.objects.account import Account
from mailkit.objects.accounts import Accounts
from mailkit.settings.permissions import GRANTS


def demo_accounts(*, allow: Iterable[str] = GRANTS, mcp: bool = False) -> Accounts:
    """A temporary config whose one account, "demo", holds sample mail. It is deleted when no longer used."""
    from mailkit.backends.demo import OWNER, write_samples

    home = Path(tempfile.mkdtemp(prefix="mailkit-demo-"))
    write_samples(home / "mail")
    table = {"provider": "demo", "name": OWNER.name, "email": OWNER.email, "path": "mail", "allow": list(allow)}
    document = {"download_dir": "downloads", "accounts": {"demo": table}}
    (home / "config.toml").write_text(tomlkit.dumps(document), encoding="utf-8")
    found = Accounts(home / "config.toml", mcp=mcp)
    weakref.finalize(found, shutil.rmtree, home, ignore_errors=True)
    return found


def demo(*, allow: Iterable[str] = GRANTS) -> Account:
    """A fresh sample account that needs no server. What it sends goes nowhere but its own Sent."""
    return demo_accounts(allow=allow)["demo"]
