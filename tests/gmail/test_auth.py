"""Signing in, with a real keyring, and with `requests` in the part of the browser."""

import json
import time
from urllib.parse import parse_qsl, urlsplit

import pytest
import requests
import tomlkit
from typer.testing import CliRunner

import mailkit
from mailkit.backends.gmail import auth, tokens
from mailkit.backends.gmail.wire import checked_url
from mailkit.cli.auth import commands
from mailkit.deadline import time_limit
from mailkit.objects.setup.signin import sign_in
from tests.rig.gmail.oauth import CLIENT, SCOPE
from tests.rig.gmail.user import Fault
from tests.rig.keyring import os_keyring  # noqa: F401
from tests.rig.letters import letter, subjects


class Owner:
    def __init__(self, world, ring):
        self.world, self.ring, self.oauth, self.told = world, ring, world.gmail.oauth, []
        self.config, self.client = world.home / "config.toml", world.home / "client.json"
        urls = {"auth_uri": f"{world.gmail.url}auth", "token_uri": f"{world.gmail.url}token"}
        self.client.write_text(json.dumps({"installed": CLIENT | urls}))
        self.configure()

    def configure(self, **keys):
        self.config.write_text(tomlkit.dumps({"accounts": {"work": self.world.settings | keys}}))
        self.account = self.world.enter_context(mailkit.account("work", config=self.config))

    def sign_in(self, first=True):
        sign_in(self.account, tell=self.told.append, client_secret=self.client if first else None)

    def missing(self):
        return auth.missing_scopes(self.account._access.settings, self.account._access.session.secrets)


def visit(url):
    with requests.Session() as browser:
        browser.trust_env = False
        back = dict(parse_qsl(urlsplit(url).query))["redirect_uri"]
        assert browser.get(f"{back}?code=stray&state=other", timeout=30).status_code == 404
        browser.get(url, timeout=30)


@pytest.fixture
def owner(world, os_keyring, monkeypatch):  # noqa: F811
    monkeypatch.setattr(auth.webbrowser, "open", visit)
    return Owner(world, os_keyring)


def test_the_command_signs_in_and_tokens_renew_unseen(owner, world):
    world.deliver(letter())
    with pytest.raises(mailkit.AuthError, match="mailkit auth work --client-secret"):
        owner.account.mailboxes()
    done = CliRunner().invoke(commands, ["work", "--client-secret", str(owner.client), "--config", str(owner.config)])
    assert done.exit_code == 0 and "Signed in" in done.output
    assert subjects(owner.account.inbox.search()) == ["Hello"]
    owner.oauth.access.clear()
    assert subjects(owner.account.inbox.search()) == ["Hello"]
    refresh_token, entries = [*owner.oauth.refresh][-1], owner.ring.entries(owner.config).values()
    assert refresh_token in "".join(entries) and max(map(len, entries)) <= 1280
    files = [path.read_bytes() for path in world.home.rglob("*") if path.is_file()]
    assert not any(refresh_token.encode() in content for content in (*files, done.output.encode()))


@pytest.mark.parametrize(
    ("keys", "scopes"),
    [
        ({}, "readonly"),
        ({"allow": ["send"]}, "readonly send"),
        ({"allow": ["draft", "send"], "disabled_tools": ["discard_draft"]}, "compose readonly"),
        ({"allow": ["draft"]}, "modify"),
        ({"allow": ["organize"], "disabled_tools": ["move_message"]}, "labels readonly"),
        ({"allow": ["mark", "send"]}, "modify"),
        ({"scopes": [f"{SCOPE}modify"]}, "modify"),
    ],
)
def test_it_asks_for_the_narrowest_scopes(owner, keys, scopes):
    owner.configure(**keys)
    owner.sign_in()
    assert owner.oauth.asked[0]["scope"].replace(SCOPE, "") == scopes
    assert owner.missing() == []


def test_nothing_is_saved_unless_the_right_address_grants_everything(owner, world, monkeypatch):
    def refused(text):
        with pytest.raises(mailkit.AuthError, match=text) as caught:
            owner.sign_in()
        assert "Nothing was saved" in str(caught.value) and owner.ring.entries(owner.config) == {}

    owner.configure(allow=["send"])
    world.box.email = "other@example.org"
    refused("is for 'other@example.org'")
    owner.oauth.unticked = {f"{SCOPE}send"}
    refused("did not grant .*gmail.send")
    owner.oauth.denies = True
    refused("access_denied")
    monkeypatch.setattr(auth.webbrowser, "open", lambda url: False)
    monkeypatch.setattr(auth, "_WAIT_SECONDS", 0.01)
    refused("not finished in time")


@pytest.mark.parametrize("content", [None, "", "[]", '{"web": {}}', '{"installed": {"client_id": 5}}', "[" * 9000])
def test_a_wrong_client_file_is_named(owner, content):
    owner.client.unlink() if content is None else owner.client.write_text(content)
    with pytest.raises(mailkit.InvalidInput, match=r"client\.json.*Desktop app"):
        owner.sign_in()


def test_a_missing_scope_a_revocation_and_the_seventh_day_each_have_their_message(owner, world, monkeypatch):
    world.deliver(letter())
    owner.oauth.testing = True
    owner.sign_in()
    assert "ends in 7 days" in owner.told[-1]
    owner.configure(allow=["mark"])
    assert owner.missing() == [f"{SCOPE}modify"]
    [message] = owner.account.inbox.search()
    with pytest.raises(mailkit.AuthError, match=r"lacks the scope.*mailkit auth work"):
        owner.account._access.store.set_flags([message._summary.id], ["\\Seen"])
    owner.sign_in(first=False)
    assert owner.account._access.store.set_flags([message._summary.id], ["\\Seen"])
    owner.oauth.revoke()
    with pytest.raises(mailkit.AuthError, match=r"revoked, by its owner or by a change of password\. Run"):
        owner.account.mailboxes()
    next_week = time.time() + 7 * 86400
    monkeypatch.setattr(tokens, "time", type("Clock", (), {"time": lambda: next_week}))
    with pytest.raises(mailkit.AuthError, match=r"has expired.*Testing.*seven days"):
        owner.account.mailboxes()


def test_credentials_for_another_mailbox_read_nothing(world):
    world.box.email = "Robin.Hood@gmail.com"
    with pytest.raises(mailkit.AuthError, match="is for 'Robin"):
        world.account().mailboxes()
    assert [name for name, _ in world.gmail.calls] == ["getProfile"]
    assert world.account(email="robinhood@googlemail.com").mailboxes()
    with pytest.raises(mailkit.InvalidInput, match="google-auth"):
        world.account(credentials="token.json").mailboxes()
    with pytest.raises(mailkit.AuthError, match="gmail-imap") as caught:
        world.account(credentials=None, password_command=["echo", "abcd efgh"]).mailboxes()
    assert "abcd" not in str(caught.value)


def test_plain_http_is_for_this_machine_only():
    for url in ("https://gmail.example/", "http://127.0.0.1:9/x", "http://localhost:9", "http://[::1]:9/"):
        assert checked_url(url, "It") == url
    hosts = ("gmail.example", "127.0.0.1.example", "127.0.0.1@gmail.example", "gmail.example\\@127.0.0.1", "[::1", "")
    for url in (*(f"http://{host}/" for host in hosts), "ftp://127.0.0.1/", "gmail.example", "https://x:port/"):
        with pytest.raises(mailkit.ConfigError, match="https://"):
            checked_url(url, "It")


def test_a_server_that_stalls_is_given_up_on_in_time(world):
    inbox = world.account().inbox
    world.gmail.faults["messages.list"].append(Fault("stall"))
    with time_limit(0.5), pytest.raises(mailkit.Unreachable, match="in time"):
        list(inbox.search())
    world.gmail.faults["messages.list"].append(Fault("reset"))
    assert not inbox.search()
