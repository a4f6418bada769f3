"""Quoted history, as each mail program writes it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mailkit.content.html import html_to_text
from mailkit.content.quotes import new_text
from mailkit.values import Headers

REPLY = Headers(subject="Re: Plan", in_reply_to="<1@t>")
OUTLOOK = "From: Ana <a@x.test>\nSent: Monday, March 2, 2026 9:00 AM\nTo: Robin\nSubject: Plan\n\nOld"


@pytest.mark.parametrize(
    "history",
    [
        "On Mon, Mar 2, 2026 at 9:00 AM Ana Ribeiro <\nana@x.test> wrote:\n\n> Old\n>\n>> Older\n",
        "> On 2 Mar 2026, at 09:00, Ana wrote:\n> \n> Old",
        "Am 02.03.26 um 09:00 schrieb Ana:\n> Old",
        "Le 2 mars 2026 à 09:00, Ana a écrit :\n> Old",
        "2026年3月2日(月) 9:00 Ana <ana@x.test>:\n> Old",
        "On Monday, March 2, 2026, 09:00 AM, Ana <ana@x.test> wrote:\n\nOld, with no marks",
        f"-----Original Message-----\n{OUTLOOK}",
        f"________________________________\n{OUTLOOK}",
        OUTLOOK.replace("Plan", "RE: [External] plan"),
        html_to_text('On 2 Mar 2026, Ana wrote:<blockquote style="border:none;border-left:solid">Old</blockquote>'),
        "Von: Ana\nGesendet: Montag\nAn: Robin\nBetreff: Plan\n\nOld",
        html_to_text("<hr><b>De :</b> Ana<br><b>Envoyé :</b> lundi<br><b>Objet :</b> Plan<p>Old"),
        html_to_text("<div class=gmail_attr>On Mon, Mar 2, 2026 Ana wrote:<br></div><blockquote>Old</blockquote>"),
    ],
)
def test_history_is_left_out(history):
    assert new_text(f"Yes.\n\nRobin\n\n{history}", REPLY) == "Yes.\n\nRobin"


@pytest.mark.parametrize(
    ("text", "headers"),
    [
        ("As the poet says:\n> Less is more", Headers(subject="Weekly")),
        ("Try this:\n>>> 1 + 1\n2\n>From here on it works.", REPLY),
        ("From: Lisbon\nTo: Porto\nDate: Monday", REPLY),
        ("Thresholds\n>50 units: 10% off\n>100 units: 20% off\nOK?", REPLY),
        ("The contract says:\n\n> Pay within\n> 30 days\n\nOK?", REPLY),
        (html_to_text('Order<blockquote style="margin:0 0 0 40px;border:none">3 chairs</blockquote>Thanks'), REPLY),
        (f"See what he said.\n\n{OUTLOOK.replace('Plan', 'Price')}", REPLY),
        (f"He answered:\n\n{OUTLOOK.replace('Plan', 'Re: Price')}", REPLY),
        ("Ana wrote:\nthat we should wait", REPLY),
        (f"See this.\n\n{OUTLOOK}", Headers(subject="[ext] FW: Plan", in_reply_to="<1@t>")),
        ("See this.\n\nBegin forwarded message:\n\n> From: Ana\n> Hello", REPLY),
        (f"See this.\n\n---------- Forwarded message ---------\n{OUTLOOK}", REPLY),
    ],
)
def test_what_only_looks_like_history_stays(text, headers):
    assert new_text(text, headers) == text


def test_answers_typed_into_outlooks_history_stay():
    answered = f"My answers are below.\n\n-----Original Message-----\n{OUTLOOK} - Robin: yes"
    assert new_text(f"{answered}\n\n-----Original Message-----\n{OUTLOOK}er", REPLY) == answered


@given(
    st.lists(st.sampled_from(["> old", ">> older", ">", "", "Yes.", "On Monday 2026 we start", "Ana wrote:\n> old"]))
)
def test_every_answer_between_quotes_is_kept_in_order(lines):
    answers = [line for line in lines if line and ">" not in line]
    assert list(filter(None, new_text("\n".join(lines), REPLY).split("\n"))) == answers


@pytest.mark.parametrize(
    "history",
    [
        "--- On Mon, 3/5/12, Ana <a@x.test> wrote:\n\nFrom: Ana\nSubject: Plan\nDate: Monday\n\nOld",
        "2012/3/5 Ana <a@x.test>\n\n> Old",
        "Date: Mon, 5 Mar 2012 10:00:00 +0100\nSubject: Plan\nFrom: a@x.test\nTo: b@x.test\n\nOld",
        ">>> Ana <a@x.test> 3/5/2012 10:00 AM >>>\nOld",
    ],
    ids=["yahoo", "gmail", "hotmail", "groupwise"],
)
def test_history_as_older_programs_wrote_it(history):
    assert new_text(f"Yes\n\n{history}", Headers(subject="Re: Plan", in_reply_to="<a@x.test>")) == "Yes"
