"""The tools, by area. Importing a module registers its tools."""

from mailkit_mcp.tools import accounts, drafts, organizing, reading, sending, understanding

__all__ = ["accounts", "drafts", "organizing", "reading", "sending", "understanding"]
