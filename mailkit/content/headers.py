"""Header fields: encoded words, parameters and addresses."""

import binascii
import re
import unicodedata
from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import count, groupby
from urllib.parse import unquote_to_bytes

from mailkit.content import charsets, transfer
from mailkit.content.dates import parse_date
from mailkit.content.plain import without_tricks
from mailkit.values import SEND_ID_HEADER, Address, Headers

# What a backend must fetch for `parse_headers`.
SUMMARY_FIELDS = (
    *("From", "To", "Cc", "Bcc", "Reply-To", "Subject", "Date", "Message-ID", "In-Reply-To", "References"),
    *("List-Id", "List-Unsubscribe", "Auto-Submitted", "Precedence", SEND_ID_HEADER),
)

# A list is made from no more of a header block than this, so that one monstrous message cannot hide the others.
MAX_HEADER_BYTES = 2**20

FILE_FIELDS = ("content-type", "content-disposition")
_SPOKEN = ("subject", "from", "to", "cc", "bcc", "reply-to", *FILE_FIELDS)
_NOBODY = Address("", "")
_FIELD = re.compile(r"^([!-9;-~]++)[ \t]*+:[ \t]*+(.*+(?:\n[ \t].*+)*+)", re.MULTILINE)
# Programs leave out the charset, forget to encode a question mark, and cut a long field short.
_WORD = re.compile(r"=\?([^?\s]*+)\?([bq])\?([^?]*+(?:\?(?!=|$)[^?]*+){0,2}+)(?:\?=|\??$)", re.IGNORECASE)
_WORD_RUN = re.compile(rf"{_WORD.pattern}(?:\s*{_WORD.pattern})*+", re.IGNORECASE)
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_PARAMETER = re.compile(r'[;,\s]([^\s=;,"]++)\s*+=\s*+(?:"((?:[^"\\]|\\.)*+)"?|([^;]*+))')
_MAIN_END = re.compile(r"[;,\s(]")
_BRACKETED = re.compile(r"<[^<>]+>")
_PLAIN_ADDRESS = re.compile(r'([^"(),:;<>=\\]*+)<([\w.+=-]++@[\w.-]++)>|([\w.+=-]++@[\w.-]++)')
_BARE_ADDRESSES = re.compile(r"(?:[\w.+=-]++@[\w.-]++[ ,]*+)++")
# As in: "Ana" a@x.test, Ana [mailto:a@x.test], Ana <a@x.test, 'a@x.test'. An address may itself begin with '.
_SLOPPY_ADDRESS = re.compile(
    r"""(?:"([^"]*+)" ++|([^"<\[@]*+)(?:<|\[(?:mailto:|SMTP:)?)|"|'(?=.*'$))([\w.+=-]++@[\w.-]++)["'\]]?"""
)
# An escaped character is a token by itself, so that an unclosed quote or comment is scanned only once.
_ADDRESS_TOKEN = re.compile(
    r'=\?[^?\s]++\?[bBqQ]\?[^?]*+\?=|"(?:[^"\\]|\\.)*+"|<[^<>]*+>|\((?:[^()\\]|\\.|\((?:[^()\\]|\\.)*+\))*+\)'
    r"|\[[^\[\]]*+\]|\w++|\\?."
)


def each_field(block: bytes) -> list[tuple[str, str]]:
    """Names as they are spelled, and values that are still folded."""
    return _FIELD.findall(block[:MAX_HEADER_BYTES].decode("utf-8", "replace").replace("\r", ""))


def split_fields(block: bytes, spoken: Collection[str] = _SPOKEN) -> dict[str, str]:
    """Unfolded values by lower-case name. The first of a repeated field counts, but recipients add up.

    Old programs write fields in their own charset without saying so. It is guessed for those in `spoken`.
    """
    try:
        return _split(block[:MAX_HEADER_BYTES].decode())
    except UnicodeDecodeError:
        fields = _split(block[:MAX_HEADER_BYTES].decode(errors="surrogateescape"))
    written = {name: value.encode(errors="surrogateescape") for name, value in fields.items()}
    return {name: charsets.decode(value, default="" if name in spoken else "utf-8") for name, value in written.items()}


def _split(block: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    repeats: dict[str, list[str]] = {}
    for name, value in _FIELD.findall(block.replace("\r", "")):
        name, value = name.lower(), value.replace("\n", "").strip()
        if name not in fields:
            fields[name] = value
        elif name in ("to", "cc", "bcc"):
            repeats.setdefault(name, [fields[name]]).append(value)
    for name, values in repeats.items():
        fields[name] = ", ".join(values)
    return fields


def starts_with_field(block: bytes) -> bool:
    return bool(_FIELD.match(block[:200].decode("latin-1")))


def parse_headers(block: bytes) -> Headers:
    return from_fields(split_fields(block))


def from_fields(fields: Mapping[str, str]) -> Headers:
    get = fields.get
    senders = parse_addresses(get("from", ""))
    list_id = get("list-id", "")
    return Headers(
        subject=decode_words(get("subject", "")),
        sender=senders[0] if senders else _NOBODY,
        to=parse_addresses(get("to", "")),
        cc=parse_addresses(get("cc", "")),
        bcc=parse_addresses(get("bcc", "")),
        reply_to=parse_addresses(get("reply-to", "")),
        date=parse_date(get("date", ""), get("from", ""), get("message-id", ""), get("subject", "")),
        message_id=_first_id(get("message-id", "")),
        in_reply_to=_first_id(get("in-reply-to", "")),
        references=tuple(_BRACKETED.findall(get("references", ""))),
        list_id=list_id and decode_words(list_id).rpartition("<")[2].rstrip("> "),
        unsubscribe=_unsubscribe_links(get("list-unsubscribe", "")),
        automated=get("auto-submitted", "no")[:2].lower() not in ("no", "")
        or get("precedence", "").lower() in ("bulk", "list", "junk", "auto_reply"),
        send_id=get(SEND_ID_HEADER.lower(), ""),
    )


def _unsubscribe_links(value: str) -> tuple[str, ...]:
    """Web addresses first. White space inside one comes from folding (RFC 2369 §2)."""
    if not value:
        return ()
    value = "".join(decode_words(value).split())
    links = [link[1:-1] for link in _BRACKETED.findall(value)] or [value]
    return tuple(
        link for scheme in ("https://", "http://", "mailto:") for link in links if link.lower().startswith(scheme)
    )


def _first_id(value: str) -> str:
    if not value:
        return ""
    if found := _BRACKETED.search(value):
        return found[0]
    return f"<{value}>" if "@" in value and " " not in value else ""


def decode_words(value: str) -> str:
    """One line of text from a header value with RFC 2047 words."""
    if "\x1b$" in value:  # old Japanese programs leave ISO-2022-JP unencoded, and it names itself
        value = charsets.decode(value.encode(), "iso-2022-jp")
    return _one_line(_WORD_RUN.sub(_decode_run, value) if "=?" in value else value)


def _one_line(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text.strip()
    return unicodedata.normalize("NFC", without_tricks(_CONTROLS.sub(" ", text))).strip()


def _decode_run(run: re.Match[str]) -> str:
    # Mailers cut words in the middle of a character, so neighbours are joined before decoding.
    texts: list[str] = []
    for charset, words in groupby(_WORD.findall(run[0]), key=lambda word: word[0].lower().partition("*")[0]):
        data = b"".join(
            transfer.decode(payload.encode(), "base64")
            if kind in "bB"
            else binascii.a2b_qp(payload.encode(), header=True)
            for _, kind, payload in words
        )
        leading = not texts and run.start() < 40  # to guess for every word would make a hostile header slow
        texts.append(charsets.decode(data, charset, default="" if leading else "utf-8").replace("\ufeff", ""))
    return "".join(texts)


def split_parameters(value: str) -> tuple[str, dict[str, str]]:
    """The lower-case value and the undecoded parameters of a Content-Type or Content-Disposition."""
    if not value:
        return "", {}
    if value.startswith("=?"):  # some programs encode the whole field
        value = decode_words(value)
    main = _MAIN_END.split(value, 1)[0]
    if "=" in main:  # and others begin with a parameter
        main, value = "", f";{value}"
    parameters: dict[str, str] = {}
    for name, quoted, bare in _PARAMETER.findall(value, len(main)):
        parameters.setdefault(name.lower(), _unescape(quoted) if quoted else bare.strip())
    return main.strip('"').lower(), parameters


def _unescape(quoted: str) -> str:
    return re.sub(r'\\(["\\])', r"\1", quoted) if "\\" in quoted else quoted


def decode_parameter(parameters: Mapping[str, str], name: str) -> str:
    """A parameter's text, from RFC 2231 pieces or from encoded words."""
    if not parameters:
        return ""
    keys = [f"{name}*"] if f"{name}*" in parameters else []
    for number in count(len(keys)):
        if key := next((key for key in (f"{name}*{number}*", f"{name}*{number}") if key in parameters), None):
            keys.append(key)
        elif number:  # some programs count from 1
            break
    if not keys:
        return decode_words(parameters.get(name, ""))
    pieces, charset = [parameters[key] for key in keys], ""
    if keys[0].endswith("*") and pieces[0].count("'") >= 2:
        charset, _, pieces[0] = pieces[0].split("'", 2)
    data = (
        unquote_to_bytes(piece) if key.endswith("*") else piece.encode()
        for key, piece in zip(keys, pieces, strict=True)
    )
    text = charsets.decode(b"".join(data), charset)
    return _one_line(text) if keys[0].endswith("*") else decode_words(text)


def parse_addresses(value: str) -> tuple[Address, ...]:
    """Everyone in an address header, with groups flattened. A malformed entry does not hide the others."""
    if not value:
        return ()
    return _remembered_addresses(value) if len(value) < 500 else _addresses(value)


def _addresses(value: str) -> tuple[Address, ...]:
    if plain := _PLAIN_ADDRESS.fullmatch(value):
        return (Address(_name(plain[1] or ""), plain[2] or plain[3]),)
    if _BARE_ADDRESSES.fullmatch(value):  # some programs leave out the commas
        return tuple(Address("", email) for email in value.replace(",", " ").split())
    people: list[Address] = []
    entry: list[str] = []
    addressed, has_groups = False, ";" in value
    for token in (*_ADDRESS_TOKEN.findall(value), ";"):
        # A comma before any address is inside an unquoted name, as in: Doe, Jane <jane@example.com>
        if token == ";" or (token == "," and addressed):
            if person := _address(entry):
                people.append(person)
            entry, addressed = [], False
        elif token == ":" and not addressed and has_groups:
            entry = []  # what came before was the name of a group
        else:
            entry.append(token)
            addressed = addressed or token == "@" or (token[0] == "<" and len(token) > 1)
    return tuple(people)


_remembered_addresses = lru_cache(4096)(_addresses)


def _address(tokens: list[str]) -> Address | None:
    comments = [token[1:-1] for token in tokens if token[0] == "(" and len(token) > 1]
    angled = [index for index, token in enumerate(tokens) if token[0] == "<" and len(token) > 1]
    if angled:
        words = tokens[: angled[-1]]
        email = re.sub(r"\([^()]*\)|^@[^:]*:", "", tokens[angled[-1]][1:-1]).strip()
        name = "".join(_unescape(word[1:-1]) if word[0] == '"' and len(word) > 1 else word for word in words)
    else:
        bare = "".join(token for token in tokens if token[0] != "(").strip(" ,\t")
        name, email = " ".join(comments), bare
        if sloppy := _SLOPPY_ADDRESS.fullmatch(bare):
            name, email = name or (sloppy[1] or sloppy[2] or ""), sloppy[3]
        elif "@" not in tokens:
            name, email = (bare, "") if re.search(r"\s|=\?", bare) else (name, bare)
        elif '"' not in bare:
            before, _, email = re.sub(r" ?([@.]) ?", r"\1", " ".join(bare.split())).rpartition(" ")
            name = name or before.strip(" ,")
    person = Address(_name(name), _CONTROLS.sub("", without_tricks(email)).removeprefix("mailto:"))
    return person if person.name or person.email else None


def _name(written: str) -> str:
    name = " ".join(decode_words(written.strip(" ,\t<")).split())
    # Outlook adds single quotes, and some programs encode the double ones along with the name.
    quoted = len(name) > 2 and name[0] == name[-1] and name[0] in "'\"" and name[0] not in name[1:-1]
    return name[1:-1] if quoted else name
