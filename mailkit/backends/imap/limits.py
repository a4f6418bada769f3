"""Commands that a server has carried out only in part (RFC 9738, MESSAGELIMIT)."""

import re

from mailkit.backends.imap.wire import Command, Result

_LIMIT = re.compile(r"(?:OK|NO) \[MESSAGELIMIT \d+(?: (\d+))?\]", re.IGNORECASE)
_OPEN_RANGE = re.compile(rb"UID FETCH (\d+):(?:\d+|\*) (.+)")
_DONE_SO_FAR = re.compile(rb"UID 1:\d+")


def limit_in(result: Result) -> re.Match[str] | None:
    """The server's word that it stopped early. Group 1 is the lowest UID that it dealt with, if it says."""
    said = [result.text, *(line.decode("ascii", "replace") for line, _ in result.lines if line[:3].upper() == b"NO ")]
    return next(filter(None, map(_LIMIT.match, said)), None)


def remainder(command: Command, result: Result) -> list[Command] | None:
    """What asks for the rest of the answer: nothing when it is whole, and None when there is no way."""
    if not (limit := limit_in(result)):
        return []
    if not (result.ok and limit[1]):
        return None
    highest = int(limit[1]) - 1
    if command[0].startswith(b"UID SEARCH"):
        earlier = _DONE_SO_FAR.fullmatch(command[-1])
        if earlier and highest >= int(earlier[0][6:]):
            return None  # it is getting nowhere
        return [[*(command[:-1] if earlier else command), b"UID 1:%d" % highest]] if highest > 0 else []
    if fetch := _OPEN_RANGE.fullmatch(b" ".join(command)):
        rest = b"UID FETCH %s:%d %s" % (fetch[1], highest, fetch[2])
        return None if rest == fetch[0] else [[rest]] if highest >= int(fetch[1]) else []
    return None
