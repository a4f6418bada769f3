"""The folder list, with the server's separator, prefix and encoding taken out of the names."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from imapclient import imap_utf7

from mailkit.backends.imap.link import Link
from mailkit.backends.imap.syntax import Value, parse, string
from mailkit.backends.imap.wire import Command, Result
from mailkit.backends.roles import with_roles
from mailkit.errors import InvalidInput, Unreachable
from mailkit.settings.presets import Quirks
from mailkit.settings.schema import AccountSettings
from mailkit.values import Folder, Role

_ROLES: dict[bytes, Role] = {
    b"\\sent": "sent",
    b"\\drafts": "drafts",
    b"\\trash": "trash",
    b"\\junk": "junk",
    b"\\spam": "junk",
    b"\\archive": "archive",
    b"\\all": "all",
    b"\\flagged": "flagged",
    b"\\important": "important",
}


@dataclass(frozen=True)
class Tree:
    folders: dict[str, Folder]  # by name
    prefix: str
    separator: str
    quirks: Quirks

    def path_for(self, name: str) -> str:
        """How the server would spell a new folder."""
        if self.separator not in ("", "/") and self.separator in name:
            raise InvalidInput(f"{name!r} contains {self.separator!r}, which separates folders here. Nest with '/'.")
        path: str = imap_utf7.encode(name.replace("/", self.separator or "/")).decode()
        if self.quirks.is_view(name):
            if name.count("/") != 1:
                raise InvalidInput(f"{name!r} cannot be made here. A label is Labels/NAME, and labels cannot nest.")
            return path
        placed = name.startswith(self.quirks.folder_prefix) if self.quirks.folder_prefix else _is_in_inbox(name)
        return path if placed else self.prefix + path


class _Listed(NamedTuple):
    path: str
    separator: str
    role: Role | None

    def name(self, prefix: str) -> str:
        return decoded(self.path.removeprefix(prefix)).replace(self.separator or "/", "/")


def listing(link: Link) -> list[Command]:
    return [[b'LIST "" "*"'], *[[b"NAMESPACE"]] * ("NAMESPACE" in link.capabilities)]


def tree_from(results: Sequence[Result], settings: AccountSettings) -> Tree:
    """From the answers to `listing`."""
    if not results[0].ok:
        raise Unreachable(f"The server refused to list the folders: {results[0].text}")
    listed, separator = {}, ""
    for response in _responses(results, b"LIST"):
        match response:
            case [list(attributes), bytes() | None as mark, bytes() | None as raw_path, *_]:
                flags = [flag.lower() for flag in attributes if isinstance(flag, bytes)]
                path = "NIL" if raw_path is None else raw_path.decode("utf-8", "replace")
                separator = separator or (mark or b"").decode("utf-8", "replace")
                if path.upper() != "INBOX" and not {b"\\noselect", b"\\nonexistent"}.intersection(flags):
                    role = next((_ROLES[flag] for flag in flags if flag in _ROLES), None)
                    listed[path] = _Listed(path, (mark or b"").decode("utf-8", "replace"), role)
    quirks = settings.preset.quirks
    prefix = quirks.folder_prefix or _prefix(results, list(listed.values()), separator, settings)
    return Tree({f.name: f for f in _named(listed.values(), prefix, settings)}, prefix, separator, quirks)


def _prefix(results: Sequence[Result], listed: list[_Listed], separator: str, settings: AccountSettings) -> str:
    for response in _responses(results, b"NAMESPACE"):
        match response:
            case [[[bytes(personal), *_], *_], *_]:
                return personal.decode("utf-8", "replace")
    # Without NAMESPACE: a server that keeps even Sent or Trash under the inbox takes new folders only there.
    special = [folder for folder in _named(listed, "", settings) if folder.role not in (None, "inbox")]
    return f"INBOX{separator}" if special and all(_is_in_inbox(folder.name) for folder in special) else ""


def _named(listed: Iterable[_Listed], prefix: str, settings: AccountSettings) -> list[Folder]:
    folders = {"INBOX": Folder("INBOX", "INBOX", "inbox")}
    # Of two that would share a name, the one that is spelled so keeps it, and the other goes by its path.
    for folder in sorted(listed, key=lambda folder: (folder.name(prefix) != folder.path, folder.path)):
        name = folder.path if folder.name(prefix) in folders else folder.name(prefix)
        folders[name] = Folder(name, folder.path, folder.role)
    return with_roles(folders.values(), settings)


def _is_in_inbox(name: str) -> bool:
    return name.upper().startswith("INBOX/")


def with_counts(link: Link, folders: Sequence[Folder]) -> list[Folder]:
    counts = statuses(link, folders, b"MESSAGES UNSEEN")
    return [
        replace(folder, total=(own := counts.get(folder.path, {})).get(b"MESSAGES"), unread=own.get(b"UNSEEN"))
        for folder in folders
    ]


def statuses(link: Link, folders: Sequence[Folder], names: bytes) -> dict[str, dict[bytes, int]]:
    """By path, these counters of each folder that the server tells of."""
    # An open folder is counted as this connection last saw it (RFC 3501 §6.3.10). A failed EXAMINE closes it (§6.3.1).
    commands = [[b"STATUS", string(folder.path.encode()), b"(%s)" % names] for folder in folders]
    counts = {}
    for response in _responses(link.ask([[b"EXAMINE mailkit-no-such-folder"], *commands]), b"STATUS"):
        match response:
            case [bytes(path), list(items)]:
                words = [item.upper() for item in items if isinstance(item, bytes)]
                path = b"INBOX" if path.upper() == b"INBOX" else path
                pairs = zip(words[::2], words[1::2], strict=False)
                counts[path.decode("utf-8", "replace")] = {name: int(count) for name, count in pairs if count.isdigit()}
    return counts


def _responses(results: Sequence[Result], kind: bytes) -> Iterator[list[Value]]:
    for result in results:
        for line, literals in result.lines:
            if line.upper().startswith(kind + b" "):
                yield parse(line[len(kind) :], literals)


def decoded(path: str) -> str:
    well_formed = re.fullmatch(r"(?:[ -%'-~]|&[A-Za-z0-9+,]*-)*", path)
    try:
        return str(imap_utf7.decode(path.encode())) if well_formed else path
    except UnicodeDecodeError:
        return path
