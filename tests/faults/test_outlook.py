"""Outlook through msal, against Dovecot and an SMTP server that take the tokens of a local sign-in service."""

import logging
import os
import subprocess
import sys
import time
import webbrowser
from pathlib import Path

import pytest

import mailkit
from mailkit.backends import outlook
from mailkit.deadline import time_limit
from mailkit.objects.setup.signin import sign_in
from tests.rig.keyring import os_keyring  # noqa: F401
from tests.rig.letters import letter, subjects
from tests.rig.network import HOST, free_port
from tests.rig.outlook import NOT_CONNECTED, OutlookWorld


@pytest.fixture
def world(servers, tmp_path, os_keyring):  # noqa: F811
    with OutlookWorld(servers, tmp_path) as made:
        made.deliver(letter("Größe"))
        yield made


def test_the_command_signs_in_and_another_process_reads_and_sends(world, os_keyring):  # noqa: F811
    config = world.write_config()
    with pytest.raises(mailkit.AuthError, match=r"not signed in. Run `mailkit auth work`"):
        mailkit.account("work", config=config).mailboxes()
    command = [Path(sys.executable).with_name("mailkit"), "auth", "work", "--device-code", "--config", config]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ)
    assert (done.returncode, "ABCD1234" in done.stderr, world.user in done.stdout) == (0, True, True)
    assert world.service.asked_scopes == {outlook.IMAP_SCOPE, outlook.SMTP_SCOPE, "offline_access", "openid", "profile"}
    assert max(map(len, os_keyring.entries(config).values())) <= 1280  # Windows' limit
    with mailkit.account("work", config=config) as account:
        account.inbox.search("subject:größe")[0].reply("Thanks").send()
    assert (len(world.submitted), world.subjects("Sent")) == (1, ["Re: Größe"])
    assert (world.service.grants, world.exchange.violations) == (["device_code"], [])
    written = b"".join(path.read_bytes() for path in world.home.rglob("*") if path.is_file()).decode("latin-1")
    assert not any(secret[:40] in written + done.stdout + done.stderr for secret in world.service.issued)


def test_the_browser_asks_only_for_what_the_grants_need_and_logs_no_token(world, caplog):
    caplog.set_level(logging.DEBUG)
    world.service.lifetime = 1
    sign_in(account := world.account(allow=[]), tell=print)
    assert subjects(account.inbox.search()) == ["Größe"]
    assert outlook.SMTP_SCOPE not in world.service.asked_scopes
    assert world.service.grants == ["authorization_code", "refresh_token"]
    assert not any(secret[:40] in caplog.text for secret in (*world.service.access, *world.service.refresh))
    with pytest.raises(mailkit.SendFailed, match="allowed after you signed in"):
        world.account().draft(to="ana@example.com", subject="x", text="x").send()
    world.signed_in(scopes=["offline_access", "other"])
    assert world.service.asked_scopes == {"other", "offline_access", "openid", "profile"}


def test_another_address_is_never_kept(world):
    world.signed_in()
    world.service.person = "someone@else.test"
    with pytest.raises(mailkit.AuthError, match=f"signed in as someone@else.test, but .* is {world.user}. Nothing"):
        world.signed_in()
    assert len(world.account().inbox.search()) == 1  # the earlier sign-in is still there
    for changed in ({"client_id": "other"}, {"authority": f"https://{HOST}:{free_port()}/tenant"}):
        with pytest.raises(mailkit.AuthError, match="has changed since the sign-in"):
            world.account(**changed).mailboxes()


@pytest.mark.parametrize("ending", [None, NOT_CONNECTED, b"NO AccessTokenExpired\r\n"])
def test_a_token_that_expires_in_mid_use_is_renewed_silently(world, ending):
    account = world.signed_in()
    [message] = account.inbox.search()
    world.service.access.clear()
    world.exchange.expired, world.exchange.ending = range(world.exchange.connections + 1), ending
    assert message.text == "Some text."
    world.service.access.clear()
    message.reply("Thanks").send()
    assert (len(world.submitted), world.service.grants) == (1, ["device_code", "refresh_token", "refresh_token"])


def test_without_a_keyring_a_command_can_supply_the_token(world):
    world.signed_in()
    config = world.write_config(password_command=["echo", *world.service.access])
    with mailkit.account("work", config=config) as account:
        assert all(check.ok for check in account.check())
        with pytest.raises(mailkit.ConfigError, match="has to give an access token"):
            sign_in(account, tell=print)


def test_a_revoked_sign_in_is_told_from_an_outage(world):
    world.service.lifetime = 1
    world.signed_in()
    world.service.failure = {"error": "temporarily_unavailable"}
    with pytest.raises(mailkit.Unreachable, match="not available"):
        world.account().mailboxes()
    world.service.failure = lambda: time.sleep(3)
    with pytest.raises(mailkit.Unreachable), time_limit(1):
        world.account().mailboxes()
    world.service.failure = None
    assert world.account().mailboxes()
    world.service.refresh.clear()
    with pytest.raises(mailkit.AuthError, match=r"expired or was revoked.*AADSTS50173.*Run `mailkit auth"):
        world.account().mailboxes()


def test_microsofts_two_riddles_are_explained(world):
    account = world.signed_in()
    world.smtp.faults["AUTH"] = "535 5.7.139 Authentication unsuccessful, SmtpClientAuthentication is disabled"
    with pytest.raises(mailkit.SendFailed, match=r"SMTP is switched off.*signing in again will not help"):
        account.draft(to="ana@example.com", subject="x", text="x").send()
    world.exchange.connects = False
    with pytest.raises(mailkit.AuthError, match=r"did not open the mailbox. Turn on IMAP"):
        list(account.inbox.search())
    failed = " ".join(check.detail for check in account.check() if not check.ok)
    assert "Turn on IMAP" in failed and "SMTP is switched off" in failed and not world.submitted


def test_wrong_settings_and_a_person_who_does_not_sign_in(world, monkeypatch):
    elsewhere = world.service.authority.replace("tenant", "nobody")
    for settings, error, wording in (
        ({"client_id": None}, mailkit.ConfigError, "no 'client_id'. Register"),
        ({"client_id": "wrong"}, mailkit.AuthError, "AADSTS700016.*Check 'client_id'"),
        ({"authority": elsewhere}, mailkit.ConfigError, "Check 'authority'"),
        ({"authority": f"https://{HOST}:{free_port()}/tenant"}, mailkit.Unreachable, "no usable answer"),
        ({"ca_file": None}, mailkit.Unreachable, "SSLError"),
        ({"provider": "generic"}, mailkit.Unsupported, "mailkit secret"),
    ):
        with pytest.raises(error, match=wording):
            world.signed_in(**settings)
    with pytest.raises(mailkit.PermissionDenied):
        sign_in(world.account().restrict(assistant=True), tell=print)
    with pytest.raises(mailkit.InvalidInput, match="no client secret"):
        sign_in(world.account(), tell=print, client_secret=Path("x.json"))
    world.service.failure = {"error": "expired_token"}
    with pytest.raises(mailkit.AuthError, match=r"not entered in time. Nothing was saved"):
        world.signed_in()
    monkeypatch.setattr(webbrowser, "open", lambda url: False)
    monkeypatch.setattr(outlook, "_SIGN_IN_SECONDS", 2)
    with pytest.raises(mailkit.AuthError, match="not finished in time"):
        sign_in(world.account(), tell=(told := []).append)
    assert world.service.authority in told[-1]
