"""The shape of ruleset and team files. docs/rulesets/reference.md describes it for authors."""
