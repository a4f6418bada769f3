"""The narrowest OAuth scopes for what an account may do."""

from collections.abc import Collection

from mailkit.settings.permissions import OPERATIONS
from mailkit.settings.schema import AccountSettings

_PREFIX = "https://www.googleapis.com/auth/gmail."
READ, SEND, COMPOSE, LABELS, MODIFY = (_PREFIX + name for name in ("readonly", "send", "compose", "labels", "modify"))
_INCLUDES = {
    "https://mail.google.com/": {READ, SEND, COMPOSE, LABELS, MODIFY},
    MODIFY: {READ, SEND, COMPOSE, LABELS},
    COMPOSE: {SEND},
}
_NEEDS = {
    **dict.fromkeys(("set_message_state", "move_message", "trash_message"), MODIFY),
    "discard_draft": MODIFY,  # it goes to Trash; with COMPOSE it could only be erased
    **dict.fromkeys(("create_folder", "rename_folder", "delete_folder"), LABELS),
    **dict.fromkeys(("create_draft", "update_draft"), COMPOSE),
    "send_prepared": SEND,
}
assert _NEEDS.keys() <= OPERATIONS.keys()


def needed_scopes(settings: AccountSettings) -> list[str]:
    if settings.scopes:
        return list(settings.scopes)
    needed = {READ, *(scope for operation, scope in _NEEDS.items() if operation in settings.operations)}
    return sorted(needed - _included(needed))


def lacking(settings: AccountSettings, granted: Collection[str]) -> list[str]:
    return [scope for scope in needed_scopes(settings) if scope not in {*granted, *_included(granted)}]


def _included(scopes: Collection[str]) -> set[str]:
    return {narrower for scope in scopes for narrower in _INCLUDES.get(scope, ())}
