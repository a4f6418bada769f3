"""The Accounts tab."""

from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import urlencode

from mailkit.errors import InvalidInput
from mailkit.objects.setup import onboarding
from mailkit.objects.setup.manager import signs_in, stores_password
from mailkit.settings.presets import PRESETS
from mailkit.web.settings.fields import changes, fields
from mailkit.web.settings.views import Done, Page, Visit

_IDENTITY = ("email", "name", "aliases")
_FOLDERS = ("sent_folder", "drafts_folder", "trash_folder", "archive_folder")


def overview(visit: Visit) -> Page:
    accounts = visit.manager.config().accounts
    return Page("accounts.html", {"accounts": accounts, "summary": onboarding.rights_summary})


def choose_provider(visit: Visit) -> Page:
    asked = visit.request
    values = {"email": asked.get("email"), "provider": asked.get("provider"), "titles": onboarding.provider_titles()}
    return Page("start.html", values)


def new_form(visit: Visit) -> Page:
    email, provider = _address(visit)
    name = visit.name or onboarding.suggest_name(email, visit.manager.config().accounts)
    in_mail = onboarding.apple_account_of(email) if provider == "apple" else None
    found = {"apple_account": in_mail.name, "trash_folder": in_mail.trash} if in_mail else {}
    form = fields(visit, ("name", *onboarding.connection_keys(provider)), found, _defaults(visit, provider, email))
    if in_mail:
        form["trash_folder"] = replace(form["trash_folder"], offered=in_mail.folders)
    main = (*onboarding.needed_keys(provider), *found)
    values = {
        "name": name,
        "email": email,
        "provider": provider,
        "preset": PRESETS[provider],
        "hint": onboarding.hint(provider, name),
        "main": [form[key] for key in main],
        "more": [field for key, field in form.items() if key not in main],
        "checks": [],
    }
    return Page("add.html", values)


def add(visit: Visit) -> Done | Page:
    manager, (email, provider) = visit.manager, _address(visit)
    keys = changes(visit, ("name", *onboarding.connection_keys(provider)), {})
    new = manager.plan(visit.name, {"provider": provider, "email": email} | keys)
    for key in new.settings.preset.needs if signs_in(new.settings) else ():  # no test would show the gap
        if not getattr(new.settings, key):
            raise InvalidInput(f"Fill in {onboarding.LABELS[key]!r}. Signing in needs it.")
    password = visit.request.get("password") or ("" if stores_password(new.settings) else None)
    if not (signs_in(new.settings) or visit.request.get("untested")):
        with manager.trial(new, password) as account:
            checks = account.check()
        if not all(check.ok for check in checks):
            form = new_form(Visit(visit.request, manager, refill=True))
            return Page(form.template, {**form.values, "checks": checks})
    notes = manager.add(new, password)
    location = f"signin?{urlencode({'name': new.name})}" if signs_in(new.settings) else ""
    return Done(location, f"Added {new.name}. It is read-only until you allow more under Permissions.", notes)


def edit_form(visit: Visit) -> Page:
    settings, typed = visit.manager.settings(visit.name), visit.manager.edit().table("accounts", visit.name)
    defaults = _defaults(visit, settings.provider, settings.email)
    values = {
        "name": visit.name,
        "preset": settings.preset,
        "hint": onboarding.hint(settings.provider, visit.name),
        "groups": {
            title: fields(visit, keys, typed, defaults).values() for title, keys in _groups(settings.provider).items()
        },
    }
    return Page("account.html", values)


def save(visit: Visit) -> Done:
    manager = visit.manager
    typed = manager.edit_of(visit.name).table("accounts", visit.name)
    keys = [key for group in _groups(manager.settings(visit.name).provider).values() for key in group]
    manager.update(visit.name, changes(visit, keys, typed), visit.request.get("password") or None)
    return Done("", f"Saved {visit.name}.")


def confirm_removal(visit: Visit) -> Page:
    return Page("remove.html", {"name": visit.name, "email": visit.manager.settings(visit.name).email})


def remove(visit: Visit) -> Done:
    return Done("", f"Removed {visit.name}.", visit.manager.remove(visit.name))


def _groups(provider: str) -> dict[str, tuple[str, ...]]:
    connection = tuple(key for key in onboarding.connection_keys(provider) if key not in _FOLDERS)
    return {"Identity": _IDENTITY, "Connection": connection, "Folders and search": (*_FOLDERS, "index")}


def _address(visit: Visit) -> tuple[str, str]:
    email = onboarding.check_email(visit.request.get("email"))
    likeliest = [*onboarding.providers_for(email), "generic"][0]
    return email, onboarding.check_provider(visit.request.get("provider") or likeliest)


def _defaults(visit: Visit, provider: str, email: str) -> Mapping[str, object]:
    shared = visit.manager.provider_keys(provider, email)
    return {"username": email, **dict.fromkeys(_FOLDERS, "Detected"), **onboarding.default_values(shared)}
