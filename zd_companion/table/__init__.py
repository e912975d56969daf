"""The one door into a running game: it gives frames, and takes requests."""
