import json
import os
import stat
import subprocess
import sys
import tomllib
from urllib.request import ProxyHandler, build_opener

import keyring.backends.null
import keyring.core
import pytest
import tomlkit

import mailkit
from mailkit.objects.setup.manager import Manager
from mailkit.settings.keyrings import Vault
from tests.rig.apple.mac import Mac
from tests.rig.letters import ME
from tests.rig.microsoft import CLIENT_ID
from tests.rig.network import HOST, PASSWORD, free_port


def test_wizard_on_a_terminal_recovers_from_mistakes(terminal, dovecot, config, os_keyring):
    wizard = terminal("mailkit", "add", "--ca-file", dovecot.settings["ca_file"])
    wizard.answer("Email address", "robin", "Email address", ME, "Provider", "genric", "Provider", "")
    wizard.answer("short name", "my work", "short name", "work", "IMAP server", HOST)
    wizard.answer("IMAP port", "many", "IMAP port", free_port(), "Login name", dovecot.user, "SMTP server", "")
    wizard.answer("Password", "wrong-secret", "What now", "settings", "IMAP server", "")
    wizard.answer("IMAP port", dovecot.imap.starttls_port, "IMAP security", "STARTTLS", "Login name", "")
    wizard.answer("SMTP server", "", "Certificate file", "")
    wizard.expect("refused the login")
    assert not config.exists()
    assert not os_keyring.entries(config)
    wizard.answer("What now", "", "Password", PASSWORD)
    screen = wizard.finish()
    assert "read-only" in screen
    assert PASSWORD not in screen + config.read_text()
    assert "wrong-secret" not in screen
    assert stat.S_IMODE(config.stat().st_mode) == 0o600
    assert tomllib.loads(config.read_text())["version"] == 1
    with mailkit.account("work") as work:
        assert work.inbox.name == "INBOX"
        assert work.operations == {name for name, needs in mailkit.OPERATIONS.items() if not needs}


def test_wizard_picks_the_preset_and_explains_its_app_password(terminal, config, os_keyring):
    wizard = terminal("mailkit", "add", "--no-check")
    wizard.answer("Email address", "Robin@GMail.com", "Provider", "", "short name", "")
    wizard.answer("Password", "abcd efgh ijkl mnop ")
    assert "apppasswords" in wizard.finish()
    assert mailkit.account("gmail").provider == "gmail-imap"
    assert os_keyring.entries(config) == {("gmail", "password"): "abcdefghijklmnop"}


def test_wizard_on_a_headless_machine_offers_the_way_out(terminal, server_flags, config):
    wizard = terminal("mailkit", "add", "work", *server_flags, PYTHON_KEYRING_BACKEND="keyring.backends.null.Keyring")
    wizard.answer("Where from", "command", "Password command", f"echo {PASSWORD}")
    wizard.finish()
    assert tomllib.loads(config.read_text())["accounts"]["work"]["password_command"] == f"echo {PASSWORD}"


def test_scripted_life_of_an_account(run, server_flags, config, os_keyring):
    assert "no accounts" in run("mailkit", "list")
    add = ("mailkit", "add", "work", *server_flags)
    assert "--password-stdin" in run(*add, status=1)
    assert "nothing was saved" in run(*add, "--password-stdin", stdin="wrong\n", status=1)
    assert not config.exists()
    run(*add, "--password-stdin", "--no-check", stdin="wrong\n")
    assert "already an account 'work'" in run("mailkit", "add", "WORK", *server_flags, status=1)
    assert "empty" in run("mailkit", "secret", "work", stdin="\n", status=1)
    run("mailkit", "secret", "work", stdin=f"{PASSWORD}\r\n")
    assert os_keyring.entries(config) == {("work", "password"): PASSWORD}

    with mailkit.account("work") as work:
        run("mailkit", "permissions", "work", "--allow", "Mark, send", "--disable", "get_attachment")
        assert "send_prepared" in work.operations
        assert "get_attachment" not in work.operations
        assert "read, mark, send; not get_attachment" in run("mailkit", "list")
        saved = config.read_text()
        for flags, cause in [
            (("--allow", "snd"), "Did you mean 'send'"),
            (("--allow", "trash", "--deny", "trash"), "both given and taken"),
            (("--disable", "list_accounts"), "cannot be disabled"),
            (("--deny", "read"), "not a grant"),
        ]:
            assert cause in run("mailkit", "permissions", "work", *flags, status=1)
        assert "Did you mean 'work'" in run("mailkit", "permissions", "wrk", status=1)
        assert config.read_text() == saved
        shown = run("mailkit", "permissions", "work", "--deny", "mark,send", "--enable", "get_attachment,undo")
        assert "undo also needs --allow" in shown
        assert "allow" not in config.read_text()
        assert json.loads(run("mailkit", "list", "--json"))["accounts"][0]["allow"] == []

        config.write_text(f"{config.read_text()}index = true\n")
        work.sync()
    Vault(config, "work").set("token", "t" * 2000)
    assert any(path.is_file() for path in (config.parent / "state").rglob("*"))
    assert "--yes" in run("mailkit", "remove", "work", status=1)
    run("mailkit", "remove", "work", "--yes")
    assert not mailkit.accounts()
    assert not os_keyring.entries(config)
    assert not any(path.is_file() for path in (config.parent / "state").rglob("*"))


def test_without_a_keyring(run, server_flags, config, monkeypatch):
    monkeypatch.setattr(keyring.core, "_keyring_backend", keyring.backends.null.Keyring())
    assert "--password-env" in run("mailkit", "add", *server_flags, "--password-stdin", stdin=PASSWORD, status=1)
    monkeypatch.setenv("MAIL_PW", PASSWORD)
    run("mailkit", "add", "work", *server_flags, "--password-env", "MAIL_PW")
    assert "No account uses the keyring" in run("mailkit", "doctor")
    assert "'password_env'" in run("mailkit", "secret", "work", stdin=PASSWORD, status=1)
    assert run("mailkit", "remove", "work", "--yes") == "Removed 'work'.\n"


def test_doctor_names_the_step_that_fails_and_its_fix(run, dovecot, config):
    assert "mailkit add" in run("mailkit", "doctor", status=1)
    untrusted = {key: value for key, value in dovecot.table(allow=[]).items() if key != "ca_file"}
    broken = {
        "connection": (dovecot.table(port=free_port()), "Check the host"),
        "certificate": (untrusted, "'ca_file'"),
        "login": (dovecot.table(allow=[], password_command="echo wrong"), "password_command"),
        "roles": (dovecot.table(trash_folder="Nowhere"), "trash_folder"),
        "sending": (dovecot.table(smtp_port=free_port()), "Check the host"),
    }
    accounts = {"good": dovecot.table()} | {step: table for step, (table, _) in broken.items()}
    config.write_text(tomlkit.dumps({"accounts": accounts}))
    _, good, *others, _ = json.loads(run("mailkit", "doctor", "--json", status=1))["sections"]
    steps = ("connection", "certificate", "login", "inbox", "roles", "sending", "journal")
    assert [(check["name"], check["ok"]) for check in good["checks"]] == [(step, True) for step in steps]
    for (step, (_, fix)), section in zip(broken.items(), others, strict=True):
        (failed,) = [check for check in section["checks"] if not check["ok"]]
        assert (failed["name"], fix in failed["detail"]) == (step, True), failed
    shown = run("mailkit", "doctor", "good")
    assert str(config) in shown
    assert "Secret Service" in shown
    assert "No problems found" in shown
    assert not dovecot.submitted


def test_wizard_offers_apple_mails_accounts_and_their_trash(terminal, tmp_path):
    (tmp_path / "mac").mkdir()
    with Mac(tmp_path / "mac"):
        wizard = terminal("mailkit", "add", "mac", "--provider", "apple", PATH=os.environ["PATH"])
        wizard.answer("Account in Mail", "", "Its Trash folder", "")
        wizard.finish()
        saved = Manager().settings("mac")
    assert (saved.apple_account, saved.email, saved.trash_folder) == ("Work", ME, "Trash")


def test_wizard_signs_in_to_outlook_after_a_wrong_tenant_and_says_when_it_must_again(terminal, run, outlook, config):
    right = outlook.service.authority
    flags = ("--provider", "outlook", "--authority", right.replace("tenant", "other"))
    wizard = terminal("mailkit", "add", "office", *flags, BROWSER="no-browser")
    wizard.answer("Email address", outlook.user, "App registration id", CLIENT_ID)
    wizard.expect_exact("Check 'authority'")
    wizard.answer("What now", "settings", "App registration id", "", "Sign-in authority", right)
    wizard.answer("IMAP server", "", "IMAP port", "", "IMAP security", "", "Login name", "")
    wizard.answer("SMTP server", "", "SMTP port", "", "Certificate file", "")
    wizard.expect(r"(https://\S+code_challenge\S+)\s")
    outlook.service.browse(wizard.match[1])
    assert "read-only" in wizard.finish()
    saved = tomllib.loads(config.read_text())["accounts"]["office"]
    assert saved == {"provider": "outlook", "email": outlook.user, "client_id": CLIENT_ID}
    assert "new sign-in" not in run("mailkit", "permissions", "office", "--allow", "organize")
    assert "mailkit auth office" in run("mailkit", "permissions", "office", "--allow", "send")
    assert "The sign-in lacks" in run("mailkit", "doctor", status=1)
    assert "ABCD1234" in run("mailkit", "auth", "office", "--device-code")
    assert "The sign-in covers the permissions" in run("mailkit", "doctor")


def test_an_outlook_sign_in_is_not_kept_for_an_account_that_failed_its_test(run, outlook, config, os_keyring):
    outlook.exchange.connects = False
    add = ("add", "--provider", "outlook", "--email", outlook.user, "--client-id", CLIENT_ID, "--device-code")
    assert "Turn on IMAP" in run("mailkit", *add, status=1)
    assert not os_keyring.entries(config)


def test_a_misspelt_trash_folder_fails_the_test(run, server_flags):
    add = ("add", *server_flags, "--password-stdin", "--trash-folder", "Trahs")
    assert "Did you mean 'Trash'" in run("mailkit", *add, stdin=PASSWORD, status=1)


def test_gmail_signs_in_when_added_and_says_when_it_must_again(run, gmail, config, os_keyring, monkeypatch):
    monkeypatch.setattr("webbrowser.open", build_opener(ProxyHandler({})).open)
    run("mailkit", "add", "work", "--email", ME, "--client-secret", gmail.client_file)
    assert "new sign-in" not in run("mailkit", "permissions", "work")
    assert "mailkit auth work" in run("mailkit", "permissions", "work", "--allow", "organize")
    assert "mailkit auth work" in run("mailkit", "doctor", status=1)
    run("mailkit", "auth", "work")
    assert "The sign-in covers the permissions" in run("mailkit", "doctor")
    run("mailkit", "remove", "work", "--yes")
    assert not os_keyring.entries(config)


HEAVY = ("imapclient", "aiosmtplib", "googleapiclient", "msal", "keyring", "pandas", "mcp", "jinja2")
OURS = ("mailkit_mcp.harnesses", "mailkit.objects.setup.manager", "mailkit.cli.wizard", "mailkit.web.settings")


@pytest.mark.parametrize("package", ["mailkit", "mailkit_mcp"])
def test_help_loads_nothing_heavy(package):
    code = f"import atexit, sys, {package}.cli as cli; atexit.register(lambda: print(*sys.modules)); cli.main()"
    loaded = subprocess.run([sys.executable, "-c", code, "--help"], capture_output=True, text=True, check=True).stdout
    assert "mailkit.cli.app" in loaded
    assert not set(loaded.splitlines()[-1].split()) & {*HEAVY, *OURS}
