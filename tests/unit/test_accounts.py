"""Several accounts, live settings, and results as sequences."""

import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import tomlkit

import mailkit
from mailkit.objects.reading import results
from tests.rig.letters import day, letter, subjects
from tests.rig.network import free_port


def test_a_search_spans_accounts_and_names_the_one_that_failed(dovecot, maildir, tmp_path):
    dovecot.deliver(letter("middle"), when=day(2))
    maildir.deliver(letter("old"), when=day(1))
    maildir.deliver(letter("new"), "Archive", when=day(3))
    tables = {
        "work": dovecot.table(),
        "home": maildir.table(email="home@example.org"),
        "down": dovecot.table(port=free_port()),
    }
    (config := tmp_path / "config.toml").write_text(tomlkit.dumps({"accounts": tables}))
    accounts = mailkit.accounts(config)
    found = accounts.search("from:ana")
    with pytest.warns(mailkit.IncompleteWarning, match="down"):
        assert [(m.account, m.subject) for m in found] == [("home", "new"), ("work", "middle"), ("home", "old")]
    assert list(found.failures) == ["down"] and isinstance(found.failures["down"], mailkit.Unreachable)
    assert "incomplete: down" in repr(found)
    with pytest.raises(mailkit.StaleReference, match="not from account 'work'"):
        accounts["work"].message(found[0].ref)
    with pytest.raises(mailkit.ConfigError, match="Did you mean 'work'"):
        accounts["wrok"]
    assert "wrok" not in accounts


def test_an_edit_binds_objects_that_already_exist(maildir):
    maildir.deliver(letter())
    config = maildir.write_config()
    message = mailkit.account("work", config).inbox.search()[0]
    assert message.text
    maildir.write_config(disabled_tools=["read_message"])
    with pytest.raises(mailkit.PermissionDenied, match=r"^'read_message' is disabled for account 'work'\. Its owner"):
        _ = message.text
    config.write_text("[accounts.work")
    with pytest.raises(mailkit.ConfigError, match="not valid TOML"):
        _ = message.text
    maildir.write_config(email="someone@else.example")
    with pytest.raises(mailkit.ConfigError, match="now names another mailbox"):
        _ = message.text
    maildir.write_config()
    assert message.text


def test_a_view_can_only_lose_rights(maildir):
    account = maildir.account(allow=["mark", "send"])
    view = account.restrict(allow=["mark", "trash"], disabled_tools=["get_attachment"])
    assert account.operations - view.operations == {"get_attachment", "prepare_send", "send_prepared", "send_status"}
    assert view.restrict(allow=mailkit.GRANTS).operations == view.operations < account.operations
    with pytest.raises(mailkit.ConfigError, match="Did you mean 'send'"):
        account.restrict(allow=["sned"])


def test_rows_beyond_the_kept_ones_are_fetched_again(maildir, monkeypatch):
    monkeypatch.setattr(results, "_KEPT_SUMMARIES", 20)
    for number in range(300):
        maildir.deliver(letter(str(number)), when=day(-number))
    found = maildir.account().inbox.search()
    expected = [str(number) for number in range(300)]
    assert subjects(found) == subjects(found) == expected
    assert subjects(found[::-7]) == expected[::-7]
    assert found[30].subject == "30"
    with pytest.raises(IndexError, match="has 300"):
        found[300]


def test_one_account_serves_threads_and_a_running_loop(dovecot):
    for number in range(12):
        dovecot.deliver(letter(str(number), f"body {number}."), ("INBOX", "Archive")[number % 2])
    account = dovecot.account()

    async def read(number):
        return account.search(text=f"body {number}.")[0].text

    with ThreadPoolExecutor(6) as pool:
        texts = list(pool.map(lambda number: asyncio.run(read(number)), range(12)))
    assert texts == [f"body {number}." for number in range(12)]


def test_starting_loads_no_heavy_library():
    heavy = "imapclient aiosmtplib googleapiclient msal keyring pandas matplotlib mcp jinja2 psycopg selectolax"
    script = f"import sys, mailkit.cli; print(sorted(set({heavy.split()}) & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"


def test_messages_can_be_named_by_themselves_or_by_rows_of_a_frame(maildir):
    maildir.deliver(letter("Wanted"))
    maildir.deliver(letter("Other"))
    account = maildir.account()
    frame = account.search().to_pandas()
    [wanted] = account.messages(frame[frame.subject == "Wanted"])
    assert wanted.subject == "Wanted"
    assert list(account.messages(message for message in account.inbox if message.subject == "Wanted")) == [wanted]
