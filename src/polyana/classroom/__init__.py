"""Teachers, their classes and class lists, lessons and reports."""
