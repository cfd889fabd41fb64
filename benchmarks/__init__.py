"""Measurements, which are run by hand. See docs/development.md."""
