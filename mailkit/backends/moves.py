"""Knowing a message again after a move, and what a store that moves by copying adds to the seam."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol, runtime_checkable

from mailkit.backends.base import Moved
from mailkit.values import Folder, MessageId, Summary


@runtime_checkable
class Copies(Protocol):
    """A store that numbers a folder's messages upwards, and in which a move can stop with a copy on each side."""

    def frontier(self, folder: Folder) -> MessageId:
        """The lowest id that the folder's next message can get."""

    def since(self, frontier: MessageId) -> list[Summary] | None:
        """The messages from that id up. None if the folder has been renumbered."""

    def finish_moves(self, copies: Mapping[MessageId, MessageId], to: Folder) -> Moved:
        """Remove each original whose copy is verified."""

    def copy(self, ids: Sequence[MessageId], to: Folder) -> Moved:
        """Where folders are labels, this adds one."""


def fingerprint(summary: Summary, salt: bytes = b"") -> bytes:
    """A hash of what a move leaves alone. Some servers estimate sizes, so the size is no part of it."""
    headers = summary.headers
    facts = (headers.message_id, headers.subject, headers.sender.email, int(summary.received.timestamp()))
    return hashlib.blake2b(ascii(facts).encode(), digest_size=12, key=salt).digest()


def pair_up(
    wanted: Mapping[MessageId, bytes], candidates: Iterable[Summary], salt: bytes = b""
) -> dict[MessageId, Summary]:
    """A candidate of its own for each fingerprint, while they last. Twins get the latest ones, in order."""
    offered, asking = defaultdict(list), defaultdict(list)
    for candidate in sorted(candidates, key=lambda summary: summary.id):
        offered[fingerprint(candidate, salt)].append(candidate)
    for id in sorted(wanted):
        asking[wanted[id]].append(id)
    return {id: found for key, ids in asking.items() for id, found in zip(ids, offered[key][-len(ids) :], strict=False)}
