import logging
import sys
import threading
import traceback

import keyring.backend
import keyring.backends.fail
import keyring.backends.null
import keyring.core
import pytest

import mailkit
from mailkit.settings.keyrings import Vault, keyring_name
from mailkit.settings.schema import account_settings
from mailkit.settings.secrets import Secrets
from tests.rig.keyring import secret_service
from tests.rig.network import PASSWORD

SECRET = "s3cret-Zebra"


def settings(**keys):
    return account_settings({"provider": "generic", "email": "me@example.com", "host": "localhost", **keys})


def test_secrets_go_by_config_and_account(os_keyring, tmp_path):
    one, two = tmp_path / "one.toml", tmp_path / "two.toml"
    Vault(one, "work").set("password", "pä ss")
    assert keyring_name() == "Secret Service"
    assert os_keyring.entries(one) == {("work", "password"): "pä ss"}
    assert Secrets(one, "work").password(settings()) == "pä ss"
    assert Vault(two, "work").get("password") is None
    with pytest.raises(mailkit.AuthError, match="mailkit secret home"):
        Secrets(one, "home").password(settings())


def test_long_secrets_are_stored_in_pieces_that_windows_can_hold(os_keyring, tmp_path):
    vault = Vault(tmp_path, "work")
    for value, entries in [
        ("😀" * 1500, 4),
        ("b" * 601, 3),
        ("mailkit-pieces-v1:x:9", 2),
        ("c" * 600, 1),
        ("d" * 700, 3),
    ]:
        vault.set("token", value)
        stored = os_keyring.entries(tmp_path)
        assert vault.get("token") == value
        assert len(stored) == entries
        assert all(len(piece.encode("utf-16-le")) <= 2560 for piece in stored.values())
    vault.delete("token")
    vault.delete("token")
    assert os_keyring.entries(tmp_path) == {}


def test_a_failed_write_keeps_the_old_secret_and_does_not_quote_the_new(os_keyring, tmp_path, monkeypatch):
    vault, backend = Vault(tmp_path, "work"), keyring.get_keyring()
    vault.set("token", "old" * 300)
    store = backend.set_password

    def fail_on_second_piece(service, name, value):
        if name.endswith(":1"):
            raise RuntimeError(value)
        store(service, name, value)

    monkeypatch.setattr(backend, "set_password", fail_on_second_piece)
    with pytest.raises(mailkit.ConfigError) as caught:
        vault.set("token", SECRET * 100)
    assert SECRET not in "".join(traceback.format_exception(caught.value))
    assert vault.get("token") == "old" * 300


def test_a_secret_replaced_during_a_read_is_read_again(os_keyring, tmp_path, monkeypatch):
    vault, backend = Vault(tmp_path, "work"), keyring.get_keyring()
    vault.set("token", "old" * 300)
    read, pending = backend.get_password, ["new" * 300]

    def replace_first(service, name):
        if name != "token" and pending:
            vault.set("token", pending.pop())
        return read(service, name)

    monkeypatch.setattr(backend, "get_password", replace_first)
    assert vault.get("token") == "new" * 300


class Plaintext(keyring.backend.KeyringBackend):
    __module__ = "keyrings.alt.file"
    viable = False  # keeps it out of the library's own search
    priority = 0.5

    def get_password(self, service, username):
        raise AssertionError("a plaintext store was read")

    def set_password(self, service, username, password):
        raise AssertionError("a plaintext store was written")


class Chain:
    backends = (Plaintext(),)


@pytest.mark.parametrize("backend", [keyring.backends.null.Keyring, keyring.backends.fail.Keyring, Plaintext, Chain])
def test_plaintext_and_null_backends_are_refused(backend, tmp_path, monkeypatch):
    monkeypatch.setattr(keyring.core, "_keyring_backend", backend())
    vault = Vault(tmp_path, "work")
    for attempt in (lambda: vault.set("password", SECRET), lambda: vault.get("password")):
        with pytest.raises(mailkit.ConfigError, match=r"No OS keyring.*'password_env' or 'password_command'"):
            attempt()


def test_a_locked_keyring_is_explained(tmp_path, monkeypatch):
    with secret_service() as ring:
        ring.use(monkeypatch)
        Vault(tmp_path, "work").set("password", SECRET)
        with ring.collection() as collection:
            collection.lock()
        with mailkit.time_limit(10), pytest.raises(mailkit.ConfigError, match="Unlock it"):
            Vault(tmp_path, "work").get("password")


def test_an_unanswered_unlock_prompt_obeys_the_time_limit(os_keyring, tmp_path, monkeypatch):
    answered = threading.Event()
    monkeypatch.setattr(keyring.get_keyring(), "get_password", lambda *_: answered.wait())
    with mailkit.time_limit(0.5), pytest.raises(mailkit.MailError, match=r"in time|time limit"):
        Vault(tmp_path, "work").get("password")
    answered.set()


def test_variable_and_command(tmp_path, monkeypatch):
    secrets = Secrets(tmp_path, "work")
    monkeypatch.setenv("MAIL_PW", f"{SECRET}\r\n")
    assert secrets.password(settings(password_env="MAIL_PW")) == SECRET
    assert secrets.password(settings(password_command=r"printf ' a b \r\nurl: x\n'")) == " a b "


@pytest.mark.parametrize(
    "source",
    [
        {"password": SECRET},
        {"password": SECRET + "\nx"},
        {"password": SECRET + "é"},
        {"password_env": SECRET},
        {"password_command": f"echo {SECRET}"},
        {"password_command": f"echo {SECRET}; echo {SECRET} >&2; exit 3"},
        {"password_command": [SECRET]},
        {"password_command": [sys.executable, "-c", f"import os; os.write(1, b'{SECRET}\\xff')"]},
        {"password": PASSWORD},
    ],
)
def test_no_secret_in_a_repr_log_or_error(dovecot, source, caplog, capfd):
    caplog.set_level(logging.DEBUG)
    account = dovecot.account(**{"password": None, **source})
    shown = [repr(account), repr(account._access), repr(account._access.settings), repr(account.check())]
    try:
        account.mailboxes()
        assert source == {"password": PASSWORD}
    except mailkit.MailError as error:
        shown += traceback.format_exception(error)
    everything = "".join([*shown, caplog.text, *capfd.readouterr()])
    assert SECRET not in everything
    assert PASSWORD not in everything
