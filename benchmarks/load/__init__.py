"""The server under load: `python -m benchmarks.load --help`."""
