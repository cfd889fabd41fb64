"""What dev.py and hatch_build.py do. It runs before anything is installed."""
