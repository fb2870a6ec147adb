"""It's a Small World."""
