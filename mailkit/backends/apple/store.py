"""The writing half of the store. Every write goes by script, and is looked at afterwards."""

import time
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress

from mailkit.backends.apple import composing, script
from mailkit.backends.apple.letters import difference, letter_from
from mailkit.backends.apple.model import Box, Row, flags_of
from mailkit.backends.apple.reading import AppleReading
from mailkit.backends.apple.scripted import in_batches, path_of
from mailkit.backends.apple.source import Source
from mailkit.backends.base import Moved
from mailkit.deadline import seconds_left
from mailkit.errors import InvalidInput, MailError, Unreachable, Unsupported
from mailkit.query import fold
from mailkit.values import ANSWERED, COLOR_BITS, DRAFT, FLAGGED, SEEN, Folder, MessageId

_INDEX_LAG = 5.0  # Mail is said to need about two seconds
_RECENT_DRAFTS = 10


class AppleStore(AppleReading):
    def await_index(self, caught_up: Callable[[], object]) -> None:
        """Wait until the index shows a write, so that the next read does too."""
        end, pause = time.monotonic() + min(_INDEX_LAG, seconds_left() - 1), 0.02
        try:
            while self.reader is not self._scripted and not caught_up() and time.monotonic() < end:
                time.sleep(pause)
                pause = min(pause * 2, 0.25)
        except MailError:
            pass  # the write itself has been verified

    def _held(self, box: Box, numbers: Collection[int]) -> dict[int, frozenset[str]]:
        return {row.number: row.flags for row in self.reader.rows(box, list(numbers))}

    def set_flags(
        self, ids: Sequence[MessageId], add: Collection[str] = (), remove: Collection[str] = ()
    ) -> dict[MessageId, frozenset[str]]:
        # Only Mail marks a message answered, which it does on sending a reply.
        if unknown := set(add) - {SEEN, FLAGGED, ANSWERED, *COLOR_BITS}:
            raise Unsupported(f"Apple Mail cannot set {min(unknown)} by script, only read state and flags.")
        if self.link.profile.is_exchange and not set(add).isdisjoint(COLOR_BITS):
            raise Unsupported("Exchange has one flag colour. Flag the message without a colour.")
        after: dict[MessageId, frozenset[str]] = {}
        for box, rows in self.locate(ids):
            after |= self._flag(box, rows, frozenset(add), frozenset(remove))
        return after

    def _flag(
        self, box: Box, rows: dict[MessageId, Row], add: frozenset[str], remove: frozenset[str]
    ) -> dict[MessageId, frozenset[str]]:
        wanted, requests = {}, []
        for id, row in rows.items():
            flags = row.flags - remove | add
            color = sum(1 << bit for bit, flag in enumerate(COLOR_BITS) if flag in flags)
            wanted[id] = flags_of(SEEN in flags, FLAGGED in flags, color, ANSWERED in row.flags, DRAFT in row.flags)
            changes: dict[str, object] = {"readStatus": SEEN in flags} if SEEN in add | remove else {}
            if not (add | remove).isdisjoint((FLAGGED, *COLOR_BITS)):
                changes |= {"flaggedStatus": True, "flagIndex": color} if FLAGGED in flags else {"flaggedStatus": False}
            requests.append({**row.target, "set": changes})
        if not any(request["set"] for request in requests):
            return wanted
        done = dict(zip(rows, in_batches(self.link, "flag", {"mailbox": path_of(box)}, requests), strict=True))
        if refused := sum(kept is False for kept in done.values()):
            raise Unreachable(f"Mail did not keep the change on {refused} of {len(done)} messages. Try again.")
        by_number = {rows[id].number: wanted[id] for id in rows if done[id]}
        self.await_index(lambda: self._held(box, by_number) == by_number)
        return {id: wanted[id] for id in rows if done[id]}

    def move(self, ids: Sequence[MessageId], to: Folder) -> Moved:
        target, moved = self.box(to.name), Moved({})
        for box, rows in self.locate(ids):
            if box.name == target.name:
                moved.new_ids.update({id: id for id in rows})
            else:
                self._move(box, rows, target, box.holds_all and to.role not in ("trash", "junk"), moved)
        return moved

    def _move(self, box: Box, rows: dict[MessageId, Row], target: Box, stays: bool, moved: Moved) -> None:
        arguments = {"mailbox": path_of(box), "to": path_of(target), "stays": stays}
        outcomes = in_batches(self.link, "move", arguments, [row.target for row in rows.values()])
        landed, left = set(), set()
        for (id, row), outcome in zip(rows.items(), outcomes, strict=True):
            if outcome is None:
                continue
            if outcome["remains"]:
                # Mail cannot archive on Gmail. Any other move may only be late.
                kind = Unsupported if target.holds_all else Unreachable
                moved.failures[id] = kind(f"Mail did not take the message out of {box.name!r}. Move it in Mail.")
            elif outcome["id"] is None:
                moved.failures[id] = Unreachable(
                    f"Mail does not show the message in {target.name!r} yet. Search for it."
                )
            else:
                moved.new_ids[id] = row._replace(number=outcome["id"]).id_in(target)
                landed.add(outcome["id"])
                left.add(row.number)
        self.await_index(lambda: self._held(target, landed).keys() == landed and (stays or not self._held(box, left)))

    def labels_on(self, ids: Sequence[MessageId]) -> dict[MessageId, tuple[str, ...]]:
        """On Gmail, a message has the same number under each of its labels."""
        if not self.box_for("all"):
            return {}
        boxes = [self.box(folder.name) for folder in self.folders() if folder.role in (None, "inbox", "important")]
        held = {box.name: self._held(box, [id.number for id in ids]) for box in boxes if not box.ambiguous}
        return {id: tuple(name for name in held if id.number in held[name] and name != id.folder) for id in ids}

    def put_labels(self, ids: Sequence[MessageId], names: Collection[str]) -> None:
        if everything := self.box_for("all"):
            for folder in self.folders(fresh=True):
                if folder.name in names:
                    for error in self.move(
                        [id._replace(folder=everything.name) for id in ids], folder
                    ).failures.values():
                        raise error

    def append(self, folder: Folder, raw: bytes, flags: Collection[str]) -> MessageId:
        if folder.role != "drafts":
            raise Unsupported("Apple Mail files only drafts by script. It keeps the copy in Sent itself.")
        with script.turn(), composing.composed(self, letter_from(raw), None, keep=True) as held:
            box = self.box(folder.name)
        self.await_index(lambda: list(self.locate([held.row.id_in(box)])))
        return held.row.id_in(box)

    def drafts_like(self, folder: Folder, raw: bytes) -> list[MessageId]:
        self.link.call("sweep", {"close": True})  # a draft is not settled while its message is open
        box, wanted = self.box(folder.name), letter_from(raw)
        rows = sorted(self._scripted.rows(box), reverse=True)[:_RECENT_DRAFTS]  # the index may lag
        sources, ids = self._scripted.sources(box, rows), []
        for row in rows:
            with suppress(MailError):  # one that cannot be read is somebody else's
                if isinstance(it := sources.get(row.number), Source) and not difference(
                    wanted, letter_from(it.whole())
                ):
                    ids.append(row.id_in(box))
        self.await_index(lambda: not ids or list(self.locate(ids)))
        return ids

    def erase_draft(self, id: MessageId) -> None:
        for box, rows in self.locate([id]):
            self.erase(box, rows[id])

    def erase(self, box: Box, row: Row) -> None:
        trash = self.link.profile.roles.get("trash")
        if not self.link.call("erase", {"mailbox": path_of(box), "trash": trash, "message": row.target}):
            raise Unreachable("Mail did not remove the old draft. Delete it in Mail.")
        self.await_index(lambda: not self._held(box, [row.number]))

    def create_folder(self, name: str) -> None:
        if self.link.profile.is_exchange:
            raise Unsupported("A folder that a script makes never reaches Exchange. Create it in Mail.")
        self._change_folders("createMailbox", {"mailbox": _levels(name)}, f"create {name!r}", name, True)

    def rename_folder(self, folder: Folder, name: str) -> None:
        path = path_of(self.box(folder.name))
        if name.rpartition("/")[0] != folder.name.rpartition("/")[0]:
            raise Unsupported("Apple Mail cannot give a folder another parent by script. Drag it there in Mail.")
        arguments = {"mailbox": path, "to": [*path[:-1], _levels(name)[-1]]}
        self._change_folders("renameMailbox", arguments, f"rename {folder.name!r}", name, True)

    def delete_folder(self, folder: Folder) -> None:
        arguments = {"mailbox": path_of(self.box(folder.name))}
        self._change_folders("deleteMailbox", arguments, f"delete {folder.name!r}", folder.name, False)

    def _change_folders(
        self, operation: str, arguments: Mapping[str, object], what: str, name: str, exists: bool
    ) -> None:
        self._catalog = None
        if not self.link.call(operation, arguments):
            raise Unsupported(f"Mail refused to {what} by script. Do it in Mail, from the Mailbox menu.")
        self.await_index(lambda: exists == any(fold(box.name) == fold(name) for box in self.reader.boxes(False)))
        self._catalog = None


def _levels(name: str) -> list[str]:
    if not all(levels := name.split("/")):
        raise InvalidInput(f"{name!r} cannot be the name of a folder in Mail.")
    return levels
