"""Passes made in advance. A seat stores them as "VERSION TURN PHASE…"."""

from typing import TYPE_CHECKING

from polyana.core.game import turns_played
from polyana.store.tables import Seat
from polyana.table import errors

if TYPE_CHECKING:
    from polyana.table.table import Table


async def pass_ahead(table: "Table", seat: int, turn: int, phases: list[str]) -> None:
    def change() -> tuple[int, Seat]:
        view = table.game.view(seat)
        passable = view.get("passable", []) if turn == view["turns_played"] else []
        if not set(phases) <= set(passable):
            raise errors.cannot_pass_ahead(passable)
        words = [table.version, view["turns_played"], *sorted(set(phases))]
        return seat, table.seats[seat]._replace(passes=" ".join(map(str, words)))

    await table.reseat(change)


def passes_of(table: "Table", seat: int | None) -> list[str]:
    """They end with their turn, or with the seat's undo: else it would pass again at once."""
    if seat is None or not (stored := table.seats[seat].passes):
        return []
    version, turn, *phases = stored.split()
    stands = int(turn) == turns_played(table.game)
    return phases if stands and table.history.last_undo.get(seat, 0) <= int(version) else []
