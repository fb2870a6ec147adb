"""The programs that run under the emulator."""
