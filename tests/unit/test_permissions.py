"""Every public name, under every permission setting. A new one fails here until it is classified."""

import dataclasses
import inspect
import itertools
from contextlib import suppress
from typing import NamedTuple

import pytest

import mailkit
from tests.rig.letters import letter

ANY_READ = "read_message|list_messages|search_messages|get_attachment"
FILES = "read_message|get_attachment"
RAW = "read_message get_attachment"
numbers = itertools.count()


class Rule(NamedTuple):
    """`needs` lists operations that must all be allowed; a|b is either. `use` defaults to reading or calling it."""

    needs: str = ""
    use: object = None
    spends: bool = False  # the object is no good afterwards


def free(names):
    return dict.fromkeys(names.split(), Rule())


def needing(needs, names):
    return dict.fromkeys(names.split(), Rule(needs))


SEARCHABLE = {
    "search": Rule("list_messages", lambda it, scene: len(it.search())),
    "search with a filter": Rule("search_messages", lambda it, scene: len(it.search("from:ana"))),
    "search for unread": Rule("list_messages|search_messages", lambda it, scene: len(it.search(unread=True))),
    "search in bodies": Rule("search_messages read_message", lambda it, scene: len(it.search("-text"))),
    "count_by": Rule("count_messages", lambda it, scene: it.count_by("sender")),
    "count_by in bodies": Rule("count_messages read_message", lambda it, scene: it.count_by("day", "text")),
}
ORGANIZABLE = {
    "mark": Rule("set_message_state", lambda it, scene: it.mark(read=True), True),
    "move": Rule("move_message", lambda it, scene: it.move("junk"), True),
    "move into Trash": Rule("move_message trash_message", lambda it, scene: it.move("Trash"), True),
    "archive": Rule("move_message", None, True),
    "trash": Rule("trash_message", None, True),
    "add_label": Rule("move_message", lambda it, scene: it.add_label("Junk")),
    "remove_label": Rule("move_message", lambda it, scene: it.remove_label("Junk")),
    "plan": Rule(),
}
RULES = {
    "Accounts": {
        **SEARCHABLE,
        **free("config keys values items restrict"),
        "unanswered": Rule("list_unanswered"),
        "get": Rule("", lambda it, scene: it.get("work")),
    },
    "Account": {
        **SEARCHABLE,
        **free("name email provider operations restrict require inbox indexed clear_index draft close"),
        "mailbox": Rule("", lambda it, scene: it.mailbox("sent")),
        "mailboxes": Rule("list_folders"),
        "check": Rule("check_account"),
        "message": Rule(ANY_READ, lambda it, scene: it.message(scene.ref)),
        "messages": Rule(ANY_READ, lambda it, scene: it.messages([scene.ref])),
        "messages with text": Rule("read_message", lambda it, scene: it.messages([scene.ref], text=True)),
        "sync": Rule("search_messages read_message"),
        "unanswered": Rule("list_unanswered"),
        "create_folder": Rule("create_folder", lambda it, scene: it.create_folder(f"New {next(numbers)}")),
        "changes": Rule("undo|list_folders"),
        "undo": Rule("undo set_message_state", lambda it, scene: it.undo(scene.change.id)),
        "plan": Rule("list_messages|search_messages", lambda it, scene: it.plan(scene.plan.id)),
        "drafts": Rule("get_draft"),
        "open_draft": Rule("get_draft|update_draft|discard_draft", lambda it, scene: it.open_draft(scene.draft_ref)),
        "approve": Rule("send_prepared", lambda it, scene: it.approve(scene.preview)),
        "reject": Rule("", lambda it, scene: it.reject(scene.preview)),
        "sends": Rule("send_status"),
        "send_status": Rule("send_status", lambda it, scene: it.send_status("0")),
        "release_send": Rule("send_status send_prepared", lambda it, scene: it.release_send("0")),
    },
    "Mailbox": {
        **SEARCHABLE,
        **free("name role"),
        **needing("list_folders", "total unread"),
        "search by looping": Rule("list_messages", lambda it, scene: list(it)),
        "watch": Rule("list_messages", lambda it, scene: list(it.watch("w", timeout=0))),
        "rename": Rule("rename_folder", lambda it, scene: it.rename(f"Renamed {next(numbers)}"), True),
        "delete": Rule("delete_folder", None, True),
    },
    "Messages": {
        **ORGANIZABLE,
        **free("failures notes as_of plot to_pandas"),  # over rows that were loaded while that was allowed
        "count": Rule("", lambda it, scene: it.count(None)),
        "index": Rule("", lambda it, scene: it.index(it[0])),
        "page": Rule("list_messages", lambda it, scene: it.page(1)),
        "count_by": Rule("count_messages", lambda it, scene: it.count_by("sender")),
        "fetch_text": Rule("read_message"),
        "to_pandas with text": Rule("read_message", lambda it, scene: it.to_pandas(text=True)),
        "to_csv": Rule("", lambda it, scene: it.to_csv(scene.out / "a.csv")),
        "to_csv with text": Rule("read_message", lambda it, scene: it.to_csv(scene.out / "a.csv", text=True)),
        "to_mbox": Rule(RAW, lambda it, scene: it.to_mbox(scene.out / "a.mbox")),
        "to_eml": Rule(RAW),
    },
    "Message": {
        **ORGANIZABLE,
        **free("ref account mailbox subject sender to cc bcc reply_to message_id date received size unread flagged"),
        **free("answered color labels has_attachment list_id unsubscribe thread_id reply"),
        **needing("read_message", "text new_text html"),
        **needing(FILES, "attachments inline_images"),
        **needing(RAW, "raw forward"),
        "forward without files": Rule("read_message", lambda it, scene: it.forward(keep_files=False)),
        "thread": Rule("read_thread"),
    },
    "Attachment": {
        **free("filename content_type size is_picture"),
        **needing("get_attachment", "read text picture save"),
    },
    "Thread": {
        "count": Rule("", lambda it, scene: it.count(None)),
        "index": Rule("", lambda it, scene: it.index(it[0])),
    },
    "Plan": {**ORGANIZABLE, "sample": Rule("list_messages|search_messages")},
    "Change": {**free("folder refs unchanged"), "undo": Rule("undo set_message_state", None, True)},
    "Draft": {  # one that was saved, and opened again
        **free("account ref revision"),
        **needing("get_draft", "sender to cc bcc subject text html attachments"),
        "save": Rule("create_draft|update_draft"),
        "update": Rule("update_draft", lambda it, scene: it.update(subject="New")),
        "attach": Rule("update_draft", lambda it, scene: it.attach(("a.txt", b"a"))),
        "prepare": Rule("prepare_send get_draft"),
        "discard": Rule("discard_draft", None, True),
        "send": Rule("prepare_send send_prepared get_draft", None, True),
    },
    "Preview": {
        **free("account id sender to cc bcc subject text html attachments raw size warnings expires state outcome"),
        **needing("send_prepared", "check send"),
    },
}
# These hold or compute values, and reach no account.
VALUES = {"Query", "Plots", "Page", "Listing"}


class Scene:
    """Makes each kind of object while everything is allowed."""

    def __init__(self, world):
        self.world, self.out = world, world.home / "out"
        self.accounts = mailkit.accounts(world.write_config())
        self.account = self.accounts["work"]
        self.ref = self.make("Message").ref
        self.change, self.plan, self.preview = (self.make(kind) for kind in ("Change", "Plan", "Preview"))
        self.draft_ref = self.make("Draft").ref

    def make(self, kind):
        account, name = self.account, f"Box {next(numbers)}"
        if kind in ("Draft", "Preview"):
            draft = account.draft(to="ana@example.com", subject=name, text="Hello")
            return account.open_draft(draft.save().ref) if kind == "Draft" else draft.prepare()
        if kind in ("Accounts", "Account"):
            return self.accounts if kind == "Accounts" else account
        self.world.create_folder(name)
        self.world.deliver(LETTER, name)
        found = account.mailbox(name).search()
        message = found[0]
        makers = {
            "Mailbox": lambda: account.mailbox(name),
            "Messages": lambda: found,
            "Message": lambda: message,
            "Attachment": lambda: message.attachments[0],
            "Thread": message.thread,
            "Plan": found.plan,
            "Change": lambda: message.mark(flagged=True),
        }
        return makers[kind]()


LETTER = letter(html="<p>Some text.</p>", files=[("a.txt", "text/plain", b"A file.")])


def test_every_public_name_is_classified():
    classes = {name: it for name in mailkit.__all__ if inspect.isclass(it := getattr(mailkit, name))}
    for name, it in classes.items():
        if name in RULES:
            public = {member for member in dir(it) if not member.startswith("_")}
            assert public == {rule.split()[0] for rule in RULES[name]}, name
        else:
            assert issubclass(it, Exception) or name in VALUES or it.__dataclass_params__.frozen, name
            assert not dataclasses.is_dataclass(it) or all(f.name[0] != "_" for f in dataclasses.fields(it)), name


SETTINGS = [
    {"allow": []},
    *({"allow": [grant]} for grant in mailkit.GRANTS),
    *({"disabled_tools": [name]} for name in mailkit.OPERATIONS if name != "list_accounts"),
    {"allow": [], "disabled_tools": [name for name in mailkit.OPERATIONS if name != "list_accounts"]},
]


@pytest.mark.parametrize(
    "setting", SETTINGS, ids=lambda setting: "-".join(itertools.chain(*setting.values()))[:30] or "none"
)
def test_each_name_is_refused_exactly_when_it_should_be(maildir, setting):
    scene = Scene(maildir)
    shared = {kind: scene.make(kind) for kind in RULES}
    cases = [
        (f"{kind}.{name}", rule, scene.make(kind) if rule.spends else shared[kind])
        for kind, rules in RULES.items()
        for name, rule in rules.items()
    ]
    maildir.write_config(**setting)
    grants = set(setting.get("allow", mailkit.GRANTS))
    allowed = {name for name, needs in mailkit.OPERATIONS.items() if not needs or grants.intersection(needs)}
    allowed -= set(setting.get("disabled_tools", ()))
    wrong = {}
    for name, rule, it in cases:
        refusal = None
        with suppress(mailkit.MailError):  # any other error comes from beyond the gate
            try:
                if rule.use:
                    rule.use(it, scene)
                elif callable(member := getattr(it, name.partition(".")[2])):
                    member()
            except mailkit.PermissionDenied as error:
                refusal = str(error)
        if all(allowed.intersection(need.split("|")) for need in rule.needs.split()) == bool(refusal):
            wrong[name] = refusal or "was let through"
    assert wrong == {}


def test_a_reply_quotes_nothing_that_may_not_be_read(maildir):
    maildir.deliver(letter(text="The secret."))
    assert "The secret." in maildir.account().inbox.search()[0].reply("Yes.").text
    assert maildir.account(disabled_tools=["read_message"]).inbox.search()[0].reply("Yes.").text.strip() == "Yes."


def test_a_restricted_group_of_accounts_stays_restricted(maildir):
    maildir.deliver(letter())
    owner = mailkit.accounts(maildir.write_config())
    agents = owner.restrict(allow=["draft", "send"], assistant=True).restrict(allow=mailkit.GRANTS, assistant=False)
    agent = agents["work"]
    for attempt in (
        agents.search().trash,
        agents.search()[0].reply("Yes.").send,
        agent.clear_index,
        lambda: agent.messages(list(owner["work"].inbox)).trash(),  # the owner's messages bring no rights along
    ):
        with pytest.raises(mailkit.PermissionDenied):
            attempt()
    assert owner.search().trash().count == 1


def test_no_config_can_be_attached(maildir, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_config_path", lambda *args, **kwargs: tmp_path / "users")
    config = maildir.write_config(attach_from=[str(tmp_path), str(maildir.home)])
    agent = mailkit.account("work", config).restrict(assistant=True)
    for other in (config.with_name("private.toml"), tmp_path / "users" / "config.toml"):
        other.parent.mkdir(exist_ok=True)
        other.write_text("")
        with pytest.raises(mailkit.PermissionDenied, match="own settings"):
            agent.draft(attachments=other)
