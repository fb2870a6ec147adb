"""The print-and-play kit. Lengths are millimetres, measured from the top left."""
