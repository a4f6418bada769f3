"""New mail in a Maildir. Neither names nor times say which files are new, so a cursor lists the known ones."""

import base64
from collections.abc import Callable, Mapping

from mailkit.backends.base import Arrivals
from mailkit.backends.maildir.files import File
from mailkit.backends.polling import unknown_cursor
from mailkit.values import MessageId

_VERSION = "1:"
_CURSOR_BYTES = 2**24  # for all the cursors of one answer


def arrivals_in(folder: str, listing: Callable[[], Mapping[int, File]], cursor: str | None) -> Arrivals:
    files = listing()
    if cursor is None:
        return Arrivals([], _encode(b"".join(number.to_bytes(8) for number in files)))
    if not cursor.startswith(_VERSION):
        raise unknown_cursor()
    packed = base64.b64decode(cursor.removeprefix(_VERSION))
    known = {int.from_bytes(packed[start : start + 8]) for start in range(0, len(packed), 8)}
    if missing := known - files.keys():
        # A listing can miss a file that is being renamed, which would then pass for new.
        known -= missing - listing().keys()
        packed = b"".join(number.to_bytes(8) for number in known)
        cursor = _encode(packed)
    messages = []
    new = [number for number in reversed(list(files)) if number not in known]
    for number in new[: max(1, _CURSOR_BYTES // (11 * len(files) + 1))]:
        packed += number.to_bytes(8)
        cursor = _encode(packed)
        messages.append((MessageId(folder, 0, number), cursor))
    return Arrivals(messages, cursor)


def _encode(packed: bytes) -> str:
    return _VERSION + base64.b64encode(packed).decode()
