"""The steps before a game: which game, who plays, by which options."""
