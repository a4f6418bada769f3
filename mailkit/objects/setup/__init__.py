"""Adding, signing in and checking accounts."""
