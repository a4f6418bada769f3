"""The steps under "Adding a backend" in docs/architecture.md."""

import sys
from types import SimpleNamespace

import mailkit
from mailkit.backends.base import Backend, Sender, Store
from mailkit.backends.maildir import MaildirStore
from mailkit.settings.presets import PRESETS, Preset
from tests.rig.letters import letter, subjects


def only(protocol, thing):
    """Without any optional ability."""
    return SimpleNamespace(**{name: getattr(thing, name) for name in vars(protocol) if not name.startswith("_")})


def test_a_backend_needs_one_package_and_one_preset(maildir, monkeypatch):
    submitted = []
    sender = SimpleNamespace(check=list, size_limit=lambda: None, submit=submitted.append, close=list)
    package = SimpleNamespace(
        connect=lambda settings, secrets: Backend(only(Store, MaildirStore(settings)), only(Sender, sender))
    )
    monkeypatch.setitem(sys.modules, "mailkit.backends.pigeon", package)
    monkeypatch.setitem(PRESETS, "pigeon", Preset("By pigeon", backend="pigeon", keys=("path",), login="none"))
    maildir.deliver(letter("Seed"))

    account = mailkit.account("work", config=maildir.write_config(provider="pigeon"))
    assert [check.detail for check in account.check() if not check.ok] == []
    account.inbox.search("seed")[0].reply("Thanks.").send()
    assert len(submitted) == 1 and maildir.subjects("Sent") == ["Re: Seed"]
    change = account.inbox.search().move("archive")
    assert maildir.subjects("Archive") == ["Seed"]
    change.undo()
    assert subjects(account.inbox.search()) == ["Seed"]
