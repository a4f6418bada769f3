"""The seam. Permissions, exact filtering, replies, send-once, undo and paging are written once, above it.

Backends are thread-safe, wait no longer than `deadline.patience`, raise only `MailError`s, and raise
`Unsupported` for what they cannot do. `Store` and `Sender` are required. Each runtime-checkable Protocol is an
optional ability, which callers find with `isinstance`, and `Backend` states what remains to be known.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol, runtime_checkable

from mailkit.errors import MailError
from mailkit.query import Query
from mailkit.values import Body, Folder, MessageId, Outgoing, Part, Position, Summary

SET_ASIDE = "-being-deleted"
EMPTY_IT = "Move what it holds first. If it shows nothing, have your mail program erase what is marked as deleted."


class Hits(Protocol):
    """A running search. It may offer messages that do not match, but misses none that do."""

    @property
    def total(self) -> int | None:
        """The exact number of matches that are not marked as deleted, if that is known after `take`."""

    @property
    def failures(self) -> Mapping[str, MailError]:
        """Folders, by name, that could not be searched to the end."""

    def take(self, count: int) -> list[Summary]:
        """About `count` more, by descending `Summary.position`, with current flags. Empty only at the end."""


@dataclass(frozen=True, slots=True)
class Reading:
    summary: Summary
    body: Body | MailError  # one unreadable message does not fail its batch


@dataclass(frozen=True, slots=True)
class Moved:
    new_ids: dict[MessageId, MessageId]  # verified, by old id
    failures: dict[MessageId, MailError] = field(default_factory=dict)
    # For some of the failures, where the server said that it put them. After a renumbering, that may be other mail.
    unverified: dict[MessageId, MessageId] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Arrivals:
    """What came into a folder, oldest first, each with the cursor to store once it has been handled."""

    messages: list[tuple[MessageId, str]]
    cursor: str  # after all of them


@dataclass(frozen=True, slots=True)
class Survey:
    """Everything that a folder holds, without any content."""

    token: str  # differs after any arrival, removal or change of flags
    flags: dict[MessageId, frozenset[str]]
    # If given, `flags` has only what is new or changed since the old token, and this says which other numbers remain.
    remains: Callable[[int], bool] | None = None
    size: int = 0  # the folder holds at least so many, which exposes changes that were left out


class Store(Protocol):
    """Where the mail is. Reading changes nothing. Batch results leave out ids that no longer exist."""

    def folders(self, *, fresh: bool = False, counts: bool = False) -> list[Folder]:
        """The folders that can hold mail. The list may be remembered unless `fresh` or `counts` is set."""

    def search(self, folders: Sequence[Folder], query: Query, below: Position | None = None) -> Hits:
        """`below` is a hint: the caller will drop everything at or above that position."""

    def summaries(self, ids: Sequence[MessageId]) -> dict[MessageId, Summary]:
        """With current flags."""

    def read(self, ids: Sequence[MessageId], *, html: bool = False) -> dict[MessageId, Reading]:
        """Text and the list of files, and the HTML if asked, without downloading the files."""

    def part(self, id: MessageId, part: Part) -> Iterator[bytes]:
        """A file's decoded bytes, in chunks."""

    def raw(self, id: MessageId) -> bytes:
        """The whole message, with CRLF line ends."""

    def set_flags(
        self, ids: Sequence[MessageId], add: Collection[str] = (), remove: Collection[str] = ()
    ) -> dict[MessageId, frozenset[str]]:
        """Returns the flags that each message has afterwards."""

    def move(self, ids: Sequence[MessageId], to: Folder) -> Moved:
        """Keeps flags and arrival time. If it raises, some may have moved, but none is lost."""

    def append(self, folder: Folder, raw: bytes, flags: Collection[str]) -> MessageId | None:
        """File a draft or a sent copy. None when the provider does not say where it went."""

    def erase_draft(self, id: MessageId) -> None:
        """Remove for good a draft that was just replaced or sent."""

    def create_folder(self, name: str) -> None: ...

    def rename_folder(self, folder: Folder, name: str) -> None: ...

    def delete_folder(self, folder: Folder) -> None:
        """Refuses a folder that holds mail or other folders. If it is cut off, the name may end in `SET_ASIDE`."""

    def arrivals(self, folder: Folder, cursor: str | None, wait: float = 0) -> Arrivals:
        """What came after `cursor`, waiting up to `wait` seconds for some. With no cursor, only the present one."""

    def close(self) -> None:
        """Drop connections. The store stays usable."""


@runtime_checkable
class Counting(Protocol):
    """Hits that can be counted more cheaply than fetched."""

    def count(self) -> int | None:
        """The exact number of matches, each message once. None when the provider cannot tell."""


@runtime_checkable
class Surveys(Protocol):
    """A store that the local index can follow."""

    def survey(self, folders: Sequence[Folder], tokens: Mapping[str, str]) -> Mapping[str, Survey | MailError]:
        """By name, the folders whose token is not the one in `tokens`, or that failed. Cheap if nothing changed."""


@runtime_checkable
class Labels(Protocol):
    """A store in which one message can carry several folders at once."""

    def relabel(
        self, ids: Sequence[MessageId], add: Sequence[Folder] = (), remove: Sequence[Folder] = ()
    ) -> dict[MessageId, tuple[str, ...]]:
        """Returns the labels, by folder name, that each message has afterwards."""


@runtime_checkable
class Copies(Protocol):
    """A store that numbers a folder's messages upwards, and in which a move can stop with a copy on each side."""

    def frontier(self, folder: Folder) -> MessageId:
        """The lowest id that the folder's next message can get."""

    def since(self, frontier: MessageId) -> list[Summary] | None:
        """The messages from that id up. None if the folder has been renumbered."""

    def moves_by_copying(self) -> bool:
        """Whether the original is removed in a step of its own."""

    def finish_moves(self, copies: Mapping[MessageId, MessageId], to: Folder) -> Moved:
        """Remove each original whose copy is verified."""

    def copy(self, ids: Sequence[MessageId], to: Folder) -> Moved:
        """Where folders are labels, this adds one."""


@runtime_checkable
class ShedsLabels(Protocol):
    """A store whose server may keep labels that no summary shows, and take them off what goes to Trash or Junk."""

    def labels_on(self, ids: Sequence[MessageId]) -> dict[MessageId, tuple[str, ...]]:
        """Those that can be put back. A folder's label goes by its name. Empty on a server without labels."""

    def put_labels(self, ids: Sequence[MessageId], names: Collection[str]) -> None: ...


@runtime_checkable
class Relists(Protocol):
    """A store that can list its folders in the same round trip as its next work."""

    def relist(self) -> Callable[[], list[Folder]] | None:
        """A function to call after that work, for the fresh list. None if no list is remembered to work from."""


@runtime_checkable
class FindsDrafts(Protocol):
    """A store whose drafts carry neither our header nor our Message-ID."""

    def drafts_like(self, folder: Folder, raw: bytes) -> list[MessageId]:
        """Those that `append` could have made of these bytes, newest first."""


@runtime_checkable
class Tails(Protocol):
    """A store that can give the messages that were added last more cheaply than a search."""

    def tail(self, folder: Folder, count: int) -> list[Summary]: ...


@runtime_checkable
class Probes(Protocol):
    """A store whose server can be tested before any login."""

    def probe(self) -> Iterator[tuple[str, Callable[[], str]]]:
        """Named steps, each resting on the one before. A step says what it found, or raises."""


@runtime_checkable
class Advises(Protocol):
    """A store that can work, yet less well than it could."""

    def advice(self) -> list[str]:
        """What its owner could change."""


class Sender(Protocol):
    def check(self) -> None:
        """Log in, and send nothing."""

    def size_limit(self) -> int | None:
        """The most bytes that the provider takes in one message, if it says. Asked before each claim. May log in."""

    def submit(self, mail: Outgoing) -> None:
        """One attempt, never repeated. Returning means accepted, and `SendFailed` certainly not sent.

        Any other exception, `SendUncertain` first of all, leaves the outcome unknown. A Ctrl-C that is certain to
        have sent nothing is raised again `from SendFailed`.
        """

    def close(self) -> None: ...


@runtime_checkable
class Vets(Protocol):
    """A sender that cannot send every message as it is."""

    def vet(self, mail: Outgoing) -> None:
        """Refuse, without any I/O, what would not go out as previewed."""


@runtime_checkable
class FindsSends(Protocol):
    """A sender whose mail carries neither our header nor our Message-ID, and that has its own way to know it."""

    def was_sent(self, send_id: str) -> bool:
        """False proves nothing."""


class SignIn(Protocol):
    def __call__(self, *, tell: Callable[[str], None], client_secret: Path | None, device_code: bool) -> None:
        """Lead the owner through the provider's sign-in, and keep the tokens only if the address is the account's."""


@dataclass(frozen=True, slots=True)
class Backend:
    store: Store
    sender: Sender
    sign_in: SignIn | None = None
    missing_scopes: Callable[[], list[str]] | None = None  # what the grants need, and the sign-in is known to lack
    keeps_message_id: bool = True  # whether recipients see the Message-ID that was submitted
    sends_html: bool = True
    sends_headers: bool = True  # whether a header of one's own choosing can be saved and sent
    whole_words: bool = False  # the one exception to `Hits`: a term that is only part of a word can be missed
