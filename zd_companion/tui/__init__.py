"""The terminal screens. They draw the state and send inputs, and own no game data."""
