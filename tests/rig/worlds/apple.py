from tests.rig.apple.mac import Mac, flag_fields, flags_of
from tests.rig.worlds.base import Stored, World


class AppleDiskWorld(World):
    """With Full Disk Access. Where reports about Mail disagree, the two worlds take different sides."""

    traits = (("flat", True), ("reply_body", "works"), ("errors_after_writes", True), ("delete_erases", True))

    def __init__(self, servers, home):
        super().__init__(servers, home)
        self.mac = self.enter_context(Mac(home / "mac", **dict(self.traits)))
        self.settings |= {"provider": "apple", "apple_account": "Work"}

    @property
    def submitted(self):
        return self.mac.submitted

    def lose_next_reply(self):
        self.mac.set_faults(send="timeout")

    def deliver(self, raw, folder="INBOX", when=None, flags=()):
        self.mac.deliver(raw, folder, when, flags)

    def create_folder(self, name):
        self.mac.create_folder(name)

    def contents(self, folder):
        implied = {"\\Draft"} if folder == "Drafts" else set()
        held = self.mac.messages(self.mac.state, folder)
        return [Stored(self.mac.source(message["source"]), flags_of(message) | implied) for message in held]

    def _named(self, state, folder, subject):
        named = [message for message in self.mac.messages(state, folder) if message["subject"] == subject]
        assert named, f"no {subject!r} in {folder}"
        return named

    def set_flags(self, folder, subject, flags):
        with self.mac.changing() as state:
            for message in self._named(state, folder, subject):
                message |= flag_fields(flags)

    def remove(self, folder, subject):
        with self.mac.changing() as state:
            for message in self._named(state, folder, subject):
                state["messages"].remove(message)


class AppleScriptWorld(AppleDiskWorld):
    """With no index to read."""

    traits = (("disk", False), ("reply_body", "properties"), ("draft_stays", True), ("unsorted", True))


WORLDS = {"apple-disk": AppleDiskWorld, "apple-script": AppleScriptWorld}
