"""Live tables: seats, who may act, and what each watcher is sent. Knows no HTTP."""
