"""A package, so that one Chromium serves all of its tests and ends with them."""
