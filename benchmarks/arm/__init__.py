"""Counts arm64 instructions and memory under QEMU: `make bench-arm`."""
