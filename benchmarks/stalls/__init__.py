"""Whether one costly request holds up another table's moves, or takes too much memory."""
