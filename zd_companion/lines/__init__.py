"""The line mode: the whole game as text on standard input and output."""
