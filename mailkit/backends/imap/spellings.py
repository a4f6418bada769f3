"""What to ask a server for, so that it finds a word although it decodes mail less well than mailkit does.

The word is found if any of its spellings is. With none, the server cannot help. Each list begins with the word
itself, since many servers match only whole words.
"""

import re

# Outlook's name for the Korean charset, which servers do not know.
HANGUL, KOREAN_LABEL = re.compile("[\uac00-\ud7a3]"), b"ks_c_5601"
# An apostrophe may be typographic. The rest is what Windows adds to Latin-1, in mail that still says Latin-1.
_DOUBTFUL = re.compile("['" + bytes(range(0x80, 0xA0)).decode("cp1252", "ignore") + "]")


def header_spellings(word: str) -> list[str]:
    certain = max(_DOUBTFUL.split(word), key=len)
    return [] if HANGUL.search(word) or not certain else [word, certain]


def body_spellings(word: str) -> list[str]:
    """HTML may write anything but ASCII's letters and digits as an entity."""
    if plain := re.findall(r"[a-z0-9]+", word):
        return [word, max(plain, key=len)]
    if not (letters := list(filter(str.isalnum, word))):
        return []
    lower, upper = ord(letters[-1]), ord(letters[-1].upper()[0])
    return [word, *(_shared_start(form % lower, form % upper) for form in ("&#%d;", "&#x%x;"))]


def _shared_start(one: str, other: str) -> str:
    """One key for both cases, since each costs the server a pass over the text."""
    while not other.startswith(one):
        one = one[:-1]
    return one
