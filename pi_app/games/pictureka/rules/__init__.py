"""The rules of Pictureka!"""
