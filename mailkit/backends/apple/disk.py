"""The fast path: rows from Mail's index, and content from its .emlx files."""

import os
from collections.abc import Sequence
from pathlib import Path

from mailkit.backends.apple.index import Index, url_levels
from mailkit.backends.apple.model import Box, Description, Reader, Row, describe_head, describe_source
from mailkit.backends.apple.source import NotDownloaded, Source, emlx_message
from mailkit.content.mime import body_start
from mailkit.deadline import patience
from mailkit.errors import MailError, Unreachable

_FIRST_READ = 16 * 1024


class DiskReader(Index):
    """`scripted` is asked for the messages that have no file, which is usual on Exchange."""

    def __init__(self, path: Path, account_id: str, scripted: Reader) -> None:
        super().__init__(path, account_id)
        self._scripted = scripted
        self._data_folders: dict[int, list[str]] = {}

    def describe(self, box: Box, rows: Sequence[Row]) -> dict[int, Description]:
        return {row.number: self._describe(row) for row in rows}

    def _describe(self, row: Row) -> Description:
        if not (opened := self._read(row, _FIRST_READ)):
            return self.describe_without_file(row)
        _, data = opened
        start = data.find(b"\n") + 1
        end = body_start(data, start)
        if end < len(data) and (described := describe_head(data[start:end], bool(row.lists_files))).exact:
            return described
        source = self._source(row)
        return describe_source(source) if source else self.describe_without_file(row)

    def sources(self, box: Box, rows: Sequence[Row]) -> dict[int, Source | MailError]:
        found: dict[int, Source | MailError] = {}
        for row in rows:
            patience()
            if source := self._source(row):
                found[row.number] = source
        if missing := [row for row in rows if row.number not in found]:
            try:
                found |= self._scripted.sources(box, missing)
            except MailError:
                patience()
                found |= {row.number: NotDownloaded() for row in missing}
        return found

    def _source(self, row: Row) -> Source | None:
        if not (opened := self._read(row)):
            return None
        path, data = opened
        source = Source(emlx_message(data), Path(path).parent.parent / "Attachments" / str(row.number))
        return None if not source.head or (path.endswith(".partial.emlx") and source.lacks_body(row.size)) else source

    def _read(self, row: Row, size: int | None = None) -> tuple[str, bytes] | None:
        """The path of a message's file, and its first bytes or all. Plain strings, as a list opens many."""
        shard = "".join(f"{digit}/" for digit in reversed(str(row.number)[:-3]))
        for fresh in (False, True):
            if fresh or row.home not in self._data_folders:
                self._data_folders[row.home] = self._find_data(row.home)
            for folder in self._data_folders[row.home]:
                for ending in (".emlx", ".partial.emlx"):
                    path = f"{folder}/{shard}Messages/{row.number}{ending}"
                    try:
                        handle = os.open(path, os.O_RDONLY)
                        try:
                            return path, os.read(handle, size or os.fstat(handle).st_size)
                        finally:
                            os.close(handle)
                    except FileNotFoundError:
                        continue
                    except OSError as error:
                        raise Unreachable(f"Cannot read Mail's file {row.number}{ending}: {error.strerror}.") from error
        return None

    def _find_data(self, mailbox: int) -> list[str]:
        account, *path = url_levels(self.url_of(mailbox))
        if account.lower() != self.account_id.lower() or any("/" in level for level in path):
            return []
        folder = self.path.parent.parent.joinpath(account, *(f"{level}.mbox" for level in path))
        return [str(data) for data in folder.glob("*/Data")]
