"""Tools about accounts and their folders."""

from dataclasses import asdict

import mailkit
from mailkit_mcp.results import Json
from mailkit_mcp.toolbox import Call, tool


@tool(read_only=True)
def list_accounts(call: Call) -> Json:
    """List the mail accounts, and the tools that each allows."""
    rows = [
        [name, account.email, account.provider, [tool for tool in mailkit.OPERATIONS if tool in account.operations]]
        for name, account in call.accounts.items()
    ]
    result: Json = {"columns": ["account", "email", "provider", "tools"], "rows": rows}
    return result if rows else result | {"note": "There are no accounts yet. The user can run `mailkit add`."}


@tool(read_only=True)
def check_account(call: Call, account: str) -> Json:
    """Test an account's connection and logins. Sends nothing."""
    checks = call.account(account).check()
    return {"ok": all(check.ok for check in checks), "checks": [asdict(check) for check in checks]}


@tool(read_only=True)
def list_folders(call: Call, account: str) -> Json:
    """List folders with their roles and counts."""
    rows = [[box.name, box.role, box.total, box.unread] for box in call.account(account).mailboxes()]
    return {"columns": ["name", "role", "total", "unread"], "rows": rows, "total": len(rows)}
