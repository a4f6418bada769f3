"""Whom a message may be from, and whom it may go to."""

from dataclasses import replace

from mailkit.content.extra_fields import addresses_in
from mailkit.content.letter import Letter
from mailkit.content.people import canonical, checked, matches, recipients
from mailkit.errors import InvalidInput, PermissionDenied, TooLarge
from mailkit.objects.access import Access
from mailkit.objects.drafting.attaching import permit_path
from mailkit.values import Address

MAX_RECIPIENTS = 500


def own_addresses(access: Access) -> dict[str, str]:
    """As the settings spell them, by canonical form."""
    settings = access.settings
    return {canonical(address): address for address in (*settings.aliases, settings.email)}


def locked_sender(access: Access, wanted: str | Address | None) -> Address:
    """The account's address, or the alias that is wanted. The name is always the account's."""
    settings, own = access.settings, own_addresses(access)
    asked = [person.email for person in recipients(wanted)] or [settings.email]
    if len(asked) > 1 or canonical(asked[0]) not in own:
        raise PermissionDenied(
            f"Account {access.name!r} cannot send as {', '.join(asked)}, only as {', '.join(own.values())}. "
            "Its owner can add an address to 'aliases'."
        )
    return checked(Address(settings.name, own[canonical(asked[0])]))


def well_formed(access: Access, letter: Letter) -> Letter:
    """Check what may have come from another client, or have been allowed only earlier."""
    if len(letter.people) > MAX_RECIPIENTS:
        raise TooLarge(f"A message takes at most {MAX_RECIPIENTS} recipients. Split it into several.")
    for file in letter.files:
        if file.path:
            permit_path(access, file.path)
    sender = locked_sender(access, letter.sender.email)
    return replace(
        letter,
        sender=checked(Address(letter.sender.name or sender.name, sender.email)),
        to=recipients(letter.to),
        cc=recipients(letter.cc),
        bcc=recipients(letter.bcc),
        reply_to=recipients(letter.reply_to),
        extra_fields=letter.extra_fields if access.session.backend.sends_headers else (),
    )


def named_in_headers(access: Access, letter: Letter) -> list[tuple[str, str]]:
    """Other people's addresses in the headers that another client added, each after its header's name."""
    own = own_addresses(access)
    return [(name, it) for name, it in addresses_in(letter.sent_fields) if canonical(it) not in own]


def envelope(access: Access, letter: Letter) -> tuple[str, ...]:
    """Everyone in To, Cc and Bcc, once each, if all are allowed, and so is everyone whom another header names."""
    addresses = tuple({canonical(person.email): person.email for person in letter.people}.values())
    if not addresses:
        raise InvalidInput("The message has no recipient. Give one in to, cc or bcc.")
    patterns = access.settings.allowed_recipients
    if patterns is not None:
        everyone = {it: it for it in addresses} | {f"{it} (in {by})": it for by, it in named_in_headers(access, letter)}
        refused = [shown for shown, it in everyone.items() if not any(matches(it, pattern) for pattern in patterns)]
        if refused:
            raise PermissionDenied(
                f"Account {access.name!r} may not send to {', '.join(refused)}, so nothing was sent. "
                f"Its owner can change 'allowed_recipients', which now allows {', '.join(patterns) or 'no one'}."
            )
    return addresses
