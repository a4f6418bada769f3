"""Signing an account in with its provider."""

from collections.abc import Callable
from pathlib import Path

from mailkit.errors import PermissionDenied, Unsupported
from mailkit.objects.account import Account


def sign_in(
    account: Account, *, tell: Callable[[str], None], client_secret: Path | None = None, device_code: bool = False
) -> None:
    """Sign in to Gmail or Outlook, and keep the tokens in the keyring if the address is the account's.

    Args:
        account: The account. An assistant's view of it is refused.
        tell: Shows the person what to do next.
        client_secret: Gmail: the OAuth client's JSON file.
        device_code: Outlook: enter a code on any device, instead of using this machine's browser.
    """
    access = account._access
    settings = access.settings
    if access.assistant:
        raise PermissionDenied(f"Only its owner can sign account {access.name!r} in, with `mailkit auth`.")
    if not (start := access.session.backend.sign_in):
        instead = f" Store its password with `mailkit secret {access.name}`." * (settings.preset.login == "password")
        raise Unsupported(f"Account {access.name!r} ({settings.provider}) has no browser sign-in.{instead}")
    start(tell=tell, client_secret=client_secret, device_code=device_code)
    access.session.close()  # kept connections belong to the earlier sign-in
