"""The enclosure, laser-cut or of card. Lengths are in millimetres, and angles in degrees."""
