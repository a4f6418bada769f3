"""Composing, server drafts and sending them, on every backend."""

from email import message_from_bytes, policy
from unicodedata import normalize

import pytest

import mailkit
from tests.rig.letters import ME, day, letter

PDF = ("Übersicht 報告.pdf", "application/pdf", b"%PDF" + bytes(range(256)))


def parsed(raw):
    return message_from_bytes(raw, policy=policy.default)


def text_of(message):
    return message.get_body(("plain",)).get_content().replace("\r\n", "\n").strip()


def files_of(message):
    return [
        (normalize("NFC", part.get_filename()), part.get_payload(decode=True)) for part in message.iter_attachments()
    ]


def test_a_draft_is_saved_edited_reopened_and_sent_leaving_no_copy(world):
    draft = world.account().draft(to="Zoë <zoe@example.com>", bcc="quiet@example.com", subject="Plän", text="One")
    assert (draft.ref, world.subjects("Drafts")) == (None, [])
    first_ref, first_revision = draft.save().save().ref, draft.revision
    outdated = draft.prepare()
    draft.update(subject="Plän 2", text="Two", attach=[(PDF[0], PDF[2])])
    assert world.subjects("Drafts") == ["Plän 2"]

    restarted = world.account()
    [found] = restarted.drafts()
    assert (found.ref, found.revision) == (draft.ref, draft.revision)
    assert (found.text.strip(), [file.filename for file in found.attachments]) == ("Two", [PDF[0]])
    assert [str(person) for person in (*found.to, *found.bcc)] == ["Zoë <zoe@example.com>", "quiet@example.com"]
    for stale in (
        outdated.send,
        lambda: found.prepare(revision=first_revision),
        lambda: restarted.open_draft(first_ref).prepare(revision=first_revision),
    ):
        with pytest.raises(mailkit.StaleReference):
            stale()
    assert world.submitted == []

    assert found.prepare(revision=found.revision).send().notes == ()
    [sent] = map(parsed, world.submitted)
    assert (sent["subject"], text_of(sent), files_of(sent)) == ("Plän 2", "Two", [(PDF[0], PDF[2])])
    assert "x-mailkit-draft" not in sent
    assert (world.subjects("Drafts"), world.subjects("Sent")) == ([], ["Plän 2"])
    with pytest.raises(mailkit.AlreadySent):
        found.send()
    with pytest.raises(mailkit.StaleReference):
        draft.send()
    assert len(world.submitted) == 1


def test_drafts_of_another_client_are_sent_or_discarded_and_other_mail_is_not(world):
    world.deliver(letter("Received"))
    for number, subject in enumerate(("Keep", "Drop", "Gone")):
        raw = letter(subject, "Begun elsewhere.", sender=ME, to="ana@example.com", files=[PDF])
        world.deliver(raw, "Drafts", day(number), ["\\Draft", "\\Seen"])
    account = world.account(allow=["draft", "send"])
    gone, drop, keep = account.drafts()
    assert [draft.subject for draft in (gone, drop, keep)] == ["Gone", "Drop", "Keep"]
    with pytest.raises(mailkit.InvalidInput, match="not a draft"):
        account.open_draft(account.inbox.search()[0].ref)

    preview = gone.prepare()
    world.remove("Drafts", "Gone")
    for stale in (preview.send, lambda: gone.update(subject="Back")):
        with pytest.raises(mailkit.StaleReference):
            stale()
    drop.discard()
    keep.update(cc="ben@example.com").send()
    [sent] = map(parsed, world.submitted)
    assert (sent["cc"], text_of(sent), files_of(sent)) == ("ben@example.com", "Begun elsewhere.", [(PDF[0], PDF[2])])
    assert [world.subjects(folder) for folder in ("Drafts", "INBOX")] == [[], ["Received"]]
    assert "Drop" in world.subjects("Trash")


def test_a_reply_is_threaded_and_warned_about_and_a_forward_carries_the_files(world):
    headers = {"message_id": "<plan@example.com>", "reply_to": "desk@example.net", "cc": "cy@example.com"}
    world.deliver(letter("Plan", "Thursday?", to=f"{ME}, ben@example.com", files=[PDF], **headers), when=day(1))
    later = {"in_reply_to": "<plan@example.com>", "references": "<plan@example.com>"}
    world.deliver(letter("Re: Plan", "Or Friday.", **later), when=day(2))
    account = world.account()
    original = account.inbox.search()[1]

    preview = original.reply("Yes.", reply_all=True).prepare()
    redirected, newer = preview.warnings
    assert "desk@example.net" in redirected
    assert "1 newer message" in newer
    preview.send()
    original.forward("dee@example.com", "FYI").send()

    reply, forward = map(parsed, world.submitted)
    assert (reply["to"], reply["cc"]) == ("desk@example.net", "ben@example.com, cy@example.com")
    assert (reply["subject"], reply["in-reply-to"], files_of(reply)) == ("Re: Plan", "<plan@example.com>", [])
    assert text_of(reply).startswith("Yes.\n")
    assert "> Thursday?" in text_of(reply)
    assert (forward["subject"], files_of(forward)) == ("Fwd: Plan", [(PDF[0], PDF[2])])
    assert all(words in text_of(forward) for words in ("FYI", "From: Ana <ana@example.com>", "Thursday?"))
    with pytest.raises(mailkit.AlreadySent):
        world.account().inbox.search()[1].reply("Yes.", reply_all=True).send()


def foreign_draft(world, *fields):
    head = "".join(f"{field}\r\n" for field in fields).encode()
    world.deliver(head + letter("Begun", sender=ME, to="ana@example.com"), "Drafts", flags=["\\Draft"])


def test_another_clients_headers_outlast_an_edit_and_only_the_users_are_sent(world):
    key = " ".join(["QUJD" * 19] * 30)
    users = ["X-Priority: 1", "Keywords: a", "Keywords: b", f"Disposition-Notification-To: Me <{ME}>"]
    users += ["Organization: Zoë & Söhne", f"Autocrypt: addr={ME}; keydata={key}", "Content-Language: de"]
    private = ["X-Mozilla-Draft-Info: internal/draft", "Fcc: imap://me@host/Sent", "Resent-Bcc: eve@example.net"]
    stale = ["Thread-Topic: Begun", "Received: from laptop", "X-Pm-Internal-Id: 7", "Sender: boss@example.net"]
    foreign_draft(world, *users, *private, *stale)
    [draft] = world.account(allowed_recipients=["*@example.com"]).drafts()
    if world.settings["provider"] == "apple":  # Mail composes the message itself
        preview = draft.prepare()
        assert "X-Priority, Keywords" in preview.warnings[0] and b"X-Priority" not in preview.raw
        return

    def held(raw):
        fields = {f"{name}: {' '.join(value.split())}" for name, value in parsed(raw).items()}
        assert max(map(len, raw.splitlines())) < 998
        return [field for field in (*users, *private, *stale) if field in fields]

    draft.update(subject="Edited").update(text="Twice.")
    assert [held(stored.raw) for stored in world.contents("Drafts")] == [users + private]
    preview = draft.prepare()
    assert all(field in str(preview) for field in users) and "Fcc" not in str(preview) and not preview.warnings
    preview.send()
    assert held(world.submitted[0]) == users and b"eve@" not in world.submitted[0]


def test_no_kept_header_gives_away_a_blind_copy_or_loses_its_address(maildir):
    receipt = f"Disposition-Notification-To: Jörg <{ME}>"
    foreign_draft(maildir, "Cc: eve@example.net", "Mail-Followup-To: ana@example.com, Eve@example.net", receipt)
    maildir.account().drafts()[0].update(cc=[], bcc=["eve@example.net", ME]).send()
    assert b"eve@" not in maildir.submitted[0].lower()
    assert f"<{ME}>".encode() in maildir.submitted[0].partition(b"Disposition-Notification-To")[2]


@pytest.mark.parametrize(
    "field",
    [
        "Disposition-Notification-To: Eve <eve@example.net>",
        "Mail-Followup-To: ana@example.com,\r\n eve@example.net",
        "X-Copy-For: =?utf-8?q?eve=40example.net?=",
    ],
)
def test_an_address_in_any_header_is_shown_and_guarded(maildir, field):
    foreign_draft(maildir, field, "X-Forwarded-Message-Id: <1@example.net>")
    preview, name = maildir.account().drafts()[0].prepare(), field.partition(":")[0]
    assert preview.warnings[-1] == f"The draft's {name} header names eve@example.net."
    with pytest.raises(mailkit.PermissionDenied, match=rf"send to eve@example.net \(in {name}\), so"):
        maildir.account(allowed_recipients=["*@example.com"]).drafts()[0].send()
    preview.send()
    assert maildir.smtp.envelopes == [(ME, ["ana@example.com"])]
