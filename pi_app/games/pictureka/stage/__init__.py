"""Draws Pictureka! on the big screen and the OLED."""
