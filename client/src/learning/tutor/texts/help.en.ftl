help-level = Help with sums
    .for = Help with sums: { $name }
help-level-show = Show me
    .hint = The game does the multiplying, and shows what fits.
help-level-ask = Ask me
    .hint = You work out each total, and type it.
help-level-own = On my own
    .hint = No totals, lights or questions.
