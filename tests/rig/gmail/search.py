"""Gmail's search box: whole words, in any case and without accents. What it does not know is an error here."""

import html
import re
import unicodedata

from tests.rig.gmail.mailbox import as_utf8, invalid

_TOKEN = re.compile(r'[()]|-|(?:[a-z0-9]+:)?(?:"[^"]*"|[^\s()"]+)|\S')
_WORD = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]|[^\W_\u3040-\u30ff\u4e00-\u9fff]+")
_STATES = {"is:unread": "UNREAD", "is:starred": "STARRED", "in:inbox": "INBOX", "in:sent": "SENT", "in:drafts": "DRAFT"}
_HEADERS = {"from": ["from"], "to": ["to", "cc", "bcc"], "cc": ["cc"], "bcc": ["bcc"], "subject": ["subject"]}
_HEADERS["list"] = ["list-id"]


def words(text):
    bare = "".join(it for it in unicodedata.normalize("NFKD", text.lower()) if not unicodedata.combining(it))
    return f" {' '.join(_WORD.findall(bare))} "


def _indexed(message, operator):
    index = message.__dict__.setdefault("index", {})
    if operator not in index:
        texts = [message.header(name) for name in _HEADERS.get(operator, ("from", "to", "cc", "subject"))]
        for part in message.tree.walk() if not operator else ():
            if part.get_content_maintype() == "text":  # hidden text and attached text too
                text = as_utf8(part).decode(errors="replace")
                is_html = part.get_content_subtype() == "html"
                texts.append(html.unescape(re.sub(r"<[^>]*>", " ", text)) if is_html else text)
        index[operator] = "|".join(map(words, texts))
    return index[operator]


def _term(token):
    operator, value = re.fullmatch(r"(?:([a-z0-9]+):)?(.*)", token).groups("")
    if token in _STATES:
        return lambda message: _STATES[token] in message.labels
    if token == "is:read":
        return lambda message: "UNREAD" not in message.labels
    if token == "has:attachment":
        return lambda message: any(
            part.get_content_disposition() == "attachment" or (part.get_filename() and not part["content-id"])
            for part in message.tree.walk()
        )
    if operator in ("after", "before") and re.fullmatch(r"\d{9,}", value):
        return lambda it: it.date // 1000 > int(value) if operator == "after" else it.date // 1000 < int(value)
    if operator in ("larger", "smaller") and value.isdecimal():
        return lambda it: len(it.raw) > int(value) if operator == "larger" else len(it.raw) < int(value)
    if operator == "filename":
        return lambda message: any((part.get_filename() or "").endswith(f".{value}") for part in message.tree.walk())
    if operator == "rfc822msgid":
        return lambda message: message.message_id.strip("<>") == value
    if (not operator or operator in _HEADERS) and re.fullmatch(r'"[^"]+"', value):
        return lambda message: words(value) in _indexed(message, operator)
    raise invalid(f"The stand-in does not know the search term {token!r}.")


def matcher(query):
    tokens = _TOKEN.findall(query)[::-1]

    def sequence():
        parts = []
        while tokens and tokens[-1] != ")":
            parts.append([single()])
            while tokens and tokens[-1] == "OR":
                tokens.pop()
                parts[-1].append(single())
        return lambda message: all(any(choice(message) for choice in choices) for choices in parts)

    def single():
        token = tokens.pop()
        if token == "-":
            inner = single()
            return lambda message: not inner(message)
        if token != "(":
            return _term(token)
        inner = sequence()
        tokens.pop()
        return inner

    matches = sequence()
    if tokens:
        raise invalid("Unbalanced parentheses.")
    return matches
