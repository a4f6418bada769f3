"""A result as a DataFrame, as plots, or as files."""

import os
import re
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from datetime import UTC
from pathlib import Path
from typing import TYPE_CHECKING

from mailkit.errors import InvalidInput, NotFound, TooLarge, Unsupported
from mailkit.notebook.frames import TIME, Row, csv_chunks, data_frame
from mailkit.notebook.plots import Plots
from mailkit.objects.access import Access
from mailkit.objects.reading.message import Message
from mailkit.objects.reading.results import Results
from mailkit.objects.reading.saving import download_folder, save_new
from mailkit.progress import progress
from mailkit.settings.paths import expanded

if TYPE_CHECKING:
    import pandas

_FIRST_ROWS = 4000  # all will be needed, so the small first pages of a loop would only cost round trips
_COLUMNS = {
    **dict.fromkeys(("ref", "account", "mailbox"), "str"),
    **dict.fromkeys(("received", "date"), TIME),
    **dict.fromkeys(("sender", "sender_name", "to", "cc", "subject"), "str"),
    **dict.fromkeys(("unread", "flagged", "answered"), "bool"),
    "size": "int64",
    "has_attachment": "bool",
    **dict.fromkeys(("list_id", "thread_id"), "str"),
}


class Exportable(ABC):
    _results: Results

    @abstractmethod
    def __iter__(self) -> Iterator[Message]: ...

    def _accesses(self) -> set[Access]:
        return {scope.access for scope in self._results.scopes} or {access for access, _ in self._results.keys}

    def _with_progress(self, description: str) -> Iterator[Message]:
        results = self._results
        results.load(_FIRST_ROWS)
        total = len(results.keys) if results.complete else results.limit or results.total
        with progress(description, total) as advance:
            for message in self:
                yield message
                advance(1)

    def _rows(self, text: bool) -> Iterator[Row]:
        for m in self._with_progress("Fetching"):
            people = (", ".join(person.email.lower() for person in group) for group in (m.to, m.cc))
            yield (
                *(m.ref, m.account, m.mailbox, m.received, m.date and m.date.astimezone(UTC)),
                *(m.sender.email.lower(), m.sender.name, *people, m.subject),
                *(m.unread, m.flagged, m.answered, m.size, m.has_attachment, m.list_id or None, m.thread_id),
                *([self._text_of(m)] if text else ()),
            )

    def _text_of(self, message: Message) -> str | None:
        try:
            return message.text
        except (TooLarge, Unsupported, NotFound) as error:
            self._results.note({message.ref: error})
            return None

    def to_pandas(self, *, text: bool = False) -> "pandas.DataFrame":
        """One row for each message, from headers alone unless `text` is true. Times are in UTC."""
        return data_frame(_COLUMNS | ({"text": "str"} if text else {}), self._rows(text))

    @property
    def plot(self) -> Plots:
        """One-line plots: `volume()`, `top_senders()`, `hour_by_weekday()` and `response_time()`."""
        own = frozenset(address for access in self._accesses() for address in access.settings.addresses)
        return Plots(lambda: (message._summary for message in self._with_progress("Fetching")), own)

    def to_csv(self, path: str | os.PathLike[str], *, text: bool = False) -> Path:
        """Write the columns of `to_pandas` to a new file, and return its path. A taken name gets a number."""
        return self._save(path, csv_chunks([*_COLUMNS, *["text"] * text], self._rows(text)))

    def to_mbox(self, path: str | os.PathLike[str]) -> Path:
        """Write the messages to a new mbox file (mboxrd), and return its path. A taken name gets a number."""
        return self._save(path, (_mbox_entry(message) for message in self._with_progress("Exporting")))

    def to_eml(self, folder: str | os.PathLike[str] | None = None) -> list[Path]:
        """Write each message's source to a new file in `folder`, by default `download_dir`."""
        return [
            save_new(download_folder(message._access, folder), _eml_name(message), [message.raw])
            for message in self._with_progress("Exporting")
        ]

    def _save(self, path: str | os.PathLike[str], chunks: Iterator[bytes]) -> Path:
        target = expanded(path)
        if target.is_dir():
            raise InvalidInput(f"{target} is a folder. Name the file to write.")
        for access in self._accesses():
            download_folder(access, target.parent)
        return save_new(target.parent, target.name, chunks)


def _eml_name(message: Message) -> str:
    subject = re.sub(r"[/\\]", "-", message.subject[:80])
    return f"{message.received.astimezone():%Y-%m-%d %H%M} {subject}".strip() + ".eml"


def _mbox_entry(message: Message) -> bytes:
    body = re.sub(rb"(?m)^(>*From )", rb">\1", message.raw.replace(b"\r\n", b"\n"))
    stamp = time.asctime(message.received.utctimetuple()).encode()
    return b"From MAILER-DAEMON %s\n%s\n\n" % (stamp, body.removesuffix(b"\n"))
