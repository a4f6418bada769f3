"""Bytes to text, by the charset that the mail declares, or else by the likeliest."""

import codecs
import re
from contextlib import suppress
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
# Without quotes, what follows it, and the "3D" of a header that was taken for quoted-printable.
_LABEL = re.compile(r"""(?:3d)?[\s"']*+((?:windows |iso )?[^\s"';,(]*+)""")
_CODE_PAGE = re.compile(r"(?:x-)?(?:cp|ms|win|windows|ansi)[-_ ]?(\d{3,5})")
_PAGE_NAMES = {28590 + number: f"iso-8859-{number}" for number in (*range(1, 10), 13, 15)}
_PAGE_NAMES |= dict.fromkeys((50220, 50221, 50222), "iso-2022-jp") | {1200: "utf-16le", 10000: "macintosh"}
_PAGE_NAMES |= {20866: "koi8-r", 21866: "koi8-u", 51932: "euc-jp", 51949: "euc-kr", 54936: "gb18030", 65000: "utf-7"}
_LEGACY = ["cp1251", "koi8_r", "gb18030", "big5", "cp932", "cp949", "cp1253", "cp1255", "cp1256", "cp874", "cp1252"]
_WESTERN = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)}
_SAMPLE = 2**16
_HIGH_RUN = re.compile(rb"[\x80-\xff]{4,}+")
_WHOLE = re.compile("[^\x00-\x7f\udc80-\udcff]")
_NARROW_KANA = re.compile(rb"(\x1b\(I[\x21-\x5f]*+)")


def decode(data: bytes, charset: str = "", *, guess: bool = True) -> str:
    """A byte order mark outranks the label, as on the web. `guess` allows a costly look at unlabelled scripts."""
    codec = _codec(charset[:60])
    if codec == "iso2022_jp_2004" or (codec == "utf-8" and b"\x1b$B" in data and data.isascii()):
        return _windows_jis(data)
    if codec == "cp1252":  # the default label of many programs, whatever they send. Real Latin-1 is not valid UTF-8
        with suppress(UnicodeDecodeError):
            return data.decode().removeprefix("\ufeff")
    if codec == "utf-8" and not data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        try:
            return data.decode().removeprefix("\ufeff")
        except UnicodeDecodeError:
            return _not_utf8(data.removeprefix(codecs.BOM_UTF8), guess)
    text: str = webencodings.decode(data, webencodings.Encoding(codec, codecs.lookup(codec)), "replace")[0]
    # UTF-7 can spell half a surrogate pair, which no file or JSON encoder takes.
    return text.encode(errors="replace").decode() if codec == "utf-7" else text


def _not_utf8(data: bytes, guess: bool) -> str:
    """Stray bytes among letters or UTF-8 are Western. Whole words of them are some other script."""
    text = data.decode(errors="surrogateescape")
    sample = data[:_SAMPLE].decode(errors="surrogateescape")
    stray, whole = len(sample) - len(sample.encode(errors="ignore").decode()), len(_WHOLE.findall(sample))
    if stray <= whole or sum(map(len, _HIGH_RUN.findall(data, 0, _SAMPLE))) * 2 < stray:
        return text.translate(_WESTERN)
    if guess:
        from charset_normalizer import from_bytes

        if best := from_bytes(data, cp_isolation=_LEGACY, preemptive_behaviour=False).best():
            return str(best)
    return data.decode(errors="replace")


def _windows_jis(data: bytes) -> str:
    """Windows adds circled digits, which JIS X 0213 has, and narrow kana, which only another codec has."""
    pieces = _NARROW_KANA.split(data.replace(b"\x1b$B", b"\x1b$(Q").replace(b"\x1b(J", b"\x1b(B"))
    return "".join(map(bytes.decode, pieces, cycle(("iso2022_jp_2004", "iso2022_jp_ext")), repeat("replace")))


@lru_cache(256)
def _codec(written: str) -> str:
    label = found[1] if (found := _LABEL.match(written.lower())) else ""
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
