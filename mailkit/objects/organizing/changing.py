"""Running a change in one account or several, and reporting on it."""

import secrets
import sys
import time
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from mailkit.errors import IncompleteWarning, MailError
from mailkit.objects.access import Access
from mailkit.objects.organizing import folder_changes, moving
from mailkit.objects.organizing.change import Change
from mailkit.objects.organizing.selection import Selection
from mailkit.objects.organizing.work import Work, state_file
from mailkit.state.changes import Record, open_log
from mailkit.values import Folder, Summary

Step = Callable[[Work], None]


def move_to(access: Access, summaries: Sequence[Summary], folder: Folder, operation: str) -> Change:
    """An undoable move under the name of another operation, such as discarding a draft."""
    record = new_record("trash" if folder.role == "trash" else "move", [operation], f"to {folder.name!r}", folder.name)
    return perform(record, {access: lambda work: moving.move(work, summaries, folder)})


def new_record(action: str, operations: Sequence[str], detail: str = "", folder: str = "") -> Record:
    # A letter first, so that no shell, spreadsheet or model takes an id for a number.
    return Record(f"c{secrets.token_hex(4)}", time.time(), "", action, operations, detail, folder)


def perform(record: Record, steps: Mapping[Access, Step], selection: Selection | None = None) -> Change:
    """Raises when everything failed, and warns when something did, also beforehand in making the `selection`."""
    works, failures = list[Work](), dict[str, MailError]()
    for access, step in steps.items():
        try:
            with open_log(state_file(access, "changes")) as log:
                works.append(work := Work(access, log, replace(record, by=_holder(access))))
                try:
                    folder_changes.recover(work)
                    step(work)
                finally:
                    _close(work)
        except MailError as error:
            failures[access.name] = error
    change = _report(record, works)
    selection = selection or Selection({})
    change.failures, change.notes = {**failures, **change.failures, **selection.missed}, selection.notes
    if change.failures:
        first = next(iter(change.failures.values()))
        if not (change.count or change.unchanged or change.skipped):
            if not change.id:
                raise first
            advice = "Run the undo again." if record.action == "undo" else f"Undoing change {change.id} reverses it."
            raise type(first)(f"{first} Part of the change may have been made. {advice}") from first
        text = f"mailkit {change.description}, but {len(change.failures):,} failed. The first: {first}"
        warnings.warn(text, IncompleteWarning, stacklevel=4)
    return change


def _holder(access: Access) -> str:
    if access.assistant:
        return f"assistant ({access.assistant})"
    program = "notebook" if "ipykernel" in sys.modules else Path(sys.argv[0]).name
    return f"owner ({program if program[:1].isalnum() else 'python'})"


def _close(work: Work) -> None:
    work.access.session.trail.record("id", {old: new for old, new in work.changed.items() if old != new})
    record = work.record
    record.count = record.count or len(work.changed)
    with work.log.together():
        if entries := work.log.entries(record.id):
            record.state = "unfinished" if any(entry.pending for entry in entries) else "done"
            work.log.save(record)
        else:
            work.log.forget(record.id)
            record.id, record.state = "", "done"


def _report(record: Record, works: Sequence[Work]) -> Change:
    whole = replace(works[0].record if works else record, id=record.id, count=sum(work.record.count for work in works))
    whole.state = "unfinished" if any(work.record.state == "unfinished" for work in works) else "done"
    logged = tuple(work.access for work in works if work.record.id)
    change = Change._of(whole, logged, ", ".join(work.access.name for work in works))
    for work in works:
        change.unchanged += len(work.unchanged)
        change.new_refs |= {work.ref(old): work.ref(new) for old, new in (work.changed | work.unchanged).items()}
        change.failures |= {work.ref(id): error for id, error in work.failures.items()}
        change.skipped |= work.skipped
    return change
