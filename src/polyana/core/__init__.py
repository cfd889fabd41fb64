"""What every game is: moves, events, refusals, seeded chance and records."""
