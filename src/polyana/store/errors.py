"""What can go wrong with storage."""


class StoreError(Exception):
    """The database cannot be used, or did not do what was asked. The message says why."""


class Taken(StoreError):
    """A unique key is in use: someone else wrote first."""


#: What to do, by the name of SQLite's error.
_ADVICE = {
    "SQLITE_BUSY": "Close the other program that has it open",
    "SQLITE_CORRUPT": "Move its files away, and restore a backup",
    "SQLITE_NOTADB": "If it was Polyana's, move its files away, and restore a backup",
    "SQLITE_FULL": "Make room on its disk",
    "SQLITE_IOERR": "Its disk may be full, or failing",
}


def cause_of(error: BaseException) -> str:
    """The driver's first line. Later ones, and SQLAlchemy's own, may quote what was stored."""
    driver = getattr(error, "orig", None) or error
    cause, name = str(driver).partition("\n")[0], getattr(driver, "sqlite_errorname", None) or ""
    return ". ".join(
        [cause, *(advice for kind, advice in _ADVICE.items() if name.startswith(kind))]
    )
