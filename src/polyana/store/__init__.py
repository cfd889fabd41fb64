"""The schema, its migrations and the queries: the only room with SQL."""
