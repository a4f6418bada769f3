"""Pages for the person at this machine, served on loopback."""
