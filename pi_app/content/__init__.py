"""Pictures, voice clips and words: ours, each game's and the family's own."""
