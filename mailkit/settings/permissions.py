"""The operations, and the grant that each one needs."""

from typing import Literal

Grant = Literal["mark", "organize", "trash", "draft", "send"]
GRANTS: tuple[Grant, ...] = ("mark", "organize", "trash", "draft", "send")

# An operation needs any one of its grants. With none, it is allowed by default.
OPERATIONS: dict[str, tuple[Grant, ...]] = {
    "list_accounts": (),
    "check_account": (),
    "list_folders": (),
    "list_messages": (),
    "search_messages": (),
    "count_messages": (),
    "list_unanswered": (),
    "read_message": (),
    "read_thread": (),
    "get_attachment": (),
    "set_message_state": ("mark",),
    "move_message": ("organize",),
    "create_folder": ("organize",),
    "rename_folder": ("organize",),
    "trash_message": ("trash",),
    "delete_folder": ("trash",),
    "create_draft": ("draft",),
    "update_draft": ("draft",),
    "get_draft": ("draft",),
    "discard_draft": ("draft",),
    "prepare_send": ("send",),
    "send_prepared": ("send",),
    "send_status": ("send",),
    "undo": ("mark", "organize", "trash", "draft"),  # and then the operation of the change itself
}


def permitted(grants: frozenset[str], disabled: frozenset[str]) -> frozenset[str]:
    """The operations that these grants allow."""
    allowed = {name for name, needs in OPERATIONS.items() if not needs or grants.intersection(needs)}
    return frozenset(allowed - disabled | {"list_accounts"})
