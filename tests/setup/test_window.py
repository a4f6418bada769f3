import shutil
import tomllib
from types import SimpleNamespace

import pytest
import tomlkit
from playwright.sync_api import expect, sync_playwright

import mailkit
from mailkit.web.settings.window import open_window
from tests.rig.apple.mac import Mac
from tests.rig.letters import ME, letter
from tests.rig.mcp_client import harness
from tests.rig.microsoft import CLIENT_ID
from tests.rig.network import HOST, PASSWORD

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    env = {"HOME": str(tmp_path_factory.mktemp("browser")), "PATH": "/usr/bin:/bin"}
    offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), env=env, args=[offline])


@pytest.fixture
def page(browser):
    """A tab, which must ask nothing of other hosts and run into no error."""
    with browser.new_context() as context:
        tab, faults = context.new_page(), []
        tab.set_default_timeout(60_000)
        tab.on("pageerror", faults.append)
        tab.on("request", lambda request: request.url.startswith(f"http://{HOST}:") or faults.append(request.url))
        yield tab
    assert not faults


@pytest.fixture
def window(page, config):
    with open_window(config) as server:
        page.goto(server.url)
        yield server


def click(page, name):
    page.get_by_role("link", name=name, exact=True).or_(page.get_by_role("button", name=name, exact=True)).click()
    page.wait_for_load_state()


def fill(page, fields):
    for label, value in fields.items():
        page.get_by_label(label, exact=True).fill(str(value))


def write(config, **accounts):
    config.write_text(f"# Mine.\n{tomlkit.dumps({'accounts': accounts})}")


def test_add_edit_test_and_remove_an_account(page, window, config, dovecot, os_keyring):
    click(page, "Add account")
    fill(page, {"Email address": "robin"})
    click(page, "Continue")
    expect(page.get_by_role("alert")).to_contain_text("not a bare email address")
    fill(page, {"Email address": ME})
    click(page, "Continue")
    fill(page, {"Account name": "work", "Password": "wrong-secret", "IMAP server": HOST, "Login name": dovecot.user})
    page.get_by_text("More settings").click()
    fill(page, {"IMAP port": dovecot.imap.tls_port, "Certificate file": dovecot.settings["ca_file"]})
    click(page, "Test and add")
    expect(page.get_by_role("alert")).to_contain_text("refused the login")
    assert "wrong-secret" not in page.content()
    assert not config.exists()
    fill(page, {"Password": PASSWORD})
    click(page, "Test and add")
    expect(page.get_by_text("Allowed: read-only")).to_be_visible()
    assert os_keyring.entries(config) == {("work", "password"): PASSWORD}

    click(page, "Edit work")
    name = '"><b>Robin</b>'
    fill(page, {"Sender name": name, "SMTP port": "99999", "Other addresses": "a@example.org\n\nb@example.org"})
    click(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("smtp_port")
    expect(page.get_by_label("Sender name")).to_have_value(name)
    fill(page, {"SMTP port": ""})
    click(page, "Save")
    expect(page.get_by_role("status")).to_have_text("Saved work.")
    saved = tomllib.loads(config.read_text())["accounts"]["work"]
    assert list(saved) == ["provider", "email", "host", "port", "username", "ca_file", "name", "aliases"]
    assert (saved["name"], saved["aliases"]) == (name, ["a@example.org", "b@example.org"])

    click(page, "Doctor")
    click(page, "Run the checks")
    expect(page.get_by_role("status")).to_have_text("No problems found.")
    expect(page.get_by_role("row", name="certificate")).to_contain_text("Trusted")

    click(page, "Accounts")
    click(page, "Remove work")
    click(page, "Remove account")
    expect(page.get_by_text("No accounts yet")).to_be_visible()
    assert not os_keyring.entries(config)


def test_add_gmail_and_sign_in(page, gmail, window):
    click(page, "Add account")
    fill(page, {"Email address": ME})
    page.get_by_label("Provider").select_option("gmail")
    click(page, "Continue")
    click(page, "Add, then sign in")
    for file in ("/nowhere.json", gmail.client_file):
        fill(page, {"The OAuth client's JSON file": file})
        click(page, "Sign in")
        if file != gmail.client_file:
            expect(page.get_by_role("alert")).to_contain_text("Cannot read")
    page.get_by_role("status").get_by_role("link").click()
    expect(page.get_by_text(f"Signed in as {ME}")).to_be_visible()
    with mailkit.account("example") as account:
        assert account.inbox.role == "inbox"


def test_add_outlook_and_sign_in_by_code_and_by_browser(page, outlook, window):
    click(page, "Add account")
    fill(page, {"Email address": outlook.user})
    page.get_by_label("Provider").select_option("outlook")
    click(page, "Continue")
    click(page, "Add, then sign in")
    expect(page.get_by_role("alert")).to_contain_text("Fill in 'App registration id'")
    fill(page, {"App registration id": CLIENT_ID})
    click(page, "Add, then sign in")
    outlook.service.failure = {"error": "authorization_pending"}
    page.get_by_label("Enter a code on another device").check()
    click(page, "Sign in")
    expect(page.get_by_text("ABCD1234")).to_be_visible()
    outlook.service.person, outlook.service.failure = "someone@else.test", None
    expect(page.get_by_role("alert")).to_contain_text("You signed in as someone@else.test")
    outlook.service.person = outlook.user
    click(page, "Sign in")
    expect(page.get_by_text(f"Signed in as {outlook.user}")).to_be_visible()
    with mailkit.account("example") as account:
        assert all(check.ok for check in account.check())
    click(page, "Permissions")
    page.get_by_label("example: allow send").check()
    click(page, "Save permissions")
    expect(page.get_by_text("needs a new sign-in")).to_be_visible()


def test_add_an_account_of_apple_mail(page, window, config, tmp_path, monkeypatch):
    monkeypatch.setattr("mailkit.objects.setup.onboarding.sys", SimpleNamespace(platform="darwin"))
    with Mac(tmp_path / "mac") as mac:
        mac.deliver(letter("Hello"), "INBOX", None, ())
        click(page, "Add account")
        fill(page, {"Email address": "other@example.org"})
        page.get_by_label("Provider").select_option("apple")
        click(page, "Continue")
        expect(page.get_by_role("alert")).to_contain_text(f"It has: {ME}")
        fill(page, {"Email address": ME})
        click(page, "Continue")
        expect(page.get_by_label("Account in Mail")).to_have_value("Work")
        expect(page.get_by_label("Trash folder")).to_have_value("Trash")
        page.get_by_label("Trash folder").select_option("Archive")
        click(page, "Test and add")
        expect(page.get_by_text("Allowed: read-only")).to_be_visible()
        saved = tomllib.loads(config.read_text())["accounts"]["example"]
        assert saved == {"provider": "apple", "email": ME, "apple_account": "Work", "trash_folder": "Archive"}
        with mailkit.account("example", config) as account:
            assert account.inbox.search()[0].subject == "Hello"
        click(page, "Edit example")
        fill(page, {"Sender name": "Robin"})
        click(page, "Save")
        expect(page.get_by_role("status")).to_have_text("Saved example.")


def test_permissions_by_keyboard_bind_a_running_server(page, window, config, maildir):
    write(config, work=maildir.table(allow=[], disabled_tools=["Rename_Folder"]), home=maildir.table(allow=["Send"]))
    untouched = config.read_text().partition("[accounts.home]")[2]
    with harness(config) as client:
        client.rows("list_folders", account="work")
        click(page, "Permissions")
        expect(page.get_by_label("work: move_message")).to_be_hidden()
        for label in ("work: list_folders", "work: allow organize"):
            for _ in range(60):
                page.keyboard.press("Tab")
                if page.evaluate("document.activeElement.ariaLabel") == label:
                    break
            page.keyboard.press("Space")
        expect(page.get_by_label("work: move_message")).to_be_visible()
        expect(page.get_by_label("work: rename_folder")).not_to_be_checked()
        limits = page.get_by_role("group", name="Limits for work")
        fill(limits, {"Allowed recipients": "*@example.com", "Folders to attach from": "~/Documents"})
        limits.get_by_label("Approve each send").select_option("No")
        limits.get_by_label("Sends per day").press("Enter")
        expect(page.get_by_text("Saved.")).to_be_visible()
        assert "'list_folders' is disabled" in client.error("list_folders", account="work")
        work = tomllib.loads(config.read_text())["accounts"]["work"]
        assert (work["allow"], work["disabled_tools"]) == (["organize"], ["Rename_Folder", "list_folders"])
        assert (work["allowed_recipients"], work["attach_from"]) == (["*@example.com"], ["~/Documents"])
        assert work["confirm_sends"] is False
        assert config.read_text().endswith(untouched)

        fill(limits, {"Allowed recipients": "", "Folders to attach from": ""})
        page.get_by_label("home: offer to assistants").uncheck()
        click(page, "Save permissions")
        expect(page.get_by_text("unsaved")).to_be_hidden()
        work = tomllib.loads(config.read_text())["accounts"]["work"]
        assert (work["allowed_recipients"], "attach_from" in work) == ([], False)
        assert [row["account"] for row in client.rows("list_accounts")] == ["work"]

    config.write_text(meanwhile := config.read_text().replace('["Send"]', "[]"))
    click(page, "Save permissions")
    expect(page.get_by_role("alert")).to_contain_text("changed meanwhile")
    expect(page.get_by_label("home: allow send")).not_to_be_checked()
    assert config.read_text() == meanwhile
    assert "# Mine." in meanwhile


def test_provider_overrides_and_a_broken_config(page, window, config):
    click(page, "Providers")
    click(page, "fastmail")
    expect(page.get_by_role("row", name="IMAP server")).to_contain_text("imap.fastmail.com")
    for value, providers in [("imap.example.com", {"fastmail": {"host": "imap.example.com"}}), ("", None)]:
        fill(page, {"IMAP server": value})
        with page.expect_navigation():
            click(page, "Save overrides")
        assert tomllib.loads(config.read_text()).get("providers") == providers
    config.write_text("[acounts.work]\n")
    click(page, "Accounts")
    expect(page.get_by_role("alert")).to_contain_text("Did you mean 'accounts'")


def test_activity_undoes_a_change_and_releases_a_send(page, window, config, dovecot):
    write(config, work=dovecot.table())
    dovecot.deliver(letter(subject="Keep me"))
    dovecot.smtp.drop_next = 1
    with mailkit.account("work") as work:
        work.inbox.search().trash()
        with pytest.raises(mailkit.SendUncertain):
            work.draft(to=["ana@example.com"], subject="Hi", text="Hello").send()
        click(page, "Activity")
        click(page, "Undo: trashed 1 message")
        expect(page.get_by_role("status")).to_have_text("Undone.")
        assert dovecot.subjects("INBOX") == ["Keep me"]
        page.get_by_text("Release…").click()
        click(page, "Release")
        expect(page.get_by_role("status")).to_contain_text("Released")
        assert [record.state for record in work.sends()] == ["released"]
    assert len(dovecot.submitted) == 1


def test_the_command_runs_until_its_last_tab_is_closed(terminal, page):
    command = terminal("mailkit", "settings", "--no-browser")
    command.expect(r"(http://\S+)\s")
    page.goto(command.match[1])
    second = page.context.new_page()
    second.goto(page.url)
    page.close(run_before_unload=True)
    second.wait_for_timeout(2500)  # longer than a closed window lingers
    click(second, "Doctor")
    expect(second.get_by_text("Not run yet")).to_be_visible()
    second.close(run_before_unload=True)
    command.finish()


def test_it_stops_when_idle(config):
    assert open_window(config, idle_seconds=0.2).wait(60)
