"""The folder of the database that is used when none is named."""

import sys
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

DATABASE_FILE = "polyana.sqlite3"


def data_folder() -> Path:
    usual = user_data_path("polyana", appauthor=False)
    return windows_data_folder(Path.home(), usual.parent) if sys.platform == "win32" else usual


def windows_data_folder(home: Path, app_data: Path) -> Path:
    """`.polyana` in the home folder, or the folder in %LOCALAPPDATA% that holds a database already.

    What the Store's Python writes to %LOCALAPPDATA% goes to a private folder, which is deleted
    when that Python is uninstalled. A database that is found there is moved to the home folder.
    """
    safe = home / ".polyana"
    if (safe / DATABASE_FILE).exists():
        return safe
    packages = app_data.resolve() / "Packages"
    private = packages.glob(f"PythonSoftwareFoundation.*/LocalCache/Local/polyana/{DATABASE_FILE}")
    usual = app_data / "polyana" / DATABASE_FILE
    # Under the Store's Python, `resolve` gives the private path.
    found = usual.resolve() if usual.exists() else max(private, key=_last_written, default=None)
    if found is None:
        return safe
    if "LocalCache" not in found.parts:
        return usual.parent
    with suppress(OSError):
        safe.rmdir()
    try:
        found.parent.rename(safe)  # in one step, so that the write-ahead log goes with its file
    except OSError:  # a server has it open, or the home folder is on another disk
        return found.parent
    return safe


def _last_written(database: Path) -> float:
    return max(file.stat().st_mtime for file in database.parent.glob(f"{DATABASE_FILE}*"))
