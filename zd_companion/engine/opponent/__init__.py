"""Makes the decisions of the sides that the app plays, by the ruleset's tactics."""
