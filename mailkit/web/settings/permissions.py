"""The Permissions tab."""

from mailkit.objects.setup.manager import Manager, rights_keys
from mailkit.objects.setup.onboarding import GRANT_MEANINGS
from mailkit.settings.permissions import OPERATIONS
from mailkit.settings.schema import AccountSettings
from mailkit.web.settings.fields import changes, fields, lines
from mailkit.web.settings.views import Done, Page, Visit

_LIMITS = ("confirm_sends", "max_sends_per_day", "attach_from", "download_dir")
_SWITCHABLE = [tool for tool in OPERATIONS if tool != "list_accounts"]


def grid(visit: Visit) -> Page:
    edit = visit.manager.edit()
    config, asked = edit.checked(), visit.request
    defaults = {key: AccountSettings.model_fields[key].default for key in _LIMITS} | edit.table()
    columns = []
    for name, settings in config.accounts.items():
        column = {
            "name": name,
            "email": settings.email,
            "allow": settings.allow,
            "enabled": [tool for tool in _SWITCHABLE if tool not in settings.disabled_tools],
            "offered": name in config.mcp_accounts,
            "anyone": settings.allowed_recipients is None,
            "fields": fields(visit, ("allowed_recipients", *_LIMITS), edit.table("accounts", name), defaults, name),
        }
        if visit.refill:
            column |= {key: asked.all(f"{name}.{key}") for key in ("allow", "enabled", "offered")}
            column["anyone"] = asked.get(f"{name}.recipients") == "anyone"
        columns.append(column)
    groups: dict[tuple[str, ...], list[str]] = {}
    for tool in _SWITCHABLE:
        groups.setdefault(OPERATIONS[tool], []).append(tool)
    return Page(
        "permissions.html", {"columns": columns, "groups": groups, "meanings": GRANT_MEANINGS, "mcp": config.mcp}
    )


def save(visit: Visit) -> Done:
    edit, asked = visit.manager.edit(), visit.request
    before = edit.checked()
    for name, settings in before.accounts.items():
        typed = edit.table("accounts", name)
        disabled = set(_SWITCHABLE) - set(asked.all(f"{name}.enabled"))
        keys = rights_keys(typed, asked.all(f"{name}.allow"), disabled) | changes(visit, _LIMITS, typed, name)
        anyone = asked.get(f"{name}.recipients") == "anyone"
        recipients = None if anyone else tuple(lines(asked.get(f"{name}.allowed_recipients")))
        if recipients != settings.allowed_recipients:
            keys["allowed_recipients"] = None if recipients is None else list(recipients)
        edit.update(("accounts", name), keys)
    offered = [name for name in before.accounts if asked.get(f"{name}.offered")]
    if offered != list(before.mcp_accounts):
        edit.update(("mcp",), {"accounts": offered})
    edit.save()
    saved = Manager(visit.manager.path)
    changed = [name for name, settings in saved.config().accounts.items() if settings != before.accounts.get(name)]
    notes = [note for name in changed for note in saved.advice(name)]
    return Done("permissions", "Saved. Running assistants are bound by it from their next call.", notes)
