"""Tells listeners what happens at the table. See docs/events.md."""
