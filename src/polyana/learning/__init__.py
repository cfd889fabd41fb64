"""Facts, what to ask next, and progress: pure functions of a learner's log of questions."""
