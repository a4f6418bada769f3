"""Tools for understanding."""
