"""The Providers tab."""

from urllib.parse import urlencode

from mailkit.objects.setup import onboarding
from mailkit.settings.presets import PRESETS
from mailkit.settings.schema import ProviderSettings
from mailkit.web.settings.fields import changes, fields
from mailkit.web.settings.views import Done, Page, Visit


def form(visit: Visit) -> Page:
    manager = visit.manager
    used = [settings.provider for settings in manager.config().accounts.values()]
    name = onboarding.check_provider(visit.name or [*used, "generic"][0])
    titles = onboarding.provider_titles() | {provider: PRESETS[provider].title for provider in (*used, name)}
    values = {
        "name": name,
        "titles": titles,
        "used": used,
        "changed": [provider for provider in titles if manager.provider_table(provider)[1]],
        "by_domain": bool(PRESETS[name].by_domain),
        "fields": fields(
            visit, _keys(name), manager.provider_table(name)[1], onboarding.default_values(PRESETS[name].settings)
        ).values(),
    }
    return Page("providers.html", values)


def save(visit: Visit) -> Done:
    name, edit = onboarding.check_provider(visit.name), visit.manager.edit()
    spelled, typed = visit.manager.provider_table(name)
    edit.update(("providers", spelled), changes(visit, _keys(name), typed))
    edit.save()
    return Done(f"providers?{urlencode({'name': name})}", f"Saved the overrides for {name}.")


def _keys(provider: str) -> list[str]:
    return [key for key in onboarding.connection_keys(provider) if key in ProviderSettings.model_fields]
