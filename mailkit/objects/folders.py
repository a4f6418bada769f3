"""Finding a folder by what a person calls it."""

from typing import get_args

from mailkit.errors import InvalidInput, NotFound, did_you_mean
from mailkit.objects.access import Access
from mailkit.query import fold
from mailkit.values import Folder, Role

# What a name means when no folder has it. An account without an archive keeps such mail in All Mail alone.
_FALLBACKS = {"spam": "junk", "bin": "trash", "archive": "all"}


def find_folder(access: Access, name: str, among: list[Folder] | None = None) -> Folder:
    """By exact name, else by role, else by name in any case."""
    if not isinstance(name, str):
        raise InvalidInput(f"A folder goes by its name or role, such as 'inbox', not by {type(name).__name__}.")
    wanted, is_view = fold(name), access.settings.preset.quirks.is_view
    for fresh in (False, True):
        folders = access.store.folders(fresh=fresh) if among is None else among
        by_role = [folder for folder in folders if folder.role == wanted]
        by_name = [folder for folder in folders if name == folder.name]
        for matches in (
            # A role's own spelling always means the role, so that "trash" is never some other folder.
            by_role if name == wanted else by_name,
            by_name or by_role,
            [folder for folder in folders if wanted in (fold(folder.name), fold(folder.path))],
            [it for it in folders if it.role and it.role == _FALLBACKS.get(wanted) and not is_view(it.name)],
        ):
            if len(matches) == 1:
                return matches[0]
    message = f"Account {access.name!r} has no folder {name!r}."
    if wanted in get_args(Role)[1:5]:
        message += f" If it goes by another name, set '{wanted}_folder' in the config."
    elif wanted in ("all", "any", "all mail"):
        message += ' To search every folder but Trash and Junk, pass "*".'
    if access.allows("list_folders"):
        names = [folder.name for folder in folders]
        message += f"{did_you_mean(name, names)} Folders: {', '.join(names[:30])}{', ...' * (len(names) > 30)}"
    raise NotFound(message)


def folder_for(access: Access, role: Role) -> Folder | None:
    """The folder that has this role. A mere namesake does not count."""
    for fresh in (False, True):
        for folder in access.store.folders(fresh=fresh):
            if folder.role == role:
                return folder
    return None


def searchable_folders(access: Access, among: list[Folder] | None = None) -> list[Folder]:
    """Every folder but Trash, Junk and those inside them, as of now."""
    folders = access.store.folders(fresh=True) if among is None else among
    is_view = access.settings.preset.quirks.is_view  # a view repeats other folders, Trash among them
    # Mail programs delete a folder by moving it into Trash.
    bins = tuple(f"{folder.name}/" for folder in folders if folder.role in ("trash", "junk"))
    return [folder for folder in folders if not (f"{folder.name}/".startswith(bins) or is_view(folder.name))]
