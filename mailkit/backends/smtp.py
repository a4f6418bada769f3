"""Submission over SMTP, one step at a time, so that a failure's phase is known."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from mailkit.backends.tls import connection_error, verifying_context
from mailkit.deadline import patience
from mailkit.errors import AuthError, ConfigError, MailError, SendFailed, SendUncertain
from mailkit.settings.schema import AccountSettings
from mailkit.settings.secrets import Secrets
from mailkit.values import Outgoing

if TYPE_CHECKING:
    from aiosmtplib import SMTP


class SmtpSender:
    def __init__(self, settings: AccountSettings, secrets: Secrets) -> None:
        self._settings, self._secrets = settings, secrets

    def check(self) -> None:
        timeout = patience(self._settings.timeout)

        async def log_in() -> None:
            (await self._open(timeout)).close()

        _run(log_in)

    def size_limit(self) -> int | None:
        return None

    def submit(self, mail: Outgoing) -> None:
        timeout = patience(self._settings.timeout)
        _run(lambda: self._submit(mail, timeout))

    def close(self) -> None:
        pass

    async def _open(self, timeout: float) -> "SMTP":
        import aiosmtplib

        settings = self._settings
        host, port, security = settings.smtp_endpoint
        if not host:
            raise ConfigError(f"Account {self._secrets.account!r} has no 'smtp_host', so it cannot send.")
        password = self._secrets.password(settings)
        client = aiosmtplib.SMTP(
            hostname=host,
            port=port,
            use_tls=security == "tls",
            start_tls=security == "starttls",  # the default would go on in plaintext
            tls_context=verifying_context(settings.ca_file),
            local_hostname="[127.0.0.1]",  # the default discloses the machine's name
            timeout=timeout,
        )
        try:
            await client.connect()
            await client.login(settings.smtp_username or settings.login_name, password)
        except aiosmtplib.SMTPAuthenticationError as error:
            client.close()
            raise AuthError(f"{host} refused the SMTP login ({error.code}). Check the password.") from None
        except (aiosmtplib.SMTPException, OSError) as error:
            client.close()
            raise connection_error(error, host, port) from error
        return client

    async def _submit(self, mail: Outgoing, timeout: float) -> None:
        import aiosmtplib

        try:
            client = await self._open(timeout)
        except MailError as error:
            raise SendFailed(f"Nothing was sent. {error}") from error
        try:
            try:
                await client.mail(mail.sender)
                for recipient in mail.recipients:
                    await client.rcpt(recipient)
            except aiosmtplib.SMTPRecipientRefused as error:
                raise SendFailed(f"Nothing was sent: the server refused {error.recipient} ({error.message}).") from None
            except (aiosmtplib.SMTPException, OSError, ValueError) as error:
                raise SendFailed(f"Nothing was sent: {error}") from error
            try:
                await client.data(mail.raw)
            except (aiosmtplib.SMTPException, OSError) as error:
                if isinstance(error, aiosmtplib.SMTPDataError) and 400 <= error.code < 600:
                    raise SendFailed(f"Nothing was sent: the server said {error.code} {error.message}") from None
                raise SendUncertain("The server's answer to the message was lost.") from error
        finally:
            client.close()


def _run(work: Callable[[], Coroutine[None, None, None]]) -> None:
    # A thread of its own, because the caller may be inside a running loop, as in Jupyter.
    with ThreadPoolExecutor(1) as pool:
        pool.submit(lambda: asyncio.run(work())).result()
