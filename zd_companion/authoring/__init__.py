"""For those who write rulesets: checks, worked examples and a game to start from."""
