"""It's a Small World at the table."""
