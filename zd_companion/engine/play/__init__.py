"""Carrying out inputs: a moment and an input give the next moment."""
