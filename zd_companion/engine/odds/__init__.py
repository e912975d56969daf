"""The chances of what has not been rolled or drawn yet."""
