"""Builds the emulators and Debian roots that the arm64 benchmark and the tests share."""
