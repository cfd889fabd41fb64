"""A child's own place on the server: a name, a picture, and a log of answers."""
