allow-hints = Hints
refused-no_hints = This game is played without hints.
refused-thinking_failed = The owl lost her thought. Please ask again.
