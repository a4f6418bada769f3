"""Tools for sending."""
