"""Bytes to text, by the charset that the mail declares."""

import codecs
from functools import lru_cache

import webencodings

# Mail that names a charset is often written in its vendor's superset. ASCII's is UTF-8.
_SUPERSETS = {
    "ascii": "utf-8",
    "gbk": "gb18030",
    "euc_kr": "cp949",
    "shift_jis": "cp932",
    "iso2022_jp": "iso2022_jp_2004",
}
_NOT_CHARSETS = {"idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined"}


def decode(data: bytes, charset: str = "") -> str:
    codec = _codec(charset.strip().lower())
    if codec == "iso2022_jp_2004":
        # JIS X 0213 has NEC's row 13, with the circled digits that Windows sends as JIS X 0208.
        data = data.replace(b"\x1b$B", b"\x1b$(Q")
    return data.decode(codec, "replace").removeprefix("\ufeff")


@lru_cache(256)
def _codec(label: str) -> str:
    web = None if "ascii" in label or label.startswith(("ansi_x3", "utf", "iso-2022")) else webencodings.lookup(label)
    try:
        name = codecs.lookup(web.codec_info.name if web else label).name
        b"a".decode(name, "replace")  # refuses codecs that are not for text, such as zlib
    except (LookupError, ValueError):
        return "utf-8"
    return "utf-8" if name in _NOT_CHARSETS else _SUPERSETS.get(name, name)
