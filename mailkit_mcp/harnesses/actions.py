"""Installing, removing and testing entries. A failure in one harness does not stop the others."""

import json
import shutil
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path

from mailkit import Accounts, Check, InvalidInput, MailError
from mailkit.cli.shared import lookup
from mailkit_mcp.harnesses.entry import Entry, Launch, covers, entry_for, garbled_passwords, launch_of
from mailkit_mcp.harnesses.registration import Registration
from mailkit_mcp.harnesses.table import HARNESSES, SCOPES, Harness


def install(
    harnesses: Iterable[Harness], scope: str, config: Path, *, replace: Callable[[Registration], bool], dry_run: bool
) -> Iterator[Check]:
    """Register, then start the server from each entry. `replace` decides about a different entry of our name."""
    trials, installed = _Trials(config, log_in=True), []
    for harness in harnesses:
        try:
            found, entry = _registration(harness, scope), entry_for(harness, config)
            if covers(found.entry, entry) and not _foreign_variables(found, scope, entry):
                done = f"Already in {found.path}."
            elif found.entry is None or replace(found):
                found.write(entry, dry_run=dry_run)
                shown = json.dumps(entry, ensure_ascii=False)
                done = f"Would write to {found.path}: {shown}" if dry_run else f"Written to {found.path}."
            else:
                differing = [key for key, value in entry.items() if not covers(lookup(found.entry, (key,)), value)]
                raise MailError(
                    f"{found.path} has a different 'mailkit' entry "
                    f"(see its {', '.join(differing) or harness.env_key}). Pass --force to replace it."
                )
        except MailError as error:
            yield Check(harness.name, False, str(error))
        else:
            installed.append(harness)
            yield Check(harness.name, True, done)
    for harness in () if dry_run else installed:
        yield trials.run(_registration(harness, scope))


def uninstall(harnesses: Iterable[Harness], scope: str, *, force: bool, dry_run: bool) -> Iterator[Check]:
    for harness in harnesses:
        try:
            found = _registration(harness, scope)
            if found.entry is None:
                done = f"Not in {found.path}."
            elif force or launch_of(harness, found.entry).is_mailkit:
                found.write(None, dry_run=dry_run)
                done = f"{'Would remove' if dry_run else 'Removed'} it from {found.path}."
            else:
                raise MailError(f"The 'mailkit' entry in {found.path} runs another program. Pass --force to remove it.")
        except MailError as error:
            yield Check(harness.name, False, str(error))
        else:
            yield Check(harness.name, True, done)


def status(config: Path, *, log_in: bool) -> tuple[list[Check], list[str]]:
    """A check for each entry that serves this config, and notes on the rest."""
    trials, checks, notes = _Trials(config, log_in), list[Check](), list[str]()
    for harness in HARNESSES.values():
        for scope, path in _files(harness).items():
            try:
                found = Registration(harness, path)
                verdict = None if found.entry is None else _examine(found, scope, config, trials)
            except MailError as error:
                verdict = Check(harness.name, False, str(error))
            if isinstance(verdict, Check):
                checks.append(verdict)
            elif verdict:
                notes.append(verdict)
    if not checks and not notes:
        notes.append("No harness has mailkit registered. `mailkit-mcp install` does that.")
    return checks, notes


def _examine(found: Registration, scope: str, config: Path, trials: "_Trials") -> Check | str:
    """A check, or a note on why there is none."""
    harness, path = found.harness, found.path
    launch, ours = launch_of(harness, found.entry), entry_for(harness, config)
    mend = f"`mailkit-mcp install --harness {harness.name} --scope {scope} --force` writes a new entry."
    program = launch.argv[0] if launch.argv else ""
    if not shutil.which(program):
        return Check(harness.name, False, f"{path}: its command {program!r} does not exist. {mend}")
    if launch.config and not launch.config.exists():
        return Check(harness.name, False, f"{path}: its config {launch.config} does not exist. {mend}")
    if launch.config not in (None, config):
        return f"{path} serves another config, {launch.config}."
    if launch.argv != launch_of(harness, ours).argv or _foreign_variables(found, scope, ours):
        return f"{path} has another command or other variables than install gives, so it was not started. {mend}"
    check = trials.run(found)
    return Check(check.name, check.ok, f"{path}: {check.detail}{f' {mend}' * (not check.ok)}")


def registered(scope: str) -> list[Harness]:
    """Those that have an entry, or whose file cannot be read."""
    found = []
    for harness in HARNESSES.values():
        try:
            if harness.path(scope) and _registration(harness, scope).entry is not None:
                found.append(harness)
        except MailError:
            found.append(harness)
    return found


class _Trials:
    """Starts the server once for each distinct way of launching it."""

    def __init__(self, config: Path, log_in: bool) -> None:
        self._config, self._log_in = config, log_in
        self._outcomes: dict[Launch, tuple[bool, str]] = {}

    @cached_property
    def _here(self) -> tuple[list[str], str]:
        """The accounts that open in this process, and a remark on the rest. Only those can show a harness's fault."""
        try:
            offered = Accounts(self._config, mcp=True)
            names = [name for name, account in offered.items() if "check_account" in account.operations]
        except MailError as error:
            return [], f" {error}"

        def opens(name: str) -> bool:
            with offered[name] as account:
                return all(check.ok for check in account.check())

        with ThreadPoolExecutor() as pool:
            outcomes = dict(zip(names, pool.map(opens, names), strict=True))
        broken = [name for name, ok in outcomes.items() if not ok]
        remark = (
            f" Warning: {', '.join(broken)} does not work from here, so it was not tried. `mailkit doctor` says why."
        )
        return [name for name, ok in outcomes.items() if ok], remark * bool(broken)

    def run(self, found: Registration) -> Check:
        from mailkit_mcp.harnesses.trial import try_server

        launch = launch_of(found.harness, found.entry, self._config)
        if garbled := garbled_passwords(found.harness, launch, self._config):
            why = f"{found.harness.title} would expand the '$' inside the value of {', '.join(garbled)}"
            return Check(found.harness.name, False, f"{why}. Use the keyring or 'password_command'.")
        if launch not in self._outcomes:
            accounts, remark = self._here if self._log_in else ([], "")
            try:
                self._outcomes[launch] = True, try_server(launch, accounts) + remark
            except MailError as error:
                self._outcomes[launch] = False, str(error)
        ok, detail = self._outcomes[launch]
        if "'password_env'" in detail and not found.harness.forwards:
            detail += f" {found.harness.title} passes no variables on: use the keyring or 'password_command'."
        return Check(found.harness.name, ok, detail)


def _registration(harness: Harness, scope: str) -> Registration:
    if not (path := harness.path(scope)):
        raise InvalidInput(f"{harness.title} has no project scope. Use --scope user.")
    return Registration(harness, path)


def _files(harness: Harness) -> dict[str, Path]:
    """By scope. In the home folder, both scopes can name one file."""
    scopes = {path: scope for scope in reversed(SCOPES) if (path := harness.path(scope))}
    return {scope: path for path, scope in reversed(scopes.items())}


def _foreign_variables(found: Registration, scope: str, ours: Entry) -> bool:
    """A project's file may come from anyone, and a variable like PYTHONPATH would run their code."""
    present, wanted = (set(launch_of(found.harness, entry).env) for entry in (found.entry, ours))
    return scope == "project" and not present <= wanted
