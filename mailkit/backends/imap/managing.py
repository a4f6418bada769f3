"""Creating, renaming and deleting folders."""

from mailkit.backends.imap.folders import Tree
from mailkit.backends.imap.link import Link, Request
from mailkit.backends.imap.syntax import string
from mailkit.backends.imap.wire import Command
from mailkit.backends.imap.writing import run
from mailkit.errors import InvalidInput
from mailkit.values import Folder

# Servers hang up on a client whose open folder goes away, and CLOSE would expunge.
_STEP_ASIDE = [b"EXAMINE INBOX"]


def create(link: Link, tree: Tree, name: str) -> None:
    path = string(tree.path_for(name).encode())
    with link.writing():
        run(link, [[b"CREATE", path]], f"create {name!r}")
        link.write([[b"SUBSCRIBE", path]])  # many mail programs show only subscribed folders


def rename(link: Link, tree: Tree, folder: Folder, name: str) -> None:
    path = tree.path_for(name)
    subscriptions: list[Command] = []
    for old in (folder, *_children(tree, folder)):
        new = path + old.path.removeprefix(folder.path)
        subscriptions += [[b"UNSUBSCRIBE", string(old.path.encode())], [b"SUBSCRIBE", string(new.encode())]]
    with link.writing():
        command = [b"RENAME", string(folder.path.encode()), string(path.encode())]
        run(link, [_STEP_ASIDE, command], f"rename {folder.name!r}")
        link.write(subscriptions)


def delete(link: Link, tree: Tree, folder: Folder) -> None:
    path = string(folder.path.encode())
    with link.writing():
        if _children(tree, folder) or link.read_one(Request(folder.path)).state.exists:
            raise InvalidInput(f"The folder {folder.name!r} is not empty. Move what it holds first.")
        run(link, [_STEP_ASIDE, [b"DELETE", path]], f"delete {folder.name!r}")
        link.write([[b"UNSUBSCRIBE", path]])


def _children(tree: Tree, folder: Folder) -> list[Folder]:
    return [other for other in tree.folders.values() if other.name.startswith(f"{folder.name}/")]
