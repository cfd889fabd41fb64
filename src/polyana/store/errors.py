"""What can go wrong with storage."""


class StoreError(Exception):
    """The database cannot be used, or did not do what was asked. The message says why."""


class Taken(StoreError):
    """A unique key is in use: someone else wrote first."""
