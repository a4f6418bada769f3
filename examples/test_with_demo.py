"""Test your own mail code against the demo account, with no server: `pytest examples/test_with_demo.py`."""

import pytest

import mailkit


def archive_read_newsletters(account: mailkit.Account) -> int:
    """The code under test. In use, it is given mailkit.account("work")."""
    return account.inbox.search("list:news is:read").archive().count


def test_it_leaves_unread_issues() -> None:
    account = mailkit.demo()  # a fresh mailbox for each call
    unread = len(account.inbox.search("list:news is:unread"))
    assert archive_read_newsletters(account) > 0
    assert len(account.inbox.search("list:news")) == unread


def test_it_needs_the_organize_grant() -> None:
    with pytest.raises(mailkit.PermissionDenied):
        archive_read_newsletters(mailkit.demo(allow=[]))
