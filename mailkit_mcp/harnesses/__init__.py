"""Registering the server with AI harnesses."""
