"""The pages that Small World adds to the print kit. Lengths are millimetres."""
