"""The folder list, with the server's separator, prefix and encoding taken out of the names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from imapclient import imap_utf7

from mailkit.backends.imap.link import Link
from mailkit.backends.imap.syntax import Value, parse, string
from mailkit.backends.imap.wire import Command, Result
from mailkit.backends.roles import with_roles
from mailkit.errors import InvalidInput, Unreachable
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

    def path_for(self, name: str) -> str:
        """How the server would spell a new folder."""
        if self.separator not in ("", "/") and self.separator in name:
            raise InvalidInput(f"{name!r} contains {self.separator!r}, which separates folders here. Nest with '/'.")
        path: str = imap_utf7.encode(name.replace("/", self.separator or "/")).decode()
        return path if name.upper().startswith("INBOX/") else self.prefix + path


def list_folders(link: Link, settings: AccountSettings, first: bool) -> Tree:
    commands: list[Command] = [[b'LIST "" "*"']]
    if "NAMESPACE" in link.capabilities:
        commands.append([b"NAMESPACE"])
    results = link.ask(commands, also_open="INBOX" if first else None)
    if not results[0].ok:
        raise Unreachable(f"The server refused to list the folders: {results[0].text}")
    prefix = ""
    for response in _responses(results, b"NAMESPACE"):
        match response:
            case [[[bytes(personal), *_], *_], *_]:
                prefix = personal.decode()
    folders = {"INBOX": Folder("INBOX", "INBOX", "inbox")}
    separator = ""
    for response in _responses(results, b"LIST"):
        match response:
            case [list(attributes), bytes() | None as mark, bytes(raw_path), *_]:
                flags = [flag.lower() for flag in attributes if isinstance(flag, bytes)]
                path, own_separator = raw_path.decode("utf-8", "replace"), (mark or b"").decode()
                separator = separator or own_separator
                if path.upper() != "INBOX" and not {b"\\noselect", b"\\nonexistent"}.intersection(flags):
                    name = _decoded(path.removeprefix(prefix)).replace(own_separator or "/", "/")
                    name = path if name in folders else name
                    folders[name] = Folder(name, path, next((_ROLES[flag] for flag in flags if flag in _ROLES), None))
    return Tree({folder.name: folder for folder in with_roles(folders.values(), settings)}, prefix, separator)


def with_counts(link: Link, folders: Sequence[Folder]) -> list[Folder]:
    results = link.ask([[b"STATUS", string(folder.path.encode()), b"(MESSAGES UNSEEN)"] for folder in folders])
    counts = {}
    for response in _responses(results, b"STATUS"):
        match response:
            case [bytes(path), list(items)]:
                words = [item.upper() for item in items if isinstance(item, bytes)]
                counts[path.decode("utf-8", "replace")] = dict(zip(words[::2], map(int, words[1::2]), strict=False))
    return [
        replace(folder, total=(own := counts.get(folder.path, {})).get(b"MESSAGES"), unread=own.get(b"UNSEEN"))
        for folder in folders
    ]


def _responses(results: Sequence[Result], kind: bytes) -> Iterator[list[Value]]:
    for result in results:
        for line, literals in result.lines:
            if line.upper().startswith(kind + b" "):
                yield parse(line[len(kind) :], literals)


def _decoded(path: str) -> str:
    well_formed = re.fullmatch(r"(?:[ -%'-~]|&[A-Za-z0-9+,]*-)*", path)
    try:
        return str(imap_utf7.decode(path.encode())) if well_formed else path
    except UnicodeDecodeError:
        return path
