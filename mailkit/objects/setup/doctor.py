"""Checking everything between the config file and the harnesses."""

import json
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass, field
from pathlib import Path

from mailkit.deadline import patience
from mailkit.errors import ConfigError, MailError
from mailkit.objects.account import Account
from mailkit.objects.accounts import Accounts
from mailkit.objects.setup.checks import Check, attempt
from mailkit.objects.setup.manager import needs_keyring
from mailkit.settings.keyrings import keyring_name

_HARNESS_SECONDS = 300


@dataclass(frozen=True)
class Section:
    title: str
    checks: list[Check]
    notes: list[str] = field(default_factory=list)  # what was not tested, and why

    @property
    def failures(self) -> int:
        return sum(not check.ok for check in self.checks)


def diagnose(config: Path, name: str | None = None) -> Iterator[Section]:
    """Each section as soon as it is ready. Nothing is sent or changed."""
    everyone = Accounts(config)
    found = attempt("config", lambda: _count_accounts(everyone))
    accounts = [everyone[each] for each in (everyone if name is None else [name])] if found.ok else []
    keyring = attempt("keyring", keyring_name)
    if keyring.ok or any(needs_keyring(account._access.settings) for account in accounts):
        yield Section("This machine", [found, keyring])
    else:
        yield Section("This machine", [found], [f"No account uses the keyring. {keyring.detail}"])
    with ThreadPoolExecutor() as pool:
        pending = [pool.submit(copy_context().run, _account_section, account) for account in accounts]
        yield from (section.result() for section in pending)
    # A harness's server repeats the logins, which is of no use, and may lock an account, while they fail here.
    sound = found.ok and name is None and not any(section.result().failures for section in pending)
    yield _harness_section(config, log_in=sound)


def _count_accounts(accounts: Accounts) -> str:
    if not accounts:
        raise ConfigError(f"There are no accounts in {accounts.config}. Run `mailkit add` to set one up.")
    return f"{accounts.config} has {len(accounts)} account{'s' * (len(accounts) != 1)}."


def _account_section(account: Account) -> Section:
    title, operations = f"Account {account.name} ({account.email})", account.operations
    if "check_account" not in operations:
        return Section(title, [], ["Not tested, because 'check_account' is disabled for it."])
    with account:
        notes = [] if "send_prepared" in operations else ["Sending is not allowed, so its login was not tested."]
        checks = account.check()
        if "send_status" in operations:
            checks.append(attempt("journal", lambda: _read_journal(account)))
        return Section(title, checks, notes)


def _read_journal(account: Account) -> str:
    if any(record.state == "unknown" for record in account.sends(unsettled=True)):
        return "It opens, and holds sends whose outcome is unknown. `mailkit sends --unsettled` lists them."
    return "It opens, and no send's outcome is unknown."


def _harness_section(config: Path, log_in: bool) -> Section:
    """`mailkit-mcp` knows the harnesses, and the library does not import it."""
    command = [sys.executable, "-P", "-m", "mailkit_mcp", "status", "--json", "--config", str(config)]
    try:
        done = subprocess.run(
            command + ["--no-login"] * (not log_in),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=patience(_HARNESS_SECONDS),
        )
        report = json.loads(done.stdout)
    except (OSError, ValueError, subprocess.TimeoutExpired, MailError):
        return Section("Harnesses", [Check("status", False, "No answer. Run `mailkit-mcp status` to see why.")])
    return Section("Harnesses", [Check(**check) for check in report["checks"]], report["notes"])
