"""Knowing a message again after a move."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Mapping

from mailkit.values import MessageId, Summary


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
