"""The hash behind every repeatable draw: dice, shuffles and a dead heat's lot."""

try:
    # This is `hashlib.blake2b`. Importing hashlib also loads OpenSSL, which takes 4 MiB.
    from _blake2 import blake2b
except ImportError:  # the module is private to CPython
    from hashlib import blake2b


def hash64(text: str) -> int:
    """A number below 2**64. Saved games and printed kits depend on it, so it never changes."""
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest())
