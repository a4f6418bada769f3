"""Tools about accounts and their folders."""

from dataclasses import asdict
from datetime import datetime

import mailkit
from mailkit_mcp.arguments import Offset
from mailkit_mcp.results import Json, fitting, rest
from mailkit_mcp.toolbox import Call, tool


@tool(read_only=True)
def list_accounts(call: Call) -> Json:
    """List the mail accounts and the tools that each allows, and give the user's local time."""
    rows = [
        [name, account.email, account.provider, [tool for tool in mailkit.OPERATIONS if tool in account.operations]]
        for name, account in call.accounts.items()
    ]
    result: Json = {"columns": ["account", "email", "provider", "tools"], "rows": rows}
    result["now"] = f"{datetime.now().astimezone():%a %Y-%m-%d %H:%M %z}"
    return result if rows else result | {"note": "There are no accounts yet. The user can run `mailkit add`."}


@tool(read_only=True)
def check_account(call: Call, account: str) -> Json:
    """Test an account's connection and logins. Sends nothing."""
    checks = call.account(account).check()
    return {"ok": all(check.ok for check in checks), "checks": [asdict(check) for check in checks]}


@tool(read_only=True)
def list_folders(call: Call, account: str, offset: Offset = 0) -> Json:
    """List folders with their roles and counts."""
    rows = [[box.name, box.role, box.total, box.unread] for box in call.account(account).mailboxes()]
    shown = fitting(rows[offset:])
    return {"columns": ["name", "role", "total", "unread"], "rows": shown} | rest(offset + len(shown), len(rows))
