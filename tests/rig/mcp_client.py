"""A real MCP client that tests can call without being async."""

import json
import sys
from contextlib import contextmanager
from pathlib import Path

from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

import mailkit
from mailkit_mcp.server import build_server


class Harness:
    def __init__(self, portal, client):
        self.portal, self.client, self.calls = portal, client, 0

    def tools(self):
        return {tool.name: tool for tool in self.portal.call(self.client.list_tools).tools}

    def raw(self, tool, **arguments):
        self.calls += 1
        return self.portal.call(self.client.call_tool, tool, arguments)

    def call(self, tool, **arguments):
        """The JSON of a call that must succeed."""
        result = self.raw(tool, **arguments)
        assert not result.is_error, result.content[0].text
        assert result.structured_content is None
        return json.loads(result.content[0].text)

    def error(self, tool, **arguments):
        """The message of a call that must fail."""
        result = self.raw(tool, **arguments)
        assert result.is_error, result.content[0].text
        return result.content[0].text

    def rows(self, tool, **arguments):
        result = self.call(tool, **arguments)
        return [dict(zip(result["columns"], row, strict=True)) for row in result["rows"]]


@contextmanager
def harness(config, *, stdio=False, env=None, **client_options):
    """In memory by default, which starts at once. `stdio` runs the installed command in a stripped environment."""
    if stdio:
        command = str(Path(sys.executable).with_name("mailkit-mcp"))
        target = StdioServerParameters(command=command, args=["serve", "--config", str(config)], env=env)
    else:
        target = build_server(mailkit.Accounts(config, mcp=True))
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(target, **client_options)) as client,
    ):
        yield Harness(portal, client)
