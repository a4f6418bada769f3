"""Refs: short names for messages, which hold across restarts and only in their own account."""

import base64
import binascii
import hashlib
from collections.abc import Sequence
from functools import lru_cache

from mailkit.errors import InvalidInput, MailError, StaleReference
from mailkit.objects.session import Session
from mailkit.values import MessageId

# Bytes: folder tag 4, epoch 4, then number 4 and check 3, or number 8 and check 2.
_CHECK_BYTES = {15: 3, 18: 2}


def encode(identity: str, id: MessageId) -> str:
    short = id.number < 2**32
    payload = _folder_tag(identity, id.folder) + id.epoch.to_bytes(4) + id.number.to_bytes(4 if short else 8)
    return base64.urlsafe_b64encode(payload + _digest(identity, payload)[: 3 if short else 2]).decode()


def decode(session: Session, refs: Sequence[str]) -> list[MessageId | MailError]:
    """The id behind each ref, or why there is none."""
    payloads = [_payload(session, ref) for ref in refs]
    tags = {payload[:4] for payload in payloads if isinstance(payload, bytes)}
    folders: dict[bytes, str] = {}
    for fresh in (False, True):
        if not tags <= folders.keys():
            listed = session.backend.store.folders(fresh=fresh)
            folders = {_folder_tag(session.identity, folder.name): folder.name for folder in listed}

    def located(ref: str, payload: bytes) -> MessageId | MailError:
        if payload[:4] not in folders:
            return gone(ref)
        return MessageId(folders[payload[:4]], int.from_bytes(payload[4:8]), int.from_bytes(payload[8:]))

    return [located(ref, it) if isinstance(it, bytes) else it for ref, it in zip(refs, payloads, strict=True)]


def gone(ref: str) -> StaleReference:
    return StaleReference(f"The ref {ref!r} is stale: the message was moved or deleted. Search for it again.")


def _payload(session: Session, ref: str) -> bytes | MailError:
    try:
        data = base64.b64decode(ref.strip(), b"-_", validate=True)
    except (binascii.Error, ValueError, AttributeError, TypeError):
        data = b""
    if len(data) not in _CHECK_BYTES:
        return InvalidInput(f"{str(ref)[:40]!r} is not a message ref. Take one from a list or a search.")
    payload, check = data[: -_CHECK_BYTES[len(data)]], data[-_CHECK_BYTES[len(data)] :]
    if not _digest(session.identity, payload).startswith(check):
        return StaleReference(f"The ref {ref!r} is not from account {session.name!r}, or it was mistyped.")
    return payload


@lru_cache(4096)
def _folder_tag(identity: str, folder: str) -> bytes:
    # Without the top bit a ref starts with a letter, and is never taken for an option or a formula.
    return (int.from_bytes(_digest(identity, folder.encode(errors="surrogateescape"))) >> 1).to_bytes(4)


def _digest(identity: str, data: bytes) -> bytes:
    return hashlib.blake2b(identity.encode(errors="surrogateescape") + b"\0" + data, digest_size=4).digest()
