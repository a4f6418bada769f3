"""A saved Outlook message ([MS-OXMSG]), from the streams of its compound file."""

import re
import struct
from collections import defaultdict
from collections.abc import Mapping

from mailkit.content.outlook.item import Item, Tag
from mailkit.errors import Unsupported

SIGNATURE = bytes.fromhex("d0cf11e0a1b11ae1")

_VALUE = re.compile(r"__substg1\.0_([0-9a-f]{4})([0-9a-f]{4})", re.IGNORECASE)
_TABLE = "__properties_version1.0"
_INTEGER, _TIME = 0x03, 0x40
# Narrow strings are in Windows' own page for the language, though the message may name only the Internet's.
_WINDOWS_PAGES = {20866: 1251, 21866: 1251, 28595: 1251, 28592: 1250, 28597: 1253, 50220: 932, 51932: 932, 65001: 0}


def read_msg(streams: Mapping[str, bytes]) -> Item:
    """`streams` is by path, with "/" after a storage's name."""
    if _TABLE not in streams:
        raise Unsupported("it is damaged, or not what its name says")
    items: dict[str, Item] = defaultdict(Item)
    for path, content in sorted(streams.items()):
        storage, _, name = path.rpartition("/")
        if value := _VALUE.fullmatch(name):
            items[storage].properties[int(value[1], 16)] = int(value[2], 16), content
        elif name == _TABLE:
            rows = content[8 if storage else 32 :]
            table = struct.iter_unpack("<HH4x8s", rows[: len(rows) // 16 * 16])
            items[storage].properties |= {tag: (kind, data) for kind, tag, data in table if kind in (_INTEGER, _TIME)}
    message = items[""]
    internet = message.number(Tag.HTML_CODE_PAGE)
    for item in items.values():
        item.code_page = message.number(Tag.CODE_PAGE) or _WINDOWS_PAGES.get(internet, internet)
    message.recipients = [item for storage, item in items.items() if storage.startswith("__recip_")]
    message.attachments = [item for storage, item in items.items() if storage.startswith("__attach_")]
    return message
