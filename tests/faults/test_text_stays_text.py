"""What users and senders write is never taken for a command, and what is secret stays out of logs and errors."""

import csv
import logging
import re
import traceback
from contextlib import suppress
from email import message_from_bytes, policy

import pytest
from selectolax.lexbor import LexborHTMLParser
from typer.testing import CliRunner

import mailkit
from mailkit.cli.app import app
from tests.rig.imap_filter import Script, behind
from tests.rig.letters import ME, day, letter, subjects
from tests.rig.mcp_client import harness
from tests.rig.network import PASSWORD

# For IMAP, SQL and LIKE, FTS and GLOB, JavaScript, Gmail, shells and format strings in turn.
HOSTILE = [
    'imap" OR ALL \\") {5}',
    "sql' OR '1'='1'; DROP TABLE messages; --",
    "like_%",
    'fts" OR NEAR(plain) [a-z]* ^',
    'jxa"); throw `${1}`; ("',
    "gmail} OR {in:anywhere",
    "shell $(id) %s {0}",
]


@pytest.mark.parametrize("backend", ["dovecot", "maildir", "gmail", "apple-disk", "apple-script"])
def test_search_terms_and_names_are_only_text(make_world, backend):
    world = make_world(backend)
    for number, text in enumerate([*HOSTILE, "plain", "likely"]):
        world.deliver(letter(text, f"Says {text} here."), when=day(number))
    work = world.account(index=True)

    def search():
        for text in HOSTILE:
            assert subjects(work.inbox.search(subject=text)) == [text]
        assert subjects(work.inbox.search(text=HOSTILE[3])) == [HOSTILE[3]]

    search()
    with suppress(mailkit.Unsupported):
        work.sync()
        search()
    name = "a\"b' {1} (c); $d & `e`"
    change = work.create_folder(name)
    assert work.inbox.search(subject=HOSTILE[0]).move(name).count == 1
    assert world.subjects(name) == HOSTILE[:1] and change.folder == name
    assert subjects(work.mailbox(name).watch(HOSTILE[1], timeout=0)) == []


def test_a_senders_ids_and_subject_add_no_imap_command(dovecot):
    attack = 'x"\r\nz DELETE Junk\r\nz LOGOUT {9}'
    word = "=?utf-8?q?x=22=0D=0Az_DELETE_Junk=0D=0Az_LOGOUT_{9}?="
    head = f'From: a@example.com\r\nTo: {ME}\r\nSubject: Re: {word}\r\nMessage-ID: <a"\\{{9}})@x>\r\n'
    dovecot.deliver(f'{head}References: <"{word}@x> <(ALL@x>\r\n\r\nText'.encode())
    work = behind(dovecot, script := Script())
    [message] = work.inbox.search()
    assert len(message.thread()) == 1 and message.reply("Yes").send()
    for use in (work.mailbox, work.create_folder, message.move, lambda text: list(work.search(subject=text))):
        with pytest.raises((mailkit.InvalidInput, mailkit.NotFound)):
            use(attack)
    assert script.commands(rb"SEARCH.*delete") and not script.commands(rb"(?i)^(DELETE|LOGOUT)")


def test_a_senders_text_adds_no_header_to_a_reply_or_a_forward(maildir):
    word = "=?utf-8?q?x=0D=0ABcc:_spy@example.net=0D=0A=0D=0A?="
    file = f'Content-Type: x/y; name="{word}"\r\nContent-Disposition: attachment'
    head = f"From: {word} <a@example.com>\r\nSubject: {word}\r\nMessage-ID: <{word}@x>\r\nReferences: <{word}@y>"
    maildir.deliver(f"{head}\r\n{file}\r\n\r\nText\r\n.\r\nRCPT TO:<spy@example.net>".encode())
    [message] = maildir.account().inbox.search()
    message.reply("Yes", reply_all=True).send()
    message.forward("b@example.com").send()
    assert [recipients for _, recipients in maildir.smtp.envelopes] == [["a@example.com"], ["b@example.com"]]
    for raw in maildir.submitted:
        assert not any(part["bcc"] for part in message_from_bytes(raw, policy=policy.default).walk())


@pytest.fixture
def shouting(maildir):
    """Every field that a sender or another client controls tries a terminal, a spreadsheet and a page."""
    text = "=1+1 \x1b]0;x\x07\x9b2J\u202e<img src=x onerror=y>"
    word = f"=?utf-8?q?{''.join(f'={byte:02X}' for byte in text.encode())}?="
    fields = [f"{name}: {word} <=a@example.com>" for name in ("From", "Cc", "Reply-To", "List-Id")]
    fields += [f"To: {ME}", f"Subject: {word}", f"Message-ID: <{text}>", f"List-Unsubscribe: <https://a.test/{text}>"]
    parts = f'--b\nContent-Type: text/plain; charset=utf-8\n\n{text}\n--b\nContent-Type: x/{text}; name="{word}"\n\nx'
    maildir.create_folder(text)
    maildir.deliver("\n".join([*fields, "Content-Type: multipart/mixed; boundary=b", "", parts]).encode(), text)
    return maildir


def test_no_command_passes_control_characters_to_the_terminal(shouting):
    config = shouting.write_config()
    with mailkit.account("work", config=config) as work:
        [ref] = work.search().move("archive").undo().refs
    for command in (["folders", "work"], ["search", "work"], ["read", "work", ref], ["save", "work", ref], ["log"]):
        for options in ([], ["--json"])[: 1 + (command[0] != "save")]:
            done = CliRunner().invoke(app, [*command, *options, "--config", str(config)], color=True)
            assert done.exit_code == 0 and done.output, done.output
            assert not re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e]", done.output), command


def test_no_object_passes_markup_to_a_notebook_or_a_formula_to_a_spreadsheet(shouting):
    work = shouting.account()
    [message] = found = work.search()
    reply = message.forward("b@example.com")
    shown = [found, message, message.thread(), message.attachments[0], reply, reply.prepare(), found.plan()]
    shown += [*work.mailboxes(), *map(work.count_by, ("sender", "list", "folder")), work.unanswered()]
    pages = [it._repr_html_() for it in shown if hasattr(it, "_repr_html_")]
    assert len(pages) > 5 and not any(LexborHTMLParser(page).css("[onerror]") for page in pages)
    assert not any(re.search("[\x1b\x07\x9b]", repr(it)) for it in shown)
    with found.to_csv(shouting.home / "mail.csv", text=True).open(encoding="utf-8-sig", newline="") as file:
        cells = [cell for row in csv.reader(file) for cell in row if "=" in cell]
    assert len(cells) > 4 and not any(cell.startswith("=") for cell in cells)


@pytest.mark.parametrize("backend", ["dovecot", "maildir", "gmail", "apple-disk"])
def test_debug_logs_and_errors_hold_no_secret_and_no_body(make_world, backend, caplog, capfd):
    world, errors = make_world(backend), []
    world.deliver(letter("Plan", "Confidential words.", files=[("a.pdf", "application/pdf", b"Confidential file")]))
    capfd.readouterr()
    caplog.set_level(logging.DEBUG)
    work = world.account(index=True)
    [message] = work.inbox.search("words")
    reply = message.forward("b@example.com", "Confidential answer.")
    for use in (work.sync, message.attachments[0].text, reply.save, world.lose_next_reply, reply.send, reply.send):
        try:
            use()
        except mailkit.MailError as error:
            errors += traceback.format_exception(error, limit=0)
    with harness(world.write_config()) as client:
        assert "Confidential" in str(client.call("read_message", account="work", refs=[message.ref]))
        errors.append(client.error("create_draft", account="work", text=["Confidential list"]))
    secrets = [PASSWORD, *(world.gmail.oauth.access if backend == "gmail" else ())]
    ours = [record for record in caplog.records if not record.name.startswith("mail.log")]  # not the SMTP server's
    everything = "".join([*errors, *map(logging.Formatter().format, ours), *capfd.readouterr()])
    assert len(errors) > 2 and [word for word in ("Confidential", *secrets) if word in everything] == []
