"""Tools that change messages and folders."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

import mailkit
from mailkit_mcp.arguments import SplitRefs
from mailkit_mcp.results import Json, clip, errors, local_time, message_table, present
from mailkit_mcp.toolbox import Call, tool

Color = Literal["red", "orange", "yellow", "green", "blue", "purple", "gray"]
Chosen = mailkit.Messages | mailkit.Plan

_NEW_REFS, _REASONS, _NAMED = 100, 10, 10  # the most that a result lists


class Which(NamedTuple):
    """The arguments that choose messages."""

    refs: Annotated[list[str] | None, Field(max_length=500), SplitRefs] = None
    query: str | None = None
    folder: str | None = None
    plan: str | None = None


@tool(idempotent=True)
def set_message_state(
    call: Call,
    account: str,
    which: Which,
    read: bool | None = None,
    flagged: bool | None = None,
    color: Color | None = None,
) -> Json:
    """Mark mail read or unread, flagged or not; omit what should stay. refs are changed at once. A query (as in
    search_messages) and/or folder changes nothing, but returns a plan: call again with that plan to apply it."""
    return _act(call, account, which, lambda it: it.mark(read=read, flagged=flagged, color=color))


@tool()
def move_message(call: Call, account: str, to: str, which: Which) -> Json:
    """Move mail. to is the destination: a folder name, or a role such as archive. refs are moved at once, and get new
    refs. A query (as in search_messages) and/or source folder changes nothing, but returns a plan: call again with that
    plan to apply it."""
    return _act(call, account, which, lambda it: it.archive() if to == "archive" else it.move(to))


@tool(destructive=True)
def trash_message(call: Call, account: str, which: Which) -> Json:
    """Move mail to Trash; undo brings it back, and nothing is erased. refs are moved at once. A query (as in
    search_messages) and/or folder changes nothing, but returns a plan: call again with that plan to apply it."""
    return _act(call, account, which, lambda it: it.trash())


@tool(idempotent=True)
def create_folder(call: Call, account: str, name: str) -> Json:
    """Create a folder. Nest with /."""
    return _report(call.account(account).create_folder(name))


@tool()
def rename_folder(call: Call, account: str, folder: str, name: str) -> Json:
    """Give a custom folder a new full name."""
    return _report(call.account(account).mailbox(folder).rename(name))


@tool(destructive=True)
def delete_folder(call: Call, account: str, folder: str) -> Json:
    """Delete an empty custom folder."""
    return _report(call.account(account).mailbox(folder).delete())


@tool()
def undo(call: Call, account: str, change: str | None = None) -> Json:
    """Reverse a mark, move, trash or folder change, by the change id that it returned. Without change, it only lists
    recent ones. A send cannot be undone."""
    view = call.account(account)
    if change:
        return _report(view.undo(change))
    rows = [[it.id, local_time(it.time), it.by, it.description, it.state] for it in view.changes(20)]
    return {"columns": ["change", "time", "by", "what", "state"], "rows": rows, "next": "Pass one as change."}


def _act(call: Call, account: str, which: Which, change: Callable[[Chosen], mailkit.Change]) -> Json:
    view = call.account(account)
    refs, query, folder, plan = which
    query = (query or "").strip()
    if [bool(refs), bool(query or (folder and not (refs or plan))), bool(plan)].count(True) != 1:
        raise mailkit.InvalidInput("Give exactly one of: refs; a query and/or folder; or plan, without its query.")
    if refs:
        return _report(change(view.messages(refs, strict=False)))
    if plan:
        return _report(change(view.plan(plan)), new_refs=False)
    found = view.search(query or None, folder=folder)
    made = found.plan()
    caveats = present(incomplete=errors(made.failures), notes=found.notes)
    if not made.count:
        return {"count": 0, "changed": 0} | caveats
    return {
        "plan": made.id,
        "count": made.count,
        "folders": dict(list(made.folders.items())[:30]),
        "sample": message_table(made.sample),
        "next": "Nothing has changed yet. To apply, call again with plan in place of query and folder.",
    } | caveats


def _report(change: mailkit.Change, new_refs: bool = True) -> Json:
    moved = {old: new for old, new in change.new_refs.items() if old != new}
    listed = new_refs and len(moved) <= _NEW_REFS
    return present(
        change=change.id,
        changed=change.count,
        unchanged=change.unchanged or None,
        folder=change.folder,
        new_refs=moved if listed else None,
        note="Moved mail has new refs: search for them." if moved and not listed else None,
        unfinished="Some that failed may have changed too. Undo covers them." if change.state == "unfinished" else None,
        failed=_grouped(change.failures),
        left_alone=_grouped(change.skipped),
    )


def _grouped(reasons: Mapping[str, object]) -> list[Json]:
    groups = defaultdict(list)
    for what, why in reasons.items():
        groups[clip(str(why).replace(f"{what!r} ", ""), 400)].append(what)
    ranked = sorted(groups.items(), key=lambda group: -len(group[1]))
    if rest := [what for _, names in ranked[_REASONS:] for what in names]:
        ranked[_REASONS:] = [("Other reasons.", rest)]
    return [{"why": why, "count": len(names), "first": names[:_NAMED]} for why, names in ranked]
