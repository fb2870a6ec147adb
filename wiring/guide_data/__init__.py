"""The plain data from which the guide is written. A driver gives its share in these types."""
