"""Changing messages and folders, and undoing that."""
