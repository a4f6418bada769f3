from email import message_from_bytes, policy

import pytest

import mailkit
from mailkit.backends.apple import script
from tests.rig.apple import mirror
from tests.rig.apple.mac import GMAIL, Mac, flags_of
from tests.rig.letters import ME, day, letter, subjects
from tests.rig.worlds.base import ALL_GRANTS

AWKWARD = "\"); Mail.quit(); // \\n \\ ' ` ${x} <b>&amp; Größe 会議 مرحبا 🎉"
ANA = "ana@example.com"


@pytest.fixture
def mac(tmp_path):
    with Mac(tmp_path / "mac", disk=False) as running:
        yield running


def work(**overrides):
    return mailkit.Account(**{"provider": "apple", "email": ME, "allow": ALL_GRANTS, **overrides})


def parsed(raw):
    return message_from_bytes(raw, policy=policy.default)


def in_folder(mac, folder):
    return sorted(message["subject"] for message in mac.messages(mac.state, folder))


def leftovers(mac):
    return mac.state["signatures"] + mac.state["outgoing"] + in_folder(mac, "Drafts")


@pytest.mark.parametrize("disk", [True, False])
def test_any_text_arrives_unchanged_and_unquoted(tmp_path, disk):
    with Mac(tmp_path / "mac", disk, draft_stays=True) as mac:
        account, text = work(name='Robin "R" Öst'), f"{AWKWARD}\n\n  indented\n> quoted\n.\nFrom here\ttab"
        files = [("Über 'it'.bin", bytes(range(256))), ("Über 'it'.bin", b"twin"), ("note.txt", b"a\r\nb\n")]
        to = '"Ö, Ana" <ana@example.com>'
        account.draft(to=to, bcc="b@example.net", subject=AWKWARD, text=text, attachments=files).send()
        (sent,) = map(parsed, mac.submitted)
        assert (sent["subject"], sent["to"], sent["bcc"]) == (AWKWARD, to, None)
        assert sent["from"].addresses[0].display_name == 'Robin "R" Öst'
        assert sent.get_payload()[-1].get_body(["plain"]).get_content().strip("\n") == text
        assert "<blockquote" not in sent.get_body(["html"]).get_content()
        assert [part.get_payload(decode=True) for part in sent.walk() if part.get_filename()] == [c for _, c in files]
        assert leftovers(mac) + in_folder(mac, "Trash") == []
        assert account.mailbox("sent").search()[0].bcc[0].email == "b@example.net"

        name = 'Ärger "x" \\ \' ${y} 会議/🎉 [1]'
        account.create_folder(name)
        account.mailbox("sent").search().move(name)
        assert in_folder(mac, name) == [AWKWARD] and work().mailbox(name).search()[0].text == text


@pytest.mark.parametrize("reply_body", ["works", "properties", "dropped", "throws"])
def test_a_reply_is_threaded_or_refused_with_the_setting_to_change(mac, reply_body):
    mac.set_faults(reply_body=reply_body)
    mac.deliver(letter("Plan", "Thursday?", message_id="<plan@x.test>", reply_to="list@example.com"))
    draft = work().inbox.search()[0].reply("Yes.")
    if reply_body in ("dropped", "throws"):
        with pytest.raises(mailkit.SendFailed, match="Quote the text of the original"):
            draft.send()
        assert mac.submitted + leftovers(mac) == []
        mac.set_faults(no_quoting=True)
    draft.send()
    (sent,) = map(parsed, mac.submitted)
    assert (sent["in-reply-to"], sent["to"], sent["subject"]) == ("<plan@x.test>", "list@example.com", "Re: Plan")
    assert sent.get_body(["plain"]).get_content().strip() == draft.text.strip()
    assert work().inbox.search()[0].answered


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        ({"signature_ignored": True}, "changed the text"),
        ({"attachments_lost": True}, "changed the attachments"),
        ({"bcc_myself": True}, "changed the recipients.*Bcc myself"),
        ({"never_saves": True}, "could not be checked"),
        ({"send": "declined"}, "declined"),
        ({"not_running": True}, "not running"),
    ],
)
def test_what_differs_from_the_preview_is_not_sent_and_can_be_sent_later(mac, fault, complaint):
    draft = work().draft(to=ANA, subject="Plan", text="Text", attachments=[("a.pdf", b"%PDF")])
    mac.set_faults(**fault)
    with pytest.raises(mailkit.SendFailed, match=f"Nothing was sent.*{complaint}"):
        draft.send()
    assert mac.submitted + leftovers(mac) == []
    mac.set_faults(**dict.fromkeys(fault))
    draft.send()
    assert len(mac.submitted) == 1


def test_what_mail_cannot_compose_is_refused(mac):
    with pytest.raises(mailkit.Unsupported, match="cannot compose HTML"):
        work().draft(to=ANA, subject="Plan", html="<p>A <b>plan</b></p>").send()
    mac.add_account("Twin", ME)
    with pytest.raises(mailkit.SendFailed, match="Two accounts in Mail have this address"):
        work(apple_account="Work").draft(to=ANA, subject="Plan", text="Text").send()
    assert mac.submitted + leftovers(mac) == []


def test_a_message_that_changes_after_the_check_is_not_sent(mac, monkeypatch):
    def call(operation, *arguments, real=script.call, **options):
        if operation == "send":
            with mac.changing() as state:
                state["outgoing"][0]["cc"].append({"address": "eve@example.net"})
        return real(operation, *arguments, **options)

    monkeypatch.setattr(script, "call", call)
    with pytest.raises(mailkit.SendFailed, match="changed or closed in Mail"):
        work().draft(to=ANA, subject="Plan", text="Text").send()
    assert mac.submitted + leftovers(mac) == []


@pytest.mark.parametrize("fault", ["timeout", "crash", "error", "hang", "timeout-before", "timeout-outbox"])
def test_an_unanswered_send_is_uncertain_until_its_copy_is_in_sent(mac, fault, monkeypatch):
    def send(key):
        return work().draft(to=ANA, subject="Plan", text="Text").send(key=key)

    def call(operation, arguments, account=None, timeout=script.TIMEOUT, real=script.call):
        return real(operation, arguments, account, 3 if operation == "send" and fault == "hang" else timeout)

    send("earlier")  # the same content, which must not pass for the later send
    monkeypatch.setattr(script, "call", call)
    mac.set_faults(send=fault)
    in_sent = fault not in ("timeout-before", "timeout-outbox")
    with pytest.raises(mailkit.SendUncertain):
        send("later")
    if in_sent:
        assert send("later").replayed
    else:
        with pytest.raises(mailkit.SendUncertain):
            send("later")
    assert len(mac.submitted) == 1 + (fault != "timeout-before")


def test_a_time_out_at_any_event_never_sends_twice_and_leaves_no_signature(mac):
    with mac.changing() as state:
        state["signatures"].append({"name": "Mine", "content": "Robin"})
    account, outcomes = work(), set()
    account.draft(to=ANA, subject="first", text="Text").send()
    for events in range(0, 140, 7):
        mac.set_faults(time_out_in=events)
        draft = account.draft(to=ANA, subject=f"at {events}", text="Text")
        try:
            draft.send()
            outcome = 1
        except mailkit.SendFailed:
            outcome = 0
        except mailkit.SendUncertain:
            continue
        outcomes.add(outcome)
        assert [parsed(raw)["subject"] for raw in mac.submitted].count(draft.subject) == outcome
    mac.set_faults(time_out_in=10**6)
    account.draft(to=ANA, subject="last", text="Text").send()
    assert outcomes == {0, 1}
    assert ([signature["name"] for signature in mac.state["signatures"]], mac.state["outgoing"]) == (["Mine"], [])


@pytest.mark.parametrize("disk", [True, False])
def test_a_draft_survives_being_renumbered(tmp_path, disk):
    with Mac(tmp_path / "mac", disk, drafts_renumber=True) as mac:
        mac.deliver(letter("Plan", message_id="<plan@x.test>"), "Archive")
        draft = work().mailbox("archive").search()[0].reply("One").attach(("a.bin", b"\0")).save()
        reopened = work().open_draft(draft.ref).update(subject="Two  <spaces>")
        work().open_draft(reopened.ref).send()
        (sent,) = map(parsed, mac.submitted)
        assert (sent["subject"], sent["in-reply-to"]) == ("Two  <spaces>", "<plan@x.test>")
        assert sent.get_body(["plain"]).get_content().strip() == draft.text.strip()
        assert leftovers(mac) + in_folder(mac, "Trash") == []


def test_a_write_that_mail_ignores_is_not_reported_as_done(mac):
    mac.deliver(letter("stuck"))
    mac.create_folder("Empty")
    mac.set_faults(moves_ignored=True, flags_ignored=True, folder_delete="refused")
    account = work()
    with pytest.raises(mailkit.MailError, match="did not take the message out"):
        account.inbox.search().move("archive")
    with pytest.raises(mailkit.MailError, match="did not keep the change"):
        account.inbox.search().mark(read=True)
    with pytest.raises(mailkit.Unsupported, match="refused to delete 'Empty'"):
        account.mailbox("Empty").delete()
    assert in_folder(mac, "INBOX") == ["stuck"]


def test_a_slow_mail_gets_a_batch_in_several_calls_and_twins_stay_apart(mac):
    twin = letter("twin")
    for number in range(12):
        mac.deliver(twin if number < 4 else letter(str(number), message_id=None), when=day(number // 2))
    mac.deliver(twin, "Archive", day(0))
    mac.set_faults(event_ms=700, errors_after_writes=True)
    account = work()
    store, ids = account._access.store, [message._summary.id for message in account.inbox.search()]
    archive, calls = account.mailbox("archive")._folder, mac.calls
    moved = store.move(ids, archive)
    assert mac.calls - calls > 3 and not moved.failures and len(set(moved.new_ids.values())) == 12
    assert len(store.summaries(list(moved.new_ids.values()))) == 12
    assert (len(in_folder(mac, "Archive")), in_folder(mac, "INBOX")) == (13, [])


@pytest.mark.parametrize("disk", [True, False])
def test_gmail_moves_keep_other_labels_and_archiving_is_not_faked(tmp_path, disk):
    with Mac(tmp_path / "mac", disk, GMAIL | {"Travel": None, "Bills": None}) as mac:
        mac.deliver(letter("trip"), "[Gmail]/All Mail", labels=["INBOX", "Travel"])
        account = work()
        change = account.inbox.search().move("Bills")
        assert [in_folder(mac, name) for name in ("INBOX", "Travel", "Bills")] == [[], ["trip"], ["trip"]]
        change.undo()
        with pytest.raises(mailkit.MailError, match="Move it in Mail"):
            account.inbox.search().move("All Mail")
        change = account.inbox.search().trash()
        assert subjects(account.mailbox("trash").search()) == in_folder(mac, "[Gmail]/Trash") == ["trip"]
        assert in_folder(mac, "Travel") == []
        change.undo()
        assert [in_folder(mac, name) for name in ("INBOX", "Travel", "Bills")] == [["trip"], ["trip"], []]


def test_exchange_refuses_what_would_not_reach_its_server(mac):
    mac.add_account("Office", "r@office.test", kind="unknown")
    mac.deliver(letter(), account="Office")
    account = work(email="r@office.test")
    with pytest.raises(mailkit.Unsupported, match="never reaches Exchange"):
        account.create_folder("New")
    with pytest.raises(mailkit.Unsupported, match="one flag colour"):
        account.inbox.search().mark(color="blue")
    account.inbox.search().mark(flagged=True)
    assert flags_of(mac.state["messages"][0]) == {"\\Flagged"}


def test_a_write_waits_for_the_index_to_show_it(tmp_path, monkeypatch):
    with Mac(tmp_path / "mac", index_lags=True) as mac:
        mac.deliver(letter("late"))
        monkeypatch.setattr("mailkit.backends.apple.store.time.sleep", lambda _: mirror.mirror(mac.home, mac.state))
        account = work()
        account.inbox.search().move("archive")
        assert (subjects(account.inbox.search()), subjects(account.mailbox("archive").search())) == ([], ["late"])


def test_odd_letters_are_saved_reopened_and_sent_as_written(mac):
    mac.deliver(letter("Größe", "Inner text", files=[("a.bin", "x/y", b"\0")]))
    account = work()
    original = account.inbox.search()[0]
    letters = [
        {"subject": "", "text": ""},
        {"subject": "=?utf-8?q?x?= " + "long " * 40 + "end", "text": "> only a quote\n>> deeper"},
        {"subject": "Markup", "text": "<font color=red>&lt; *a* _b_ [c](d)\u2028e\xa0f\n" + "x" * 3000},
        {"subject": "Stub", "text": "View this in an HTML browser", "attachments": [("empty.txt", b"")]},
        {"subject": "Attached", "text": "See it.", "attachments": [("old.eml", original.raw)]},
    ]
    for fields in letters:
        account.open_draft(account.draft(to=ANA, **fields).save().ref).send()
        sent = account.mailbox("sent").search()[0]
        assert (sent.subject, sent.text) == (fields["subject"], fields["text"])
        assert [(file.filename, file.read()) for file in sent.attachments] == fields.get("attachments", [])
    assert leftovers(mac) == []
