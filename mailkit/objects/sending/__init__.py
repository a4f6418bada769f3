"""Submitting a message at most once, and the record of that."""
