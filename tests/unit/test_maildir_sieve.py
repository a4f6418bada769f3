import pytest
from hypothesis import given, settings

from mailkit.backends.maildir.sieve import Sieve
from tests.rig.letters import letter, subjects
from tests.unit.test_index import fill, queries, refs

ODD = [
    b"FROM : =?utf-8?q?caf?=\r\n =?utf-8?q?=C3=A9?= <a@x.test>\r\nsubject:\r\n\tharbour\r\n\r\nx\r\n",
    b"X-Pad: " + b"p" * 20_000 + b"\nFrom: harbour@x.test\nSubject: late NEAR\n\nFrom: cafe\n",
    b"Subject: harbour",
    b"\nSubject: harbour\n",
    b"Subject: s\nContent-Type: text/html\n\n<p>har<i>bour</i> caf&eacute;</p>",
]


def test_it_rules_out_no_match(maildir):
    fill(maildir, 30)
    for raw in ODD:
        maildir.deliver(raw)
    account = maildir.account()

    @given(queries)
    @settings(max_examples=80)
    def agree(query):
        sifted = refs(account.search(query))
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Sieve, "passes", lambda *_: True)
            assert sifted == refs(account.search(query))

    agree()


@pytest.mark.parametrize("query", ["from:rare", "body:rare", "is:flagged", "subject:rare -is:read"])
def test_only_matches_are_described(maildir, query):
    maildir.deliver(letter("common", "common", sender="common@x.test"))
    maildir.deliver(letter("rare", "rare", sender="rare@x.test"), flags=["\\Flagged"])
    account = maildir.account()
    assert subjects(account.search(query)) == ["rare"]
    assert len(account._access.store._described) == 1
