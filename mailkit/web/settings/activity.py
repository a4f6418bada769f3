"""The Activity and Doctor tabs."""

from mailkit.errors import MailError
from mailkit.objects.setup.doctor import diagnose
from mailkit.web.settings.views import Done, Page, Visit

_LATEST = 50


def doctor(visit: Visit) -> Page:
    """It logs in to every account, so it runs only when asked to."""
    return Page(
        "doctor.html", {"sections": list(diagnose(visit.manager.path)) if visit.request.method == "POST" else []}
    )


def history(visit: Visit) -> Page:
    sends, changes, notes = [], [], []
    accounts = visit.manager.config().accounts
    for name in accounts:
        with visit.manager.account(name) as account:
            try:
                if "send_status" in account.operations:
                    sends += [(name, record) for record in account.sends(_LATEST)]
                changes += account.changes(_LATEST)
            except MailError as error:
                notes.append(f"{name}: {error}")
    sends.sort(key=lambda row: row[1].at, reverse=True)
    changes.sort(key=lambda change: change.time, reverse=True)
    may_undo = [name for name, settings in accounts.items() if "undo" in settings.operations]
    values = {"sends": sends, "changes": changes, "may_undo": may_undo, "problems": notes, "latest": _LATEST}
    return Page("activity.html", values)


def undo(visit: Visit) -> Done:
    with visit.manager.account(visit.name) as account:
        undone = account.undo(visit.request.get("id"))
    left = dict.fromkeys([*undone.skipped.values(), *map(str, undone.failures.values())])
    count = len(undone.skipped) + len(undone.failures)
    notes = [f"{count:,} could not be put back: {' '.join(list(left)[:3])}"] if count else []
    return Done("activity", f"Put back {undone.count:,}." if count else "Undone.", notes)


def confirm_release(visit: Visit) -> Page:
    with visit.manager.account(visit.name) as account:
        return Page("release.html", {"name": visit.name, "record": account.send_status(visit.request.get("id"))})


def release(visit: Visit) -> Done:
    with visit.manager.account(visit.name) as account:
        account.release_send(visit.request.get("id"))
    return Done("activity", "Released. Nothing was sent; the message can now be sent again.")
