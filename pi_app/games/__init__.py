"""The games that ship with Buzztower. Each is a plugin, found by its entry point."""
