"""Signing an account in with its provider."""

from collections.abc import Callable
from pathlib import Path

from mailkit.errors import InvalidInput, PermissionDenied, Unsupported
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
    settings, secrets = access.settings, access.session.secrets
    if access.assistant:
        raise PermissionDenied(f"Only its owner can sign account {access.name!r} in, with `mailkit auth`.")
    if settings.preset.login != "oauth":
        instead = f" Store its password with `mailkit secret {access.name}`." * (settings.preset.login == "password")
        raise Unsupported(f"Account {access.name!r} ({settings.provider}) has no browser sign-in.{instead}")
    if settings.preset.backend == "gmail":
        from mailkit.backends.gmail import auth

        if device_code:
            raise InvalidInput("Google does not offer Gmail by device code. Leave out --device-code.")
        auth.sign_in(settings, secrets, tell=tell, client_secret=client_secret)
    else:
        from mailkit.backends import outlook

        if client_secret:
            raise InvalidInput("Outlook takes no client secret. Set 'client_id', and leave out --client-secret.")
        outlook.sign_in(settings, secrets, tell=tell, device_code=device_code)
    access.session.close()  # kept connections belong to the earlier sign-in
