"""Moves: by MOVE, or else by copying, verifying the copies and expunging those originals alone."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence

from mailkit.backends.base import Moved
from mailkit.backends.imap.catalog import checked, fetch, parse_flags
from mailkit.backends.imap.link import Link
from mailkit.backends.imap.reading import Reader, by_folder
from mailkit.backends.imap.replies import Request
from mailkit.backends.imap.syntax import expand_set, number_sets, string
from mailkit.backends.imap.wire import Command, Result
from mailkit.backends.imap.writing import erasing, refusal
from mailkit.backends.moves import fingerprint, pair_up
from mailkit.errors import MailError, StaleReference, Unsupported
from mailkit.values import DELETED, Folder, MessageId, Summary

_COPYUID = re.compile(rb"OK \[COPYUID (\d+) ([\d:,]+) ([\d:,]+)\]", re.IGNORECASE)
_UIDVALIDITY = re.compile(rb"OK \[UIDVALIDITY (\d+)", re.IGNORECASE)
_FACTS = b"RFC822.SIZE FLAGS"

Facts = dict[int, dict[bytes, bytes]]  # by UID
Pairs = Mapping[MessageId, MessageId]  # copies by original


class Mover:
    def __init__(self, link: Link, reader: Reader, folder_named: Callable[[str], Folder]) -> None:
        self._link, self._reader, self._folder_named = link, reader, folder_named

    @property
    def by_copying(self) -> bool:
        return "MOVE" not in self._link.capabilities and "UIDPLUS" in self._link.capabilities

    def frontier(self, folder: Folder) -> MessageId:
        state = self._link.read_one(Request(folder.path)).state
        return MessageId(folder.name, state.uidvalidity, max(1, state.uidnext))

    def since(self, frontier: MessageId) -> list[Summary] | None:
        folder, epoch, lowest = frontier
        reply = self._link.read_one(Request(self._folder_named(folder).path, [[b"UID SEARCH UID %d:*" % lowest]]))
        if reply.state.uidvalidity != epoch:
            return None
        ids = [MessageId(folder, epoch, uid) for uid in checked(reply).found if uid >= lowest]
        return list(self._reader.summaries(ids).values())

    def move(self, ids: Sequence[MessageId], to: Folder, keep: bool = False) -> Moved:
        if self._link.capabilities.isdisjoint({"MOVE", "UIDPLUS"}):
            # Plain EXPUNGE would also erase mail that other clients have flagged (RFC 4315 §2.1).
            raise Unsupported("This server has neither MOVE nor UIDPLUS, so no message can be moved safely.")
        moved = Moved({})
        for (name, _), group in by_folder(ids).items():
            if name == to.name:
                moved.new_ids.update((id, id) for id in self._reader.summaries(group))
            else:
                source = self._folder_named(name)
                self._move(group, source, to, keep or self._keeps_its_mail(source), moved)
        return moved

    def _keeps_its_mail(self, folder: Folder) -> bool:
        # Gmail's All Mail lists a message whatever its labels are, and an expunge there can be set to erase it.
        return folder.role == "all" and "X-GM-EXT-1" in self._link.capabilities

    def _move(self, ids: list[MessageId], source: Folder, to: Folder, keep: bool, moved: Moved) -> None:
        by_uid = {id.number: id for id in ids}
        by_move = "MOVE" in self._link.capabilities and not keep
        unnumbered = None if "UIDPLUS" in self._link.capabilities else (self.frontier(to), self._reader.summaries(ids))
        with self._link.writing(source.path) as state:
            if not state or state.uidvalidity != ids[0].epoch:
                return
            sets, look = list(number_sets(by_uid)), fetch(by_uid, _FACTS)
            transfers = [[b"UID MOVE" if by_move else b"UID COPY", uids, string(to.path.encode())] for uids in sets]
            results = self._link.write([*look, *transfers])
            originals, answers = _facts(results, by_uid), results[len(look) :]
            copies = {uid: copy for uid, copy in _copies(results, to).items() if uid in by_uid}
            if unnumbered and len(copies) < len(originals):
                wanted = {id: fingerprint(summary) for id, summary in unnumbered[1].items()}
                copies = {id.number: new.id for id, new in pair_up(wanted, self.since(unnumbered[0]) or ()).items()}
            for uids, answer in zip(sets, answers, strict=True):
                missed = [by_uid[uid] for uid in expand_set(uids) if uid not in copies]
                if not answer.ok:
                    moved.failures.update(dict.fromkeys(missed, _refused(answer, source, to)))
                else:
                    moved.failures.update((id, _unverified(to)) for id in missed if id.number in originals)
            pairs = {by_uid[uid]: copy for uid, copy in copies.items()}
            try:
                if by_move or keep:
                    self._confirm(pairs, source, to, keep, moved)
                else:
                    self._erase_originals(pairs, originals, source, to, moved)
            except MailError as error:  # what the server said that it did is worth more than the error alone
                moved.failures.update(dict.fromkeys(pairs, error))
            moved.unverified.update((id, copy) for id, copy in pairs.items() if id in moved.failures and not keep)

    def finish(self, copies: Pairs, to: Folder) -> Moved:
        moved = Moved({})
        for (name, epoch), ids in by_folder(list(copies)).items():
            source, pairs = self._folder_named(name), {id: copies[id] for id in ids}
            if self._keeps_its_mail(source):
                moved.new_ids.update(pairs)
            elif self.by_copying:
                with self._link.writing(source.path) as state:
                    if state and state.uidvalidity == epoch:
                        uids = {id.number for id in ids}
                        originals = _facts(self._link.write(fetch(uids, _FACTS)), uids)
                        self._erase_originals(pairs, originals, source, to, moved)
        return moved

    def _confirm(self, pairs: Pairs, source: Folder, to: Folder, keep: bool, moved: Moved) -> None:
        if not pairs:
            return
        recount = [] if keep else _recounting(source, {id.number for id in pairs})
        results = self._link.write([*recount, *_inspecting(to, pairs.values())])
        stayed, arrived = _counted(results), _arrived(results, pairs.values(), opened=0 if keep else 1)
        for id, copy in pairs.items():
            if not keep and _epochs(results)[:1] != [id.epoch]:
                moved.failures[id] = _renumbered(source, to)
            elif copy.number not in arrived:
                moved.failures[id] = _unverified(to)
            elif id.number in stayed:
                moved.failures[id] = _in_both(source, to)
            else:
                moved.new_ids[id] = copy

    def _erase_originals(self, pairs: Pairs, originals: Facts, source: Folder, to: Folder, moved: Moved) -> None:
        if not pairs:
            return
        results = self._link.write([*_inspecting(to, pairs.values()), _select(source)])
        arrived, reopened = _arrived(results, pairs.values(), opened=0), _epochs(results)[1:]
        verified = {}
        for id, copy in pairs.items():
            size = originals.get(id.number, {}).get(b"RFC822.SIZE")
            if reopened == [id.epoch] and size and arrived.get(copy.number, {}).get(b"RFC822.SIZE") == size:
                verified[id.number] = id
            else:
                moved.failures[id] = _unverified(to)
        erase = erasing(verified)
        results = self._link.write([*erase, *_recounting(source, verified)])
        if _epochs(results) not in ([], reopened):  # so the numbers that are left say nothing
            moved.failures.update(dict.fromkeys(verified.values(), _renumbered(source, to)))
            return
        stayed = _counted(results) if all(result.ok for result in results[len(erase) :]) else verified.keys()
        # What the server would not expunge must not be left for another client's expunge.
        ours = [
            uid for uid in verified.keys() & stayed if DELETED not in parse_flags(originals[uid].get(b"FLAGS", b""))
        ]
        self._link.write([[b"UID STORE", uids, b"-FLAGS.SILENT (\\Deleted)"] for uids in number_sets(ours)])
        for uid, id in verified.items():
            if uid in stayed:
                moved.failures[id] = _in_both(source, to)
            else:
                moved.new_ids[id] = pairs[id]


# Servers interleave the answers to pipelined commands. So all are read as one, and each question in a batch is of
# its own kind: SEARCH for the source and FETCH for the target. Opening a folder waits for what came before.


def _select(folder: Folder) -> Command:
    return [b"SELECT", string(folder.path.encode())]


def _recounting(source: Folder, uids: Collection[int]) -> list[Command]:
    return [_select(source), *([b"UID SEARCH UID", numbers] for numbers in number_sets(uids))]


def _counted(results: Sequence[Result]) -> set[int]:
    lines = (
        line[6:].partition(b"(")[0] for result in results for line, _ in result.lines if line[:6].upper() == b"SEARCH"
    )
    return {int(uid) for line in lines for uid in line.split()}


def _inspecting(to: Folder, copies: Collection[MessageId]) -> list[Command]:
    return [[b"EXAMINE", string(to.path.encode())], *fetch((copy.number for copy in copies), _FACTS)]


def _arrived(results: Sequence[Result], copies: Collection[MessageId], opened: int) -> Facts:
    """The copies that exist. `opened` counts the folders that the batch opened before the target."""
    if set(_epochs(results)[opened : opened + 1]) != {copy.epoch for copy in copies}:
        return {}
    return _facts(results, {copy.number for copy in copies})


def _epochs(results: Sequence[Result]) -> list[int]:
    return [int(found[1]) for result in results for line, _ in result.lines if (found := _UIDVALIDITY.match(line))]


def _facts(results: Sequence[Result], uids: Collection[int]) -> Facts:
    fetched = (items for result in results for items in result.fetched if b"RFC822.SIZE" in items)
    return {uid: items for items in fetched if (uid := int(items.get(b"UID", 0))) in uids}


def _copies(answers: Sequence[Result], to: Folder) -> dict[int, MessageId]:
    """New ids by old UID. COPY names them in its last line, and MOVE before it (RFC 6851 §4.3)."""
    copies: dict[int, MessageId] = {}
    for answer in answers:
        for line in (answer.text.encode(), *(line for line, _ in answer.lines)):
            if found := _COPYUID.match(line):
                old, new = expand_set(found[2]), expand_set(found[3])
                if len(old) == len(new):
                    copies |= {uid: MessageId(to.name, int(found[1]), copy) for uid, copy in zip(old, new, strict=True)}
    return copies


def _refused(answer: Result, source: Folder, to: Folder) -> MailError:
    error = refusal(f"move mail from {source.name!r} to {to.name!r}", answer)
    if "quota" in answer.text.lower():
        return MailError(f"{error} The account is full: make room, for instance by emptying Trash, and try again.")
    if "all" in (source.role, to.role):
        return MailError(f"{error} That folder is only a view of all mail. Use the folders that really hold it.")
    return error


def _unverified(to: Folder) -> MailError:
    return MailError(
        f"The message could not be verified in {to.name!r}, so mailkit removed nothing. Look for it there."
    )


def _renumbered(source: Folder, to: Folder) -> MailError:
    # Dovecot goes on with a folder that another client has just replaced, and reads the old UIDs as new ones.
    return StaleReference(
        f"{source.name!r} was renumbered or removed during the move, so the server may have moved other mail in this "
        f"message's place. Look at what is new in {to.name!r}."
    )


def _in_both(source: Folder, to: Folder) -> MailError:
    return MailError(f"The server put the message in {to.name!r}, but also kept it in {source.name!r}.")
