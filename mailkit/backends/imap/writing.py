"""Flags, new messages and erased drafts. Nothing here is ever repeated after a lost connection."""

import re
from collections.abc import Callable, Collection, Sequence

from mailkit.backends.imap.catalog import fetch, parse_flags
from mailkit.backends.imap.link import Link
from mailkit.backends.imap.reading import by_folder
from mailkit.backends.imap.syntax import Literal, number_sets, string
from mailkit.backends.imap.wire import Command, Result
from mailkit.errors import InvalidInput, MailError, StaleReference, Unsupported
from mailkit.values import Folder, MessageId


class Writer:
    def __init__(self, link: Link, path_of: Callable[[str], str]) -> None:
        self._link, self._path_of = link, path_of

    def set_flags(
        self, ids: Sequence[MessageId], add: Collection[str], remove: Collection[str]
    ) -> dict[MessageId, frozenset[str]]:
        after: dict[MessageId, frozenset[str]] = {}
        for (folder, epoch), group in by_folder(ids).items():
            uids = {id.number for id in group}
            with self._link.writing(self._path_of(folder)) as state:
                if not state or state.uidvalidity != epoch:
                    continue
                stores: list[Command] = [
                    [b"UID STORE", numbers, verb, _flag_list(flags)]
                    for verb, flags in ((b"+FLAGS.SILENT", add), (b"-FLAGS.SILENT", remove))
                    for numbers in (number_sets(uids) if flags else ())
                ]
                for result in run(self._link, [*stores, *fetch(uids, b"FLAGS")], "change the flags"):
                    for items in result.fetched:
                        if (uid := int(items.get(b"UID", 0))) in uids and b"FLAGS" in items:
                            after[MessageId(folder, epoch, uid)] = parse_flags(items[b"FLAGS"])
        return after

    def append(self, folder: Folder, raw: bytes, flags: Collection[str]) -> MessageId | None:
        with self._link.writing():
            command = [b"APPEND", string(folder.path.encode()), _flag_list(flags), Literal(raw)]
            [result] = run(self._link, [command], f"save the message in {folder.name!r}")
        placed = re.search(r"\[APPENDUID (\d+) (\d+)", result.text)
        return MessageId(folder.name, int(placed[1]), int(placed[2])) if placed else None

    def erase(self, id: MessageId) -> None:
        # Plain EXPUNGE would also erase mail that other clients have flagged (RFC 4315 §2.1).
        if "UIDPLUS" not in self._link.capabilities:
            raise Unsupported("This server cannot erase a single message, because it lacks UIDPLUS.")
        with self._link.writing(self._path_of(id.folder)) as state:
            if not state or state.uidvalidity != id.epoch:
                raise StaleReference(f"The server renumbered {id.folder!r}. List it, and discard the draft there.")
            run(self._link, erasing([id.number]), "remove the draft")


def run(link: Link, commands: Sequence[Command], what: str) -> list[Result]:
    """Inside `Link.writing`: send the commands, and raise if the server refuses one."""
    results = link.write(commands)
    for result in results:
        if not result.ok:
            raise refusal(what, result)
    return results


def refusal(what: str, result: Result) -> MailError:
    return MailError(f"The server refused to {what}: {result.text}")


def erasing(uids: Collection[int]) -> list[Command]:
    """Commands that erase these messages and no others."""
    sets = list(number_sets(uids))
    flag: list[Command] = [[b"UID STORE", numbers, b"+FLAGS.SILENT (\\Deleted)"] for numbers in sets]
    return [*flag, *([b"UID EXPUNGE", numbers] for numbers in sets)]


def _flag_list(flags: Collection[str]) -> bytes:
    for flag in flags:
        if not re.fullmatch(r'\\?[^\x00- \x7f-\U0010ffff(){%*"\\\]]+', flag):
            raise InvalidInput(f"{flag!r} is not a valid flag.")
    return b"(%s)" % " ".join(sorted(flags)).encode()
