"""What each folder holds, for the local index, from the history or from lists of ids."""

from collections.abc import Mapping, Sequence
from functools import cache, partial

from mailkit.backends.base import Survey
from mailkit.backends.gmail import labels as label
from mailkit.backends.gmail.api import Api
from mailkit.backends.gmail.catalog import EPOCH, Catalog, Known, flags_of, history, number_of
from mailkit.backends.gmail.search import all_numbers
from mailkit.errors import NotFound
from mailkit.values import Folder, MessageId

_STATES = {label.UNREAD: "is:unread", label.STARRED: "is:starred", label.DRAFT: "in:drafts"}
_KINDS = ("messagesAdded", "messagesDeleted", "labelsAdded", "labelsRemoved")
_MOST_CHANGES = 100  # each costs as much as listing 2,000 messages


def survey(api: Api, catalog: Catalog, folders: Sequence[Folder], tokens: Mapping[str, str]) -> dict[str, Survey]:
    catalog.sync()
    now = {folder: f"{catalog.history_id} {folder.path}" for folder in folders}
    now = {folder: token for folder, token in now.items() if token != tokens.get(folder.name)}
    surveys, changes = {}, cache(partial(_changes, api, catalog))
    for folder, token in now.items():
        start, _, path = tokens.get(folder.name, "").partition(" ")
        if path == folder.path and (changed := changes(start)) is not None:
            surveys[folder.name] = _changes_in(folder, token, changed)
    return surveys | _listed(api, {folder: token for folder, token in now.items() if folder.name not in surveys})


def _changes(api: Api, catalog: Catalog, start: str) -> dict[int, Known | None] | None:
    """The messages that anything has happened to since `start`. None if they are many, or Gmail has forgotten."""
    try:
        page = api.one(history(start))
    except NotFound:
        return None
    records = page.get("history", ())
    numbers = {number_of(change["message"]) for record in records for kind in _KINDS for change in record.get(kind, ())}
    if page.get("nextPageToken") or len(numbers) > _MOST_CHANGES:
        return None
    found: dict[int, Known | None] = {}
    catalog.load(sorted(numbers), found)
    return found


def _changes_in(folder: Folder, token: str, changed: Mapping[int, Known | None]) -> Survey:
    inside = (known for known in changed.values() if known and label.reaches(folder.path, known.labels))
    flags = {MessageId(folder.name, EPOCH, known.number): flags_of(known.labels) for known in inside}
    return Survey(token, flags, lambda number: number not in changed)


def _listed(api: Api, now: Mapping[Folder, str]) -> dict[str, Survey]:
    places = {folder.path if folder.path in label.BINS else label.ALL for folder in now}
    carriers = {
        state: {number for place in places for number in all_numbers(api, place, [term])}
        for state, term in _STATES.items()
    }

    def flags(number: int) -> frozenset[str]:
        return flags_of(frozenset(state for state, numbers in carriers.items() if number in numbers))

    return {
        it.name: Survey(now[it], {MessageId(it.name, EPOCH, n): flags(n) for n in all_numbers(api, it.path)})
        for it in now
    }
