"""What is kept on disk: saves, backups, settings and the library of rulesets."""
