"""Apple Mail: reads from its files where macOS allows that, and everything else by script."""
