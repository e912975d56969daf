"""The game itself: rules + state + input give a new state, log lines and perhaps a question."""
