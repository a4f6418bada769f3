"""Domain names in any script."""

from mailkit.errors import InvalidInput


def ascii_domain(domain: str) -> str:
    """The form that mail servers take."""
    if domain.isascii():
        return domain
    import idna  # the standard library's older rules turn faß.de into fass.de, which is someone else's

    try:
        return idna.encode(domain, uts46=True).decode()
    except UnicodeError:
        raise InvalidInput(f"{domain!r} is not a valid domain name.") from None
