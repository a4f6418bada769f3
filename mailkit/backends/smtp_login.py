"""A verified, logged-in SMTP connection."""

import asyncio
from typing import cast

import aiosmtplib

from mailkit.backends.smtp_wire import Wire
from mailkit.backends.tls import connection_error, verifying_context
from mailkit.errors import AuthError, MailError, Unreachable
from mailkit.settings.schema import AccountSettings
from mailkit.settings.secrets import Secrets


async def open_wire(settings: AccountSettings, secrets: Secrets, secret: str) -> Wire:
    """`secret` is the password, or the access token of a provider that signs in with OAuth."""
    host, port, security = settings.smtp_endpoint
    client = aiosmtplib.SMTP(
        hostname=host,
        port=port,
        use_tls=security == "tls",
        start_tls=security == "starttls",  # the default would go on in plaintext
        tls_context=verifying_context(settings.ca_file),
        local_hostname="[127.0.0.1]",  # the default discloses the machine's name
        timeout=settings.timeout,
    )
    try:
        await client.connect()
        await client.ehlo()
        await _log_in(client, settings, secret)
        if not client.is_connected:
            raise ConnectionResetError("the server closed the connection")
        return Wire(cast(asyncio.Transport, client.transport), client.esmtp_extensions, settings.timeout)
    except BaseException as error:
        if client.transport:
            cast(asyncio.Transport, client.transport).abort()
        client.close()
        if isinstance(error, aiosmtplib.SMTPAuthenticationError):
            raise _refusal(settings, secrets, error.code, error.message.replace(secret, "***")) from None
        if isinstance(error, aiosmtplib.SMTPException | OSError | UnicodeError):
            raise connection_error(error, host, port) from error
        raise


async def _log_in(client: aiosmtplib.SMTP, settings: AccountSettings, secret: str) -> None:
    user = settings.smtp_username or settings.login_name
    # One method only: `login` would try each in turn, and every refusal counts towards a lockout.
    if settings.preset.login == "oauth":
        await client.auth_xoauth2(user, secret)
    elif "plain" in client.server_auth_methods:
        await client.auth_plain(user, secret)
    elif "login" in client.server_auth_methods:
        await client.auth_login(user, secret)
    else:
        await client.login(user, secret)


def _refusal(settings: AccountSettings, secrets: Secrets, code: int, text: str) -> MailError:
    reply = f"{code} {' '.join(text.split())[:300]}"
    if 400 <= code < 500:
        return Unreachable(f"{settings.smtp_host} cannot take the SMTP login at present ({reply}). Try again later.")
    if settings.preset.login == "oauth":
        from mailkit.backends.outlook import explain

        advice = explain(reply) or f"Run `mailkit auth {secrets.account}` to sign in again."
    else:
        advice = f"Check the user name and password. {secrets.remedy(settings)} {settings.preset.hint}"
    user = settings.smtp_username or settings.login_name
    return AuthError(f"{settings.smtp_host} refused the SMTP login of {user} ({reply}). {advice}".strip())
