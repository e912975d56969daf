"""What there is to see, as plain data."""
