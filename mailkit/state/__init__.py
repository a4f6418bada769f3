"""What mailkit keeps on disk between runs."""
