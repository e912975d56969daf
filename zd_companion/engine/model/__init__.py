"""The state of a game, and what formulas make of it."""
