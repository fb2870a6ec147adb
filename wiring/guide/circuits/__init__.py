"""The circuits that the drivers share, and those that no driver owns, such as the supplies."""
