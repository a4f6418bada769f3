"""Where an account's password or token comes from."""

import os
import re
import subprocess
from pathlib import Path

from mailkit.deadline import patience
from mailkit.errors import AuthError, ConfigError
from mailkit.settings.keyrings import Vault
from mailkit.settings.schema import AccountSettings


class Secrets:
    """Looked up on use and never shown. `password` and `credentials` are those given in code."""

    def __init__(self, config: Path, account: str, password: str | None = None, credentials: object = None) -> None:
        self.config, self.account = config, account
        self.vault = Vault(config, account)
        self.credentials = credentials
        self._given = password

    def remedy(self, settings: AccountSettings) -> str:
        """Where to put a password that works."""
        if self._given is not None:
            return "Pass another as 'password'."
        if settings.password_env or settings.password_command:
            return f"It comes from '{'password_env' if settings.password_env else 'password_command'}'."
        return f"`mailkit secret {self.account}` stores a new one."

    def password(self, settings: AccountSettings) -> str:
        return clean_password(self._look_up(settings), settings, self.account)

    def _look_up(self, settings: AccountSettings) -> str:
        if self._given is not None:
            return self._given
        if settings.password_env:
            if settings.password_env not in os.environ:
                # The name is not repeated, since people paste the password itself there.
                raise AuthError(f"The variable that 'password_env' names for account {self.account!r} is not set.")
            return os.environ[settings.password_env].rstrip("\r\n")
        if settings.password_command:
            return self._run(settings.password_command)
        if (stored := self.vault.get("password")) is None:
            raise AuthError(f"No password is stored for account {self.account!r}. Run `mailkit secret {self.account}`.")
        return stored

    def _run(self, command: str | tuple[str, ...]) -> str:
        # Neither the command nor its output is quoted in errors: either may hold the secret.
        subject = f"'password_command' of account {self.account!r}"
        try:
            done = subprocess.run(
                command,
                shell=isinstance(command, str),
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                timeout=patience(60),
            )
        except subprocess.TimeoutExpired:
            raise AuthError(f"{subject} did not finish in time.") from None
        except (OSError, UnicodeDecodeError) as error:
            raise ConfigError(f"{subject} could not be run or read ({type(error).__name__}).") from None
        if done.returncode:
            raise AuthError(f"{subject} exited with status {done.returncode}. Run it by hand to see why.")
        return done.stdout.partition("\n")[0]


def clean_password(password: str, settings: AccountSettings, account: str) -> str:
    """The password as the server wants it."""
    password = password.removeprefix("\ufeff")  # from a file or a pipe on Windows
    if settings.preset.spaced_password:
        password = "".join(password.split())
    if not password or re.search(r"[\r\n\0\ud800-\udfff]", password):
        raise AuthError(f"The password for account {account!r} is empty, has a line break or is not UTF-8 text.")
    return password
