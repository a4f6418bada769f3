"""A file in a message."""

import mimetypes
import os
from collections.abc import Iterator
from pathlib import Path

from mailkit.content.transfer import decoded_size
from mailkit.objects.access import Item
from mailkit.objects.saving import download_folder, save_new
from mailkit.values import Part


class Attachment:
    """A file in a message. Its content is fetched on use."""

    def __init__(self, item: Item, part: Part) -> None:
        self._access, self._id, self._part = item.access, item.summary.id, part

    @property
    def filename(self) -> str:
        """The sender's name for it, or one made from its type. It is not safe as a path: `save` cleans it."""
        return self._part.filename or f"attachment{mimetypes.guess_extension(self.content_type) or ''}"

    @property
    def content_type(self) -> str:
        return self._part.content_type

    @property
    def size(self) -> int:
        """Its size in bytes, estimated from the encoded size."""
        return decoded_size(self._part)

    def read(self) -> bytes:
        """The whole file."""
        return b"".join(self._chunks())

    def save(self, folder: str | os.PathLike[str] | None = None) -> Path:
        """Stream it into `folder`, by default `download_dir`, and return its path. No file is overwritten."""
        chunks = self._chunks()
        return save_new(download_folder(self._access, folder), self.filename, chunks)

    def _chunks(self) -> Iterator[bytes]:
        self._access.require("get_attachment")
        return self._access.store.part(self._id, self._part)

    def __repr__(self) -> str:
        return f"<Attachment {self.filename!r}, {self.content_type!r}, {self.size:,} bytes>"
