from tests.rig.cyrus import cyrus
from tests.rig.worlds.imap import BareDovecotWorld


class CyrusWorld(BareDovecotWorld):
    """A second real server, with all its extensions. Its folders are spelled as the bare Dovecot's are."""

    def start_server(self):
        return self.servers.get("cyrus", lambda: cyrus(self.servers.root))


WORLDS = {"cyrus": CyrusWorld}
