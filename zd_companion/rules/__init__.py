"""The rules language: its schema, YAML reader, formulas and checks."""
