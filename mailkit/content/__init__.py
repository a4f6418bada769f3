"""MIME to text and back. No I/O."""
