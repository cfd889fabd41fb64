"""The fault test: `python -m benchmarks.crash --help`."""
