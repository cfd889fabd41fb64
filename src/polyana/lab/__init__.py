"""Simulations: bots against each other, and what decides a game."""
