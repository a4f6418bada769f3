from mailkit_mcp.cli import main

main()
