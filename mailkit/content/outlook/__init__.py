"""Outlook's own formats, winmail.dat and .msg, turned into MIME so that they read like any other mail."""
