"""Send-once on Gmail. What counts is what the server received."""

import base64
import itertools
import random
import re
from concurrent.futures import ThreadPoolExecutor
from email import message_from_bytes, policy

import httplib2
import pytest
from googleapiclient.discovery import build_from_document

import mailkit
from mailkit.backends.gmail import wire
from tests.rig.gmail import discovery
from tests.rig.gmail.mailbox import Refused
from tests.rig.gmail.oauth import SCOPE
from tests.rig.gmail.server import gmail_server
from tests.rig.gmail.user import Fault
from tests.rig.letters import ME, letter


def send(account, **fields):
    return account.draft(**{"to": "ana@example.com", "subject": "Report", "text": "Here it is.", **fields}).send()


def test_the_client_librarys_own_transport_sends_twice_and_reports_success(world):
    """The reason for backends/gmail/wire.py, and proof that the stand-in can see a repeat."""
    http = httplib2.Http(proxy_info=None)
    service = build_from_document(discovery.document() | {"rootUrl": world.gmail.url}, http=http)
    request = service.users().messages().send(userId="me", body={"raw": base64.urlsafe_b64encode(letter()).decode()})
    request.headers["Authorization"] = f"Bearer {world.gmail.oauth.issue([f'{SCOPE}send'])}"
    world.lose_next_reply()
    assert request.execute(num_retries=0)["id"]
    http.close()
    assert len(world.submitted) == 2


@pytest.mark.parametrize("how", ["close", "reset", "stall", "cut", 200, 307, 408, 500, 503])
def test_a_lost_reply_is_uncertain_until_the_message_is_found_in_sent(world, how):
    account = world.account(timeout=2 if how == "stall" else 30)
    world.gmail.faults["messages.send"].append(Fault(how))
    with pytest.raises(mailkit.SendUncertain) as caught:
        send(account)
    assert world.gmail.count("messages.send") == 1
    assert b"@mail.gmail.com>" in world.submitted[0]  # so it is not found by its Message-ID
    with pytest.raises(mailkit.AlreadySent):
        send(world.account())
    assert (account.send_status(caught.value.send_id).state, world.gmail.count("messages.send")) == ("sent", 1)


def test_a_server_error_that_sent_nothing_stays_uncertain_until_it_is_released(world):
    account = world.account()
    world.gmail.faults["messages.send"].append(Refused(500, "backendError", "Backend Error"))
    for _ in range(2):
        with pytest.raises(mailkit.SendUncertain) as caught:
            send(account)
    assert world.gmail.count("messages.send") == 1
    account.release_send(caught.value.send_id)
    assert send(account).sent_copy == "by provider" and len(world.submitted) == 1


@pytest.mark.parametrize(
    "refusal",
    [
        Refused(400, "invalidArgument", "Invalid To header"),
        Refused(403, "rateLimitExceeded", "Quota exceeded"),
        Refused(429, "rateLimitExceeded", "User-rate limit exceeded. Retry after 2027-01-03T09:00Z (Mail sending)"),
    ],
)
def test_a_refusal_is_final_and_frees_the_message(world, refusal):
    account = world.account()
    world.gmail.faults["messages.send"].append(refusal)
    with pytest.raises(mailkit.SendFailed, match=re.escape(refusal.body["error"]["message"])):
        send(account)
    assert (world.gmail.count("messages.send"), world.submitted) == (1, [])
    world.gmail.oauth.access.clear()  # a stale token is refused before anything happens, and is renewed
    send(account)
    assert len(world.submitted) == len(world.contents("Sent")) == 1


def test_nothing_is_sent_without_the_scope_the_right_mailbox_or_a_connection(world):
    with pytest.raises(mailkit.SendFailed, match="lacks the scope"):
        send(world.account(credentials=world.credentials("readonly")))
    with pytest.raises(mailkit.SendFailed, match="sign-in is for"):
        send(world.account(email="other@example.org"))
    with gmail_server() as server, server.user(ME) as user:
        user.oauth = world.gmail.oauth
        account = world.account(api_url=user.url)
        user.faults["labels.list"].append(Fault(403))  # ends the kept connection
        with pytest.raises(mailkit.PermissionDenied):
            account.mailboxes()
    with pytest.raises(mailkit.SendFailed, match="Cannot reach"):
        send(account)
    assert world.submitted == []


def test_over_tls_a_doubtful_certificate_sends_nothing_and_a_lost_reply_is_uncertain(world, servers):
    with gmail_server(servers.root / "server.pem") as server, server.user(ME) as user:
        user.oauth = world.gmail.oauth
        with pytest.raises(mailkit.SendFailed, match="not trusted"):
            send(world.account(api_url=user.url))
        account = world.account(api_url=user.url, ca_file=servers.root / "ca.pem")
        for how in ("close", "reset"):
            user.faults["messages.send"].append(Fault(how))
            with pytest.raises(mailkit.SendUncertain):
                send(account, subject=how)
        assert len(user.box.delivered) == 2


def test_an_upload_that_runs_out_of_time_halfway_is_certainly_not_sent(world, monkeypatch):
    account, files, waits = world.account(), [("a.bin", bytes(400_000))], itertools.count()
    account.mailboxes()

    def patience(timeout=30):
        if next(waits) == 4:
            raise mailkit.Unreachable("The time limit passed.")
        return timeout

    monkeypatch.setattr(wire, "patience", patience)
    with pytest.raises(mailkit.SendFailed, match="upload"):
        send(account, attachments=files)
    send(account, attachments=files)
    assert len(world.submitted) == 1


def test_rivals_send_once(world):
    def attempt(account):
        try:
            return bool(send(account))
        except mailkit.AlreadySent:
            return False

    with ThreadPoolExecutor(6) as pool:
        assert sum(pool.map(attempt, [world.account() for _ in range(6)])) == len(world.submitted) == 1


@pytest.mark.parametrize("size", [10, 4_200_000], ids=["inline", "upload"])
def test_a_reply_reaches_everyone_whole_and_stays_in_its_thread(world, size):
    parent, content = world.deliver(letter("Plan")), random.Random(size).randbytes(size)
    account = world.account()
    [message] = account.inbox.search()
    draft = message.reply("From here on:\n.\nyes", bcc=["Bö <bo@example.net>"], attachments=[("a.bin", content)]).save()
    assert [it.thread for it in world.box.messages.values()] == [parent.thread] * 2
    receipt = draft.send()
    [(raw, recipients)] = world.box.delivered
    sent = message_from_bytes(raw, policy=policy.default)
    assert (recipients, sent["bcc"], receipt.notes) == (["ana@example.com", "bo@example.net"], None, ())
    assert next(sent.iter_attachments()).get_content() == content and b"\n" not in raw.replace(b"\r\n", b"")
    assert [(it.thread, it.labels) for it in world.box.messages.values()][1:] == [(parent.thread, {"SENT"})]
    assert world.gmail.count("messages.send", uploadType="multipart") == (size > 10)


def test_a_reply_to_a_deleted_thread_still_goes(world):
    world.deliver(letter("Plan"))
    preview = world.account().inbox.search()[0].reply("Yes.").prepare()
    world.remove("INBOX", "Plan")
    preview.send()
    assert len(world.submitted) == 1
