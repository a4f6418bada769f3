"""Addresses to write to. Unlike those in received mail they are read strictly: a guess could misdirect a message."""

import re
import unicodedata
from collections.abc import Iterable

from mailkit.content.domains import ascii_domain
from mailkit.content.plain import without_tricks
from mailkit.errors import InvalidInput
from mailkit.values import Address

Recipients = str | Address | Iterable[str | Address]

_LONGEST_ADDRESS = 254  # bytes: RFC 5321 §4.5.3.1.3
_LINE_BREAKERS = re.compile(r"[\x00-\x08\n-\x1f\x7f-\x9f\u2028\u2029]")
_ENTRY = re.compile(r'(?:"(?:[^"\\]|\\.)*+"|[^,;])++')
_NAMED = re.compile(r'(?:"((?:[^"\\]|\\.)*+)"\s*+|([^<>]*+))<([^<>]*+)>')
_LOCAL = re.compile(r'[^\s@<>()\[\],;:"\\]+')
_DOMAIN = re.compile(r"[a-z0-9_-]{1,63}(?:\.[a-z0-9_-]{1,63})*+")


def text_of(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise InvalidInput(f"The {what} must be text, not {type(value).__name__}.")
    try:
        value.encode()
    except UnicodeEncodeError:
        raise InvalidInput(f"The {what} is not valid Unicode: it has half of a surrogate pair.") from None
    return value


def one_line(value: object, what: str) -> str:
    """Text for a header, without the invisible letters that a preview would not show."""
    if _LINE_BREAKERS.search(text := text_of(value, what)):
        raise InvalidInput(f"The {what} contains a line break or control character. Remove it and try again.")
    return unicodedata.normalize("NFC", without_tricks(text)).replace("\t", " ").strip()


def recipients(given: Recipients | None) -> tuple[Address, ...]:
    """From `Address`es, or from text such as `ana@example.com, "Doe, Jo" <jo@example.com>`."""
    people = []
    for entry in given if isinstance(given, Iterable) and not isinstance(given, str) else [given or ""]:
        if isinstance(entry, Address):
            people.append(checked(entry))
        else:
            people += [_typed(piece.strip()) for piece in _ENTRY.findall(one_line(entry, "address")) if piece.strip()]
    return tuple(people)


def _typed(entry: str) -> Address:
    if named := _NAMED.fullmatch(entry):
        return checked(Address(re.sub(r"\\(.)", r"\1", named[1]) if named[1] else named[2] or "", named[3]))
    return checked(Address("", entry))


def checked(person: Address) -> Address:
    """The address as it will travel: in ASCII, unless the part before the @ cannot be."""
    email = one_line(person.email, "address")
    local, _, domain = email.rpartition("@")
    plain = _compared(domain)
    wire = f"{local}@{plain if local.isascii() and not domain.isascii() else domain}"
    # Some servers decode encoded words even here, and would deliver to an address that no one was shown.
    fine = _LOCAL.fullmatch(local) and local.isprintable() and not re.search(r"=\?.*\?=", local)
    if not (fine and _DOMAIN.fullmatch(plain) and len(wire.encode()) <= _LONGEST_ADDRESS):
        raise InvalidInput(
            f"{email[:100]!r} is not an email address. Write ana@example.com or Ana <ana@example.com>, with commas "
            "between addresses, and double quotes around a name that has a comma."
        )
    return Address(_bare_name(" ".join(one_line(person.name, "name").split())), wire)


def _bare_name(name: str) -> str:
    """Without the stray punctuation that readers take off."""
    name = name.strip(" ,<")
    while len(name) > 2 and name[0] == name[-1] and name[0] in "'\"" and name[0] not in name[1:-1]:
        name = name[1:-1].strip(" ,<")
    return name


def _compared(domain: str) -> str:
    try:
        return ascii_domain(domain).lower()
    except InvalidInput:
        return domain.lower()


def canonical(email: str) -> str:
    """The form in which addresses are compared."""
    local, at, domain = email.rpartition("@")
    return local.lower() + at + ".".join(map(_compared, domain.split(".")))


def matches(email: str, pattern: str) -> bool:
    """`*` stands for any text but @, and but the % and ! with which some servers pass mail on to another domain."""
    wanted = "[^@%!]*".join(map(re.escape, canonical(pattern).split("*")))
    return pattern == "*" or bool(re.fullmatch(wanted, canonical(email)))
