"""Ways to run costly work away from the event loop: in a thread, a pool, or a capped process."""
