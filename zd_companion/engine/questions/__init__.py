"""What the engine asks, and how an answer is read."""
