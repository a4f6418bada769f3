"""Bytes to text, by the charset that the mail declares."""

import codecs
import re
from functools import lru_cache
from itertools import cycle, repeat

import webencodings

# Mail that names a charset is often written in its vendor's superset. ASCII's is UTF-8.
_SUPERSETS = {
    "ascii": "utf-8",
    "iso8859-1": "cp1252",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "euc_jp": "euc_jis_2004",
    "euc_kr": "cp949",
    "shift_jis": "cp932",
    "iso2022_jp": "iso2022_jp_2004",
}
_NOT_CHARSETS = {"idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined", "charmap"}
# Browsers refuse these labels or read them otherwise, for reasons that do not hold for mail.
_NOT_AS_ON_THE_WEB = re.compile(r"ascii|^(?:ansi_x3|utf|(?:cs)?iso-?2022|hz)")
_CODE_PAGE = re.compile(r"(?:x-)?(?:cp|ms|win|windows|ansi)[-_ ]?(\d{3,5})")
_PAGE_NAMES = {28590 + number: f"iso-8859-{number}" for number in (*range(1, 10), 13, 15)}
_PAGE_NAMES |= dict.fromkeys((50220, 50221, 50222), "iso-2022-jp") | {1200: "utf-16le", 10000: "macintosh"}
_PAGE_NAMES |= {20866: "koi8-r", 21866: "koi8-u", 51932: "euc-jp", 51949: "euc-kr", 54936: "gb18030", 65000: "utf-7"}
_NARROW_KANA = re.compile(rb"(\x1b\(I[\x21-\x5f]*+)")


def decode(data: bytes, charset: str = "") -> str:
    """A byte order mark outranks the label, as on the web."""
    codec = _codec(charset[:60].strip(" \t\"';").lower())
    if codec == "iso2022_jp_2004":
        return _windows_jis(data)
    text: str = webencodings.decode(data, webencodings.Encoding(codec, codecs.lookup(codec)), "replace")[0]
    # UTF-7 can spell half a surrogate pair, which no file or JSON encoder takes.
    return text.encode(errors="replace").decode() if codec == "utf-7" else text


def _windows_jis(data: bytes) -> str:
    """Windows adds circled digits, which JIS X 0213 has, and narrow kana, which only another codec has."""
    pieces = _NARROW_KANA.split(data.replace(b"\x1b$B", b"\x1b$(Q").replace(b"\x1b(J", b"\x1b(B"))
    return "".join(map(bytes.decode, pieces, cycle(("iso2022_jp_2004", "iso2022_jp_ext")), repeat("replace")))


@lru_cache(256)
def _codec(label: str) -> str:
    if not label.isascii():
        return "utf-8"
    if page := _CODE_PAGE.fullmatch(label):
        label = _PAGE_NAMES.get(int(page[1]), f"cp{page[1]}")
    web = None if _NOT_AS_ON_THE_WEB.search(label) else webencodings.lookup(label)
    try:
        name = codecs.lookup(web.codec_info.name if web else label).name
        b"a".decode(name, "replace")  # refuses codecs that are not for text, such as zlib
    except (LookupError, ValueError):
        return "utf-8"
    return "utf-8" if name in _NOT_CHARSETS else _SUPERSETS.get(name, name)
