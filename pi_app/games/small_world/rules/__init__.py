"""The rules of It's a Small World."""
