"""Finding and reading mail."""
