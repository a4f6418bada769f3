"""Who may send what, to whom and with which files."""

import os
from datetime import timedelta
from email import message_from_bytes, policy

import pytest

import mailkit
from mailkit import AlreadySent, InvalidInput, PermissionDenied, StaleReference
from tests.rig.letters import ME, day, letter

FILES = [("a.pdf", "application/pdf", b"%PDF")]


def note(account, **more):
    return account.draft(**{"to": "ana@example.com", "subject": "Hi", "text": "Text", **more})


def test_an_assistant_sends_only_the_preview_that_the_owner_approved(maildir):
    owner = maildir.account()
    agent = owner.restrict(assistant=True)
    preview, twin = note(agent).prepare(), note(agent).prepare()
    stranger = maildir.account(email="other@example.org")
    for attempt in (preview.send, note(agent).send):
        with pytest.raises(PermissionDenied, match="approval"):
            attempt()
    for judge in (agent, agent.restrict(assistant=False), stranger, owner.restrict(allow=[])):
        with pytest.raises(PermissionDenied):
            judge.approve(preview)
    owner.approve(preview)
    assert (preview.state, twin.state, maildir.submitted) == ("ready", "needs approval", [])
    receipt = preview.send()
    assert maildir.submitted == [preview.raw]
    with pytest.raises(AlreadySent) as again:
        preview.send(key="a way to repeat")
    assert again.value.receipt == receipt

    regretted = note(agent, text="Other").prepare()
    owner.approve(regretted)
    owner.reject(regretted)
    with pytest.raises(PermissionDenied, match="turned"):
        regretted.send()
    assert len(maildir.submitted) == 1


def test_a_preview_dies_with_time_an_edit_the_settings_or_its_one_attempt(maildir):
    account = mailkit.account("work", maildir.write_config())
    draft = note(account)
    slept, set_back, edited, outdated = (draft.prepare() for _ in range(4))
    slept._made -= timedelta(minutes=10)
    set_back._started -= 600
    for preview in (slept, set_back):
        with pytest.raises(StaleReference, match="expired"):
            preview.send()
    draft.update(text="Changed")
    with pytest.raises(StaleReference, match="edited"):
        edited.send()
    maildir.write_config(name="Robin", password_command=["echo", "wrong"])
    with pytest.raises(StaleReference, match="settings"):
        outdated.send()
    failed = draft.prepare()
    for words in (None, "spent"):
        with pytest.raises(mailkit.SendFailed, match=words):
            failed.send()
    assert maildir.submitted == []
    maildir.write_config()
    keyed = draft.prepare()
    assert [keyed.send(key="k").replayed, keyed.send(key="k").replayed, len(maildir.submitted)] == [False, True, 1]


def test_recipients_and_sender_are_bound_also_in_another_clients_draft(maildir):
    account = maildir.account(allowed_recipients=["*@example.com"], aliases=["sales@example.org"])
    for field in ("to", "cc", "bcc"):
        with pytest.raises(PermissionDenied, match="eve@example\\.net"):
            note(account, **{field: '"ana@example.com" <eve@example.net>'}).send()
    with pytest.raises(PermissionDenied, match="no one"):
        note(maildir.account(allowed_recipients=[])).send()
    with pytest.raises(PermissionDenied, match="aliases"):
        note(account, sender="boss@example.org")
    maildir.deliver(
        letter(sender="boss@example.org", to="a@example.com", bcc="eve@example.net"), "Drafts", flags=["\\Draft"]
    )
    [draft] = account.drafts()
    with pytest.raises(PermissionDenied, match="boss@"):
        draft.send()
    with pytest.raises(PermissionDenied, match="eve@"):
        draft.update(sender="Sales@example.org").send()
    draft.update(to=[], bcc=["用户@example.com", "a@example.com", "A@example.com"]).send()
    [(sender, people)] = maildir.smtp.envelopes
    assert (sender, [person.lower() for person in people]) == (
        "sales@example.org",
        ["用户@example.com", "a@example.com"],
    )
    assert b"@example.com" not in maildir.submitted[0]


def test_replies_use_the_alias_and_leave_out_ones_own_addresses(maildir):
    account = maildir.account(aliases=["sales@example.org"], name="Robin")
    cases = [
        ({"to": "SALES@example.org, b@example.com", "cc": f"{ME}, ana@example.com"}, "sales", "ana", "b"),
        ({"sender": ME, "to": "b@example.com", "cc": "c@example.com"}, "robin", "b", "c"),
        ({"sender": ME, "reply_to": "customer@example.com"}, "robin", "customer", ""),
        ({"sender": ME}, "robin", "robin", ""),
        ({"sender": None}, "robin", "", ""),
    ]
    for number, (headers, *expected) in enumerate(cases):
        maildir.deliver(letter("RE: x", **headers), when=day(number))
        reply = account.inbox.search()[0].reply("Yes", reply_all=True)
        groups = ([reply.sender], reply.to, reply.cc)
        assert [" ".join(person.email.partition("@")[0] for person in group) for group in groups] == expected
        assert (reply.subject, reply.sender.name) == ("RE: x", "Robin")


def test_a_preview_shows_html_that_says_something_else_and_a_forward_keeps_it_contained(maildir):
    account = maildir.account()
    shown = str(note(account, text="Hello\nBcc: fake", html="<p>Pay me</p>").prepare())
    assert all(words in shown for words in ("| Bcc: fake", "| Pay me"))
    maildir.deliver(letter(text=None, html="<style>div{display:none}</style><b>Receipt</b>", files=FILES))
    message = account.inbox.search()[0]
    message.forward("b@example.com", "1 < 2", attachments=[message.attachments[0], ("n.txt", b"x")]).send()
    sent = message_from_bytes(maildir.submitted[0], policy=policy.default)
    html = sent.get_body(("html",)).get_content()
    assert ("<b>Receipt</b>" in html, "1 &lt; 2" in html, "display:none" in html) == (True, True, False)
    assert [part.get_filename() for part in sent.iter_attachments()] == ["a.pdf", "a.pdf", "n.txt"]


def test_a_restricted_view_attaches_only_from_its_folders_and_never_mailkits_own_files(maildir, tmp_path):
    home, outside = maildir.home, tmp_path / "outside.txt"
    (papers := home / "papers").mkdir()
    for path in (outside, papers / "ok.txt", home / "papers-private.txt", home / "config.toml.bak"):
        path.write_text("x")
    (papers / "link.txt").symlink_to(outside)
    (papers / "folder").symlink_to(tmp_path)
    os.mkfifo(papers / "pipe")
    owner = mailkit.account("work", config := maildir.write_config(attach_from=[str(home)]))
    note(owner, attachments=outside).send()
    os.link(config, papers / "harmless.txt")
    agent, narrow = owner.restrict(assistant=True), owner.restrict(attach_from=[papers])
    own = [
        config,
        home / "config.toml.bak",
        papers / "harmless.txt",
        *(home / "state").iterdir(),
        *(home / "mail/Sent").glob("*/*"),
    ]
    escapes = [
        outside,
        tmp_path / "missing",
        papers / "link.txt",
        papers / "folder/outside.txt",
        papers / ".." / ".." / "x",
    ]
    for view in (agent, narrow):
        assert note(view, attachments=[papers / "ok.txt"]).attachments[0].content == b"x"
        for path in (*own, *escapes):
            with pytest.raises(PermissionDenied):
                note(view, attachments=[path])
    with pytest.raises(PermissionDenied):
        note(narrow.restrict(attach_from=[home]), attachments=home / "papers-private.txt")
    for bad in (papers, papers / "pipe", "a\0b", 7, ("name\n", b"")):
        with pytest.raises(InvalidInput):
            note(agent, attachments=[bad])
    with (papers / "huge").open("wb") as huge:
        huge.truncate(151_000_000)
    with pytest.raises(mailkit.TooLarge):
        note(agent, attachments=papers / "huge")
    earlier = note(agent, attachments=papers / "ok.txt")
    maildir.write_config()
    with pytest.raises(PermissionDenied, match="no folder"):
        earlier.prepare()


def test_drafts_are_no_side_door(maildir):
    maildir.deliver(letter("Private", "Secret words.", files=FILES))
    owner = maildir.account()
    blind, no_files = (owner.restrict(disabled_tools=[name]) for name in ("read_message", "get_attachment"))
    unquoted = blind.inbox.search()[0].reply("Yes").save()
    assert blind.open_draft(unquoted.ref).prepare().text == "Yes"
    assert no_files.inbox.search()[0].forward("b@example.com", keep_files=False).prepare().attachments == []
    ref = owner.inbox.search()[0].forward("b@example.com").save().ref
    for view in (blind, no_files):
        saved = view.open_draft(ref)
        for door in (view.inbox.search()[0].forward, saved.prepare, saved.update, lambda: saved.text):  # noqa: B023
            with pytest.raises(PermissionDenied):
                door()

    # Mail that was moved into Drafts, with a header that claims to be ours.
    claim = {"x_mailkit_draft": "v=1; needs="}
    maildir.deliver(letter("Theirs", **claim), "Drafts", day(1))
    maildir.deliver(letter("Mine", sender=ME, **claim), "Drafts", day(2))
    mine, theirs = (message.ref for message in owner.mailbox("drafts").search()[2:])
    with pytest.raises(InvalidInput, match="not a draft"):
        owner.open_draft(theirs)
    for door in (blind.open_draft(mine).prepare, owner.restrict(allow=["draft"]).open_draft(mine).discard):
        with pytest.raises(PermissionDenied):
            door()
    owner.open_draft(mine).update(subject="Edited")
    assert maildir.subjects("Trash") == ["Mine"]


def test_a_failed_edit_loses_nothing_and_a_failed_cleanup_is_no_failed_send(maildir, monkeypatch):
    account = maildir.account()
    draft = note(account).save()

    def broken(*arguments):
        raise mailkit.Unreachable("Gone.")

    with monkeypatch.context() as patch:
        patch.setattr(account._access.store, "append", broken)
        with pytest.raises(mailkit.Unreachable):
            draft.update(subject="New")
    assert (draft.subject, maildir.subjects("Drafts")) == ("Hi", ["Hi"])
    monkeypatch.setattr(account._access.store, "erase_draft", broken)
    assert "still in Drafts" in draft.send().notes[0]
    with pytest.raises(AlreadySent):
        account.drafts()[0].send()


@pytest.mark.parametrize("pattern", ["example.com", "@example.com", "*.example.com"])
def test_a_recipient_pattern_that_can_match_nobody_is_refused(maildir, pattern):
    with pytest.raises(mailkit.ConfigError, match=r"allowed_recipients: .* write '\*@example\.com'"):
        maildir.account(allowed_recipients=[pattern])


def test_a_reply_marks_its_parent_even_after_that_was_archived(dovecot):
    dovecot.deliver(letter())
    message = dovecot.account().inbox.search()[0]
    preview = message.reply("Yes.").prepare()
    message.archive()
    assert preview.send().notes == ()
    assert message.answered and "\\Answered" in dovecot.contents("Archive")[0].flags
