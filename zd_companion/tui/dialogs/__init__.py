"""Screens that put one thing to the player and give back the answer."""
