"""Everything on disk: saves, settings, rulesets, team files, imports and exports."""
