"""winmail.dat ([MS-OXTNEF]). The one library for it is under the LGPL."""

import struct

from mailkit.content.mime import MAX_PARTS
from mailkit.content.outlook.item import BINARY, NARROW, OBJECT, WIDE, Item, Tag
from mailkit.errors import TooLarge, Unsupported

SIGNATURE = bytes.fromhex("789f3e22")
MAX_VALUES = 200_000
MAX_NESTING = 5  # each level copies the ones within it

_NEW_ATTACHMENT, _PROPERTIES, _RECIPIENTS, _ATTACHMENT_PROPERTIES, _CODE_PAGE = 0x9002, 0x9003, 0x9004, 0x9005, 0x9007
# Attributes from before there were properties. A property with the same meaning outranks them.
_OF_MESSAGE = {0x8004: (Tag.SUBJECT, NARROW), 0x800C: (Tag.TEXT, NARROW)}
_OF_ATTACHMENT = {0x800F: (Tag.CONTENT, BINARY), 0x8010: (Tag.SHORT_FILENAME, NARROW)}
_WIDTHS = {1: 4, 2: 4, 3: 4, 4: 4, 5: 8, 6: 8, 7: 8, 0x0A: 4, 0x0B: 4, 0x14: 8, 0x40: 8, 0x48: 16}
_MANY, _FIRST_NAMED, _GUID, _ATTRIBUTE_HEAD = 0x1000, 0x8000, 16, 9


def read_tnef(data: bytes) -> Item:
    return _Reader().message(data, 0)


def _damaged() -> Unsupported:
    return Unsupported("it is damaged, or not what its name says")


class _Cursor:
    def __init__(self, data: bytes) -> None:
        self._data, self._at = data, 0

    @property
    def left(self) -> int:
        return len(self._data) - self._at

    def take(self, count: int) -> bytes:
        if count > max(self.left, 0):
            raise _damaged()
        self._at += count
        return self._data[self._at - count : self._at]

    def number(self) -> int:
        return int.from_bytes(self.take(4), "little")

    def counted(self) -> bytes:
        value = self.take(self.number())
        self._at += -len(value) % 4
        return value


class _Reader:
    def __init__(self) -> None:
        self._values = self._attachments = 0

    def message(self, data: bytes, depth: int) -> Item:
        cursor, item = _Cursor(data), Item()
        if not cursor.take(6).startswith(SIGNATURE):
            raise _damaged()
        while cursor.left >= _ATTRIBUTE_HEAD:  # gateways add line breaks at the end
            self._count(1)
            _, name, _, length = struct.unpack("<BHHI", cursor.take(_ATTRIBUTE_HEAD))
            self._absorb(item, name, cursor.take(length))
            cursor.take(2)  # a checksum, which Outlook itself gets wrong at times
        for one in (*item.recipients, *item.attachments):
            one.code_page = item.code_page
            kind, content = one.properties.get(Tag.CONTENT, (BINARY, b""))
            if kind == OBJECT and content.startswith(SIGNATURE):
                if depth >= MAX_NESTING:
                    raise TooLarge(f"it holds messages more than {MAX_NESTING} deep")
                one.message = self.message(content, depth + 1)
        return item

    def _absorb(self, item: Item, name: int, value: bytes) -> None:
        if name == _CODE_PAGE:
            item.code_page = int.from_bytes(value[:4], "little")
        elif name == _PROPERTIES:
            item.properties |= self._properties(_Cursor(value))
        elif name == _RECIPIENTS:
            rows = _Cursor(value)
            item.recipients += [Item(self._properties(rows)) for _ in range(self._count(rows.number()))]
        elif name == _NEW_ATTACHMENT:
            self._attachments += 1
            item.attachments.append(Item())
        elif name in _OF_MESSAGE:
            tag, kind = _OF_MESSAGE[name]
            item.properties.setdefault(tag, (kind, value))
        elif name in _OF_ATTACHMENT and item.attachments:
            tag, kind = _OF_ATTACHMENT[name]
            item.attachments[-1].properties.setdefault(tag, (kind, value))
        elif name == _ATTACHMENT_PROPERTIES and item.attachments:
            item.attachments[-1].properties |= self._properties(_Cursor(value))

    def _properties(self, cursor: _Cursor) -> dict[int, tuple[int, bytes]]:
        found = {}
        for _ in range(self._count(cursor.number())):
            kind, tag = struct.unpack("<HH", cursor.take(4))
            if tag >= _FIRST_NAMED:
                cursor.take(_GUID)
                _ = cursor.counted() if cursor.number() else cursor.number()  # its name, or its number
            width = _WIDTHS.get(kind & ~_MANY)
            if not width and kind & ~_MANY not in (OBJECT, NARROW, WIDE, BINARY):
                raise _damaged()
            for _ in range(self._count(cursor.number()) if kind & _MANY or not width else 1):
                value = cursor.take(width) if width else cursor.counted()
                found[tag] = kind, value[_GUID:] if kind == OBJECT else value
        return found

    def _count(self, values: int) -> int:
        self._values += values
        if self._values > MAX_VALUES or self._attachments > MAX_PARTS:
            raise TooLarge(f"it holds more than {MAX_VALUES:,} values or {MAX_PARTS:,} files")
        return values
