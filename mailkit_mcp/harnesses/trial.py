"""Starting the server as a harness would: from its entry, in another folder, with a stripped environment."""

import json
import tempfile
from pathlib import Path
from typing import Any

import anyio
from mcp import Client, StdioServerParameters, stdio_client

from mailkit import MailError
from mailkit.deadline import patience
from mailkit_mcp.harnesses.entry import Launch

_TRIAL_SECONDS = 120


def try_server(launch: Launch, *, log_in: bool = True) -> str:
    """What the server offers. Raises if it does not start, or cannot log in to an account."""
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as log:
        try:
            summary, problems = anyio.run(_converse, launch, log_in, log, patience(_TRIAL_SECONDS))
        except Exception as error:  # the SDK wraps a server's death in many ways
            log.seek(0)
            last = "".join(log.read().strip().splitlines()[-1:])
            raise MailError(f"The server did not start or answer ({last or type(error).__name__}).") from None
    if problems:
        raise MailError(f"The server starts, but in a harness's environment: {' '.join(problems)}")
    return summary


async def _converse(launch: Launch, log_in: bool, log: Any, seconds: float) -> tuple[str, list[str]]:
    command, *args = launch.argv
    server = StdioServerParameters(command=command, args=args, env=dict(launch.env), cwd=Path.cwd().anchor)
    problems: list[str] = []
    with anyio.fail_after(seconds):
        async with Client(stdio_client(server, errlog=log), mode="legacy") as client:

            async def call(tool: str, arguments: dict[str, str]) -> Any:
                result = await client.call_tool(tool, arguments)
                text = "".join(getattr(block, "text", "") for block in result.content)
                problems.extend([text] * result.is_error)
                return {} if result.is_error else json.loads(text)

            async def check(name: str) -> None:
                checks = (await call("check_account", {"account": name})).get("checks", ())
                problems.extend(dict.fromkeys(f"{name}: {step['detail']}" for step in checks if not step["ok"]))

            tools = (await client.list_tools()).tools
            listed = await call("list_accounts", {})
            accounts = [dict(zip(listed["columns"], row, strict=True)) for row in listed.get("rows", ())]
            tested = [one["account"] for one in accounts if log_in and "check_account" in one["tools"]]
            async with anyio.create_task_group() as group:
                for name in tested:
                    group.start_soon(check, name)
    summary = f"The server starts with {len(tools)} tool{'s' * (len(tools) != 1)}"
    if tested:
        return f"{summary}, and opens {', '.join(tested)}.", problems
    return f"{summary}, for {', '.join(one['account'] for one in accounts) or 'no account'}.", problems
