"""winmail.dat and .msg files, written from Microsoft's specifications. An item is a dict of properties by tag."""

import struct

import compressed_rtf

SUBJECT, SENT, AUTHOR, AUTHOR_ADDRESS, HEADERS, KIND = 0x37, 0x39, 0x42, 0x65, 0x7D, 0xC15
TEXT, RTF, HTML, NAME, ADDRESS, CONTENT, FILENAME = 0x1000, 0x1009, 0x1013, 0x3001, 0x3003, 0x3701, 0x3707
CONTENT_ID, HTML_CODE_PAGE = 0x3712, 0x3FDE

WRAPPED_HTML = (
    rb"{\rtf1\ansi\ansicpg1252\fromhtml1 \deff0{\fonttbl{\f0\fswiss Arial;}}{\*\htmltag64 <p>}\htmlrtf {\b RTF\htmlrtf0"
    rb" Gr\'fc\u223?e \{1\}\htmlrtf\par}\htmlrtf0{\*\mhtmltag84 <img alt=no>}{\*\htmltag84 <img src=cid:logo@x>}}"
)
_END, _FREE, _SECTOR, _SMALL = 0xFFFFFFFE, 0xFFFFFFFF, 512, 64


class Embedded(bytes):
    """The content of an attachment that is itself a message."""


def compressed(rtf):
    return compressed_rtf.compress(rtf)


def file(name, content):
    return {FILENAME: name, CONTENT: content}


def _typed(value):
    if isinstance(value, int):
        return (0x03, struct.pack("<I", value)) if value < 2**32 else (0x40, struct.pack("<Q", value))
    if isinstance(value, Embedded):
        return 0x0D, bytes(16) + value
    return (0x1F, f"{value}\0".encode("utf-16-le")) if isinstance(value, str) else (0x102, value)


def attribute(name, value, level=1):
    return struct.pack("<BHHI", level, name, 6, len(value)) + value + struct.pack("<H", sum(value) % 2**16)


def _properties(item):
    # A named property with several values comes first, as Outlook's categories do.
    out = (
        struct.pack("<IHH16xII", len(item) + 1, 0x1003, 0x8000, 1, 6) + b"K\0w\0\0\0\0\0" + struct.pack("<3I", 2, 7, 8)
    )
    for tag, value in item.items():
        kind, data = _typed(value)
        counted = b"" if isinstance(value, int) else struct.pack("<II", 1, len(data))
        out += struct.pack("<HH", kind, tag) + counted + data + bytes(-len(data) % 4)
    return out


def tnef(message, attachments=(), code_page=1252):
    out = bytes.fromhex("789f3e220100") + attribute(0x9007, struct.pack("<II", code_page, 0))
    out += attribute(0x9003, _properties(message))
    return out + b"".join(attribute(0x9002, bytes(14), 2) + attribute(0x9005, _properties(it), 2) for it in attachments)


def msg(message, recipients=(), attachments=()):
    def storage(item, head):
        typed = {tag: _typed(value) for tag, value in item.items()}
        rows = (struct.pack("<HH4x8s", kind, tag, data) for tag, (kind, data) in typed.items())
        long = {
            f"__substg1.0_{tag:04X}{kind:04X}": data for tag, (kind, data) in typed.items() if kind not in (3, 0x40)
        }
        return long | {"__properties_version1.0": bytes(head) + b"".join(rows)}

    tree = storage(message, 32)
    for kind, items in (("recip", recipients), ("attach", attachments)):
        tree |= {f"__{kind}_version1.0_#{number:08X}": storage(item, 8) for number, item in enumerate(items)}
    return _compound_file(tree)


def _compound_file(tree):
    """Every stream must be under 4,096 bytes, and so lies in the mini stream."""
    entries, small, small_table = [], bytearray(), []

    def chain(table, count):
        start = len(table)
        table += [*range(start + 1, start + count), _END]
        return start

    def add(name, node):
        entry = {"name": name, "kind": 1, "next": _FREE, "child": _FREE, "start": 0, "size": 0}
        entries.append(entry)
        if isinstance(node, dict):
            for child in node.items():
                number = len(entries)
                add(*child)
                entries[number]["next"], entry["child"] = entry["child"], number
        else:
            count = len(node) // _SMALL + 1
            entry |= {"kind": 2, "start": chain(small_table, count), "size": len(node)}
            small.extend(node.ljust(count * _SMALL, b"\0"))

    def packed(name, kind, next, child, start, size):
        label = f"{name}\0".encode("utf-16-le")
        return struct.pack("<64sHBB3I36xIQ", label, len(label), kind, 1, _FREE, next, child, start, size)

    add("Root Entry", tree)
    table, sectors = [0xFFFFFFFD], []

    def store(data, filler=b"\0"):
        count = -(-len(data) // _SECTOR)
        sectors.append(bytes(data).ljust(count * _SECTOR, filler))
        return chain(table, count), count

    entries[0] |= {"kind": 5, "start": store(small)[0], "size": len(small)}
    small_start, small_count = store(struct.pack(f"<{len(small_table)}I", *small_table), b"\xff")
    directory, _ = store(b"".join(packed(**entry) for entry in entries))
    numbers = (0, 1, directory, 0, 4096, small_start, small_count, _END, 0, 0)
    head = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack("<16x5H6x10I", 0x3E, 3, 0xFFFE, 9, 6, *numbers)
    first = struct.pack(f"<{len(table)}I", *table)
    return b"".join([head.ljust(_SECTOR, b"\xff"), first.ljust(_SECTOR, b"\xff"), *sectors])
