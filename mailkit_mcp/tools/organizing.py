"""Tools for organizing."""
