"""Runs steps on the cabinet's parts: gestures come in, and views and sounds go out."""
