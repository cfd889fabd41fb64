"""Routes, sockets, limits and static files. This room translates, and decides nothing."""
