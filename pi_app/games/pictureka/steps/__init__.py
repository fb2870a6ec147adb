"""Pictureka! at the table."""
