"""The pages that Pictureka! adds to the print kit. Lengths are millimetres."""
