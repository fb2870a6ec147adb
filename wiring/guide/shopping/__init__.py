"""What to buy: the parts, tools and consumables that a config needs."""
