"""Tools for drafts."""
