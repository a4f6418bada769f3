"""The config file, provider presets, permissions and secrets."""
