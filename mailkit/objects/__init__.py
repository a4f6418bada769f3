"""The public API. Import these names from `mailkit`."""
