"""What an answer or an offer may lead to, found by playing the rules on, on a copy."""
