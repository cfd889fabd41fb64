"""What can go wrong with storage."""


class StoreError(Exception):
    """The database cannot be used, or did not do what was asked. The message says why."""


class Taken(StoreError):
    """A unique key is in use: someone else wrote first."""


def cause_of(error: BaseException) -> str:
    """The driver's first line. Later ones, and SQLAlchemy's own, may quote what was stored."""
    return str(getattr(error, "orig", None) or error).partition("\n")[0]
