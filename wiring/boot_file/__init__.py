"""The Pi's config.txt: what it does with the header's pins, and Buzztower's own block in it."""
