"""What each folder holds, for the local index, from lists of ids alone."""

from collections.abc import Mapping, Sequence

from mailkit.backends.base import Survey
from mailkit.backends.gmail import labels as label
from mailkit.backends.gmail.api import Api
from mailkit.backends.gmail.catalog import EPOCH, Catalog, flags_of
from mailkit.backends.gmail.search import all_numbers
from mailkit.values import Folder, MessageId

_STATES = {label.UNREAD: "is:unread", label.STARRED: "is:starred", label.DRAFT: "in:drafts"}


def survey(api: Api, catalog: Catalog, folders: Sequence[Folder], tokens: Mapping[str, str]) -> dict[str, Survey]:
    catalog.sync()
    now = {folder: f"{catalog.history_id} {folder.path}" for folder in folders}
    if not (changed := [folder for folder in folders if tokens.get(folder.name) != now[folder]]):
        return {}
    places = {folder.path if folder.path in label.BINS else label.ALL for folder in changed}
    carriers = {
        state: {number for place in places for number in all_numbers(api, place, [term])}
        for state, term in _STATES.items()
    }

    def flags(number: int) -> frozenset[str]:
        return flags_of(frozenset(state for state, numbers in carriers.items() if number in numbers))

    return {
        it.name: Survey(now[it], {MessageId(it.name, EPOCH, n): flags(n) for n in all_numbers(api, it.path)})
        for it in changed
    }
