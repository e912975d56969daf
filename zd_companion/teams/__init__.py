"""Team files: reading, judging, editing, writing and importing them."""
