"""Plays games automatically, for demos and tests."""
