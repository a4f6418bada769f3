"""An account: the way in to everything else."""

import os
from collections.abc import Iterable, Sequence
from typing import Self

from mailkit.errors import ConfigError, InvalidInput, MailError, PermissionDenied
from mailkit.objects import refs as message_refs
from mailkit.objects.access import Access, Item, Restriction
from mailkit.objects.drafting.composing import Composing
from mailkit.objects.folders import find_folder
from mailkit.objects.mailbox import Mailbox
from mailkit.objects.organizing.organize import Organizing
from mailkit.objects.reading import indexing
from mailkit.objects.reading.message import Message
from mailkit.objects.reading.messages import Messages
from mailkit.objects.reading.search import Scope
from mailkit.objects.reading.searchable import Searchable
from mailkit.objects.reading.unanswered import Awaiting
from mailkit.objects.sending.sends import SendHistory
from mailkit.objects.session import Session
from mailkit.objects.setup.checks import Check, check_account
from mailkit.objects.shown import Shown
from mailkit.query import Query
from mailkit.settings.file import config_path
from mailkit.settings.permissions import OPERATIONS
from mailkit.settings.schema import AccountSettings, account_settings
from mailkit.settings.secrets import Secrets
from mailkit.values import MessageId

StrPath = str | os.PathLike[str]


class Account(Shown, Searchable, Composing, SendHistory, Organizing, Awaiting):
    """One mail account. It is thread-safe, and connects when it is first used.

    `mailkit.account(name)` opens one from the config file. To build one in code, pass the same keys here, and
    `password`, or for Gmail google-auth `credentials`. It is read-only unless `allow` says more.
    """

    def __init__(
        self,
        *,
        provider: str,
        email: str,
        password: str | None = None,
        credentials: object = None,
        allow: Iterable[str] | None = None,
        disabled_tools: Iterable[str] | None = None,
        name: str | None = None,
        aliases: Iterable[str] | None = None,
        username: str | None = None,
        host: str | None = None,
        port: int | None = None,
        security: str | None = None,
        smtp_username: str | None = None,
        smtp_host: str | None = None,
        smtp_port: int | None = None,
        smtp_security: str | None = None,
        ca_file: StrPath | None = None,
        timeout: float | None = None,
        password_env: str | None = None,
        password_command: str | Sequence[str] | None = None,
        path: StrPath | None = None,
        apple_account: str | None = None,
        client_id: str | None = None,
        authority: str | None = None,
        scopes: Iterable[str] | None = None,
        api_url: str | None = None,
        trash_folder: str | None = None,
        sent_folder: str | None = None,
        drafts_folder: str | None = None,
        archive_folder: str | None = None,
        save_sent: bool | None = None,
        allowed_recipients: Iterable[str] | None = None,
        max_sends_per_day: int | None = None,
        confirm_sends: bool | None = None,
        attach_from: Iterable[StrPath] | None = None,
        index: bool | None = None,
        download_dir: StrPath | None = None,
        state_dir: StrPath | None = None,
        journal_url: str | None = None,
    ) -> None:
        given = {key: value for key, value in locals().items() if value is not None}
        settings = account_settings({key: given[key] for key in given.keys() & AccountSettings.model_fields.keys()})
        config = config_path()
        secrets = Secrets(config, settings.email, password, credentials)
        self._access = Access(Session(settings.email, lambda: settings, config, secrets, in_file=False))

    @classmethod
    def _through(cls, access: Access) -> Self:
        account = cls.__new__(cls)
        account._access = access
        return account

    @property
    def name(self) -> str:
        """Its name in the config file. An account built in code goes by its address."""
        return self._access.name

    @property
    def email(self) -> str:
        return self._access.settings.email

    @property
    def provider(self) -> str:
        return self._access.settings.provider

    @property
    def operations(self) -> frozenset[str]:
        """The operations that are allowed right now."""
        return self._access.operations

    def require(self, *operations: str) -> None:
        """Raise `PermissionDenied` unless all of these operations are allowed."""
        if unknown := set(operations) - OPERATIONS.keys():
            raise InvalidInput(f"{min(unknown)!r} is not an operation. Known: {', '.join(OPERATIONS)}.")
        self._access.require(*operations)

    def restrict(
        self,
        *,
        allow: Iterable[str] | None = None,
        disabled_tools: Iterable[str] = (),
        attach_from: Iterable[StrPath] | None = None,
        assistant: bool | str = False,
    ) -> "Account":
        """A view of this account that can only have fewer rights.

        Args:
            allow: The grants to keep. By default, all that the account has.
            disabled_tools: Operations to take away.
            attach_from: The only folders that files may be attached from.
            assistant: Treat the holder as an AI agent, which logs name by this text. The account's `attach_from`,
                `download_dir` and `confirm_sends` then bind it.
        """
        return self._through(self._access.narrowed(Restriction.of(allow, disabled_tools, attach_from, assistant)))

    def check(self) -> list[Check]:
        """Test the login, a folder and, if sending is allowed, the sending login. Nothing is sent."""
        self._access.require("check_account")
        return check_account(self._access)

    def mailboxes(self) -> list[Mailbox]:
        """Every folder with its counts, the inbox first."""
        self._access.require("list_folders")
        return [Mailbox(self._access, folder) for folder in self._access.store.folders(counts=True)]

    def mailbox(self, name: str) -> Mailbox:
        """A folder by role ("sent", "drafts", "archive", "trash", "junk") or by name, in any case."""
        return Mailbox(self._access, find_folder(self._access, name))

    def __getitem__(self, name: str) -> Mailbox:
        """The same as `mailbox`. In a notebook, Tab completes the name."""
        return self.mailbox(name)

    def _ipython_key_completions_(self) -> list[str]:
        return [folder.name for folder in self._access.store.folders()] if self._access.allows("list_folders") else []

    @property
    def inbox(self) -> Mailbox:
        return self.mailbox("inbox")

    def _scopes(self, query: Query, folder: str | None) -> list[Scope]:
        return [Scope(self._access, query, None if folder is None else (folder,))]

    def message(self, ref: str | Message) -> Message:
        """The message that `ref` names. Raises `StaleReference` if it is gone or from another account."""
        return self.messages([ref])[0]

    def messages(self, refs: Iterable[str | Message], *, text: bool = False, strict: bool = True) -> Messages:
        """The messages that `refs` name, in that order.

        Args:
            refs: Refs or messages of this account, or rows of its `to_pandas()`.
            text: Also fetch their bodies now, which saves a round trip.
            strict: Raise for a bad ref. If false, such refs are left out and listed in `failures`.
        """
        access = self._access
        if text:
            access.require("read_message")
        access.require_any("read_message", "list_messages", "search_messages", "get_attachment")
        given = getattr(refs, "ref", refs)  # one message, or a DataFrame's column
        given = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
        wanted = [ref.ref if isinstance(ref, Message) else ref for ref in given]
        decoded = message_refs.decode(access.session, wanted)
        ids = [id for id in decoded if isinstance(id, MessageId)]
        if text:
            summaries = {id: reading.summary for id, reading in access.session.read(ids).items()}
        else:
            summaries = access.store.summaries(ids)
        items, failures = [], dict[str, MailError]()
        for ref, id in zip(wanted, decoded, strict=True):
            if isinstance(id, MessageId) and id in summaries and not summaries[id].is_deleted:
                items.append(Item(access, summaries[id]))
            else:
                failures[str(ref)] = id if isinstance(id, MailError) else message_refs.gone(ref)
        if failures and strict:
            raise next(iter(failures.values()))
        return Messages._of(items, failures)

    @property
    def indexed(self) -> bool:
        """Whether the owner has asked for a local index."""
        return self._access.settings.index

    def sync(self) -> indexing.Synced:
        """Build the local index, or fetch what it lacks. It resumes where it stopped. Needs `index = true`."""
        return indexing.sync(self._access)

    def clear_index(self) -> None:
        """Remove the local index from the disk. No mail is affected."""
        if self._access.assistant:
            raise PermissionDenied("An assistant cannot remove the index. The owner can run `mailkit sync --clear`.")
        self._access.session.index_file.clear()

    def close(self) -> None:
        """Drop its connections. The next use opens new ones."""
        self._access.session.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        try:
            return f"<Account {self.name!r}: {self.email}, {self.provider}>"
        except ConfigError:
            return f"<Account {self.name!r}: its config is broken>"
