"""Starting the server as a harness would: from its entry, in another folder, with a stripped environment."""

import json
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import anyio
from mcp import Client, StdioServerParameters, stdio_client

from mailkit import MailError
from mailkit_mcp.harnesses.entry import Launch

_TRIAL_SECONDS = 120


def try_server(launch: Launch, accounts: Sequence[str]) -> str:
    """What the server offers. Raises if it does not start, or cannot open one of `accounts`."""
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as log:
        try:
            summary, problems = anyio.run(_converse, launch, accounts, log)
        except Exception as error:  # the SDK wraps a server's death in many ways
            log.seek(0)
            last = "".join(log.read().strip().splitlines()[-1:])
            raise MailError(f"The server did not start or answer ({last or type(error).__name__}).") from None
    if problems:
        raise MailError(f"The server starts, but in a harness's environment: {' '.join(problems)}")
    return summary


async def _converse(launch: Launch, accounts: Sequence[str], log: Any) -> tuple[str, list[str]]:
    command, *args = launch.argv
    server = StdioServerParameters(command=command, args=args, env=dict(launch.env), cwd=Path.cwd().anchor)
    problems: list[str] = []
    with anyio.fail_after(_TRIAL_SECONDS):
        async with Client(stdio_client(server, errlog=log), mode="legacy") as client:

            async def check(name: str) -> None:
                result = await client.call_tool("check_account", {"account": name})
                text = "".join(getattr(block, "text", "") for block in result.content)
                failed = (
                    [text] if result.is_error else [it["detail"] for it in json.loads(text)["checks"] if not it["ok"]]
                )
                problems.extend(f"{name}: {detail}" for detail in dict.fromkeys(failed))

            tools = (await client.list_tools()).tools
            async with anyio.create_task_group() as group:
                for name in accounts:
                    group.start_soon(check, name)
    opens = f", and opens {', '.join(accounts)}" * bool(accounts)
    return f"The server starts with {len(tools)} tool{'s' * (len(tools) != 1)}{opens}.", problems
