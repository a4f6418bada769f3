"""A file in a message."""

import mimetypes
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from pathlib import Path
from weakref import WeakKeyDictionary

from mailkit.content import documents
from mailkit.content.outlook import tnef
from mailkit.content.transfer import decoded_size
from mailkit.content.wrappers import is_wrapped, wrapped_file
from mailkit.errors import TooLarge, Unsupported
from mailkit.objects.access import Item
from mailkit.objects.reading.saving import download_folder, save_new
from mailkit.objects.session import Session
from mailkit.values import MessageId, Part

# Encoded, this is the 5 MB that language models take.
MAX_PICTURE_BYTES = 3_750_000

# Each account's latest text, so that paging through a document fetches and parses it once.
_latest_text: WeakKeyDictionary[Session, tuple[MessageId, str, str]] = WeakKeyDictionary()


class Attachment:
    """A file in a message. Its content is fetched on use."""

    def __init__(self, item: Item, part: Part) -> None:
        self._access, self._part = item.access, part
        self._origin = item.summary, item.access.session.trail.clock

    @property
    def _id(self) -> MessageId:
        return self._access.session.trail.follow(*self._origin)[0].id

    @property
    def filename(self) -> str:
        """The sender's name for it, or one made from its type. It is not safe as a path: `save` cleans it."""
        return self._part.filename or f"attachment{mimetypes.guess_extension(self.content_type) or ''}"

    @property
    def content_type(self) -> str:
        return self._part.content_type

    @property
    def size(self) -> int:
        """The number of bytes that `read` gives. On IMAP, a file in a rare encoding is fetched to count them."""
        if self._part.file_size is None:
            self._part = replace(self._part, file_size=sum(map(len, self._content())))
        return decoded_size(self._part)

    def read(self) -> bytes:
        """The whole file."""
        return b"".join(self._chunks())

    @property
    def is_picture(self) -> bool:
        return documents.kind_of(self._part) == "picture"

    def text(self) -> str:
        """The text of a PDF, DOCX, RTF, spreadsheet, CSV, text, HTML or calendar file, or of an attached message.

        Raises `Unsupported` for other types and for a scanned, locked or damaged file. Raises `TooLarge` beyond
        50 MB, 2,000 pages, 200 MB unpacked, 5 million characters or 30 seconds.
        """
        self._require()
        session, key = self._access.session, (self._id, self._part.section)
        if (latest := _latest_text.get(session)) and latest[:2] == key:
            return latest[2]
        with self._explaining("read as text"):
            documents.check_has_text(self._part)
            text = documents.document_text(self._part, self._read_up_to(documents.MAX_FILE_BYTES))
        _latest_text[session] = (*key, text)
        return text

    def picture(self) -> tuple[str, bytes]:
        """The true content type and the bytes of a PNG, JPEG, GIF or WebP picture of up to 3.75 MB, for showing."""
        self._require()
        with self._explaining("shown"):
            content = self._read_up_to(MAX_PICTURE_BYTES)
            return documents.picture_type(content), content

    def save(self, folder: str | os.PathLike[str] | None = None) -> Path:
        """Stream it into `folder`, by default `download_dir`, and return its path. No file is overwritten."""
        chunks = self._chunks()
        return save_new(download_folder(self._access, folder), self.filename, chunks)

    def _chunks(self) -> Iterator[bytes]:
        self._require()
        chunks = self._content()
        if self._access.allows("read_message"):
            return chunks
        first = next(chunks, b"")
        if first.startswith(tnef.SIGNATURE):  # a winmail.dat that a gateway has renamed still holds the body
            self._access.require("read_message")
        return chain([first], chunks)

    def _content(self) -> Iterator[bytes]:
        """Ungated: callers check what they give away."""
        store = self._access.store
        if is_wrapped(self._part):
            return iter([wrapped_file(self._part, lambda wrapper: store.part(self._id, wrapper))])
        return store.part(self._id, self._part)

    def _require(self) -> None:
        self._access.require("get_attachment", *["read_message"] * documents.holds_mail(self._part))

    def _read_up_to(self, limit: int) -> bytes:
        too_large = TooLarge(f"it is larger than {limit:,} bytes")
        if decoded_size(self._part) > limit * 1.05:  # it may be an estimate, so the bytes are counted too
            raise too_large
        content = bytearray()
        for chunk in self._chunks():
            content += chunk
            if len(content) > limit:
                raise too_large
        return bytes(content)

    @contextmanager
    def _explaining(self, failed_to_be: str) -> Iterator[None]:
        try:
            yield
        except (TooLarge, Unsupported) as error:
            reason = str(error).rstrip(".")
            raise type(error)(f"{self.filename[:120]!r} cannot be {failed_to_be}: {reason}. Save it instead.") from None

    def __repr__(self) -> str:
        return f"<Attachment {self.filename!r}, {self.content_type!r}, {decoded_size(self._part):,} bytes>"
