"""Tables, columns and a progress bar. Rich is loaded on use, since a server never needs it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")


def show(*parts: object) -> None:
    """Each on a line of its own. Text is never read as markup."""
    from rich.console import Console

    Console(markup=False, highlight=False, emoji=False).print(*parts, sep="\n")


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> object:
    from rich.table import Table

    made = Table(*headings, box=None)
    for row in rows:
        made.add_row(*row)
    return made


def columns(lines: Iterable[str]) -> object:
    from rich.columns import Columns

    return Columns(lines, column_first=True)


def progress(results: Iterator[T], total: int) -> Iterator[T]:
    from rich.console import Console
    from rich.progress import track

    console = Console(stderr=True)
    quiet = not console.is_terminal
    yield from track(results, "Playing", total, console=console, transient=True, disable=quiet)
