"""An MCP server over mailkit: each tool is a few lines over an object."""
