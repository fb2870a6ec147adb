"""The laser-cut cabinet: its cut panels and printed parts, with their steps and pictures."""
