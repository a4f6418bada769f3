"""A message, recipient or attachment as Outlook keeps it: numbered properties ([MS-OXPROPS])."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from enum import IntEnum

from mailkit.content import charsets

OBJECT, NARROW, WIDE, BINARY = 0x0D, 0x1E, 0x1F, 0x102
_FIRST_MOMENT = datetime(1601, 1, 1, tzinfo=UTC)


class Tag(IntEnum):
    SUBJECT = 0x0037
    SENT = 0x0039
    AUTHOR_NAME = 0x0042
    AUTHOR_ADDRESS = 0x0065
    HEADERS = 0x007D
    RECIPIENT_KIND = 0x0C15
    SENDER_NAME = 0x0C1A
    SENDER_ADDRESS = 0x0C1F
    CC_NAMES = 0x0E03
    TO_NAMES = 0x0E04
    TEXT = 0x1000
    RTF = 0x1009
    HTML = 0x1013
    MESSAGE_ID = 0x1035
    NAME = 0x3001
    ADDRESS = 0x3003
    CONTENT = 0x3701
    SHORT_FILENAME = 0x3704
    FILENAME = 0x3707
    CONTENT_TYPE = 0x370E
    CONTENT_ID = 0x3712
    SMTP_ADDRESS = 0x39FE
    HTML_CODE_PAGE = 0x3FDE
    CODE_PAGE = 0x3FFD
    SENDER_SMTP_ADDRESS = 0x5D01
    AUTHOR_SMTP_ADDRESS = 0x5D02


@dataclass
class Item:
    properties: dict[int, tuple[int, bytes]] = field(default_factory=dict)  # type and value, by tag
    code_page: int = 0  # of its narrow strings
    recipients: list["Item"] = field(default_factory=list)
    attachments: list["Item"] = field(default_factory=list)
    message: "Item | None" = None  # what an attachment holds, if that is no file

    def data(self, tag: Tag) -> bytes:
        return self.properties.get(tag, (BINARY, b""))[1]

    def number(self, tag: Tag) -> int:
        return int.from_bytes(self.data(tag)[:4], "little")

    def moment(self, tag: Tag) -> datetime | None:
        seconds = int.from_bytes(self.data(tag)[:8], "little") // 10**7
        # Outlook writes "never" as the year 4501.
        return _FIRST_MOMENT + timedelta(seconds=seconds) if 0 < seconds < 9 * 10**10 else None

    def text(self, *tags: Tag) -> str:
        """The first of these that is not empty."""
        return next(filter(None, map(self._text, tags)), "")

    def _text(self, tag: Tag) -> str:
        kind, value = self.properties.get(tag, (NARROW, b""))
        page = (kind == BINARY and self.number(Tag.HTML_CODE_PAGE)) or self.code_page
        return charsets.decode(value, "utf-16le" if kind == WIDE else f"cp{page}", default="cp1252").rstrip("\0")
