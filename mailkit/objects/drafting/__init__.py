"""From a first line to an approved preview."""
