"""Pictureka!"""
