"""Creating, renaming and deleting folders."""

from mailkit.backends.base import EMPTY_IT, SET_ASIDE
from mailkit.backends.imap.folders import Tree
from mailkit.backends.imap.link import Link
from mailkit.backends.imap.replies import Request
from mailkit.backends.imap.syntax import string
from mailkit.backends.imap.wire import Command
from mailkit.backends.imap.writing import run
from mailkit.errors import InvalidInput, MailError, Unreachable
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
    """DELETE destroys whatever has just arrived. So the folder first gets a name under which nothing is delivered."""
    path, aside = string(folder.path.encode()), string((folder.path + SET_ASIDE).encode())
    with link.writing():
        if _children(tree, folder) or link.read_one(Request(folder.path)).state.exists:
            raise _not_empty(folder)
        renamed = link.write([_STEP_ASIDE, [b"RENAME", path, aside]])[-1].ok  # a server may allow only deleting
        try:
            if link.read_one(Request(folder.path + SET_ASIDE * renamed)).state.exists:
                raise _not_empty(folder)
            run(link, [_STEP_ASIDE, [b"DELETE", aside if renamed else path]], f"delete {folder.name!r}")
        except MailError as error:
            if renamed and not isinstance(error, Unreachable):
                back = [_STEP_ASIDE, [b"RENAME", aside, path]]
                run(link, back, f"give {folder.name + SET_ASIDE!r}, which was not deleted, its name back")
            raise
        link.write([[b"UNSUBSCRIBE", path]])


def _not_empty(folder: Folder) -> InvalidInput:
    return InvalidInput(f"The folder {folder.name!r} is not empty. {EMPTY_IT}")


def _children(tree: Tree, folder: Folder) -> list[Folder]:
    return [other for other in tree.folders.values() if other.name.startswith(f"{folder.name}/")]
