"""Makes the nine tiles and three decks that a kit code stands for."""
