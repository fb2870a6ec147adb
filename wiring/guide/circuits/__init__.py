"""Circuits that several drivers share. Each takes the pins, and gives `GuideFacts`."""
