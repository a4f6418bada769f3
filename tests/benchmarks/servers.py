"""The MCP servers, behind one interface. `find` gives (id, subject) pairs, and `read` gives texts."""

import sys
from pathlib import Path

import tomlkit

from tests.benchmarks.process import McpProcess
from tests.rig.network import HOST, PASSWORD


class Mailkit(McpProcess):
    name = "mailkit"

    def __init__(self, stage, home, **settings):
        config = stage.write_config(home, **settings)
        super().__init__([Path(sys.executable).with_name("mailkit-mcp"), "serve", "--config", config], stage.env(home))

    def find(self, **filters):
        tool = "search_messages" if filters else "list_messages"
        [page] = self.call(tool, account="work", folder="inbox", limit=50, **filters)
        return [(row[0], row[page["columns"].index("subject")]) for row in page["rows"]]

    def read(self, ids):
        [page] = self.call("read_message", account="work", refs=ids, max_chars=20_000)
        return [message["text"] for message in page["messages"]]

    def send(self, subject):
        [preview] = self.call("prepare_send", account="work", to=["ana@example.com"], subject=subject, text="Hello.")
        self.call("send_prepared", account="work", token=preview["token"])


class Rubit(McpProcess):
    name, package = "rubit-mcp-mail", "rubit-mcp-mail==1.0.0"

    def __init__(self, stage, home):
        account = {"provider": "generic", "email": stage.user, "host": HOST, "port": stage.imap.port}
        (config := home / "config.toml").write_text(tomlkit.dumps({"accounts": {"work": account}}))
        env = {
            "RUBIT_MCP_MAIL_CONFIG": str(config),
            "RUBIT_MCP_MAIL_PASSWORD_WORK": PASSWORD,
            "RUBIT_MCP_MAIL_NO_KEYRING": "1",
        }
        super().__init__([stage.installed(self.package) / self.name, "serve"], stage.env(home) | env)

    def find(self, sender=None, **filters):
        filters |= {"from_": sender} if sender else {}
        rows = self.call("search_messages" if filters else "list_messages", account="work", limit=50, **filters)
        return [(row["handle"], row["subject"]) for row in rows]

    def read(self, ids):
        return [self.call("read_message", account="work", handle=id)[0]["body"] for id in ids]


class EmailServer(McpProcess):
    name, package = "mcp-email-server", "mcp-email-server==1.13.3"

    def __init__(self, stage, home):
        settings = {
            "CONFIG_PATH": home / "config.toml",
            "ACCOUNT_NAME": "work",
            "EMAIL_ADDRESS": stage.user,
            "PASSWORD": PASSWORD,
            "IMAP_HOST": HOST,
            "IMAP_PORT": stage.imap.port,
            "SMTP_HOST": HOST,
            "SMTP_PORT": stage.smtp.port,
            "ALLOWED_RECIPIENTS": "ana@example.com",
        }
        env = {f"MCP_EMAIL_SERVER_{key}": str(value) for key, value in settings.items()}
        super().__init__([stage.installed(self.package) / self.name, "stdio"], stage.env(home) | env)

    def find(self, sender=None, **filters):
        filters |= {"from_address": sender} if sender else {}
        [page] = self.call("list_emails_metadata", account_name="work", page_size=50, **filters)
        return [(row["email_id"], row["subject"]) for row in page["emails"]]

    def read(self, ids):
        [page] = self.call("get_emails_content", account_name="work", email_ids=ids)
        return [message["body"] for message in page["emails"]]

    def send(self, subject):
        self.call("send_email", account_name="work", recipients=["ana@example.com"], subject=subject, body="Hello.")


class Floor(McpProcess):
    """The SDK with one tool: no server can start sooner."""

    name = "one-tool server"

    def __init__(self, stage, home):
        script = "from mcp.server.mcpserver import MCPServer\ns = MCPServer('x')\ns.tool('t')(lambda: 1)\ns.run()"
        super().__init__([sys.executable, "-c", script], stage.env(home))
