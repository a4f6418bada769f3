"""The backends, each imported when an account first needs it."""

from importlib import import_module

from mailkit.backends.base import Backend
from mailkit.settings.schema import AccountSettings
from mailkit.settings.secrets import Secrets


def connect(settings: AccountSettings, secrets: Secrets) -> Backend:
    """Call `connect` in the module that the preset names. It does no I/O until the backend is used."""
    backend: Backend = import_module(f"{__name__}.{settings.preset.backend}").connect(settings, secrets)
    return backend
