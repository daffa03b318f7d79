"""The built-in games. Everything else finds them through the simcli.games entry point."""
