"""Bytes to text, by the charset that the mail declares, or else by the likeliest."""

import codecs
import re
from functools import lru_cache
from itertools import cycle, repeat

import webencodings

# Mail that names a charset is often written in its vendor's superset. ASCII is what servers report for no label.
_SUPERSETS = {
    "ascii": "",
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
# Without quotes, what follows it, and the "3D" of a header that was taken for quoted-printable.
_LABEL = re.compile(r"""(?:3d)?[\s"']*+((?:windows |iso )?[^\s"';,(]*+)""")
_CODE_PAGE = re.compile(r"(?:x-)?(?:cp|ms|win|windows|ansi)[-_ ]?(\d{3,5})")
_PAGE_NAMES = {28590 + number: f"iso-8859-{number}" for number in (*range(1, 10), 13, 15)}
_PAGE_NAMES |= dict.fromkeys((50220, 50221, 50222), "iso-2022-jp") | {1200: "utf-16le", 10000: "macintosh"}
_PAGE_NAMES |= {20866: "koi8-r", 21866: "koi8-u", 51932: "euc-jp", 51949: "euc-kr", 54936: "gb18030", 65000: "utf-7"}
# Each further candidate makes a short Western name likelier to be misread.
_LIKELY = ("utf-8", "cp1252", "cp1251", "koi8-r", "gb18030", "big5", "cp932", "cp949")
_NARROW_KANA = re.compile(rb"(\x1b\(I[\x21-\x5f]*+)")


def decode(data: bytes, charset: str = "", *, default: str = "") -> str:
    """A byte order mark outranks the label, as on the web. Give a `default` for pieces too small or many to guess."""
    codec = _codec(charset[:60]) or default or _codec(_likeliest(data)) or "utf-8"
    if codec == "iso2022_jp_2004":
        return _windows_jis(data)
    text: str = webencodings.decode(data, webencodings.Encoding(codec, codecs.lookup(codec)), "replace")[0]
    # UTF-7 can spell half a surrogate pair, which no file or JSON encoder takes.
    return text.encode(errors="replace").decode() if codec == "utf-7" else text


def _likeliest(data: bytes) -> str:
    if data.isascii():
        return "iso-2022-jp" if b"\x1b$B" in data else ""  # Japanese mail is in 7 bits, and names itself
    import chardet

    return chardet.detect(data, include_encodings=_LIKELY, max_bytes=len(data))["encoding"] or ""


def _windows_jis(data: bytes) -> str:
    """Windows adds circled digits, which JIS X 0213 has, and narrow kana, which only another codec has."""
    pieces = _NARROW_KANA.split(data.replace(b"\x1b$B", b"\x1b$(Q").replace(b"\x1b(J", b"\x1b(B"))
    return "".join(map(bytes.decode, pieces, cycle(("iso2022_jp_2004", "iso2022_jp_ext")), repeat("replace")))


@lru_cache(256)
def _codec(written: str) -> str:
    """Empty for a label that says nothing."""
    label = found[1] if (found := _LABEL.match(written.lower())) else ""
    if not (label and label.isascii()):
        return ""
    if page := _CODE_PAGE.fullmatch(label):
        label = _PAGE_NAMES.get(int(page[1]), f"cp{page[1]}")
    web = None if _NOT_AS_ON_THE_WEB.search(label) else webencodings.lookup(label)
    try:
        name = codecs.lookup(web.codec_info.name if web else label).name
        b"a".decode(name, "replace")  # refuses codecs that are not for text, such as zlib
    except (LookupError, ValueError):
        return ""
    return "" if name in _NOT_CHARSETS else _SUPERSETS.get(name, name)
