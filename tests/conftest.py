import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from tests import portable
from tests.rig.worlds import all_worlds
from tests.rig.worlds.base import Servers

if sys.platform == "linux":  # the Secret Service exists nowhere else
    from tests.rig.keyring import os_keyring  # noqa: F401

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")

WORLDS = portable.worlds() if portable.ONLY else all_worlds()
CHOSEN = os.environ.get("MAILKIT_TEST_WORLDS", ",".join(WORLDS)).split(",")


def pytest_configure(config):
    if portable.ONLY:
        config.pluginmanager.register(portable)


@pytest.fixture(autouse=True)
def away_from_the_real_config(tmp_path, monkeypatch):
    monkeypatch.setenv("MAILKIT_CONFIG", str(tmp_path / "default" / "config.toml"))
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.null.Keyring")


@pytest.fixture(scope="session")
def servers():
    with Servers() as running:
        yield running


@pytest.fixture
def make_world(servers, tmp_path_factory, request):
    """Make an empty account on the named backend."""

    def make(name):
        if portable.ONLY and name not in WORLDS:
            pytest.skip(f"needs the {name} world")
        made = WORLDS[name](servers, tmp_path_factory.mktemp("world"))
        request.addfinalizer(made.close)
        return made

    return make


@pytest.fixture(params=CHOSEN)
def world(request, make_world):
    """Every backend in turn, or those in MAILKIT_TEST_WORLDS."""
    return make_world(request.param)


@pytest.fixture
def dovecot(make_world):
    return make_world("dovecot")


@pytest.fixture
def maildir(make_world):
    return make_world("maildir")
